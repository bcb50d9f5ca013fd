import type { Voice } from "../../core/messages/voice.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { type DeckUpload, decksInArchive } from "../../features/decks/file/archive.ts";
import { type DeckReport, decodeFile } from "../../features/decks/index.ts";
import { LARGEST_DECK } from "../../features/decks/limits.ts";
import { fileText } from "../../features/decks/messages/file.ts";
import { MEGABYTE } from "../../text/bytes.ts";
import type { CallApi } from "../shell/api.ts";
import { decksPageText } from "./messages.ts";

/** Most of an archive is pictures, which are held in memory but never unpacked. */
const LARGEST_ARCHIVE_MEGABYTES = 300;

export interface UploadResult {
  readonly file: string;
  readonly lines: readonly string[];
  readonly failed: boolean;
}

async function decksIn(file: File): Promise<DeckUpload[]> {
  const isArchive = /\.(?:deck|zip)$/i.test(file.name);
  if (!isArchive && file.size > LARGEST_DECK) throw refusal(fileText.tooLarge);
  if (file.size > LARGEST_ARCHIVE_MEGABYTES * MEGABYTE)
    throw refusal(decksPageText.largeUpload, { megabytes: LARGEST_ARCHIVE_MEGABYTES });
  const upload = { name: file.name, content: new Uint8Array(await file.arrayBuffer()) };
  return isArchive ? decksInArchive(upload) : [upload];
}

async function send({ name, content }: DeckUpload, call: CallApi): Promise<UploadResult> {
  if (content.length > LARGEST_DECK) throw refusal(fileText.tooLarge);
  const { text, warnings } = await call<DeckReport>("POST", "/decks", { fileName: name, text: decodeFile(content) });
  return { file: name, lines: [...text.split("\n"), ...warnings], failed: false };
}

/** One at a time, since they all change one shelf. A file that fails does not stop the rest. */
export async function* uploadDecks(files: readonly File[], call: CallApi, voice: Voice): AsyncIterable<UploadResult> {
  const failure = (file: string, error: Error): UploadResult => ({
    file,
    lines: [error instanceof Refusal ? error.explain(voice) : error.message],
    failed: true,
  });
  for (const file of files) {
    const decks = await decksIn(file).catch((error: Error) => error);
    if (decks instanceof Error) yield failure(file.name, decks);
    else for (const deck of decks) yield await send(deck, call).catch((error: Error) => failure(deck.name, error));
  }
}
