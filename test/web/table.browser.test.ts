import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, onTestFinished, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { playerLink } from "../support/player.ts";
import { startWorker } from "../support/worker.ts";
import { downloadFrom, findChromium, launch, visit } from "./browser.ts";

const KIM = { user: 11, name: "Kim", role: "admin" };
const ANN = { user: 12, name: "<b>Ann</b>" };

async function expectUsable(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
}

function fileOf(name, content) {
  return { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) };
}

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("the table in Chromium", () => {
  test("a keeper looks over the party, and what they prepare is used in chat", async () => {
    const [browser, worker] = await Promise.all([launch(), startWorker({ settings: ONEBOT_SETTINGS })]);
    onTestFinished(() => Promise.all([browser.close(), worker.stop()]));
    const { say } = onebotClient(worker);
    await say(".kp", KIM);
    await say(".st hp9 hpmax12 listen70", ANN);
    const phone = { viewport: { width: 390, height: 800 } };
    const { page, problems } = await visit(browser, await playerLink(worker, KIM, "table"), phone);
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const open = (name) => page.getByRole("radio", { name }).check();

    await page.getByRole("columnheader", { name: "<b>Ann</b>" }).waitFor();
    await say(".st hp-2", ANN);
    await press("Refresh");
    await page.getByRole("cell", { name: "7/12" }).waitFor();
    await expectUsable(page);
    await page.getByLabel("Find a skill").fill("游泳");
    await page.getByRole("row", { name: "Swim 20" }).waitFor();

    await open("NPCs");
    await page.getByLabel("Name", { exact: true }).fill("Ghoul");
    await page.getByLabel("Values").fill("STR 80 HP 13");
    await press("Save");
    await page.getByText("HP 13").waitFor();
    await expectUsable(page);
    expect(await say(".npc list", ANN)).toContain("Ghoul");

    await open("Decks");
    await page.getByLabel("Choose files").setInputFiles(fileOf("omens.json", { omen: ["a crow"] }));
    await press("Draw from omen");
    await page.getByText("a crow").waitFor();
    await expectUsable(page);

    await open("Persona");
    await page
      .getByLabel("Import", { exact: true })
      .setInputFiles(fileOf("a.json", { strBotName: "Vesper", strX: "" }));
    await page.getByText("strX").waitFor();
    await press("Rolls");
    await page.getByRole("button", { name: /roll\.heading$/ }).click();
    await page.getByLabel("Variant 1").fill("{name} rolls 10+");
    await page.getByText("could pass for a result").waitFor();
    await page.getByLabel("Variant 1").fill("{name} and {draw:omen} roll for ");
    await press("{bot}");
    await page.getByText("Kim and [a draw from omen] roll for Vesper 2d6").waitFor();
    await expectUsable(page);
    await press("Save");
    await page.getByText("Reworded", { exact: true }).waitFor();
    expect(await say(".r d1", KIM)).toBe("Kim and a crow roll for Vesper d1 = 1");
    expect(await downloadFrom(page.getByRole("button", { name: "Export" }))).toContain("roll.heading");

    await open("Settings");
    await page.getByLabel("language of replies").selectOption("en");
    await page.getByText(".config lang en").waitFor();
    await page.getByLabel("game being played").selectOption("dnd");
    await page.getByText("coc → dnd").waitFor();
    await expectUsable(page);
    expect(await say(".r", ANN)).toContain("D20");
    expect(problems).toEqual([]);
  }, 90_000);
});
