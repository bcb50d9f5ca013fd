import type { CheckLevel } from "../../core/command.ts";
import type { Context, Face } from "../../core/context.ts";
import type { Happening } from "../../core/journal.ts";
import type { Person } from "../../core/reply.ts";
import { shortHash } from "../../text/short-hash.ts";
import { type CardChange, cardChanges } from "./card-changes.ts";
import type { Log } from "./records.ts";

/** A size of die, and then each face that it showed. */
export type Thrown = readonly [sides: number, ...faces: number[]];

export interface LoggedCheck {
  readonly level: CheckLevel;
  readonly skill?: string;
  readonly roll?: number;
  readonly target?: number;
}

/** What a command came to for one person. */
export interface Share {
  readonly dice?: readonly Thrown[];
  readonly checks?: readonly LoggedCheck[];
  readonly changes?: readonly CardChange[];
}

/** The share of someone whom the speaker rolled for. */
export interface OthersShare extends Share {
  readonly key: string;
  readonly name: string;
}

/** An event's `data`, with the speaker's own share at its top. It is a stored format, so fields may only be added. */
export interface EventData extends Share {
  readonly spectator?: true;
  readonly totals?: readonly number[];
  readonly others?: readonly OthersShare[];
}

/** Stands for a person in others' entries, which outlast that person's `.forget me` and so must not hold their id. */
export function personKey(log: Log, id: string): string {
  return shortHash(`${log.id} ${id}`, 4);
}

function bySize(faces: readonly Face[]): Thrown[] {
  const thrown = new Map<number, [number, ...number[]]>();
  for (const [sides, face] of faces) {
    if (thrown.get(sides)?.push(face) === undefined) thrown.set(sides, [sides, face]);
  }
  return [...thrown.values()];
}

function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length === 0 ? undefined : items;
}

/** Each die goes with the check that names it. The rest are the one player's who was checked, or else the speaker's. */
function facesByPerson({ faces, checks }: Happening, speaker: string): Map<string, Face[]> {
  const left = [...faces];
  const theirs = new Map<string, Face[]>();
  for (const { player, faces: own = [] } of checks) {
    const id = player?.id ?? speaker;
    const taken = own.flatMap(([sides, face]) => {
      const at = left.findIndex((each) => each[0] === sides && each[1] === face);
      return at < 0 ? [] : left.splice(at, 1);
    });
    theirs.set(id, [...(theirs.get(id) ?? []), ...taken]);
  }
  const [only = speaker] = theirs.size === 1 ? theirs.keys() : [];
  return theirs.set(only, [...(theirs.get(only) ?? []), ...left]);
}

export function resultsOf(context: Context, log: Log, happening: Happening): EventData {
  const speaker = context.from.id;
  const faces = facesByPerson(happening, speaker);
  const changed = cardChanges(context, happening);
  const shareOf = (id: string): Share => ({
    dice: unlessEmpty(bySize(faces.get(id) ?? [])),
    checks: unlessEmpty(
      happening.checks
        .filter(({ player }) => (player?.id ?? speaker) === id)
        .map(({ level, skill, roll, target }) => ({ level, skill, roll, target })),
    ),
    changes: unlessEmpty(changed.flatMap(({ owner, changes }) => (owner.id === id ? changes : []))),
  });
  const people: Person[] = [
    ...changed.map(({ owner }) => owner),
    ...happening.checks.flatMap(({ player }) => player ?? []),
  ];
  const others = new Map(people.filter(({ id }) => id !== speaker).map(({ id, name }) => [id, name]));
  return {
    ...shareOf(speaker),
    totals: happening.replies.find(({ to, result }) => to === undefined && result)?.result?.totals,
    others: unlessEmpty([...others].map(([id, name]) => ({ key: personKey(log, id), name, ...shareOf(id) }))),
  };
}
