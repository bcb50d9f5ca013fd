import { CATALOGUE } from "./catalogue.ts";
import type { Locale } from "./core/messages/locale.ts";
import { assembleBot, type Bot } from "./core/request/bot.ts";
import { floodLimit } from "./core/request/flood.ts";
import { readDefaults } from "./core/settings/defaults.ts";
import { MemoryStore } from "./core/store/memory-store.ts";
import type { Loaded, Query, Store, Write } from "./core/store/store.ts";
import { memoryGames } from "./features/kcd/index.ts";
import { rehearse, rehearseSignatures } from "./platforms/rehearsal.ts";
import { d1Store } from "./store/d1-store.ts";

/** The everyday commands, and what they need. V8 compiles a pattern once for Latin text and once for any other. */
const SCRIPTS: readonly (readonly [Locale, readonly string[]])[] = [
  [
    "zh-CN",
    [".st 侦查60 san60 hp12 体质60 体型60", ".r", ".r 2d6+3 伤害", ".ra 侦查", ".ra70", ".sc 1/1d6", ".st hp-1"],
  ],
  ["en", [".ra spot hidden", ".sc 0/1", ".st hp-1d3", ".r 4d6kh3", ".help"]],
  ["en", [".set dnd", ".st str:16 dex:14 hp:20", ".check stealth adv", ".st hp-1", ".r d20+5"]],
];

/** Answers every query with no rows, so that Drizzle builds real ones. */
function emptyDatabase(): D1Database {
  const statement = { bind: (): object => statement, all: async (): Promise<object> => ({ results: [] }) };
  const batch = async (all: unknown[]): Promise<object[]> => all.map(() => ({ results: [] }));
  return { prepare: (): object => statement, batch } as unknown as D1Database;
}

function rehearsalStore(): Store {
  const [memory, d1] = [new MemoryStore(), d1Store(emptyDatabase())];
  return {
    load: (query: Query): Promise<Loaded> => d1.load(query).then(() => memory.load(query)),
    commit: (writes: readonly Write[]): ReturnType<Store["commit"]> =>
      d1.commit(writes).then(() => memory.commit(writes)),
  };
}

function rehearsalBot(): Bot {
  const store = rehearsalStore();
  let count = 0;
  const now = (): number => ++count;
  const random = (sides: number): number => Math.ceil(sides / 2);
  return assembleBot({
    catalogue: CATALOGUE,
    store,
    games: memoryGames(store, random, now),
    random,
    now,
    token: (bytes: number): string => String(++count).padStart(bytes * 2, "0"),
    defaults: readDefaults({ game: "coc" }, CATALOGUE).values,
    superusers: new Set(),
    admit: floodLimit(1000, now),
    report(_event: string, error: unknown): never {
      throw error;
    },
  });
}

/**
 * Code is compiled when it first runs, which would cost a command more than its 10 ms. Start-up has a second of its
 * own, so the everyday commands are run then, on a store that is thrown away. Start-up allows no randomness, timer or I/O.
 */
export async function warmUp(): Promise<void> {
  await rehearseSignatures();
  const bot = rehearsalBot();
  for (const [locale, commands] of SCRIPTS) {
    for (const typed of commands) await rehearse(bot, typed, locale);
  }
}
