import { CATALOGUE } from "./catalogue.ts";
import type { Locale } from "./core/messages/locale.ts";
import type { Bot } from "./core/request/bot.ts";
import { floodLimit } from "./core/request/flood.ts";
import { readDefaults } from "./core/settings/defaults.ts";
import { MemoryStore } from "./core/store/memory-store.ts";
import type { Loaded, Query, Store, Write } from "./core/store/store.ts";
import { FairDice } from "./dice/random.ts";
import type { Env } from "./env.ts";
import { memoryGames } from "./features/kcd/index.ts";
import { type Balances, Meter, type Report } from "./features/usage/index.ts";
import { countingRows, meteredBot } from "./metering.ts";
import { SHORTEST_KEY } from "./operator-key.ts";
import {
  rehearse,
  rehearseAnswers,
  rehearseFirstEvent,
  rehearseRoutes,
  rehearseSignatures,
} from "./platforms/rehearsal.ts";
import { forgetSetup, noticingSuperusers } from "./setup/configured.ts";
import { d1Store } from "./store/d1-store.ts";
import { botFor } from "./wiring.ts";

/**
 * The everyday commands, and what they need. V8 compiles a pattern for Latin text and for any other, and compiles it
 * again at its second use, so each kind of check comes twice.
 */
const SCRIPTS: readonly (readonly [Locale, readonly string[]])[] = [
  ["zh-CN", [".st 侦查60 san60 hp12 体质60 体型60", ".r", ".r 2d6+3 伤害", ".st hp-1"]],
  ["zh-CN", [".ra 侦查", ".ra 聆听", ".ra70", ".sc 1/1d6", ".sc 0/1d2"]],
  ["en", [".ra spot hidden", ".sc 0/1", ".st hp-1d3", ".r 4d6kh3", ".help"]],
  ["en", [".set dnd", ".st str:16 dex:14 hp:20", ".check stealth adv", ".check stealth+2", ".st hp-1", ".r d20+5"]],
];

/** Every die then shows the face in its middle. */
const MIDDLE_WORD = 0x7fff;

/** A secret that the made-up key fails to open, after all the work of trying. */
const LOCKED_SECRET = {
  key: "credential/discord",
  version: 1,
  format: 1,
  body: JSON.stringify({ iv: "A".repeat(16), data: "A".repeat(24) }),
  owner: null,
  links: "[]",
};

/** Answers every query with the same row, so that Drizzle builds real ones. */
function madeUpDatabase(): D1Database {
  const result = { results: [LOCKED_SECRET], meta: { rows_read: 2, rows_written: 1, size_after: 1 } };
  const statement = { bind: (): object => statement, all: async (): Promise<object> => result };
  const batch = async (all: unknown[]): Promise<object[]> => all.map(() => result);
  return { prepare: (): object => statement, batch } as unknown as D1Database;
}

/** Its objects have nothing to register, and no token to give. */
const MADE_UP_WORKSHOPS = {
  getByName: (): object => ({ checkCommands: async (): Promise<number> => 0, qqToken: (): undefined => undefined }),
} as unknown as Env["WORKSHOPS"];

/** The memory gives the answers, after D1's store has gone through the same motions. */
function shadowing(memory: Store, d1: Store): Store {
  return {
    load: (query: Query): Promise<Loaded> => d1.load(query).then(() => memory.load(query)),
    commit: (writes: readonly Write[]): ReturnType<Store["commit"]> =>
      d1.commit(writes).then(() => memory.commit(writes)),
  };
}

/** Its reports go nowhere, and its timers never fire. */
function rehearsalMeter(): Meter {
  return new Meter({
    now: (): number => 1,
    send: async ({ day, total }: Report): Promise<Balances> => ({ day, total, people: new Map(), shares: {} }),
    wait: (): Promise<void> => new Promise(() => undefined),
    inBackground: (): void => undefined,
  });
}

function rehearsalBot(env: Env, meter: Meter): Bot {
  const memory = new MemoryStore();
  let count = 0;
  const now = (): number => ++count;
  const dice = new FairDice((words) => words.fill(MIDDLE_WORD));
  const random = (sides: number): number => dice.one(sides);
  const services = {
    catalogue: CATALOGUE,
    games: memoryGames(memory, random, now),
    random,
    now,
    token: (bytes: number): string => String(++count).padStart(bytes * 2, "0"),
    defaults: readDefaults({ game: "coc" }, CATALOGUE).values,
    superusers: new Set<string>(),
    admit: floodLimit(1000, now),
    report(_event: string, error: unknown): never {
      throw error;
    },
  };
  const storeOn = (database: D1Database): Store => noticingSuperusers(shadowing(memory, d1Store(database)));
  return meteredBot(env, services, storeOn, meter);
}

/** D1's binding is JavaScript too. The runtime refuses these calls as they are about to leave, which is late enough. */
function rehearseBinding(database: D1Database): void {
  const statement = database.prepare("select ?").bind("");
  void Promise.allSettled([statement.all(), database.batch([statement])]);
}

/**
 * Code is compiled when it first runs, which would cost a command more than its 10 ms. Start-up has a second of its
 * own, so the everyday commands are run then, on a store that is thrown away. Start-up allows no randomness, timer or I/O.
 */
export async function warmUp(database: D1Database): Promise<void> {
  await rehearseSignatures();
  const meter = rehearsalMeter();
  const bindings = { DB: madeUpDatabase(), WORKSHOPS: MADE_UP_WORKSHOPS, OPERATOR_KEY: "k".repeat(SHORTEST_KEY) };
  const env = countingRows(bindings as Env, meter);
  const bot = rehearsalBot(env, meter);
  for (const [locale, commands] of SCRIPTS) {
    for (const typed of commands) await rehearse(bot, env, typed, locale);
  }
  await rehearseAnswers(bot, env, ".r", await rehearse(bot, env, ".r", "zh-CN"));
  await rehearseRoutes(botFor, env).finally(forgetSetup);
  await rehearseFirstEvent(env);
  rehearseBinding(database);
}
