import type { Context } from "../../core/context.ts";
import { nameKey } from "../../text/fold.ts";
import { builtInDecks } from "./built-in/index.ts";
import { MOST_IMPORTS, MOST_OPEN_FILES } from "./limits.ts";
import type { Outline } from "./outline.ts";
import { outlines, type Shelved, shelfSlots, shelves, WHOLE_BOT } from "./records.ts";

/** A file that can be drawn from here. */
export interface DeckFile extends Shelved {
  readonly source: "place" | "operator" | "builtIn";
  readonly shelf: string;
  /** A built-in file has no records. */
  readonly outline?: Outline;
}

export interface OpenFile extends DeckFile {
  readonly outline: Outline;
}

export type DeckContext = Pick<Context, "place" | "records" | "voice">;

/** Every file that serves the place. The first that has a name is the one that is drawn. */
export function filesIn({ place, records, voice }: DeckContext): DeckFile[] {
  records.need({ slots: shelfSlots(place) });
  const on = (shelf: string, source: DeckFile["source"]): DeckFile[] =>
    (records.get(shelves.at(shelf)) ?? []).map((file) => ({ ...file, shelf, source }));
  const builtIn = builtInDecks(voice).map(
    ({ shelved, outline }): DeckFile => ({ ...shelved, outline, shelf: "", source: "builtIn" }),
  );
  return [...on(place, "place"), ...on(WHOLE_BOT, "operator"), ...builtIn];
}

export function listedIn({ listed }: Shelved): string[] {
  return listed === "" ? [] : listed.split("\n");
}

export function fileOffering<File extends Shelved>(files: readonly File[], name: string): File | undefined {
  const line = `\n${nameKey(name)}\n`;
  return files.find(({ keys }) => keys.includes(line));
}

export function fileNamed<File extends Shelved>(files: readonly File[], name: string): File | undefined {
  const key = nameKey(name);
  return files.find((file) => nameKey(file.name) === key) ?? files.find(({ title }) => nameKey(title) === key);
}

/** A file may hold both `Gem` and `gem`, so the exact spelling comes first. */
export function offerOf({ outline }: OpenFile, name: string): readonly [name: string, group: number] | undefined {
  const key = nameKey(name);
  return outline.names.find(([each]) => each === name) ?? outline.names.find(([each]) => nameKey(each) === key);
}

/** The wanted files and those that they draw from, in the order of `files`, for one round trip. */
export function openFiles(
  { records }: DeckContext,
  files: readonly DeckFile[],
  wanted: readonly DeckFile[],
): OpenFile[] {
  const reached = new Set(wanted);
  const looked = new Set<string>();
  for (const name of importsOf(reached)) {
    if (reached.size >= MOST_OPEN_FILES || looked.size >= MOST_IMPORTS) break;
    const file = looked.has(name) ? undefined : fileOffering(files, name);
    looked.add(name);
    if (file) reached.add(file);
  }
  const slotOf = ({ shelf, name }: DeckFile): ReturnType<typeof outlines.at> => outlines.at(shelf, nameKey(name));
  records.need({ slots: [...reached].filter(({ outline }) => outline === undefined).map(slotOf) });
  return files.flatMap((file) => {
    const outline = reached.has(file) ? (file.outline ?? records.get(slotOf(file))) : undefined;
    return outline ? { ...file, outline } : [];
  });
}

/** It follows the set as that grows. */
function* importsOf(files: ReadonlySet<DeckFile>): Iterable<string> {
  for (const file of files) yield* file.imports;
}
