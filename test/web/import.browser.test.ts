import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, onTestFinished, test } from "vitest";
import { fileOf, foundryInvestigator, workbookOf } from "../support/character-files.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { playerLink } from "../support/player.ts";
import { startWorker } from "../support/worker.ts";
import { findChromium, launch, visit } from "./browser.ts";

const KIM = { user: 11, name: "Kim" };

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("importing in Chromium", () => {
  test("a keeper imports a file, updates it from pasted text, and saves a table's rows as non-players", async () => {
    const [browser, worker] = await Promise.all([launch(), startWorker({ settings: ONEBOT_SETTINGS })]);
    onTestFinished(() => Promise.all([browser.close(), worker.stop()]));
    const { say } = onebotClient(worker);
    await say(".kp", KIM);
    const { page, problems } = await visit(browser, await playerLink(worker, KIM, "import"), {
      viewport: { width: 390, height: 800 },
    });
    const scripts = [];
    page.on("request", (request) => scripts.push(request.url()));
    const sees = (text) => page.getByText(text).first().waitFor();
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const choose = (name, content) =>
      page.getByLabel("Choose a file").setInputFiles({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(fileOf(name, content).content),
      });

    await choose("cut.json", '{"name": "Tes');
    await sees("cut.json was not imported");
    await expectAccessible(page);

    await choose("hero.json", foundryInvestigator({ name: "<b>Tester</b>" }));
    await sees("HP 9/12");
    expect(scripts.filter((url) => /beyond|dholes|monsters|workbook/.test(url))).toEqual([]);
    expect(await say(".pc list", KIM)).not.toContain("Tester");
    await page.getByLabel("Play it in").selectOption({ index: 1 });
    await expectAccessible(page);
    await press("Import");
    await sees("Stored <b>Tester</b>.");
    expect(await say(".st show hp san", KIM)).toMatch(/9\/12.*58/s);

    await page.getByLabel("Or paste").fill("力量\t敏捷\t侦查\n61\t55\t77");
    await press("Preview");
    await page.getByLabel("Store as").selectOption({ label: "An update of <b>Tester</b>" });
    await press("Import");
    await sees("Stored <b>Tester</b>.");
    expect(await say(".st show 侦查 san", KIM)).toMatch(/77.*58/s);
    await say(".undo", KIM);
    expect(await say(".st show 侦查", KIM)).toContain("25");

    await choose(
      "cult.xlsx",
      workbookOf([
        ["Name", "STR", "DEX", "POW"],
        ["Cultist", 50, 60, 40],
        ["Priest", 40, 55, 80],
      ]),
    );
    await page.getByLabel("Import Priest").uncheck();
    await page.getByText("Cultist").click();
    await sees("DEX 60");
    await page.getByLabel("Store as").selectOption({ index: 2 });
    await expectAccessible(page);
    await press("Import");
    await sees("Saved 1 non-player: Cultist");
    expect(problems).toEqual([]);
  }, 120_000);
});
