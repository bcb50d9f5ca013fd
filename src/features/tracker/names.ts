import type { Context } from "../../core/context.ts";
import type { Player } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { fold, nameKey } from "../../text/fold.ts";
import { trackerText } from "./messages/tracker.ts";
import type { TrackerEntry } from "./order.ts";

const LONGEST_NAME = 32;

// `goblin +1 orc` and `goblin 12 orc` are two entries with no comma between them, and `orc:70` lacks its npc:.
const NOT_A_NAME = /[#:,;+*=<>@\ufdd0-\ufdef]|^[-./%^!]|\s-\d|\s\d+\s/;

/** Whether it can be a name, and not a slip in what stands around one. */
export function isName(typed: string): boolean {
  return nameKey(typed) !== "" && !NOT_A_NAME.test(fold(typed).trim());
}

export function tidyName(typed: string): string {
  const name = oneLine(typed);
  if (name === "") throw refusal(trackerText.usage);
  if (name.length > LONGEST_NAME) throw refusal(trackerText.nameTooLong, { most: LONGEST_NAME });
  return name;
}

export function clipName(typed: string): string {
  return clip(oneLine(typed), LONGEST_NAME);
}

export function identityOf({ id, name, ownName }: Player): Pick<TrackerEntry, "name" | "player" | "own"> {
  return { name: clipName(name), player: { id, name: clipName(ownName) }, own: true };
}

export function adderOf({ from }: Context): Person {
  return { id: from.id, name: clipName(from.name) };
}

export function requireEachOnce(players: readonly Player[]): void {
  const repeated = players.find(({ id }, index) => players.findIndex((other) => other.id === id) < index);
  if (repeated !== undefined) throw refusal(trackerText.twice, { name: repeated.name });
}

/**
 * Gives out the names of one command. A name used twice is numbered. So is a group, which carries on from those
 * already in the order: more goblins are reinforcements, and must not replace the first ones.
 */
export function namer(
  players: readonly Player[],
  inOrder: readonly TrackerEntry[],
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
