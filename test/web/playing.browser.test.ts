import { describe, expect, test } from "vitest";
import { NO_BROWSER, PHONE, usePage } from "./page-fixture.ts";

describe.skipIf(NO_BROWSER)("at play", () => {
  const { open, shown, button, box, textOf, isOnScreen } = usePage();

  async function send(name, text) {
    await box(name).fill(text);
    await box(name).press("Enter");
  }

  test("hiding, a hidden roll and the undoing of Clear all outlive a reload", async () => {
    const page = await open("");
    await send("Expression", "7d1");
    await page.getByLabel("Hide the result").check();
    await send("Expression", "9d1");
    await button("Clear").dblclick();
    await page.reload();
    expect(await page.getByLabel("Hide the result").isChecked()).toBe(true);
    await button("Reveal").first().click();
    await textOf(".history strong").toBe("9");
    await button("Undo").click();
    await textOf(".history strong").toBe("9\n7");
  });

  test("dice that would not be rolled are named before and after the roll", async () => {
    await open("#roll?e=1d6%201d8");
    await textOf(".expression .notice").toContain("“1d8”");
    await button("Roll").click();
    await textOf(".stage .notice").toContain("“1d8”");
  });

  test("full screen says why nothing was rolled", async () => {
    await open("#roll?e=d6/(d1-1)");
    await button("Full screen").click();
    await shown(".stage").getByRole("button", { name: "Roll", exact: true }).click();
    await textOf(".stage [role=alert]:visible").toMatch(/Nothing was rolled.*divide by zero/s);
  });

  test("a press that lands on a control as it appears does nothing", async () => {
    const page = await open("#bot", PHONE);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await send("Message", ".kcd new");
    await button("Join").click({ force: true });
    await page.clock.resume();
    await button("Leave").click();
    await textOf(".own > p").toBe(".kcd new\n.kcd leave");
  });

  test("on a phone, a suggestion's reply and the box are both in view", async () => {
    await open("#bot", PHONE);
    await button(".ra listen").tap();
    await shown(".reply").waitFor();
    await expect.poll(() => isOnScreen(shown(".reply"))).toBe(true);
    expect(await isOnScreen(box("Message"))).toBe(true);
    await textOf(".captioned > span").toBe("Speak as\nWhere");
  });

  test("a seal is copied by its button", async () => {
    const page = await open("#bot", { permissions: ["clipboard-read", "clipboard-write"] });
    await send("Message", ".rh");
    await button("Copy").click();
    await button("Copied").waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(/#1.*[\da-f]{32}$/s);
  });

  test("an example runs under its own game, and leaves the visitor's table alone", async () => {
    const page = await open("#bot");
    await send("Message", ".r 3d1 torches");
    await page.evaluate(`location.hash = "#commands?q=.rc"`);
    await page.getByRole("link", { name: ".rc stealth adv dc15" }).click();
    await button("Send").click();
    await textOf(".reply").toMatch(/Stealth.*DC 15/is);
    await button("Back to my own table").click();
    await textOf(".reply").toContain("torches");
  });
});
