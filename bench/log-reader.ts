import { lengthenLog } from "../test/support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../test/support/onebot.ts";
import { playerLink } from "../test/support/player.ts";
import { startWorker } from "../test/support/worker.ts";
import { downloadFrom, launch, visit } from "../test/web/browser.ts";
import { printTable } from "./measure.ts";

const ENTRIES = 50_000;
const LONGEST_BLOCK_MS = 200;

const [browser, worker] = await Promise.all([launch(), startWorker({ settings: ONEBOT_SETTINGS })]);
const { say } = onebotClient(worker);
await say(".log new Rain");
await say("I push the door, and hold up the lamp.");
await lengthenLog(await worker.database(), ENTRIES / 2);
await say(".ra Spot Hidden 60");
await lengthenLog(await worker.database(), ENTRIES);

const { page } = await visit(browser, await playerLink(worker, {}, "logs"));
// The browser reports each task of over 50 ms.
await page.evaluate(`window.blocks = [];
  new PerformanceObserver((list) => blocks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" })`);

const rows: [step: string, took: number, blocked: number][] = [];
async function step(name: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  const took = performance.now() - start;
  await page.waitForTimeout(100);
  rows.push([name, took, await page.evaluate("Math.max(0, ...blocks.splice(0))")]);
}

const settled = (): Promise<void> => page.locator(".log-reader[aria-busy=false]").waitFor();
const open = (name: string): Promise<void> => page.getByRole("radio", { name }).check();
await step("the first page", async () => {
  await page.getByRole("link", { name: /50,000 entries/ }).click();
  await page.locator(".log-story li").first().waitFor();
});
await step("the rest", settled);
await step("a search", async () => {
  await page.getByLabel("Search the log").fill("lamp");
  await page.getByText("25,000 lines match.").waitFor();
});
await step("a filter", () => page.getByRole("button", { name: "Commands" }).click().then(settled));
await step("the charts", () => open("Charts").then(() => page.locator(".log-charts").waitFor()));
await open("Export");
for (const name of ["Coloured page", "story-painter (JSON)"])
  await step(`export: ${name}`, () => downloadFrom(page.getByRole("button", { name })));
await Promise.all([browser.close(), worker.stop()]);

console.log(`A log of ${ENTRIES} entries in Chromium`);
printTable([
  ["", "ms", `longest block (under ${LONGEST_BLOCK_MS})`],
  ...rows.map(([name, took, blocked]) => [name, took.toFixed(0), blocked === 0 ? "under 50" : blocked.toFixed(0)]),
]);
if (rows.some(([, , blocked]) => blocked >= LONGEST_BLOCK_MS)) process.exitCode = 1;
