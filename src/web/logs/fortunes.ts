import { sumBy } from "es-toolkit/math";
import { CHECK_LEVELS, type CheckLevel } from "../../core/command.ts";
import type { CardChange } from "../../features/log/card-changes.ts";
import type { LogPart } from "../../features/log/reading.ts";
import type { Share } from "../../features/log/results.ts";
import { dataOf } from "../../features/log/story.ts";

export const POOLS = ["SAN", "HP"] as const;

/** How the log went for one player. */
export interface Fortune {
  readonly key: string;
  /** It is shown for a player who never spoke, and was only rolled for. */
  readonly name: string;
  readonly levels: Map<CheckLevel, number>;
  /** The dice that they rolled, by size. */
  readonly dice: Map<number, { count: number; sum: number }>;
  readonly changes: (CardChange & { readonly at: number })[];
}

function add({ levels, dice, changes }: Fortune, share: Share, at: number): void {
  for (const { level } of share.checks ?? []) levels.set(level, (levels.get(level) ?? 0) + 1);
  for (const [sides, ...faces] of share.dice ?? []) {
    const { count = 0, sum = 0 } = dice.get(sides) ?? {};
    dice.set(sides, { count: count + faces.length, sum: faces.reduce((total, face) => total + face, sum) });
  }
  for (const change of share.changes ?? []) if (change.kind !== "skill") changes.push({ ...change, at });
}

/** Yields each player when they first appear, and otherwise nothing for each event, so that the work can be sliced. */
export function* fortunesOf({ events, keys }: LogPart): Generator<Fortune | undefined> {
  const known = new Map<string, Fortune>();
  for (const event of events) {
    if (event.data === "") continue;
    const { others = [], ...own } = dataOf(event);
    for (const { key, name, ...share } of [{ ...own, key: keys[event.owner] ?? "", name: event.name }, ...others]) {
      const earlier = known.get(key);
      const fortune: Fortune = earlier ?? { key, name, levels: new Map(), dice: new Map(), changes: [] };
      known.set(key, fortune);
      add(fortune, share, event.at);
      yield earlier === undefined ? fortune : undefined;
    }
  }
}

export function checksOf({ levels }: Fortune): { made: number; succeeded: number } {
  const count = (wanted: readonly CheckLevel[]): number => sumBy(wanted, (level) => levels.get(level) ?? 0);
  return { made: count(CHECK_LEVELS), succeeded: count(CHECK_LEVELS.slice(0, CHECK_LEVELS.indexOf("failure"))) };
}

/** The size of die that the table threw most. */
export function commonestDie(fortunes: readonly Fortune[]): number | undefined {
  const counts = new Map<number, number>();
  for (const { dice } of fortunes)
    for (const [sides, { count }] of dice) counts.set(sides, (counts.get(sides) ?? 0) + count);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A pool's value before its first change, and after each. */
export function courseOf({ changes }: Fortune, pool: (typeof POOLS)[number]): { at: number; value: number }[] {
  const own = changes.filter(({ kind }) => kind === pool);
  return own.flatMap(({ at, from, to }, index) => [
    // The card may have changed while the log was paused, or be another card.
    ...(own[index - 1]?.to === from ? [] : [{ at, value: from }]),
    { at, value: to },
  ]);
}
