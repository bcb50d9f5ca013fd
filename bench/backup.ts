// Backs up and restores 100,000 cards, or as many as the argument says.

import { createReadStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { backupSteps } from "../src/api/backup/steps.ts";
import type { Call } from "../src/backup/call.ts";
import { checkBackup, restoreBackup } from "../src/backup/restore.ts";
import { saveBackup } from "../src/backup/save.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../test/support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "../test/support/operator.ts";
import { startWorker } from "../test/support/worker.ts";
import { printTable } from "./measure.ts";
import { megabytesHeld, megabytesInUse } from "./memory.ts";

const CARDS = Number(process.argv[2] ?? 100_000);
const MOST_MEGABYTES = 128;
const SAMPLE_EVERY = 20;

const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...OPERATOR_SETTINGS } });
const database = await worker.database();
const skills = Array.from({ length: 60 }, (_, at) => `技${String.fromCodePoint(0x5000 + at)}${at + 1}`);
await onebotClient(worker).say(`.st 艾达-${skills.join("")}`);
await database
  .prepare(`with recursive n(i) as (select 2 union all select i + 1 from n where i < ?)
    insert into records select key || i, version, format, body, links, owner || i, channel, expires_at
    from (select * from records where key like 'card/%' limit 1), n`)
  .bind(CARDS)
  .run();

const api = await signIn(worker);
const idle = megabytesHeld();
const peaks = { client: 0, server: 0 };
let requests = 0;

/** workerd reports no memory, so a sample of the requests is answered by the same code here, garbage included. */
const call: Call = async (method, path, body) => {
  if (requests++ % SAMPLE_EVERY !== 1) {
    const answer = await api(method, path, body, { connection: "close" });
    if (answer.status !== 200) throw new Error(answer.body.message);
    return answer.body;
  }
  const before = megabytesHeld();
  peaks.client = Math.max(peaks.client, before - idle);
  const init = { method, body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await backupSteps.request(`/api${path}`, init, { DB: database });
  peaks.server = Math.max(peaks.server, megabytesInUse() - before);
  return response.json();
};

const folder = mkdtempSync(join(tmpdir(), "edgedice-bench-"));
const path = join(folder, "backup.jsonl");
try {
  await saveBackup(call, worker.url, { truncate(): void {}, append: (text) => appendFile(path, text) });
  const checked = await checkBackup(call, () => createReadStream(path));
  await restoreBackup(call, checked, true, () => {});
  const cards = await database.prepare("select count(*) as cards from records where key like 'card/%'").first("cards");
  printTable([
    ["", "measured", "target"],
    ["cards restored", String(cards), String(CARDS)],
    ["MB of file", (statSync(path).size / 2 ** 20).toFixed(1), ""],
    ["pages", String(checked.manifest.pages), ""],
    ["MB that the client holds", peaks.client.toFixed(1), String(MOST_MEGABYTES)],
    ["MB that one request takes on the server", peaks.server.toFixed(1), String(MOST_MEGABYTES)],
  ]);
  if (cards !== CARDS || Math.max(peaks.client, peaks.server) > MOST_MEGABYTES) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
  await worker.stop();
}
