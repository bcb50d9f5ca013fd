// Counts what the Worker and its Durable Objects use, and holds each sender to their allowance.

import { env as bindings, waitUntil } from "cloudflare:workers";
import type { Budget } from "./core/budget.ts";
import { assembleBot, type Bot } from "./core/request/bot.ts";
import type { Errand } from "./core/request/errand.ts";
import { floodLimit } from "./core/request/flood.ts";
import { handleWithBoard } from "./core/request/keep-board.ts";
import type { Message, Recalled, Route } from "./core/request/message.ts";
import { report } from "./core/request/report.ts";
import type { Admission, Services } from "./core/request/services.ts";
import type { Loaded, Query, Store, Write } from "./core/store/store.ts";
import type { Env } from "./env.ts";
import {
  type Balances,
  capacityOf,
  fixedShares,
  Meter,
  NO_COUNTS,
  type Overview,
  type Payer,
  type Report,
  type Shares,
  Tab,
} from "./features/usage/index.ts";
import { dropWaitingReplies } from "./platforms/onebot/actions.ts";
import { type Cost, metered } from "./store/metered.ts";
import { workshopNamed } from "./workshops.ts";

/** What the Durable Object that keeps the ledger offers. */
export interface LedgerObject {
  addUsage(report: Report): Promise<Balances>;
  usageOverview(): Promise<Overview>;
  chooseShares(shares: Partial<Shares>): Promise<void>;
  tidyUsage(): Promise<void>;
}

/** Someone who goes on reading far past their allowance is heard this often. */
const OVERDRAWN_PER_MINUTE = 2;

/** A record with its key and its indexes. */
const ROWS_PER_STATEMENT = 4;

const LEDGER_FAULT = "ledger_unreachable";

/** Undefined under a wrangler.toml that has no such binding. Each copy then counts for itself. */
export function ledgerOf(env: Env): LedgerObject | undefined {
  return workshopNamed<LedgerObject>(env, "usage");
}

async function send(counted: Report): Promise<Balances> {
  const ledger = ledgerOf(bindings as Env);
  if (ledger === undefined) throw new Error("There is no ledger");
  return ledger.addUsage(counted).catch((error: unknown) => {
    report(LEDGER_FAULT, error);
    throw error;
  });
}

export const meter: Meter = new Meter({
  now: (): number => Date.now(),
  send,
  wait: (ms: number): Promise<void> => scheduler.wait(ms),
  inBackground: (work: Promise<unknown>): void => waitUntil(work),
});

/** The ledger's own failure is left out, or each would cause the next. */
export function keepFault(event: string, _details: unknown, reference: string): void {
  if (event !== LEDGER_FAULT) meter.noteFault({ at: Date.now(), event, reference });
}

const countedEnvs = new WeakMap<Env, Env>();

const ONE_REQUEST = { ...NO_COUNTS, requests: 1 };

export function countRequest(given: Env): Env {
  meter.count(ONE_REQUEST);
  return countingRows(given);
}

/** An environment in which the rows that no sender pays for are counted too. */
export function countingRows(given: Env, counter: Meter = meter): Env {
  const known = countedEnvs.get(given);
  if (known !== undefined) return known;
  const charge = (cost: Cost, size: number | undefined): void => {
    counter.count(cost, undefined, size);
    if (cost.written > 0) counter.reportSoon();
  };
  const env = { ...given, DB: metered(given.DB, { charge }) };
  countedEnvs.set(given, env);
  return env;
}

/** When a person's or a group's data is deleted, this takes them out of the ledger and OneBot's outboxes too. */
export function erasingEverywhere(env: Env, store: Store): Store {
  return {
    load: (query: Query): Promise<Loaded> => store.load(query),
    async commit(writes: readonly Write[]): ReturnType<Store["commit"]> {
      const result = await store.commit(writes);
      if (result !== "committed") return result;
      const people = writes.flatMap((write) => (write.type === "forget" ? write.owner : []));
      const groups = writes.flatMap((write) => (write.type === "abandon" ? write.channel : []));
      for (const id of people) meter.erase("people", id);
      for (const id of groups) meter.erase("groups", id);
      await dropWaitingReplies(env, { people, groups }).catch((error) => report("onebot_socket_unreachable", error));
      return result;
    },
  };
}

function payerOf({ from, channel, server, channelName = "" }: Message): Payer {
  const id = server ?? channel;
  // A server is one group, and the name of one of its channels is not its own.
  return { person: from, group: id === undefined ? undefined : { id, name: server === undefined ? channelName : "" } };
}

/** The bot, with a store and a budget for each event, so that every row is charged to whoever caused it. */
export function meteredBot(
  env: Env,
  shared: Omit<Services, "store">,
  storeOn: (database: D1Database) => Store,
  counter: Meter = meter,
): Bot {
  const terms = { fixed: fixedShares(env), capacity: capacityOf(env.DATABASE_MB) };
  const slowly = floodLimit(OVERDRAWN_PER_MINUTE, shared.now);
  // Trust is known only once records are read, which a slowed command never gets to do.
  const overdrawn = new Set<string>();

  function charged<Value>(payer: Payer, work: (services: Services) => Promise<Value>): Promise<Value> {
    const tab = new Tab(counter, payer, terms);
    const database = metered(env.DB, {
      writing: (statements: number): void => tab.expect({ written: statements * ROWS_PER_STATEMENT }),
      charge: (cost: Cost, size: number | undefined): void => tab.charge(cost, size),
    });
    const budget = (trusted: boolean): Budget => {
      tab.trusted = trusted;
      if (!trusted && tab.isOverdrawn) overdrawn.add(payer.person.id);
      else overdrawn.delete(payer.person.id);
      return tab;
    };
    const admit = (user: string): Admission => (overdrawn.has(user) ? slowly(user) : (shared.admit?.(user) ?? "admit"));
    return tab.during(() => work({ ...shared, store: erasingEverywhere(env, storeOn(database)), budget, admit }));
  }

  function chargedBot<Value>(payer: Payer, work: (bot: Bot) => Promise<Value>): Promise<Value> {
    return charged(payer, (services) => work(assembleBot(services)));
  }

  const unpaid = metered(env.DB, { charge: (cost: Cost, size?: number): void => counter.count(cost, undefined, size) });
  return {
    ...assembleBot({ ...shared, store: erasingEverywhere(env, storeOn(unpaid)) }),
    handle: (message: Message) => charged(payerOf(message), (services) => handleWithBoard(message, services)),
    errand: <Value>(errand: Errand<Value>, message: Message): Promise<Value> =>
      chargedBot(payerOf(message), (bot) => bot.errand(errand, message)),
    suggest: async (suggestions: Parameters<Bot["suggest"]>[0], message: Message) =>
      overdrawn.has(message.from.id) ? [] : chargedBot(payerOf(message), (bot) => bot.suggest(suggestions, message)),
    boardPosted: (route: Route, message: Message) =>
      chargedBot(payerOf(message), (bot) => bot.boardPosted(route, message)),
    redrawBoard: (message: Message) => chargedBot(payerOf(message), (bot) => bot.redrawBoard(message)),
    recalled: (recalled: Recalled) =>
      chargedBot({ person: { id: recalled.from, name: "" } }, (bot) => bot.recalled(recalled)),
  };
}
