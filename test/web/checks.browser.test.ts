import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createBot } from "../../src/library.ts";
import { startWorker } from "../support/worker.ts";
import { findChromium, launch, visit } from "./browser.ts";

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("in Chromium", () => {
  let worker;
  let browser;
  beforeAll(async () => {
    [worker, browser] = await Promise.all([startWorker(), launch()]);
  });
  afterAll(() => Promise.all([browser?.close(), worker?.stop()]));

  const textOf = (page, selector) =>
    expect.poll(async () => (await page.locator(selector).allInnerTexts()).join("\n"), { timeout: 30_000 });

  test("the Odds view takes the check of any game", async () => {
    const { page, problems } = await visit(browser, `${worker.url}/#odds?e=3d6`);
    for (const [typed, told] of [
      ["blades 2", "Partial success: 44.44%"],
      ["ra 70", "Chance to pass: 70%"],
      ["check +5 dc15", "Advantage: 79.75%"],
      ["sw d7", "Usage: .sw"],
    ]) {
      await page.getByRole("textbox").first().fill(typed);
      await textOf(page, ".check-odds").toContain(told);
      expect(await page.locator("[aria-invalid=true]").count()).toBe(0);
      expect(await page.getByPlaceholder("A result").isVisible()).toBe(false);
    }
    expect(problems).toEqual([]);
  });

  test("a round is checked from its file, and fails where it was changed", async () => {
    const bot = createBot({ locale: "en", files: true });
    let file;
    for (const text of [".fair on", ".fair phrase x", ".r d1", ".r 3d6", ".fair reveal"])
      [{ file }] = await bot.say(text, { user: "ann" });
    const { page, problems } = await visit(browser, `${worker.url}/#seal`);
    await page
      .getByLabel("round’s file")
      .setInputFiles({ name: file.name, mimeType: "text/plain", buffer: Buffer.from(file.content) });
    await textOf(page, ".round-verdict").toContain("All 2 rolls follow");
    await page.getByLabel("The chat").fill(file.content.replace("d1:1", "d1:2"));
    await textOf(page, ".round-verdict").toContain("Roll #1, die 1");
    expect(problems).toEqual([]);
  });
});
