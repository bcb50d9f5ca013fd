import { FREE_PLAN, RESOURCES, type Shares } from "./plan.ts";

export interface Counts {
  /** For the whole bot, the Worker's requests. For a person or a group, the events that reached storage. */
  readonly requests: number;
  readonly read: number;
  readonly written: number;
  /** How much the database grew. Deleting lowers it. */
  readonly bytes: number;
  /** Commands that an allowance refused, or left unsaved. */
  readonly refused: number;
  /** Lines of chat that an allowance kept out of a log. */
  readonly unlogged: number;
}

export const NO_COUNTS: Counts = { requests: 0, read: 0, written: 0, bytes: 0, refused: 0, unlogged: 0 };

/** A person or a group, and what they have used. */
export interface Spender extends Counts {
  readonly name: string;
}

/** It holds nothing of the error itself, so no secret and no user's text. */
export interface Fault {
  readonly at: number;
  readonly event: string;
  readonly reference: string;
}

/** A person and a group can have the same id, so they are kept apart. */
export type Erased = Readonly<Record<"people" | "groups", Set<string>>>;

export function noneErased(): Erased {
  return { people: new Set(), groups: new Set() };
}

export function erases({ erased }: Report): boolean {
  return erased.people.size + erased.groups.size > 0;
}

/** What one running copy of the bot has counted since its last report. */
export interface Report {
  readonly day: number;
  total: Counts;
  /** The database's size when it last answered. */
  size?: number;
  readonly people: Map<string, Spender>;
  readonly groups: Map<string, Spender>;
  readonly faults: Fault[];
  /** The people who sent `.forget me`, and the groups whose data was deleted. */
  readonly erased: Erased;
}

/** The ledger's answer to a report. */
export interface Balances {
  readonly day: number;
  readonly total: Counts;
  /** Those in the report, and everyone who has used enough to matter. */
  readonly people: ReadonlyMap<string, Counts>;
  /** Those that the operator chose in the page. */
  readonly shares: Partial<Shares>;
}

export function emptyReport(day: number): Report {
  return { day, total: NO_COUNTS, people: new Map(), groups: new Map(), faults: [], erased: noneErased() };
}

export function plus(a: Counts = NO_COUNTS, b: Partial<Counts> = NO_COUNTS): Counts {
  return {
    requests: a.requests + (b.requests ?? 0),
    read: a.read + (b.read ?? 0),
    written: a.written + (b.written ?? 0),
    bytes: a.bytes + (b.bytes ?? 0),
    refused: a.refused + (b.refused ?? 0),
    unlogged: a.unlogged + (b.unlogged ?? 0),
  };
}

export function addTo(spenders: Map<string, Spender>, id: string, more: Partial<Spender>, name = more.name): void {
  const before = spenders.get(id);
  const { requests, read, written, bytes, refused, unlogged } = plus(before, more);
  spenders.set(id, { requests, read, written, bytes, refused, unlogged, name: name || before?.name || "" });
}

/** The largest part of the free plan that the counts take. */
function weightOf(counts: Counts): number {
  return Math.max(...RESOURCES.map((resource) => counts[resource] / FREE_PLAN[resource]));
}

/** Whoever met their allowance comes first, so that no list is too short to show them. */
export function busiest(spenders: Iterable<[string, Spender]>, most: number): Map<string, Spender> {
  const rank = (spender: Spender): number => weightOf(spender) + Math.sign(spender.refused + spender.unlogged) * 1000;
  return new Map([...spenders].sort(([, a], [, b]) => rank(b) - rank(a)).slice(0, most));
}
