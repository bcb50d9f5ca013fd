import type { CardRules } from "../../../cards/card-rules.ts";
import type { FileCharacter, FileFormat } from "../../../cards/file/format.ts";
import { Json } from "../../../cards/file/json.ts";
import { Transfer } from "../../../cards/file/transfer.ts";
import type { Phrase } from "../../../core/messages/voice.ts";
import { Refusal, refusal } from "../../../core/refusal.ts";
import { stText } from "../messages/st.ts";
import { someOf } from "../some-of.ts";
import { type Found, type Imported, importedFrom, type Reader, readOrFail, refuseFile } from "./contents.ts";
import { importText as text } from "./messages.ts";

const MOST_NAMED = 12;

export interface JsonFile {
  readonly name: string;
  readonly text: string;
}

/** A page of Open5e's answers holds its list under `results`. */
function entriesOf({ name, text: source }: JsonFile): Json[] {
  try {
    const root = new Json(JSON.parse(source));
    return root.list(root.has("results") ? "results" : "");
  } catch (error) {
    if (error instanceof Refusal) throw refusal(text.refused, { name, why: error.explain });
    throw refuseFile(name, text.why.brokenJson);
  }
}

function readOne(reader: Reader, rules: CardRules, source: string, character: FileCharacter): Imported {
  const { voice } = reader;
  const transfer = new Transfer(rules);
  character.read(transfer);
  const listed = (phrases: readonly Phrase[]): string =>
    someOf([...new Set(phrases.map((each) => each(voice)))], voice, MOST_NAMED, stText.between);
  const { entries, doubts, passed, warnings } = transfer;
  const { card } = importedFrom(reader, rules, { entries, unread: [], isSheet: true, title: character.name });
  return {
    card,
    source,
    lines: passed.length === 0 ? [] : [voice.say(stText.passedOver, { parts: listed(passed) })],
    warnings: [
      ...(doubts.length === 0 ? [] : [voice.say(text.doubts, { parts: listed(doubts) })]),
      ...warnings.map((warning) => warning(voice)),
    ],
  };
}

/** Files of one format are read as one, since a source may keep its monsters in one file and their actions in another. */
export async function readJsonFiles(reader: Reader, files: readonly JsonFile[]): Promise<Found[]> {
  const formats = reader.catalogue.systems.flatMap(({ card, files: own = [] }) =>
    own.map((format) => ({ format, card })),
  );
  const grouped = new Map<{ format: FileFormat; card: CardRules }, Json[]>();
  for (const file of files) {
    const entries = entriesOf(file);
    const known = formats.find(({ format }) => entries.some((entry) => format.matches(entry)));
    if (known === undefined)
      throw refuseFile(file.name, text.why.unknownJson, {
        formats: [...new Set(formats.map(({ format }) => format.title))],
      });
    grouped.set(known, [...(grouped.get(known) ?? []), ...entries]);
  }
  const found: Found[] = [];
  for (const [{ format, card }, entries] of grouped) {
    const characters = (await format.load())(entries);
    for (const [index, each] of characters.entries())
      found.push(readOrFail(reader, each.name, index, () => readOne(reader, card, format.title, each)));
  }
  return found;
}
