import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { COMMANDS } from "../support/registry.ts";
import { startWorker } from "../support/worker.ts";
import { downloadFrom, findChromium, launch, requireBuiltPage, visit } from "./browser.ts";

const PARTS = ["roll", "odds", "experiment", "bot", "seal", "commands", "setup"];
const MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>';
const SETTINGS = {
  DISCORD_APPLICATION_ID: "900000000000000002",
  DISCORD_PUBLIC_KEY: "ab".repeat(32),
  ONEBOT_TOKEN: "a-token-for-this-test",
  DEFAULTS: { [MARKUP]: "on" },
};

const skipped = findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1";
if (skipped) {
  process.stderr.write("Skipped the page's browser tests: no Chromium was found on PATH or in the CHROMIUM setting.\n");
}

let worker;

beforeAll(async () => {
  requireBuiltPage();
  worker = await startWorker({ settings: SETTINGS });
});
afterAll(() => worker?.stop());

test("the page and its scripts come with a strict Content-Security-Policy", async () => {
  const response = await worker.fetch("/");
  const html = await response.text();
  const policy = response.headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|https?:|data:|blob:/);
  const script = await worker.fetch(/<script[^>]* src="([^"]+)"/.exec(html)[1]);
  expect(script.headers.get("content-security-policy")).toBe(policy);
  expect(script.headers.get("cache-control")).toContain("immutable");
});

describe.skipIf(skipped)("in Chromium", () => {
  let browser;
  let visitor;

  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await visitor.page.context().close();
    expect(visitor.problems).toEqual([]);
  });

  async function open(hash, options) {
    visitor = await visit(browser, `${worker.url}/${hash}`, options);
    return visitor.page;
  }

  const button = (name) => visitor.page.getByRole("button", { name, exact: true });
  const box = (name) => visitor.page.getByRole("textbox", { name });
  const goTo = (name) => visitor.page.getByRole("navigation").getByRole("link", { name }).click();
  const shown = (selector) => visitor.page.locator(`.part:not([hidden]) ${selector}`);
  const eventually = (read) => expect.poll(read, { timeout: 60_000 });
  const textOf = (selector) => eventually(async () => (await shown(selector).allInnerTexts()).join("\n"));
  const csvRows = (text) => text.slice(1).trimEnd().split("\r\n");

  async function send(name, text) {
    await box(name).fill(text);
    await box(name).press("Enter");
  }

  /** The pixels of the first chart that have exactly the first series' colour. */
  function paintedPixels() {
    return shown("canvas")
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff727f1b).length;
      });
  }

  describe("Roll", () => {
    test("the tray builds a roll, whose dice add up and outlive a reload", async () => {
      const page = await open("");
      for (const sides of [6, 20, 6]) await button(`Add a d${sides}`).click();
      expect(await box("Expression").inputValue()).toBe("2d6+d20");
      await button("Roll").click();
      const faces = await shown(".stage .die text").allTextContents();
      const total = faces.reduce((sum, face) => sum + Number(face), 0);
      expect(faces).toHaveLength(3);
      await textOf(".total").toBe(String(total));
      await page.reload();
      await textOf(".history li").toContain(`2d6+d20 = [${faces[0]}, ${faces[1]}] + [${faces[2]}] = ${total}`);
      await button("Clear").click();
      await textOf(".history li").toBe("");
      await button("Undo").click();
      await textOf(".history strong").toBe(String(total));
    });

    test("a + in a link is a plus, and a space survives a reload", async () => {
      const page = await open("#roll?e=d1+5");
      await button("Roll").click();
      await textOf(".total").toBe("6");
      await box("Expression").fill("d1+2 100% & more");
      await eventually(() => page.url()).toContain("more");
      await page.reload();
      expect(await box("Expression").inputValue()).toBe("d1+2 100% & more");
    });

    test("a slip is marked where it is, and rolls nothing", async () => {
      await open("");
      await send("Expression", "  2d6+(3");
      await textOf(".fault").toContain("never closed");
      await textOf(".fault mark").toBe("(");
      await send("Expression", "d6/(d1-1)");
      await textOf(".fault").toContain("Cannot divide by zero");
      expect(await shown(".history li").count()).toBe(0);
    });

    test("a hidden result is nowhere on the page or in the CSV until it is revealed", async () => {
      const page = await open("");
      await page.getByLabel("Hide the result").check();
      await send("Expression", "d1*4321*2");
      await page.reload();
      await button("Reveal").first().waitFor();
      expect(await page.content()).not.toContain("8642");
      expect(await downloadFrom(button("Export CSV"))).not.toContain("8642");
      await button("Reveal").first().click();
      await textOf(".total").toBe("8642");
    });

    test("in the CSV, text stays text and a negative total stays a number", async () => {
      await open("");
      await send("Expression", '-d1-2 @SUM(A1,"x")');
      const [, row] = csvRows(await downloadFrom(button("Export CSV")));
      expect(row).toContain(`,"'-d1-2","'@SUM(A1,""x"")",1,-3,`);
    });

    test("a damaged history loses only what is damaged", async () => {
      const page = await open("");
      await send("Expression", "7d1");
      await page.evaluate(() => {
        const key = "edgedice.history.1";
        localStorage.setItem(key, JSON.stringify([null, { at: "x" }, ...JSON.parse(localStorage.getItem(key))]));
      });
      await page.reload();
      await textOf(".history strong").toBe("7");
    });
  });

  describe("Odds", () => {
    test("the chart and the table follow the typing, and the link restores the view", async () => {
      const page = await open("#odds?e=2d6");
      await textOf("tbody tr").toContain("7\t16.67%");
      await eventually(paintedPixels).toBeGreaterThan(5000);
      await button("+ Compare with another").click();
      await box("Expression 2").fill("１Ｄ１２");
      await page.getByRole("radio", { name: "At least" }).check();
      await box("A result").fill("10");
      await textOf("tbody tr").toContain("≥10\t16.67%\t25%");
      await eventually(() => page.url()).toContain("target=10");
      await page.reload();
      await textOf(".figures").toMatch(/At least 10\s+16.67%.*At least 10\s+25%/s);
      await textOf(".notice").toMatch(/2d6 is higher: 50%\s+Equal: 8.33%/);
      const rows = csvRows(await downloadFrom(button("Export CSV")));
      expect(rows).toHaveLength(1 + 11 + 12);
      expect(Number(rows[6].split(",")[2])).toBeCloseTo(1 / 6, 12);
    });

    test("a box takes what .odds takes", async () => {
      await open("#odds?e=.odds%202d6%20axe%20vs%20d12");
      await textOf(".notice").toMatch(/“axe” is not dice notation.*2d6 is higher: 50%/s);
    });

    test("what is too large is labelled a simulation, and what can fail says so", async () => {
      await open("#odds?e=d10000*d10000");
      await textOf(".figures").toMatch(/≈.*simulated with [\d,]+ trials.*95% interval/s);
      await box("Expression 1").fill("d6/(d2-1)");
      await textOf(".fault").toMatch(/Some rolls of this would fail.*divide by zero/);
      expect(await shown("canvas").count()).toBe(0);
    });
  });

  describe("Experiment", () => {
    test("a lesson runs, and its CSV holds the very rolls that were counted", async () => {
      await open("#experiment");
      await button("Ten coins").click();
      await button("Run").click();
      await textOf("h2").toContain("1,000 rolls");
      await textOf(".figures").toMatch(/exact 5\b.*χ²/s);
      await eventually(paintedPixels).toBeGreaterThan(5000);
      const [heading, ...rows] = csvRows(await downloadFrom(button("Export the rolls as CSV")));
      expect(heading).toBe('"roll","10d2=1"');
      expect(rows).toHaveLength(1000);
      await textOf("tbody tr").toContain(`\n5\t${rows.filter((row) => row.endsWith(",5")).length}\t246.1\n`);
    });

    test("a long run leaves the page usable, and stops with what it has", async () => {
      await open("#experiment?e=200d10000!>1000&n=1000000&watch=off");
      await button("Run").click();
      await shown("canvas").first().waitFor();
      await goTo("Roll");
      await send("Expression", "3d1");
      await textOf(".total").toBe("3");
      await goTo("Experiment");
      await button("Stop").click();
      const heading = await visitor.page.getByRole("heading", { name: /^Stopped after/ }).innerText();
      const rows = csvRows(await downloadFrom(button("Export the rolls as CSV")));
      expect(rows).toHaveLength(1 + Number(heading.replace(/\D/g, "")));
    });

    test("too many rolls are refused, and so is an expression that can fail", async () => {
      await open("#experiment?e=d6%25(d6-1)&n=1000001");
      await textOf(".fault").toContain("from 1 to 1,000,000");
      expect(await button("Run").isDisabled()).toBe(true);
      await send("Number of rolls", "１，０００");
      await textOf(".fault").toContain("divide by zero");
    });
  });

  describe("Try the bot", () => {
    const speakAs = (name) => visitor.page.getByRole("radio", { name }).check();
    const lastReply = () => shown(".reply > :is(p, .view)").last().innerText();

    async function answerTo(act) {
      const before = await shown(".reply").count();
      await act();
      await eventually(() => shown(".reply").count()).toBeGreaterThan(before);
      return lastReply();
    }
    const say = (text) => answerTo(() => send("Message", text));
    const press = (name) => answerTo(() => visitor.page.getByRole("button", { name }).last().click());

    test("a roll has its marks, and a fight is run from the tracker", async () => {
      await open("#bot");
      await say(".r 3d1kh2+5");
      expect(await shown(".view :is(s, strong)").allInnerTexts()).toEqual(["(1)", "7"]);
      await say(".set dnd");
      await say(".ri 12 orc hp10");
      await say(".init");
      // A new message's controls take no press for a moment.
      await button("Back").click({ trial: true });
      await answerTo(() => send(/^How much/, "6"));
      await textOf(".view[data-tone]").toContain("orc: 12 (bloodied)");
      expect(await button("Damage").count()).toBe(1);
    });

    test("two players play a turn of the tavern game by its buttons", async () => {
      await open("#bot");
      await say(".kcd new");
      await speakAs("Ben");
      expect(await press("Join")).toContain("Ben joined");
      await speakAs("Ada");
      await press(/^Start$/);
      let player = "Ada";
      while ((await press("Roll 6 dice")).includes("Bust")) {
        player = player === "Ada" ? "Ben" : "Ada";
        await speakAs(player);
      }
      const [, points] = /for (\d+)/.exec(await press(/points:|^Keep /));
      expect(await press(`Bank ${points}`)).toContain(`${player} banked ${points}`);
    });

    test("a hidden roll is kept from the other player, and its seal can be checked", async () => {
      await open("#bot");
      const posted = await say(".rh d1*4321*2");
      await textOf(".transcript").toContain("8642");
      await speakAs("Ben");
      await textOf(".transcript").not.toContain("8642");
      await speakAs("Ada");
      const revealed = await say(".reveal");
      await goTo("Check a seal");
      await box(".reveal").fill(revealed);
      await textOf(".notice").toContain("One step to go");
      await box("The seal posted").fill(posted);
      await textOf(".notice").toContain("The seal holds");
      await box(".reveal").fill(revealed.replace("= 8642", "= 8643"));
      await textOf(".notice").toContain("does not match");
    });

    test("a log is saved as a file", async () => {
      const page = await open("#bot");
      for (const text of [".log new tomb", ".r 3d1 torches", ".log get tomb"]) await say(text);
      expect(await downloadFrom(page.getByRole("button", { name: /^Save/ }).last())).toContain("torches");
    });
  });

  test("Commands lists every command, and an example leads to the bot", async () => {
    const page = await open("#commands");
    await eventually(() => shown("article").count()).toBe(COMMANDS.length);
    await page.getByRole("searchbox").fill("。ＯＤＤＳ");
    await textOf("h3").toBe(".odds");
    await page.getByRole("link", { name: ".odds 1d20+5>=15" }).click();
    await button("Send").click();
    await textOf(".reply").toContain("55%");
  });

  describe("Set-up", () => {
    const card = (name) => visitor.page.getByRole("region", { name });

    test("it shows what is ready, what is missing and what to paste", async () => {
      const page = await open("#setup");
      await textOf("[role=status]").toContain("The database is ready");
      expect(await card("official").innerText()).toMatch(/Not ready.*QQ_APP_ID.*QQ_APP_SECRET/s);
      expect(await card("official").innerText()).not.toContain(worker.url);
      expect(await card("OneBot").innerText()).toContain("✓ Ready");
      expect(await card("OneBot").innerText()).toContain(`${worker.url.replace("http", "ws")}/onebot`);
      expect(await card("Discord").innerText()).not.toContain(worker.url);
      const invite = await page.getByRole("link", { name: "Add to a server" }).getAttribute("href");
      expect(invite).toMatch(/^https:\/\/discord.com\/.*client_id=900000000000000002/);
      await textOf(".notice").toContain(MARKUP);
      await textOf("h2").toContain("OPERATOR_KEY");
      expect(await page.content()).not.toContain(SETTINGS.ONEBOT_TOKEN);
    });

    test("it says when the database has no tables, and when the server is gone", async () => {
      const bare = await startWorker();
      try {
        await (await bare.database()).exec("DROP TABLE records");
        visitor = await visit(browser, `${bare.url}/#setup`);
        await textOf(".notice.bad").toContain("no tables yet");
        expect(await card("OneBot").innerText()).toContain("ONEBOT_TOKEN");
      } finally {
        await bare.stop();
      }
      await button("Check again").click();
      await textOf("[role=status]").toContain("no report");
    });
  });

  test("typed markup is shown as text", async () => {
    const page = await open(`#odds?e=${encodeURIComponent(MARKUP)}`);
    await textOf(".fault").toContain("<img");
    await goTo("Roll");
    await send("Expression", `d6 see ${MARKUP}`);
    await textOf(".subject").toContain(MARKUP);
    await textOf(".history li").toContain(MARKUP);
    await goTo("Try the bot");
    await send("Message", `.r d6 see ${MARKUP}`);
    await textOf(".reply").toContain(MARKUP);
    await goTo("Check a seal");
    await box(".reveal").fill(`${MARKUP}\nSalt: ${"0".repeat(32)}\nSeal: ${"1".repeat(32)}`);
    await textOf(".notice").toContain(MARKUP);
    expect(await page.locator("main img, main b").count()).toBe(0);
  });

  test("it starts in the browser's language and theme, and remembers a choice", async () => {
    const page = await open("#nonsense?%", { locale: "zh-TW", colorScheme: "dark" });
    const root = () =>
      page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dataset.theme}`);
    await textOf("h1").toBe("擲骰");
    expect(await root()).toBe("zh-TW dark");
    await button("English").click();
    await button("Switch to the light theme").click();
    await page.reload();
    await textOf("h1").toBe("Roll");
    expect(await root()).toBe("en light");
  });

  test("the keyboard alone reaches another part, and lands on its heading", async () => {
    const page = await open("");
    await button("Roll").waitFor();
    for (const key of [...Array(7).fill("Tab"), "Enter"]) await page.keyboard.press(key);
    await textOf("h1:focus").toBe("Odds");
  });

  test.each(["en-US", "zh-CN"])("no part is wider than a small phone, in %s", async (locale) => {
    const page = await open("", { locale, viewport: { width: 320, height: 600 } });
    for (const part of PARTS) {
      const link = `nav a[href="#${part}"]`;
      await page.locator(link).first().click();
      await page.locator(`${link}[aria-current]`).first().waitFor();
      await shown(part === "odds" ? "canvas" : ".card")
        .first()
        .waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), part).toBe(320);
    }
  });
});
