import { sum } from "es-toolkit/math";
import type { CheckLevel } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { idsIn } from "../../core/records/record.ts";
import type { LogEvent } from "../../core/store/log-events.ts";
import type { CardChange } from "./card-changes.ts";
import { type Log, type Tally, tallies } from "./records.ts";
import { type LoggedCheck, personKey, type Share, type Thrown } from "./results.ts";
import { dataOf, labeller } from "./story.ts";
import { poolDice, tallyDice } from "./tally.ts";

/** A check, and the command that made it, which names it if it has no skill. */
export interface PlacedCheck extends LoggedCheck {
  readonly typed: string;
}

/** All that one person rolled and suffered in a log. */
export interface Standing {
  readonly name: string;
  readonly levels: ReadonlyMap<CheckLevel, number>;
  readonly checks: readonly PlacedCheck[];
  readonly dice: Tally["dice"];
  /** The rolls of a single die whose face was the result. */
  readonly singles: readonly Single[];
  /** Those that `.undo` took back are left out. */
  readonly changes: readonly CardChange[];
}

export interface Single {
  readonly sides: number;
  readonly face: number;
  readonly typed: string;
}

interface Gathered {
  owner: string;
  name: string;
  earlier?: Tally;
  readonly checks: PlacedCheck[];
  readonly thrown: Thrown[];
  readonly singles: Single[];
  readonly changes: CardChange[];
}

function addShare(person: Gathered, { dice = [], checks = [], changes = [] }: Share, typed: string): void {
  person.thrown.push(...dice);
  person.checks.push(...checks.map((check) => ({ ...check, typed })));
  for (const change of changes) {
    if (!change.undo) person.changes.push(change);
    else takeBack(person.changes, change);
  }
}

/** One undo may take back several changes. It takes back none if they were made outside the log. */
function takeBack(changes: CardChange[], undo: CardChange): void {
  const undone: number[] = [];
  let value = undo.from;
  for (let at = changes.length - 1; at >= 0 && value !== undo.to; at--) {
    const change = changes[at];
    if (change?.kind !== undo.kind || change.skill !== undo.skill) continue;
    if (change.to !== value) break;
    undone.push(at);
    value = change.from;
  }
  for (const at of undone) changes.splice(at, 1);
}

function gather(events: readonly LogEvent[], log: Log, { records, channel }: Context): Gathered[] {
  const people = new Map<string, Gathered>();
  const keys = new Map<string, string>();
  const keyed = (key: string, name: string): Gathered => {
    const person = people.get(key) ?? { owner: key, name, checks: [], thrown: [], singles: [], changes: [] };
    people.set(key, person);
    return person;
  };
  const speaker = (owner: string, name: string): Gathered => {
    const key = keys.get(owner) ?? personKey(log, owner);
    keys.set(owner, key);
    return Object.assign(keyed(key, name), { owner, name });
  };
  for (const { slot, value } of records.list(tallies.under(channel))) {
    const earlier = value.get(log.id);
    if (earlier) speaker(idsIn(slot.key).at(-1) ?? "", earlier.name).earlier = earlier;
  }
  for (const event of events) {
    const person = speaker(event.owner, event.name);
    const data = dataOf(event);
    addShare(person, data, event.text);
    for (const share of data.others ?? []) addShare(keyed(share.key, share.name), share, event.text);
    const [[sides, face, second] = [0], other] = data.dice ?? [];
    const isSingle = face !== undefined && second === undefined && other === undefined;
    if (isSingle) person.singles.push({ sides, face, typed: event.text });
  }
  return [...people.values()];
}

/** Everyone with something to show, the busiest first. */
export function standingsOf(events: readonly LogEvent[], log: Log, context: Context): Standing[] {
  const people = gather(events, log, context);
  const labelOf = labeller(people);
  return people
    .map(({ owner, name, earlier, checks, thrown, singles, changes }): Standing => {
      const levels = new Map(earlier?.checks as ReadonlyMap<CheckLevel, number> | undefined);
      for (const { level } of checks) levels.set(level, (levels.get(level) ?? 0) + 1);
      const dice = poolDice([{ dice: earlier?.dice ?? [] }, { dice: tallyDice(thrown) }]);
      return { name: labelOf(owner, name), levels, checks, dice, singles, changes };
    })
    .filter(({ levels, dice, changes }) => levels.size + dice.length + changes.length > 0)
    .sort((a, b) => diceRolled(b) - diceRolled(a));
}

export function diceRolled({ dice }: Standing): number {
  return sum(dice.flatMap(({ counts }) => counts));
}
