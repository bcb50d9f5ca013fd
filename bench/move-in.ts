// Moves in a SealDice backup of 10,000 cards and 200,000 log entries, as the page does, into the Worker in workerd.
import type { Call } from "../src/backup/call.ts";
import { voiceOf } from "../src/core/messages/voice.ts";
import { KINDS, type Kind } from "../src/move-in/kinds.ts";
import { readBackup } from "../src/move-in/sealdice/index.ts";
import { sendSteps, stepsLeft, totalOf } from "../src/move-in/send.ts";
import { largeBackup, sqlite } from "../test/move-in/backups.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../test/support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "../test/support/operator.ts";
import { startWorker } from "../test/support/worker.ts";
import { printTable } from "./measure.ts";

const CARDS = 10_000;
const ENTRIES = 200_000;
const LONGEST_SILENCE_MS = 5000;

const zip = largeBackup(CARDS, ENTRIES);
const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...OPERATOR_SETTINGS } });
try {
  const api = await signIn(worker);
  const call: Call = async (method, path, body) => {
    const answer = await api(method, path, body, { connection: "close" });
    if (answer.status !== 200) throw new Error(answer.body.message);
    return answer.body;
  };
  const started = performance.now();
  const cargo = await readBackup(new Blob([zip]), sqlite);
  const preview = cargo.preview(voiceOf("en"));
  const steps = stepsLeft(preview, KINDS, {});
  const times = [performance.now()];
  const added = new Map<Kind, number>();
  let written = 0;
  await sendSteps(preview.backup, steps, {
    call,
    items: cargo.items,
    mostWrites: Number.POSITIVE_INFINITY,
    signal: new AbortController().signal,
    onSettled({ kind }, settled): void {
      times.push(performance.now());
      added.set(kind, (added.get(kind) ?? 0) + settled.added);
      written += settled.written;
    },
  });
  const [read = 0] = times;
  const silence = Math.max(...times.slice(1).map((time, at) => time - (times[at] ?? 0)));
  const database = await worker.database();
  const count = (rows: string): Promise<unknown> => database.prepare(`select count(*) as n from ${rows}`).first("n");
  const [cards, entries] = [await count("records where key like 'card/%'"), await count("log_events")];
  const rolled = await onebotClient(worker).say(".ra 侦查", { user: 10_000, group: 20_000 });
  const foretold = totalOf(steps, "writes");
  printTable([
    ["", "measured", "target"],
    ["MB of zip", (zip.length / 2 ** 20).toFixed(1), ""],
    ["cards stored", String(cards), String(CARDS)],
    ["entries stored", String(entries), String(ENTRIES)],
    ["seconds to read and preview", ((read - started) / 1000).toFixed(1), ""],
    ["seconds to send", (((times.at(-1) ?? 0) - read) / 1000).toFixed(1), ""],
    ["requests, each a step of progress", String(steps.length), ""],
    ["longest ms between steps", silence.toFixed(0), String(LONGEST_SILENCE_MS)],
    ["rows written, and those foretold", String(written), String(foretold)],
  ]);
  const isWhole = cards === CARDS && entries === ENTRIES && added.get("cards") === CARDS && rolled.includes("/20");
  if (!isWhole || silence > LONGEST_SILENCE_MS || written > foretold) process.exitCode = 1;
} finally {
  await worker.stop();
}
