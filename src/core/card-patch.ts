import * as v from "valibot";
import type { CardData } from "../cards/card.ts";
import { CardSchema } from "./records/card.ts";
import { toStoredJson } from "./records/record.ts";

type Entries = [name: string, value: unknown][];

/** What turns a card back into an earlier one. It works on the stored form, so a new field of the card needs nothing here. */
interface Patch {
  /** Whole fields. Null removes one. */
  readonly fields: Record<string, unknown>;
  /** Single entries of the fields that are maps. Null removes one. */
  readonly entries: Record<string, Entries>;
  /** Marks are patched one by one, so that those which rolls have earned since survive. */
  readonly gained: readonly string[];
  readonly lost: readonly string[];
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || (typeof one === "object" && toStoredJson(one) === toStoredJson(other));
}

/** Undefined if an entry was removed, since only the whole map can put it back in its position. */
function changedEntries(before: unknown, after: unknown): Entries | undefined {
  if (!(before instanceof Map && after instanceof Map)) return undefined;
  if ([...before.keys()].some((name) => !after.has(name))) return undefined;
  return [...after]
    .filter(([name, value]) => !isSame(value, before.get(name)))
    .map(([name]) => [name, before.get(name) ?? null]);
}

/** The patch that leads back from `after` to `before`, as JSON, which a plain roll then need not decode. */
export function patchBetween(before: CardData, after: CardData): string {
  const patch: Patch = {
    fields: {},
    entries: {},
    gained: after.marks.filter((name) => !before.marks.includes(name)),
    lost: before.marks.filter((name) => !after.marks.includes(name)),
  };
  for (const field of Object.keys({ ...before, ...after }) as (keyof CardData)[]) {
    if (field === "marks" || before[field] === after[field]) continue;
    const entries = changedEntries(before[field], after[field]);
    if (entries === undefined) patch.fields[field] = before[field] ?? null;
    else if (entries.length > 0) patch.entries[field] = entries;
  }
  return toStoredJson(patch);
}

function withoutNulls(entries: Iterable<[string, unknown]>): Entries {
  return [...entries].filter(([, value]) => value !== null);
}

/** The card before the changes that left these patches, which come oldest first. */
export function rewind(card: CardData, patches: readonly string[]): CardData {
  let stored: Record<string, unknown> = JSON.parse(toStoredJson(card));
  let { marks } = card;
  for (const json of [...patches].reverse()) {
    const { fields, entries, gained, lost }: Patch = JSON.parse(json);
    stored = Object.fromEntries(withoutNulls(Object.entries({ ...stored, ...fields })));
    for (const [field, changed] of Object.entries(entries))
      stored[field] = withoutNulls(new Map([...(stored[field] as Entries), ...changed]));
    marks = [...new Set([...lost, ...marks.filter((name) => !gained.includes(name))])];
  }
  return v.parse(CardSchema, { ...stored, marks });
}
