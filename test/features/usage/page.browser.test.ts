import { expect, test } from "vitest";
import { signInLink } from "../../support/operator.ts";
import { findChromium, launch, requireBuiltPage, visit } from "../../web/browser.ts";
import { startCounted } from "./spending.ts";

test.skipIf(!findChromium())(
  "the operator sets a share on a phone, and sees who meets it",
  { timeout: 120_000 },
  async () => {
    requireBuiltPage();
    const [bot, browser] = await Promise.all([startCounted(), launch()]);
    try {
      await bot.as(1)(".st hp12");
      const { page, problems } = await visit(browser, signInLink(bot.worker, "usage"), {
        viewport: { width: 360, height: 740 },
      });
      const share = page.getByLabel("Rows written %");
      await share.fill("lots");
      await share.press("Enter");
      await page.getByText("must be a percentage").waitFor();
      await share.fill("0.001");
      await share.press("Enter");
      await page.getByText("Saved.").waitFor();
      await bot.as(1)(".st hp-1");
      await page.getByRole("button", { name: "Refresh" }).click();
      await page.getByText("Met their allowance today: u1 (QQ:1)").waitFor();
      expect(await page.getByRole("img", { name: "Rows written, for each of the last 30 days" }).count()).toBe(1);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
      expect(problems).toEqual([]);
    } finally {
      await Promise.all([browser.close(), bot.worker.stop()]);
    }
  },
);
