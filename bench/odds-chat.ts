import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { clip } from "../src/text/clip.ts";
import { formatTime, median, printTable } from "./measure.ts";
import { workerdMicroseconds } from "./workerd-time.ts";

const repeated = (term: string, times: number): string => Array(times).fill(term).join("+");

/** Two everyday questions, then one near the budget for each kind of work. */
const COSTLIEST = [
  ".odds 3d6",
  ".odds ra 70",
  ".odds 200d1000",
  ".odds d100^2+d100^2<=10000",
  ".odds d480*d480",
  ".odds 60d20!!",
  ".odds {d100,d100,d100,d100,d100,d100}kh5",
  ".odds (d30)d(d30)",
  ".odds 100d40ro<=13kh70",
  `.odds ${repeated("5d11kl2<8", 40)}`,
  `.odds ${repeated("d2", 166)}`,
  ".odds 200d10000",
  ".odds d10000*d10000*d10000",
  ".odds 200d10000kh100",
  ".odds 200d6!",
  ".sim 1000000 3d6",
  ".sim 1000000 42d4ro<2<=4",
  `.sim 1000000 ${repeated("1c15m16", 16)}`,
];

const ISOLATES = 5;
const LATER_REQUESTS = 5;
/** Odds are worked out in a Durable Object, so the limit is a player's patience. */
const LIMIT_MICROSECONDS = 1_000_000;

const WORKER = `
  import { createBot } from "./src/library.ts";
  export default {
    async fetch(request) {
      const replies = await createBot({ locale: "en" }).say(await request.text(), { user: "ann", channel: "table" });
      return new Response(replies.map(({ text }) => text).join());
    },
  };`;

interface Costs {
  readonly reply: string;
  readonly first: number;
  readonly second: number;
  readonly later: number;
}

async function send(miniflare: Miniflare, name: string, body: string): Promise<{ reply: string; time: number }> {
  const start = workerdMicroseconds();
  const reply = await (await miniflare.dispatchFetch(`http://localhost/${name}`, { method: "POST", body })).text();
  return { reply, time: workerdMicroseconds() - start };
}

/** A message that is no command costs what Miniflare's own routing does, which is taken off. */
async function measureIsolate(miniflare: Miniflare, name: string, command: string): Promise<Costs> {
  await send(miniflare, name, ".r d6");
  const idle = [];
  const runs = [];
  for (let request = 0; request < 2 + LATER_REQUESTS; request++) {
    idle.push((await send(miniflare, name, "hello")).time);
    runs.push(await send(miniflare, name, command));
  }
  const routing = Math.min(...idle);
  const [first = 0, second = 0, ...later] = runs.map(({ time }) => Math.max(0, time - routing));
  return { reply: runs[0]?.reply ?? "", first, second, later: median(later) };
}

/** Each isolate has answered one plain roll, and has never run the odds engine. */
async function measureCommand(script: string, command: string): Promise<Costs> {
  const names = Array.from({ length: ISOLATES }, (_, index) => `isolate${index}`);
  const shared = { script, modules: true, compatibilityDate: "2026-04-01" };
  const miniflare = new Miniflare({
    cf: false,
    workers: names.map((name) => ({ ...shared, name, routes: [`*/${name}`] })),
  });
  try {
    await miniflare.ready;
    const all: Costs[] = [];
    for (const name of names) all.push(await measureIsolate(miniflare, name, command));
    const middle = (key: "first" | "second" | "later"): number => median(all.map((costs) => costs[key]));
    return { reply: all[0]?.reply ?? "", first: middle("first"), second: middle("second"), later: middle("later") };
  } finally {
    await miniflare.dispose();
  }
}

if (process.platform === "linux") {
  const { outputFiles } = await build({
    stdin: { contents: WORKER, resolveDir: "." },
    bundle: true,
    format: "esm",
    write: false,
  });
  console.log("CPU time of a request in workerd. An isolate's first also compiles the engine; the others have 1 s");
  const rows = [["", "answer", "first", "second", "later"]];
  for (const command of process.argv.length > 2 ? process.argv.slice(2) : COSTLIEST) {
    const { reply, first, second, later } = await measureCommand(outputFiles[0]?.text ?? "", command);
    const way = /\d+ (?:trials|times)|too much/.exec(reply)?.[0] ?? (reply.includes("%") ? "exact" : "error");
    rows.push([clip(command, 44), way, ...[first, second, later].map(formatTime)]);
    if (Math.max(second, later) > LIMIT_MICROSECONDS || way === "error") process.exitCode = 1;
  }
  printTable(rows);
} else {
  console.log("Skipped: the CPU time of workerd is read from /proc, which only Linux has.");
}
