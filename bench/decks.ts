// What a deck of 1 MB costs to add, and how little of it a draw reads.

import { CATALOGUE } from "../src/catalogue.ts";
import { assembleBot } from "../src/core/request/bot.ts";
import { MemoryStore } from "../src/core/store/memory-store.ts";
import { secureRandom } from "../src/dice/random.ts";
import { cpuTimed, formatTime, median, printTable } from "./measure.ts";

const RUNS = 21;
const BUDGET_MICROSECONDS = 10_000;
const MOST_CHARACTERS_READ = 100_000;

const DEPTH = 20;
const words = Array.from({ length: 9500 }, (_, at) => `word ${at} [1d6] ${"of a long definition ".repeat(4)}`);
const nested = Array.from({ length: DEPTH }, (_, at) => [
  `level${at}`,
  [at + 1 < DEPTH ? `{level${at + 1}}` : "{word}"],
]);
const groups: [string, string[]][] = Object.entries({ word: words, ...Object.fromEntries(nested) });

const lists = (between: string): string =>
  groups.map(([name, list]) => name + between + JSON.stringify(list)).join("\n");
const FILES = {
  "big.yaml": lists(": "),
  "big.toml": `[decks]\n${lists(" = ")}`,
  "big.json": JSON.stringify(Object.fromEntries(groups)),
};

const store = new MemoryStore();
const read = { trips: 0, characters: 0 };
const bot = assembleBot({
  catalogue: CATALOGUE,
  store: {
    commit: (writes) => store.commit(writes),
    async load(query) {
      const loaded = await store.load(query);
      read.trips++;
      read.characters += loaded.rows.reduce((sum, { body }) => sum + body.length, 0);
      return loaded;
    },
  },
  games: { play: async () => [], awaitsChoice: async () => false, abandon: async () => undefined },
  random: secureRandom,
  now: Date.now,
  defaults: new Map(),
  superusers: new Set(),
  report(_event, error): never {
    throw error;
  },
});

async function cost(text: string, name?: string, content = ""): Promise<number> {
  const bytes = new TextEncoder().encode(content);
  const files = name === undefined ? [] : [{ name, size: bytes.length, read: async (): Promise<Uint8Array> => bytes }];
  const from = { id: "bench:ann", name: "ann" };
  const can = { files: true, ephemeral: false };
  Object.assign(read, { trips: 0, characters: 0 });
  const message = { text, files, from, can, mentions: [], channel: "bench:1", admin: true, locale: "en" } as const;
  const { result, time } = await cpuTimed(() => bot.handle(message));
  const [reply] = result;
  if (reply === undefined || reply.refusal) throw new Error(`${text} failed: ${reply?.text}`);
  return time;
}

const rows = [["", "CPU", "Round trips", "Characters read"]];
for (const [name, content] of Object.entries(FILES))
  rows.push([
    `.deck add ${name} (${content.length} bytes)`,
    formatTime(await cost(".deck add", name, content)),
    "",
    "",
  ]);
for (const text of [".draw word", ".draw level0"]) {
  const runs: number[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await cost(text));
  if (median(runs) > BUDGET_MICROSECONDS || read.characters > MOST_CHARACTERS_READ) process.exitCode = 1;
  rows.push([text, formatTime(median(runs)), `${read.trips}`, `${read.characters}`]);
}
printTable(rows);
