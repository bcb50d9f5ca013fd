import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, onTestFinished, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { OPERATOR_SETTINGS, signInLink } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";
import { downloadFrom, findChromium, launch, visit } from "../web/browser.ts";
import { backupOf, LOGIN_SECRET, logRow, SMALL_TOWN, said } from "./backups.ts";

async function openTab() {
  const [browser, worker] = await Promise.all([
    launch(),
    startWorker({ settings: { ...ONEBOT_SETTINGS, ...OPERATOR_SETTINGS } }),
  ]);
  onTestFinished(() => Promise.all([browser.close(), worker.stop()]));
  const phone = { viewport: { width: 390, height: 800 } };
  const { page, problems } = await visit(browser, signInLink(worker, "move-in"), phone);
  const choose = (zip) =>
    page
      .getByLabel("SealDice backup")
      .setInputFiles({ name: "bak.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  const button = (name) => page.getByRole("button", { name, exact: true });
  return { worker, page, problems, choose, button };
}

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("moving in, in Chromium", () => {
  test("a backup is moved in twice, through a stop and a lost connection, and its card is rolled", async () => {
    const { worker, page, problems, choose, button } = await openTab();
    const { say } = onebotClient(worker);
    const sent = [];
    page.on("request", (request) => sent.push(request.postData() ?? ""));
    const zip = backupOf(SMALL_TOWN);

    await choose(zip.slice(0, -40));
    await page.getByText("The zip is cut short").waitFor();
    await choose(zip);
    await page.getByLabel("Bans and trust").uncheck();
    expect(await downloadFrom(button("Download the whole list"))).toContain("DISCORD:77");
    await page.getByText("Other files").click();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

    await page.route("**/move-in/names", (route) =>
      button("Stop")
        .click()
        .then(() => route.continue()),
    );
    await button("Move in").click();
    await page.getByText("Stopped.").waitFor();
    await page.route("**/move-in/logs", (route) => route.abort());
    await button("Continue").click();
    await page.getByText("The move is incomplete").waitFor();
    await page.unrouteAll();

    await page.reload();
    await choose(zip);
    await page.getByText("4 sent before").waitFor();
    await page.getByLabel("Bans and trust").uncheck();
    await button("Continue").click();
    await page.getByText("The move is complete").waitFor();
    await button("Add whatever is missing").click();
    await page.getByLabel(/^Log entries.*0 added · 3 needed no change/).waitFor();

    const lin = { user: 10001, group: 20002 };
    expect(await say(".ra 侦查", lin)).toMatch(/林晚秋.*\/65/s);
    expect((await say(".pc list", lin)).match(/顾远/g)).toHaveLength(1);
    expect(await say(".log list", lin)).toMatch(/^雨夜\D*3\D*$/);
    expect(sent.join()).not.toMatch(new RegExp(`${LOGIN_SECRET}|刷屏`));
    expect(problems).toEqual([]);
  });

  test("a backup that needs more than a day's writes says so beforehand, and pauses when they are spent", async () => {
    const { page, choose, button } = await openTab();
    let written = 77_000;
    await page.route("**/api/usage", (route) => route.fulfill({ json: { days: [{ written }] } }));
    page.on("request", (request) => {
      if (request.url().endsWith("/move-in/logs")) written += 2000;
    });
    const log_items = Array.from({ length: 2000 }, () => said(1, 1, "甲", "雨"));
    await choose(backupOf({ logs: [logRow(1, 1, "夜")], log_items }));
    await page.getByText("takes up to 2 days").waitFor();
    await button("Move in").click();
    await page.getByText("Paused").waitFor();
    await page.getByLabel("Do not pause").check();
    await button("Continue").click();
    await page.getByText("The move is complete").waitFor();
    expect(await page.getByText("2,000 added").count()).toBe(1);
  });
});
