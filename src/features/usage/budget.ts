import type { Budget } from "../../core/budget.ts";
import { DAY_MS } from "../../core/durations.ts";
import { type Phrase, phrase, type Voice } from "../../core/messages/voice.ts";
import { type Counts, NO_COUNTS, plus } from "./counts.ts";
import { usageText } from "./messages.ts";
import type { Meter, Payer } from "./meter.ts";
import { allowanceOf, DEFAULT_SHARES, FREE_PLAN, LOGS_STOP_AT, RESOURCES, type Resource, type Shares } from "./plan.ts";

/** A vital command works until this many times the allowance of rows. Plain rolls slow down at as many reads. */
const GRACE = 2;

/** A log can be larger than any allowance, so nobody is charged for its deletion while the day stays within this share. */
const DELETIONS_STOP_AT = 0.75;

export interface Terms {
  /** The shares that the settings fix. */
  readonly fixed: Partial<Shares>;
  /** The bytes that the database holds. */
  readonly capacity: number;
}

/** What each call to storage that is under way should cost. Commands sent together must not each see the whole allowance. */
const expected = new Map<Tab, Counts>();

/** What one event costs, and what its sender may still spend. */
export class Tab implements Budget {
  /** Known once the sender's records are read. */
  trusted = false;
  storageLow = false;
  readonly #meter: Meter;
  readonly #payer: Payer;
  readonly #terms: Terms;
  /** The rows of a log that is being deleted, which the bot pays for. */
  #waived = 0;
  #calls = 0;

  constructor(meter: Meter, payer: Payer, terms: Terms) {
    this.#meter = meter;
    this.#payer = payer;
    this.#terms = terms;
  }

  async during<Value>(work: () => Promise<Value>): Promise<Value> {
    try {
      return await work();
    } finally {
      expected.delete(this);
    }
  }

  expect(counts: Partial<Counts>): void {
    expected.set(this, plus(expected.get(this), counts));
  }

  charge({ read, written, bytes }: Pick<Counts, Resource>, size: number | undefined): void {
    expected.delete(this);
    this.storageLow = (size ?? 0) >= this.#terms.capacity * LOGS_STOP_AT;
    const waived = Math.min(this.#waived, written);
    this.#waived -= waived;
    if (waived > 0) this.#meter.count({ written: waived });
    this.#meter.count(
      { ...NO_COUNTS, requests: this.#calls++ === 0 ? 1 : 0, read, written: written - waived, bytes },
      this.#payer,
      size,
    );
    // Chat outside a log reads one row at most, which is not worth keeping an object awake for.
    if (read > 1 || written > 0) this.#meter.reportSoon();
  }

  /** Even refusals and plain rolls read rows, so at some point they must be slowed. */
  get isOverdrawn(): boolean {
    return this.#left("read", GRACE) <= 0;
  }

  refresh(): Promise<void> {
    return this.trusted ? Promise.resolve() : this.#meter.refresh();
  }

  spent(vital = false): Phrase | undefined {
    const what = vital ? this.#exhausted(["read", "written"], GRACE) : this.#exhausted();
    if (what === undefined) return undefined;
    this.#meter.count({ refused: 1 }, this.#payer);
    return this.#renewing((when) => phrase(usageText.spent, { what, when }));
  }

  unsaved(): Phrase | undefined {
    return this.#exhausted() && this.#renewing((when) => phrase(usageText.unsaved, { when }));
  }

  unlogged(): ReturnType<Budget["unlogged"]> {
    if (this.#exhausted() === undefined) return undefined;
    const { id, name } = this.#payer.person;
    const isFirst = this.#meter.used("unlogged", id) === 0;
    this.#meter.count({ unlogged: 1 }, this.#payer);
    return isFirst ? { notice: this.#renewing((when) => phrase(usageText.unlogged, { name, when })) } : {};
  }

  reserve(kind: "reading" | "deleting", rows: number): Phrase | undefined {
    const resource = kind === "reading" ? "read" : "written";
    // A command may ask twice before it reads.
    if (expected.get(this)?.[resource] === rows) return undefined;
    const isFree = kind === "deleting" && this.#planCanWrite(rows);
    if (isFree) this.#waived = rows;
    if (this.trusted || rows <= this.#left(resource) || isFree) {
      this.expect({ [resource]: rows });
      return undefined;
    }
    this.#meter.count({ refused: 1 }, this.#payer);
    const neverFits = kind === "reading" && rows > this.#allowance(resource);
    return neverFits
      ? phrase(usageText.neverFits, { rows })
      : this.#renewing((when) => phrase(usageText.tooLarge, { rows, when }));
  }

  /** What one person, or else the whole bot, has used or is about to. */
  #taken(resource: Resource, person?: string): number {
    let sum = this.#meter.used(resource, person);
    for (const [tab, counts] of expected)
      if (person === undefined || tab.#payer.person.id === person) sum += counts[resource];
    return sum;
  }

  /** Whether the whole bot's day can take this many more rows written, and keep some for play. */
  #planCanWrite(rows: number): boolean {
    return this.#taken("written") + rows <= FREE_PLAN.written * DELETIONS_STOP_AT;
  }

  #allowance(resource: Resource): number {
    const share = this.#terms.fixed[resource] ?? this.#meter.shares[resource] ?? DEFAULT_SHARES[resource];
    return allowanceOf(share, resource);
  }

  #left(resource: Resource, times = 1): number {
    return this.#allowance(resource) * times - this.#taken(resource, this.#payer.person.id);
  }

  #exhausted(resources: readonly Resource[] = RESOURCES, times = 1): Resource | undefined {
    return this.trusted ? undefined : resources.find((resource) => this.#left(resource, times) <= 0);
  }

  #renewing(sentence: (when: string) => Phrase): Phrase {
    const minutes = Math.ceil((DAY_MS - (this.#meter.now() % DAY_MS)) / 60_000);
    const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
    return (voice: Voice): string => sentence(voice.say(usageText.when, wait))(voice);
  }
}
