import { expect, onTestFinished, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { OPERATOR_SETTINGS, signInLink } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";
import { downloadFrom, findChromium, launch, requireBuiltPage, visit } from "../web/browser.ts";

test.skipIf(findChromium() === undefined)(
  "the page backs up and restores, through interruptions",
  async () => {
    requireBuiltPage();
    const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...OPERATOR_SETTINGS } });
    onTestFinished(() => worker.stop());
    const browser = await launch();
    onTestFinished(() => browser.close());
    const { say } = onebotClient(worker);
    await say(".st 艾达-力量61");
    const { page, problems } = await visit(browser, signInLink(worker, "backup"));
    const button = (name) => page.getByRole("button", { name, exact: true });
    const choose = (text) =>
      page
        .getByLabel("Backup file")
        .setInputFiles({ name: "b.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) });

    await page.route("**/backup/read", (route) => route.abort());
    await button("Download a backup").click();
    await page.getByText("The backup is incomplete").waitFor();
    await page.unrouteAll();
    const backup = await downloadFrom(button("Continue"));
    await say(".st 力量5");

    await choose(backup.slice(0, -30));
    await page.getByText(/its end is missing.*Nothing was changed/).waitFor();
    await choose(backup);
    await page.getByText("Restoring deletes all of it").waitFor();
    expect(await button("Restore").isDisabled()).toBe(true);
    await page.getByLabel("Delete the present data").check();
    await page.route("**/backup/write", (route) => route.abort());
    await button("Restore").click();
    await page.getByText("The restore is incomplete").waitFor();
    await page.unrouteAll();

    await page.reload();
    await page.getByText("is incomplete: 0 of 1 pages").waitFor();
    await choose(backup);
    await button("Continue").click();
    await page.getByText("The restore is complete").waitFor();
    expect(await say(".st show 力量")).toMatch(/61/);
    expect(problems).toEqual([]);
  },
  120_000,
);
