import { sumBy } from "es-toolkit/math";
import { isZip } from "../../../core/files.ts";
import { refusal } from "../../../core/refusal.ts";
import { oneLine } from "../../../core/unread/unread.ts";
import { byteLength } from "../../../text/bytes.ts";
import { clip } from "../../../text/clip.ts";
import { nameKey } from "../../../text/fold.ts";
import { LARGEST_DECK, LONGEST_NAME, MOST_GROUPS, MOST_TOTAL_WEIGHT } from "../limits.ts";
import { fileText } from "../messages/file.ts";
import type { Group, Outline, Page, Part } from "../outline.ts";
import type { Shelved } from "../records.ts";
import { type DeckEntry, printable, readEntry } from "./entry.ts";
import { type DeckSource, readSource, withoutExtension } from "./formats.ts";

export interface CompiledDeck {
  readonly shelved: Shelved;
  readonly outline: Outline;
  readonly pages: readonly Page[];
  /** The items of its lists that were not text. */
  readonly skipped: number;
}

const PAGE_CHARACTERS = 24_000;
/** A file of this size is kept whole in its outline, which spares each draw a round trip. */
const SMALL_FILE_BYTES = 16_000;
/** D1 takes 2,000,000 bytes in a row. */
const LARGEST_ROW = 1_800_000;
const LONGEST_DESCRIPTION = 500;

/** The groups and names that the parts draw from. */
function references(parts: readonly Part[]): (number | string)[] {
  return parts.flatMap((part) => {
    if (typeof part !== "object") return [];
    return "dice" in part ? references(part.dice) : "draw" in part ? part.draw : [];
  });
}

/** The groups whose text can end up between brackets. It may be dice, so it is needed while the draw is made. */
function groupsInBrackets(groups: readonly (readonly DeckEntry[])[]): ReadonlySet<number | string> {
  const isDice = (part: Part): boolean => typeof part === "object" && "dice" in part;
  const found = new Set(groups.flat().flatMap(({ parts }) => references(parts.filter(isDice))));
  for (const group of found) {
    if (typeof group === "string") continue;
    for (const next of groups[group]?.flatMap(({ parts }) => references(parts)) ?? []) found.add(next);
  }
  return found;
}

function readGroups({ groups, percentTakesOut }: DeckSource): DeckEntry[][] {
  if (groups.size > MOST_GROUPS) throw refusal(fileText.tooManyGroups, { most: MOST_GROUPS });
  const rules = { percentTakesOut, positions: new Map([...groups.keys()].map((name, at) => [name, at])) };
  let characters = 0;
  return [...groups].map(([name, items]) => {
    const texts = items.filter((item) => typeof item === "string");
    // YAML's aliases can make a small file stand for a huge one.
    characters += sumBy(texts, (text) => text.length + 1);
    if (characters > LARGEST_DECK) throw refusal(fileText.tooIntricate);
    const entries = texts.map((text) => readEntry(text, rules));
    if (sumBy(entries, ({ weight }) => weight) > MOST_TOTAL_WEIGHT)
      throw refusal(fileText.tooHeavy, { name: clip(oneLine(name), 40) });
    return entries.filter(({ weight }) => weight > 0);
  });
}

function paginate(prose: Page): { readonly pages: Page[]; readonly starts: number[] } {
  const starts: number[] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const [number, pieces] of prose.entries()) {
    if (filled >= PAGE_CHARACTERS) {
      starts.push(number);
      filled = 0;
    }
    filled += `${pieces}`.length + 3;
  }
  return { starts, pages: starts.map((start, at) => prose.slice(start, starts[at + 1])) };
}

/** Takes the prose out of the entries, except where `staysWhole` says so. */
function layOut(
  groups: readonly (readonly DeckEntry[])[],
  staysWhole: (group: number) => boolean,
): Pick<Outline, "groups" | "shapes"> & { readonly prose: Page } {
  const shapeNumbers = new Map<string, number>();
  const shapes: Part[][] = [];
  const prose: Page = [];
  const laidOut = groups.map((entries, position): Group => {
    const group: Group = { first: prose.length, runs: [] };
    for (const { weight, parts } of entries) {
      const pieces: string[] = [];
      const shape = parts.map((part) =>
        typeof part !== "string" || staysWhole(position) ? part : pieces.push(part) - 1,
      );
      prose.push(pieces.length > 1 ? pieces : (pieces[0] ?? ""));
      const key = JSON.stringify(shape);
      const number = shapeNumbers.get(key) ?? shapes.push(shape) - 1;
      shapeNumbers.set(key, number);
      const run = group.runs.at(-1);
      if (run?.[1] === weight && run[2] === number) run[0]++;
      else group.runs.push([1, weight, number]);
    }
    return group;
  });
  return { groups: laidOut, shapes, prose };
}

function shortLine(text: string = ""): string {
  return clip(oneLine(printable(text)), LONGEST_NAME);
}

function aboutOf({ about = {} }: DeckSource): Outline["about"] {
  const description = printable(about.description ?? "").replaceAll("\\n", "\n");
  return {
    author: shortLine(about.author),
    version: shortLine(about.version),
    licence: shortLine(about.licence),
    description: clip(description.trim(), LONGEST_DESCRIPTION),
  };
}

/** With no `name`, the deck takes its title, or else its first group's name. */
export function compile(source: DeckSource, name: string, bytes: number): CompiledDeck {
  const entries = readGroups(source);
  const positions = new Map([...source.groups.keys()].map((group, at) => [group, at]));
  const offers = source.offers
    .map((offer) => ({ ...offer, name: shortLine(offer.name), position: positions.get(offer.group) ?? -1 }))
    .filter((offer) => offer.name !== "" && entries[offer.position]?.length);
  const [first] = offers;
  if (first === undefined) throw refusal(fileText.noGroups);
  const isSmall = bytes <= SMALL_FILE_BYTES;
  const inBrackets = groupsInBrackets(entries);
  const { groups, shapes, prose } = layOut(entries, (group) => isSmall || inBrackets.has(group));
  const { pages, starts } = paginate(isSmall ? [] : prose);
  const names = offers.map((offer): [string, number] => [offer.name, offer.position]);
  const outline = { about: aboutOf(source), names, groups, shapes, pages: starts };
  if ([outline, ...pages].some((row) => byteLength(JSON.stringify(row)) > LARGEST_ROW))
    throw refusal(fileText.tooIntricate);
  const title = shortLine(source.title);
  const ownName = shortLine(name) || title || first.name;
  const shelved = {
    name: ownName,
    title: title || ownName,
    bytes,
    entries: prose.length,
    listed: offers.flatMap((offer) => (offer.listed ? offer.name : [])).join("\n"),
    keys: `\n${offers.map((offer) => nameKey(offer.name)).join("\n")}\n`,
    imports: [...new Set(shapes.flatMap(references))].filter((each) => typeof each === "string"),
  };
  const skipped = [...source.groups.values()].flat().filter((item) => typeof item !== "string").length;
  return { shelved, outline, pages, skipped };
}

/** Throws a refusal that says what is wrong with the file. `fileName` is empty for pasted text. */
export async function compileFile(fileName: string, text: string, name?: string): Promise<CompiledDeck> {
  const bytes = byteLength(text);
  if (bytes > LARGEST_DECK) throw refusal(fileText.tooLarge);
  const source = await readSource(fileName, text.replace(/^\ufeff/, ""));
  return compile(source, name || withoutExtension(fileName), bytes);
}

export function decodeFile(content: Uint8Array): string {
  if (isZip(content)) throw refusal(fileText.archive);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(content);
  } catch {
    throw refusal(fileText.notUtf8);
  }
}
