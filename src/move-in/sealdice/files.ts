import { CATALOGUE } from "../../catalogue.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import { type DeckUpload, decksInArchive } from "../../features/decks/file/archive.ts";
import { compileFile, decodeFile } from "../../features/decks/file/compile.ts";
import { withoutExtension } from "../../features/decks/file/formats.ts";
import { LONGEST_NAME } from "../../features/decks/limits.ts";
import { readPersona } from "../../features/persona/index.ts";
import { freeName } from "../free-name.ts";
import { refusedText } from "../messages.ts";
import { type Parcel, parcelOf, ROWS, textsIn } from "../parcel.ts";
import { type Archive, isDeck, TEXTS } from "./archive.ts";
import type { LeftOut } from "./left-out.ts";
import { leftText } from "./messages.ts";

function line(what: string, why: Phrase): Phrase {
  return phrase(refusedText.line, { what, why });
}

function lineFor(what: string, error: unknown): Phrase {
  if (error instanceof Refusal) return line(what, error.explain);
  throw error;
}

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

  const leaveOut = (what: string, error: unknown): void => left.add(leftText.decks, lineFor(what, error));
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

export async function readTexts({ files }: Archive, left: LeftOut): Promise<Parcel<"texts">[]> {
  const content = files.get(TEXTS);
  if (content === undefined) return [];
  const text = new TextDecoder().decode(content);
  try {
    const { persona, skipped } = await readPersona(text, CATALOGUE);
    for (const { key, why } of skipped) left.add(leftText.texts, line(key, why));
    return textsIn(persona) === 0 ? [] : [parcelOf<"texts">({ text }, ROWS.loose, textsIn(persona))];
  } catch (error) {
    left.add(leftText.texts, lineFor(TEXTS, error));
    return [];
  }
}
