import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { playerLink } from "../support/player.ts";
import { startWorker } from "../support/worker.ts";
import { findChromium, launch, visit } from "./browser.ts";
import { faultsOf } from "./faults.ts";

const PHONE = { viewport: { width: 320, height: 700 } };
const INVESTIGATOR = ".st <b>Ada</b>-力量50 体质60 体型60 敏捷50 意志55 侦查40 聆听45";

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("cards in Chromium", () => {
  let browser;
  let worker;
  beforeAll(async () => {
    [browser, worker] = await Promise.all([launch(), startWorker({ settings: ONEBOT_SETTINGS })]);
  });
  afterAll(() => Promise.all([browser.close(), worker.stop()]));

  async function open(user, url) {
    const { page, problems } = await visit(browser, url ?? (await playerLink(worker, { user })), PHONE);
    onTestFinished(() => page.context().close());
    const box = (name) => page.getByRole("textbox", { name, exact: true });
    return {
      page,
      problems,
      box,
      press: (name) => page.getByRole("button", { name, exact: true }).click(),
      shows: (text) => page.getByText(text).waitFor(),
      async type(name, text) {
        await box(name).fill(text);
        await box(name).press("Enter");
      },
      async expectAccessible() {
        expect(await faultsOf(page)).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
      },
    };
  }
  const chatOf = (user) => (text) => onebotClient(worker).say(text, { user, group: 700_000 + user, role: "admin" });

  async function openSheet(user) {
    const say = chatOf(user);
    await say(INVESTIGATOR);
    const desk = await open(user);
    await desk.page.getByRole("link", { name: /<b>Ada<\/b>/ }).click();
    return { ...desk, say };
  }

  test("a player signs in by link and edits values that the next rolls in chat use", async () => {
    const { page, problems, box, press, shows, type, say, expectAccessible } = await openSheet(1);
    expect(page.url()).not.toContain("pass=");
    await type("Spot Hidden", "73");
    await shows("Spot Hidden 40 → 73");
    expect(await say(".ra 侦查")).toMatch(/\/73/);
    await page.getByRole("searchbox").fill("图书馆");
    await type("Library Use", "7o");
    await shows("This takes a whole number.");
    await expectAccessible();
    await type("Library Use", "70");
    await shows("Library Use 20 → 70");

    await press("+ Save a roll");
    await box("Name").fill("knife");
    await type("Dice, such as 1d6+2", "1d1+8");
    await shows("&knife");
    expect(await say(".r knife")).toMatch(/= ?9/);
    await type("HP", "-6");
    await shows(/Major wound: roll CON/);
    await press("Undo");
    await expect.poll(() => box("HP").inputValue()).toBe("");
    await page.getByRole("radio", { name: "History" }).check();
    await expectAccessible();
    await page.getByRole("radio", { name: "Manage" }).check();
    await press("Delete this card");
    await press("Restore");
    await page.getByRole("link", { name: /Ada/ }).waitFor();
    await expectAccessible();
    expect(problems).toEqual([]);
  });

  test("an edit that meets a change from chat shows both, and its neighbour is saved", async () => {
    const { page, box, press, shows, type, say } = await openSheet(2);
    await box("Spot Hidden").fill("60");
    await say(".st 侦查45 体质70");
    await page.evaluate("dispatchEvent(new Event('focus'))");
    await expect.poll(() => box("CON").inputValue()).toBe("70");
    await type("STR", "65");
    await shows("Spot Hidden is now 45 on the card, and you put 60.");
    await shows("STR 50 → 65");
    expect(await box("Spot Hidden").inputValue()).toBe("60");
    expect(await say(".st show 侦查")).toMatch(/45/);
    await press("Use 60");
    await shows("Spot Hidden 45 → 60");
  });

  test("taps in quick succession are one blow, and a number is saved when its tab is left for the chat app", async () => {
    const { page, box, shows, say } = await openSheet(5);
    await page.getByRole("button", { name: "Lose 1 HP" }).click({ clickCount: 6 });
    await shows(/Major wound: roll CON/);
    await box("Luck").fill("47");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await shows("Luck none → 47");
    expect(await say(".st show hp 幸运")).toMatch(/6\/12.*47/);
  });

  test("a lost connection keeps edits through a reload, and one whose answer was lost applies once", async () => {
    const { page, box, press, shows, type, say } = await openSheet(3);
    await page.route("**/api/desk/cards/*", async (route) => {
      if (route.request().method() !== "PATCH") return route.continue();
      await route.fetch();
      await route.abort();
    });
    await type("SAN", "-4");
    await shows("1 change is not saved yet");
    await type("Listen", "66");
    await shows("2 changes are not saved yet");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await shows("2 changes are not saved yet");
    expect([await box("SAN").inputValue(), await box("Listen").inputValue()]).toEqual(["51", "66"]);
    await page.unrouteAll({ behavior: "wait" });
    await page.evaluate("dispatchEvent(new Event('online'))");
    await shows("Listen 45 → 66");
    expect(await say(".st show 理智 聆听")).toMatch(/51.*66/);
    await press("Sign out");
    await shows("Sign in from chat");
  });

  test("a player signs in by code, makes a D&D card and chooses it for their group", async () => {
    const say = chatOf(4);
    await say(".set dnd");
    await say(".pc new Old");
    const { page, problems, box, press, shows, type, expectAccessible } = await open(4, `${worker.url}/#roll`);
    await page.getByRole("link", { name: "My desk" }).click();
    await press("Sign in with a code");
    await expectAccessible();
    await say(await page.getByText(/^\.web \w{4}-/).innerText());
    await say(".web confirm");
    await press("Yes, sign in");
    await press("New card");
    await type("Character's name", "Mira");
    await box("DEX").fill("16");
    await type("Level", "5");
    await page.getByLabel("Stealth proficiency").selectOption({ label: "expertise" });
    await page.locator("li", { hasText: "Stealth" }).getByText("+9", { exact: true }).waitFor();
    await expectAccessible();
    await page.getByRole("link", { name: "All cards" }).click();
    await page.getByLabel("Card used in Group 700004").selectOption({ label: "Mira" });
    await page.getByRole("link", { name: /Mira.*Group 700004/ }).waitFor();
    expect(await say(".r 1d1+stealth")).toMatch(/= ?10/);
    await shows("Signed in as u4");
    expect(problems).toEqual([]);
  });
});
