import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, onTestFinished, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { playerLink } from "../support/player.ts";
import { startWorker } from "../support/worker.ts";
import { downloadFrom, findChromium, launch, visit } from "./browser.ts";

const KIM = { user: 11, name: "Kim" };
const ANN = { user: 12, name: "Ann" };

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("logs in Chromium", () => {
  test("a keeper reads, searches, renames and exports a log, then shares it and withdraws the link", async () => {
    const [browser, worker] = await Promise.all([launch(), startWorker({ settings: ONEBOT_SETTINGS })]);
    onTestFinished(() => Promise.all([browser.close(), worker.stop()]));
    const { say } = onebotClient(worker);
    for (const typed of [".kp", ".log new Rain", "The <b>door</b> is ajar."]) await say(typed, KIM);
    for (const typed of [".st san60 hp12", "I push it.", "(back in five)", ".sc 1/1", ".r 3d1"]) await say(typed, ANN);

    const phone = { viewport: { width: 390, height: 800 } };
    const { page, problems } = await visit(browser, await playerLink(worker, KIM, "logs"), phone);
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const open = (name) => page.getByRole("radio", { name }).check();
    const story = page.getByRole("region", { name: "Story" });
    await page.getByRole("link", { name: /Rain/ }).click();
    await story.getByText("The <b>door</b> is ajar.").waitFor();
    await expectAccessible(page);

    await page.getByLabel("Search the log").fill("ＰＵＳＨ");
    await story.getByText("1 line matches.").waitFor();
    await press("Show in the story →");
    await press("(Out of character)");
    await story.getByText("(back in five)").waitFor({ state: "detached" });
    await open("Charts");
    await page.getByRole("heading", { name: /理智|SAN/ }).waitFor();
    await expectAccessible(page);
    await open("Speakers");
    await page.getByLabel("Name for Ann").fill("The reporter");
    await Promise.all([page.waitForResponse(/looks$/), page.getByLabel("Name for Ann").blur()]);
    await expectAccessible(page);

    await open("Export");
    const saved = await downloadFrom(page.getByRole("button", { name: "Text", exact: true }));
    expect(saved).toMatch(/The reporter.*\n?I push it\./);
    expect(saved).not.toContain("back in five");
    await press("Make a link");
    const stranger = await visit(browser, await page.getByRole("textbox", { name: "Public link" }).inputValue());
    await stranger.page.getByText("The reporter").first().waitFor();
    await press("Withdraw the link");
    await page.getByRole("button", { name: "Make a link" }).waitFor();
    await stranger.page.reload();
    await stranger.page.getByText("This link has been withdrawn").waitFor();
    expect([...problems, ...stranger.problems]).toEqual([]);
  });
});
