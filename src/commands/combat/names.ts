import { trackerText } from "../../i18n/tracker.ts";
import { clip } from "../../text/clip.ts";
import { fold, nameKey } from "../../text/fold.ts";
import type { Player } from "../player.ts";
import { refusal } from "../refusal.ts";
import { type Entry, MOST_ENTRIES } from "./order.ts";

const LONGEST_NAME = 32;
const LONGEST_TEXT = 1000;
const LONGEST_PART = 100;
const LARGEST_SCORE = 99_999;

// `goblin +1 orc` and `goblin 12 orc` are two entries with no comma between them, and `orc:70` lacks its npc:.
const NOT_A_NAME = /[#:,;+*=<>@\ufdd0-\ufdef]|^[-./%^!]|\s-\d|\s\d+\s/;

export function requireShort(text: string): void {
  if (text.length > LONGEST_TEXT) throw refusal(trackerText, (say) => say.tooLong(LONGEST_TEXT));
}

/** One entry's share of a command. The patterns that read it backtrack, which is cheap only on a short text. */
export function checkedPart(typed: string): string {
  const part = typed.replace(/\s+/g, " ").trim();
  if (part.length > LONGEST_PART) throw refusal(trackerText, (say) => say.partTooLong(LONGEST_PART));
  return part;
}

export function requireRoomFor(entries: number): void {
  if (entries > MOST_ENTRIES) throw refusal(trackerText, (say) => say.full(MOST_ENTRIES));
}

export function checkedScore(score: number): number {
  if (!(Math.abs(score) <= LARGEST_SCORE)) throw refusal(trackerText, (say) => say.scoreTooLarge(LARGEST_SCORE));
  return score;
}

export function checkedCount(digits: string): number {
  const count = Number(digits);
  if (count < 1 || count > MOST_ENTRIES) throw refusal(trackerText, (say) => say.badCount(MOST_ENTRIES));
  return count;
}

/** Whether it can be a name, and not a slip in what stands around one. */
export function isName(typed: string): boolean {
  return nameKey(typed) !== "" && !NOT_A_NAME.test(fold(typed).trim());
}

export function tidyName(typed: string): string {
  const name = typed.replace(/\s+/g, " ").trim();
  if (name.length > LONGEST_NAME) throw refusal(trackerText, (say) => say.nameTooLong(LONGEST_NAME));
  return name;
}

export function echo(typed: string): string {
  return clip(typed.replace(/\s+/g, " ").trim(), LONGEST_NAME);
}

export function identityOf({ id, name, ownName }: Player): Pick<Entry, "name" | "player" | "own"> {
  return { name: echo(name), player: { id, name: echo(ownName) }, own: true };
}

export function requireEachOnce(players: readonly Player[]): void {
  const repeated = players.find(({ id }, index) => players.findIndex((other) => other.id === id) < index);
  if (repeated !== undefined) throw refusal(trackerText, (say) => say.twice(repeated.name));
}

/**
 * Gives out the names of one command. A name used twice is numbered. So is a group, which carries on from those
 * already in the order: more goblins are reinforcements, and must not replace the first ones.
 */
export function namer(
  players: readonly Player[],
  inOrder: readonly Entry[],
): (name: string, count: number | undefined) => string[] {
  const given = new Set(players.map(({ name }) => nameKey(name)));
  const earlier = new Set(inOrder.map(({ name }) => nameKey(name)));
  return (name: string, count: number | undefined): string[] => {
    if (count === undefined && !given.has(nameKey(name))) {
      given.add(nameKey(name));
      return [name];
    }
    const stem = /\d$/.test(fold(name)) ? `${name}-` : name;
    const key = nameKey(stem);
    const names: string[] = [];
    for (let number = count === undefined ? 2 : 1; names.length < (count ?? 1); number++) {
      if (given.has(key + number) || earlier.has(key + number)) continue;
      given.add(key + number);
      names.push(stem + number);
    }
    return names;
  };
}
