import { sumBy } from "es-toolkit/math";
import type { CommandRecords } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { MEGABYTE } from "../../text/bytes.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { someOf } from "./browse.ts";
import type { CompiledDeck } from "./file/compile.ts";
import { withoutExtension } from "./file/formats.ts";
import { fileNamed, fileOffering, listedIn } from "./library.ts";
import { MOST_FILES, MOST_IMPORTS, MOST_OPERATOR_FILES, MOST_SHELF_CHARACTERS } from "./limits.ts";
import { manageText } from "./messages/manage.ts";
import { outlines, pages, type Shelved, shelves, WHOLE_BOT } from "./records.ts";

/** A shelf that is being changed, in chat or from the page. */
export interface Shelf {
  /** A place's id, or `WHOLE_BOT`. */
  readonly id: string;
  readonly records: CommandRecords;
  readonly voice: Voice;
  readonly mostBytes?: number;
}

export interface Shelving {
  readonly text: string;
  readonly warnings: string[];
  readonly changes: Change[];
}

export function filesOn({ id, records }: Shelf): readonly Shelved[] {
  records.need({ slots: [shelves.at(id)] });
  return records.get(shelves.at(id)) ?? [];
}

function removalOf({ id, records }: Shelf, { name }: Shelved): Change[] {
  const outline = outlines.at(id, nameKey(name));
  const range = pages.under(id, nameKey(name));
  records.need({ slots: [outline], ranges: [range] });
  return [outline.remove(), ...records.list(range).map(({ slot }) => slot.remove())];
}

function requireRoom({ id, mostBytes }: Shelf, files: readonly Shelved[]): void {
  const most = id === WHOLE_BOT ? MOST_OPERATOR_FILES : MOST_FILES;
  if (files.length > most) throw refusal(manageText.tooManyFiles, { most });
  if (mostBytes !== undefined && sumBy(files, ({ bytes }) => bytes) > mostBytes)
    throw refusal(manageText.tooManyBytes, { most: mostBytes / MEGABYTE });
  if (JSON.stringify(files).length > MOST_SHELF_CHARACTERS) throw refusal(manageText.tooManyNames);
}

/** `others` are the files besides the shelf's own in which a reference may be found. */
export function addDeck(shelf: Shelf, deck: CompiledDeck, others: readonly Shelved[]): Shelving {
  const { id, voice } = shelf;
  const { shelved } = deck;
  const file = nameKey(shelved.name);
  const before = filesOn(shelf);
  const old = before.find(({ name }) => nameKey(name) === file);
  const after = old ? before.map((each) => (each === old ? shelved : each)) : [...before, shelved];
  requireRoom(shelf, after);
  const names = listedIn(shelved);
  const earlier = after.slice(0, after.indexOf(shelved));
  const taken = new Set(earlier.flatMap(({ keys }) => keys.split("\n")));
  const hidden = names.filter((name) => taken.has(nameKey(name)));
  const missing = shelved.imports.slice(0, MOST_IMPORTS).filter((name) => !fileOffering([...after, ...others], name));
  const warnings = [
    hidden.length > 0 && voice.say(manageText.shadowed, { names: someOf(hidden, 5) }),
    missing.length > 0 && voice.say(manageText.missing, { names: someOf(missing, 5) }),
    deck.skipped > 0 && voice.say(manageText.skipped, { count: deck.skipped }),
  ].filter((warning) => warning !== false);
  const shown = names.length > 0 ? names : deck.outline.names.map(([name]) => name);
  const summary = { name: shelved.name, entries: shelved.entries, names: someOf(shown, 8) };
  return {
    text: voice.say(manageText.added, { ...summary, replaced: old !== undefined, everywhere: id === WHOLE_BOT }),
    warnings,
    changes: [
      ...(old ? removalOf(shelf, old) : []),
      shelves.at(id).put(after),
      outlines.at(id, file).put(deck.outline),
      ...deck.pages.map((page, number) => pages.at(id, file, String(number)).put(page)),
    ],
  };
}

export function removeDeck(shelf: Shelf, name: string): Shelving {
  const files = filesOn(shelf);
  const holder = fileOffering(files, name);
  // The name of one group must not take a file's other groups with it.
  const onlyGroup = holder?.keys === `\n${nameKey(name)}\n` ? holder : undefined;
  const file = fileNamed(files, name) ?? fileNamed(files, withoutExtension(name)) ?? onlyGroup;
  const typed = clip(oneLine(name), 40);
  if (file === undefined)
    throw holder
      ? refusal(manageText.partOfFile, { name: typed, file: holder.name })
      : refusal(manageText.notHere, { name: typed });
  const left = files.filter((each) => each !== file);
  return {
    text: shelf.voice.say(manageText.removed, { name: file.name }),
    warnings: [],
    changes: [...removalOf(shelf, file), shelves.at(shelf.id).update(() => (left.length > 0 ? left : undefined))],
  };
}
