import { MemoryStore } from "../src/core/store/memory-store.ts";
import type { Store } from "../src/core/store/store.ts";
import { botOn } from "../test/support/direct.ts";
import { startMeteredWorker } from "../test/support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient, onebotEvent } from "../test/support/onebot.ts";
import { startWorker } from "../test/support/worker.ts";
import { printTable } from "./measure.ts";
import { megabytesHeld } from "./memory.ts";

const ENTRIES = 50_000;
const ROLLS = 100;

const results: [name: string, measured: number, most: number][] = [];

async function rows(): Promise<void> {
  const worker = await startMeteredWorker(ONEBOT_SETTINGS);
  const { say } = onebotClient(worker);
  const cost = (typed: string): Promise<{ rowsRead: number; rowsWritten: number }> => worker.cost(() => say(typed));
  await say(".log new 夜");
  results.push(["rows written by a logged line of chat", (await cost("我推开门")).rowsWritten, 2]);
  results.push(["rows written by a logged roll", (await cost(".r 2d6")).rowsWritten, 3]);
  await say(".log off");
  const { rowsRead, rowsWritten } = await cost("休息一下");
  results.push(["rows read by other chat", rowsRead, 3], ["rows written by other chat", rowsWritten, 0]);
  await worker.stop();
}

async function crowd(): Promise<void> {
  const worker = await startWorker({ settings: ONEBOT_SETTINGS, entry: "bench/slow-worker.ts" });
  const { say, post } = onebotClient(worker);
  // workerd closes idle connections, and one that was reused just then would fail the run.
  const roll = async (group: number, user: number): Promise<string> =>
    (await post(onebotEvent(".r", { group, user }), { connection: "close" })).text();
  const rollAll = (group: number): Promise<string[]> =>
    Promise.all(Array.from({ length: ROLLS }, (_, at) => roll(group, 1000 + at)));
  for (const group of [1, 2]) await say(".log new 夜", { group });
  await rollAll(1);
  const start = performance.now();
  await rollAll(2);
  results.push([`ms to answer ${ROLLS} logged rolls, 150 ms a D1 call`, performance.now() - start, 2000]);
  const recorded = Number(/(\d+) 条/.exec(await say(".log list", { group: 2 }))?.[1]);
  results.push(["of those, not recorded", ROLLS - recorded, 0]);
  await worker.stop();
}

/** workerd reports no memory, so this is V8 in Node, holding at once all that an export makes on its way to OneBot. */
async function exportMemory(format: string, lines: readonly string[]): Promise<number> {
  const memory = new MemoryStore();
  const held: unknown[] = [];
  const store: Store = {
    commit: (writes) => memory.commit(writes),
    async load(query) {
      const loaded = await memory.load(query);
      const { events } = loaded.transcript;
      if (events.length === 0) return loaded;
      const many = Array.from({ length: ENTRIES }, (_, at) => ({ ...events[at % events.length], at: 1e12 + at }));
      const transcript = { rendered: [], events: JSON.parse(JSON.stringify(many)) };
      held.push(transcript);
      return { ...loaded, transcript };
    },
  };
  const say = botOn(store, { locale: "zh-CN" });
  for (const typed of [".log new 夜", ...lines]) await say(typed, { user: "onebot:1234567890" });
  const before = megabytesHeld();
  const [{ file }] = await say(`.log get 夜 ${format}`);
  const bytes = Buffer.from(file.content);
  const base64 = bytes.toString("base64");
  held.push(file, bytes, base64, JSON.stringify({ file: `base64://${base64}` }));
  const used = megabytesHeld() - before;
  held.length = 0;
  return used;
}

await rows();
await crowd();
for (const format of ["txt", "csv", "json", "html"]) {
  // Each entry is about 100 bytes, so that the log is full by both of its limits.
  const chat = await exportMemory(format, [`.log note ${"门".repeat(31)}`]);
  const rolls = await exportMemory(format, [".r 2d6 撬锁"]);
  results.push([`MB to export ${ENTRIES} entries as ${format}`, Math.max(chat, rolls), 128]);
}
printTable([
  ["", "measured", "at most"],
  ...results.map(([name, measured, most]) => [name, String(Math.round(measured)), String(most)]),
]);
if (results.some(([, measured, most]) => !(measured <= most))) process.exitCode = 1;
