import type { Voice } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import { compileFile, decodeFile } from "../../features/decks/file/compile.ts";
import { withoutExtension } from "../../features/decks/file/formats.ts";
import { LONGEST_NAME } from "../../features/decks/limits.ts";
import { type DeckUpload, decksInArchive } from "../../web/decks/archive.ts";
import { freeName } from "../free-name.ts";
import { refusedText } from "../messages.ts";
import { type Parcel, parcelOf, ROWS } from "../parcel.ts";
import { type Archive, isDeck } from "./archive.ts";
import type { LeftOut } from "./left-out.ts";
import { leftText } from "./messages.ts";

export async function readDecks({ files }: Archive, left: LeftOut): Promise<Parcel<"decks">[]> {
  const parcels: Parcel<"decks">[] = [];
  const taken: { name: string }[] = [];

  async function add({ name: given, content }: DeckUpload): Promise<void> {
    // Files in different folders may share a name, and a shelf has no folders.
    const name = freeName(withoutExtension(given), taken, LONGEST_NAME);
    const item = { fileName: name + given.slice(given.lastIndexOf(".")), text: decodeFile(content) };
    const { pages } = await compileFile(item.fileName, item.text);
    taken.push({ name });
    parcels.push(parcelOf<"decks">(item, (pages.length + 2) * ROWS.loose));
  }

  function leaveOut(what: string, error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    left.add(leftText.decks, (voice: Voice) => voice.say(refusedText.line, { what, why: error.explain(voice) }));
  }

  for (const [path, content] of [...files].filter(([path]) => isDeck(path))) {
    const file = { name: path.slice(path.lastIndexOf("/") + 1), content };
    try {
      for (const deck of /\.(?:deck|zip)$/i.test(path) ? decksInArchive(file) : [file])
        await add(deck).catch((error) => leaveOut(deck.name, error));
    } catch (error) {
      leaveOut(file.name, error);
    }
  }
  return parcels;
}
