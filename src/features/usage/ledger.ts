import {
  addTo,
  type Balances,
  busiest,
  type Counts,
  type Erased,
  erases,
  type Fault,
  NO_COUNTS,
  noneErased,
  plus,
  type Report,
  type Spender,
} from "./counts.ts";
import { dayOf, type Resource, type Shares } from "./plan.ts";

const DAYS_KEPT = 30;
export const MOST_FAULTS = 50;
/** A day's row holds this many people, and as many groups. The quietest make way. */
const MOST_SPENDERS = 2000;
/** A day that is over keeps this many, and the page shows as many. */
const MOST_LISTED = 20;
/** Every copy is told of this many, so that one which has just started knows who is near their allowance. */
const MOST_WATCHED = 100;

/** A Durable Object's own storage. */
export interface LedgerStorage {
  get<Value>(key: string): Value | undefined;
  put(key: string, value: unknown): void;
  delete(key: string): unknown;
  list<Value>(options: { prefix: string }): Iterable<[string, Value]>;
}

/** A whole day is one row, so that a report writes one row however many people it names. */
interface Day {
  readonly day: number;
  readonly total: Counts;
  readonly size: number;
  readonly people: Map<string, Spender>;
  readonly groups: Map<string, Spender>;
  /** Their counts stay until the day ends, or `.forget me` would renew an allowance. */
  readonly forgotten: ReadonlySet<string>;
}

export interface Listed extends Spender {
  readonly id: string;
}

export interface Busiest {
  readonly people: readonly Listed[];
  readonly groups: readonly Listed[];
}

export interface Overview {
  /** Oldest first, and ending with today. `size` is the database's, or 0 before any is known. */
  readonly days: readonly (Counts & { readonly day: number; readonly size: number })[];
  readonly today: Busiest;
  readonly month: Busiest;
  /** The newest come first. */
  readonly faults: readonly Fault[];
  readonly shares: Partial<Shares>;
}

/** What the operator's page is given. */
export interface Usage extends Overview {
  readonly shares: Shares;
  /** The shares that a setting fixes. */
  readonly fixed: readonly Resource[];
  /** The bytes that the database holds. */
  readonly capacity: number;
}

const DAYS = "usage/day/";
const FAULTS = "usage/faults";
const SHARES = "usage/shares";

function emptyDay(day: number): Day {
  return { day, total: NO_COUNTS, size: 0, people: new Map(), groups: new Map(), forgotten: new Set() };
}

function without(spenders: Map<string, Spender>, ids: ReadonlySet<string>): [string, Spender][] {
  return [...spenders].filter(([id]) => !ids.has(id));
}

function merged(lists: readonly Map<string, Spender>[], most: number): Map<string, Spender> {
  const all = new Map<string, Spender>();
  for (const [id, spender] of lists.flatMap((list) => [...list])) addTo(all, id, spender);
  return busiest(all, most);
}

function busiestOf(days: readonly Day[]): Busiest {
  const listed = (kind: keyof Busiest): Listed[] =>
    Array.from(
      merged(
        days.map((day) => day[kind]),
        MOST_LISTED,
      ),
      ([id, spender]) => ({ id, ...spender }),
    );
  return { people: listed("people"), groups: listed("groups") };
}

/** The sums of every copy's reports. They are kept outside D1, so they spend none of it and can be read when it is spent. */
export class Ledger {
  readonly #storage: LedgerStorage;
  readonly #now: () => number;

  constructor(storage: LedgerStorage, now: () => number) {
    this.#storage = storage;
    this.#now = now;
  }

  add(report: Report): Balances {
    const day = dayOf(this.#now());
    if (report.faults.length > 0)
      this.#storage.put(FAULTS, [...report.faults.toReversed(), ...this.#faults()].slice(0, MOST_FAULTS));
    const hasCounts = Object.values(report.total).some((count) => count !== 0) || report.people.size > 0;
    const counted = hasCounts || erases(report) ? this.#count(report) : undefined;
    if (erases(report) || report.day < day) this.tidy(report.erased);
    const { total, people } = counted?.day === day ? counted : this.#day(day);
    const told = [...people].filter(([id], rank) => rank < MOST_WATCHED || report.people.has(id));
    return { day, total, people: new Map(told), shares: this.#shares() };
  }

  /** Drops the days that are too old, and cuts those that are over down to their busiest. */
  tidy(erased: Erased = noneErased()): void {
    const today = dayOf(this.#now());
    for (const [key, day] of [...this.#storage.list<Day>({ prefix: DAYS })]) {
      const people = busiest(without(day.people, new Set([...erased.people, ...day.forgotten])), MOST_LISTED);
      const groups = busiest(without(day.groups, erased.groups), MOST_LISTED);
      const shrank = people.size + groups.size < day.people.size + day.groups.size + day.forgotten.size;
      if (day.day <= today - DAYS_KEPT) this.#storage.delete(key);
      else if (day.day < today && shrank) this.#storage.put(key, { ...day, people, groups, forgotten: new Set() });
    }
  }

  choose(shares: Partial<Shares>): void {
    this.#storage.put(SHARES, { ...this.#shares(), ...shares });
  }

  overview(): Overview {
    const first = dayOf(this.#now()) - DAYS_KEPT + 1;
    const days = Array.from({ length: DAYS_KEPT }, (_, at) => this.#day(first + at));
    return {
      days: days.map(({ day, total }, at) => ({
        day,
        ...total,
        size: days.slice(0, at + 1).findLast(({ size }) => size > 0)?.size ?? 0,
      })),
      today: busiestOf(days.slice(-1)),
      month: busiestOf(days),
      faults: this.#faults(),
      shares: this.#shares(),
    };
  }

  #count(report: Report): Day {
    const before = this.#day(report.day);
    const people = merged([before.people, report.people], MOST_SPENDERS);
    const forgotten = new Set([...before.forgotten, ...report.erased.people].filter((id) => people.has(id)));
    for (const id of forgotten) people.set(id, { ...plus(people.get(id)), name: "" });
    const groups = new Map(without(merged([before.groups, report.groups], MOST_SPENDERS), report.erased.groups));
    const size = report.size ?? before.size;
    const day = { day: report.day, total: plus(before.total, report.total), size, people, groups, forgotten };
    this.#storage.put(DAYS + report.day, day);
    return day;
  }

  #day(day: number): Day {
    return this.#storage.get<Day>(DAYS + day) ?? emptyDay(day);
  }

  #faults(): Fault[] {
    return this.#storage.get<Fault[]>(FAULTS) ?? [];
  }

  #shares(): Partial<Shares> {
    return this.#storage.get<Partial<Shares>>(SHARES) ?? {};
  }
}
