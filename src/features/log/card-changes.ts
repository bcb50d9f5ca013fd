import type { Card } from "../../cards/card.ts";
import { lookUp } from "../../cards/values.ts";
import { displayName, findTerm, meaningOf } from "../../cards/vocabulary.ts";
import { stepsOf } from "../../core/card-history.ts";
import type { Context } from "../../core/context.ts";
import type { Happening } from "../../core/journal.ts";
import { playerOf } from "../../core/player.ts";
import { type CardRecord, cards } from "../../core/records/card.ts";
import type { Person } from "../../core/reply.ts";

/** More values than this, changed at once with no dice, are a card being typed in rather than played. */
const MOST_CHANGED_BY_HAND = 3;

export interface CardChange {
  readonly kind: "SAN" | "HP" | "skill";
  /** A skill's name, as the table was shown it. */
  readonly skill?: string;
  readonly from: number;
  readonly to: number;
  /** It takes back the latest changes, which went the other way. */
  readonly undo?: true;
}

export interface ChangedCard {
  readonly owner: Person;
  readonly changes: readonly CardChange[];
}

function kindOf(before: Card, name: string, byHand: boolean): CardChange["kind"] | undefined {
  const pool = (["SAN", "HP"] as const).find((word) => findTerm(before.rules, word)?.name === name);
  if (pool !== undefined) return pool;
  // To give a skill its first value is to fill in the card.
  if (byHand && !before.values.has(name)) return undefined;
  const { term, base } = meaningOf(before.rules, name);
  const isSkill = term === undefined ? base !== undefined || before.marks.includes(name) : term.kind === "skill";
  return isSkill ? "skill" : undefined;
}

/** Only an undo leaves a card with the start of the history that it had. */
function isUndo(was: CardRecord, now: CardRecord): boolean {
  const [before, after] = [stepsOf(was), stepsOf(now)];
  return after.length < before.length && JSON.stringify(after) === JSON.stringify(before.slice(0, after.length));
}

function changesOf(context: Context, was: CardRecord, now: CardRecord, rolled: boolean): CardChange[] {
  const [before, after] = [context.catalogue.open(was.card), context.catalogue.open(now.card)];
  const undo = isUndo(was, now) || undefined;
  const names = new Set([...after.values.keys(), ...(undo ? before.values.keys() : [])]);
  const changed = [...names].filter((name) => before.values.get(name) !== after.values.get(name));
  const byHand = !rolled && !undo;
  if (byHand && changed.length > MOST_CHANGED_BY_HAND) return [];
  return changed.flatMap((name) => {
    const kind = kindOf(undo ? after : before, name, byHand);
    const [from, to] = [lookUp(before, name)?.value, lookUp(after, name)?.value];
    if (kind === undefined || from === undefined || to === undefined || from === to) return [];
    return {
      kind,
      skill: kind === "skill" ? displayName(after.rules, name, context.voice) : undefined,
      from,
      to,
      undo,
    };
  });
}

/** What a command did to SAN, hit points and skills. It is read from the writes, so no command has to report it. */
export function cardChanges(context: Context, { writes, faces }: Happening): ChangedCard[] {
  const range = cards.under();
  return writes.flatMap((write) => {
    if (write.type !== "put" || write.expected === 0 || !write.key.startsWith(range.prefix)) return [];
    const slot = range.slotOf(write.key);
    const [was, now] = [context.records.get(slot), slot.decode(write.record)];
    const changes = was === undefined ? [] : changesOf(context, was, now, faces.length > 0);
    const id = playerOf(context).account.linked.includes(now.owner) ? context.from.id : now.owner;
    return changes.length === 0 ? [] : { owner: { id, name: now.card.name }, changes };
  });
}
