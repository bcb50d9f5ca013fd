import type { Person } from "../../core/reply.ts";
import { clip } from "../../text/clip.ts";
import {
  addTo,
  type Balances,
  type Counts,
  type Erased,
  emptyReport,
  erases,
  type Fault,
  NO_COUNTS,
  plus,
  type Report,
} from "./counts.ts";
import { MOST_FAULTS } from "./ledger.ts";
import { dayOf, type Shares } from "./plan.ts";

/** A report leaves at once when it holds this much, so this is also the most that other copies have not heard of. */
const BATCH = { requests: 500, read: 10_000, written: 100, bytes: 100_000 } as const;

/** Otherwise it leaves this long after a command. An idle Durable Object loses its memory after ten seconds. */
const REPORT_AFTER_MS = 5000;

/** How long the ledger's last answer serves someone who is about to use storage. */
const FRESH_MS = 60_000;

/** A slow ledger holds up no command for longer than this. */
const TIMEOUT_MS = 1000;

const LONGEST_NAME = 32;

export interface MeterWorld {
  now(): number;
  send(report: Report): Promise<Balances>;
  wait(ms: number): Promise<void>;
  /** Lets work go on after the reply. */
  inBackground(work: Promise<unknown>): void;
}

/** Who is charged. A private chat has no group. */
export interface Payer {
  readonly person: Person;
  readonly group?: Person;
}

/** One running copy's counts, gathered in memory and reported to the ledger in batches. */
export class Meter {
  /** The operator's choice in the page, as last heard. */
  shares: Partial<Shares> = {};
  readonly #world: MeterWorld;
  #pending = emptyReport(0);
  readonly #sending = new Set<Report>();
  #known = { total: NO_COUNTS, people: new Map<string, Counts>() };
  #heardAt = Number.NEGATIVE_INFINITY;
  #failedAt = Number.NEGATIVE_INFINITY;
  #timerEndsAt = Number.NEGATIVE_INFINITY;

  constructor(world: MeterWorld) {
    this.#world = world;
  }

  now(): number {
    return this.#world.now();
  }

  count(counts: Partial<Counts>, payer?: Payer, size?: number): void {
    const report = this.#today();
    // The bot's own requests are counted as they arrive, with or without a payer.
    report.total = plus(report.total, payer ? { ...counts, requests: 0 } : counts);
    report.size = size ?? report.size;
    if (payer) addTo(report.people, payer.person.id, counts, clip(payer.person.name, LONGEST_NAME));
    if (payer?.group) addTo(report.groups, payer.group.id, counts, clip(payer.group.name, LONGEST_NAME));
    const { requests, read, written, bytes } = report.total;
    const isFull =
      requests >= BATCH.requests || read >= BATCH.read || written >= BATCH.written || Math.abs(bytes) >= BATCH.bytes;
    if (isFull && this.now() - this.#failedAt >= REPORT_AFTER_MS) this.#world.inBackground(this.report());
  }

  noteFault(fault: Fault): void {
    const { faults } = this.#today();
    if (faults.length < MOST_FAULTS) faults.push(fault);
    this.reportSoon();
  }

  erase(kind: keyof Erased, id: string): void {
    this.#today().erased[kind].add(id);
    this.reportSoon();
  }

  /** One of today's counts for a person, or else for the whole bot, as far as this copy knows. */
  used(what: keyof Counts, person?: string): number {
    const countIn = ({ total, people }: Pick<Balances, "total" | "people">): number =>
      (person === undefined ? total : people.get(person))?.[what] ?? 0;
    const today = this.#today();
    let sum = countIn(today) + countIn(this.#known);
    for (const report of this.#sending) if (report.day === today.day) sum += countIn(report);
    return sum;
  }

  async refresh(): Promise<void> {
    if (this.now() - Math.max(this.#heardAt, this.#failedAt) < FRESH_MS) return;
    const reported = this.report();
    this.#world.inBackground(reported);
    const answered = await Promise.race([reported.then(() => true), this.#world.wait(TIMEOUT_MS)]);
    if (!answered) this.#failedAt = this.now();
  }

  reportSoon(): void {
    // A time serves better than a flag, since a timer dies with a request that is cut off.
    if (this.now() < this.#timerEndsAt) return;
    this.#timerEndsAt = this.now() + REPORT_AFTER_MS;
    const isEmpty = (report: Report): boolean =>
      report.total === NO_COUNTS && report.faults.length === 0 && !erases(report);
    const ended = this.#world.wait(REPORT_AFTER_MS);
    this.#world.inBackground(ended.then(() => (isEmpty(this.#pending) ? undefined : this.report())));
  }

  /** It never throws. What could not be sent goes with the next report. */
  async report(): Promise<void> {
    const report = this.#today();
    this.#pending = emptyReport(report.day);
    this.#sending.add(report);
    try {
      this.#learn(await this.#world.send(report));
    } catch {
      this.#failedAt = this.now();
      this.#takeBack(report);
    }
    this.#sending.delete(report);
  }

  #learn({ day, total, people, shares }: Balances): void {
    this.shares = shares;
    this.#heardAt = this.now();
    if (day !== this.#pending.day) return;
    this.#known.total = total;
    for (const [id, counts] of people) this.#known.people.set(id, counts);
  }

  #takeBack({ day, total, people, groups, faults, erased }: Report): void {
    const pending = this.#pending;
    for (const id of erased.people) pending.erased.people.add(id);
    for (const id of erased.groups) pending.erased.groups.add(id);
    pending.faults.unshift(...faults.slice(0, MOST_FAULTS - pending.faults.length));
    if (day !== pending.day) return;
    pending.total = plus(pending.total, total);
    for (const [id, spender] of people) addTo(pending.people, id, spender);
    for (const [id, spender] of groups) addTo(pending.groups, id, spender);
  }

  #today(): Report {
    const day = dayOf(this.now());
    const last = this.#pending;
    if (last.day === day) return last;
    this.#pending = emptyReport(day);
    this.#known = { total: NO_COUNTS, people: new Map() };
    if (last.day > 0) this.#world.inBackground(this.#world.send(last).catch(() => this.#takeBack(last)));
    return this.#pending;
  }
}
