import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { playerLink } from "../support/player.ts";
import { startWorker } from "../support/worker.ts";
import { launch, visit } from "./browser.ts";
import { faultsOf } from "./faults.ts";
import { NO_BROWSER, PHONE } from "./page-fixture.ts";

describe.skipIf(NO_BROWSER)("going between chat and the desk", () => {
  let [worker, browser, visitor] = [];
  beforeAll(async () => {
    [worker, browser] = await Promise.all([startWorker({ settings: ONEBOT_SETTINGS }), launch()]);
  });
  afterAll(() => Promise.all([browser?.close(), worker?.stop()]));
  afterEach(async () => {
    await visitor.page.context().close();
    expect(visitor.problems).toEqual([]);
  });

  async function open(user, part, typed = []) {
    const who = { user, name: "Keeper", group: 900 + user };
    const say = (text) => onebotClient(worker).say(text, who);
    for (const text of typed) await say(text);
    const link = await playerLink(worker, who, part);
    visitor = await visit(browser, link, PHONE);
    const { page } = visitor;
    const shown = page.locator(".part:not([hidden])");
    return {
      say,
      link,
      page,
      shown,
      sees: (text) => shown.getByText(text).first().waitFor(),
      press: (name) => shown.getByRole("button", { name, exact: true }).click(),
      // Two returns within half a second count as one.
      comeBack: () => page.waitForTimeout(550).then(() => page.evaluate("dispatchEvent(new Event('focus'))")),
    };
  }

  test("a seat taken in chat, and non-players from Import, reach the Table with no reload", async () => {
    const { say, page, shown, sees, press, comeBack } = await open(1, "table");
    await sees("You are not the keeper");
    await say(".kp");
    await comeBack();
    expect((await shown.getByRole("heading", { name: "Group 901" }).boundingBox()).height).toBeLessThan(44);
    await shown.getByRole("radio", { name: "Settings" }).check();
    await shown.getByText("What each choice does").click();
    await sees("Critical on 1-5 and fumble on 96-100");
    await shown.getByRole("radio", { name: "NPCs" }).check();
    await sees("No non-players yet");
    await page.evaluate("location.hash = 'import'");
    await shown.getByLabel("Or paste").fill("Name,STR,DEX\nCultist,50,60\nPriest,40,55");
    await press("Preview");
    await shown.getByLabel("Store as").selectOption({ label: "Non-players of Group 901" });
    await press("Import 2");
    await shown.getByRole("link", { name: "See the non-players" }).click();
    await shown.getByRole("button", { name: "Priest" }).waitFor();
    expect(await faultsOf(page)).toEqual([]);
  }, 90_000);

  test("a new log is listed, and its new entries are loaded once each", async () => {
    const { say, page, shown, sees, press, comeBack } = await open(2, "logs");
    await sees("No log has you in it yet");
    for (const typed of [".log new Rain", "one"]) await say(typed);
    await comeBack();
    await shown.getByRole("link", { name: /Rain/ }).click();
    const said = shown.locator(".log-chat span");
    await said.waitFor();
    for (const typed of ["two", "three"]) await say(typed);
    await comeBack();
    await press("Load 2 new entries");
    await expect.poll(() => said.allInnerTexts(), { timeout: 20_000 }).toEqual(["one", "two", "three"]);
    expect(await faultsOf(page)).toEqual([]);
  }, 90_000);

  test("a first import is played in one's only group, and a second replaces it only if asked", async () => {
    const { say, page, shown, sees, press } = await open(3, "import", [".web"]);
    const preview = async (text) => {
      await shown.getByLabel("Or paste").fill(text);
      await press("Preview");
      await shown.getByLabel("Play it in").waitFor();
    };
    await preview(".st Reporter-STR 50 Listen 61");
    await press("Import");
    await sees("You now play it in Group 903");
    await preview(".st Doctor-STR 50 Listen 72");
    await press("Import");
    await shown.getByRole("link", { name: "Open its sheet" }).click();
    expect(await page.getByLabel("Character's name").inputValue()).toBe("Doctor");
    expect(await say(".st show listen")).toContain("61");
  }, 90_000);

  test("a link that is tapped again is no error for someone who is still signed in", async () => {
    const { page, link, shown, sees } = await open(4, "cards");
    await sees("You have no cards yet");
    await page.goto("about:blank");
    await page.goto(link);
    await sees("you are still signed in as Keeper");
    expect(await shown.getByRole("alert").count()).toBe(0);
    await page.evaluate("location.hash = 'import'");
    await sees("Choose a file");
    expect(await shown.getByText("still signed in").count()).toBe(0);
  }, 90_000);
});
