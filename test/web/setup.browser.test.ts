import { once } from "node:events";
import { createServer, request } from "node:http";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startDiscordPortal } from "../api/stand-ins.ts";
import { DISCORD_BOT_TOKEN, discordClient } from "../support/discord.ts";
import { connectOneBot } from "../support/onebot.ts";
import { OPERATOR_KEY, signInLink } from "../support/operator.ts";
import { QQ_APP_ID, QQ_APP_SECRET, qqClient, startQqApi } from "../support/qq.ts";
import { startWorker } from "../support/worker.ts";
import { findChromium, launch, visit } from "./browser.ts";

describe.skipIf(findChromium() === undefined && process.env.REQUIRE_BROWSER !== "1")("set-up in Chromium", () => {
  let discord;
  let qq;
  let worker;
  let browser;
  let page;
  let problems;
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const sees = (text) => page.getByText(text).first().waitFor();

  beforeAll(async () => {
    [discord, qq, browser] = await Promise.all([startDiscordPortal(), startQqApi(), launch()]);
    worker = await startWorker({ settings: { OPERATOR_KEY, DISCORD_API_BASE: discord.url, QQ_API_BASE: qq.url } });
    ({ page, problems } = await visit(browser, `${worker.url}/#setup`));
  });
  afterAll(() => Promise.all([browser?.close(), worker?.stop(), discord?.stop(), qq?.stop()]));

  test("a wrong key is refused, and the link signs in and leaves the address", async () => {
    await page.getByLabel("Operator key").fill("not-the-operator-key");
    await press("Sign in");
    await sees("not this bot's OPERATOR_KEY");
    await page.goto(signInLink(worker));
    await sees("Sign out");
    await expect.poll(() => page.url(), { timeout: 20_000 }).not.toContain(OPERATOR_KEY);
  });

  test("the bot token alone leads to an answered /r", async () => {
    await page.getByLabel("Bot token").fill(DISCORD_BOT_TOKEN);
    await press("Connect Discord");
    await sees(`Discord sends its commands to ${worker.url}/discord`);
    await sees("Test <b>dice</b>");
    expect(await page.getByRole("link", { name: "Add to a server" }).getAttribute("href")).toContain("client_id=9");
    expect((await discordClient(worker).slash("r", { expr: "3d1" })).text).toMatch(/3\**$/);
    expect(await page.getByLabel("Bot token").inputValue()).toBe("");
  });

  test("the AppID and AppSecret lead to an answer on QQ", async () => {
    await page.getByLabel("AppID").fill(QQ_APP_ID);
    await page.getByLabel("AppSecret").fill("wrong");
    await press("Connect QQ");
    await sees("QQ does not accept this AppID and AppSecret (code 100016)");
    await page.getByLabel("AppSecret").fill(QQ_APP_SECRET);
    await press("Connect QQ");
    await sees("QQ accepted");
    await sees(`${worker.url}/qq`);
    expect(await qqClient(worker, qq).say(".r 3d1")).toMatch(/= 3$/);
  });

  test("a OneBot client connects with the token, and plays the game and language that are chosen", async () => {
    await page.getByRole("checkbox", { name: /D&D|Dungeons/ }).check();
    await page.getByLabel("Language of replies").selectOption("en");
    await press("Save");
    await sees("Saved.");
    await press("Make a token");
    const token = await page.getByText(/^[\da-f]{48}$/).innerText();
    const client = await connectOneBot(worker, { token });
    expect(await client.say(".r")).toMatch(/rolls D20/i);
    await sees("A client is connected as 100001");
    await page.reload();
    await sees("Make a new token");
    expect(await page.content()).not.toContain(token);
    await client.close();
    // The page's own test of the firewall is refused as unsigned, which Chromium logs.
    expect(problems.filter((problem) => !problem.includes("401"))).toEqual([]);
  });

  test("it fits a small phone", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await page.getByText("A firewall").count()).toBe(0);
  });

  test("it warns of a firewall that turns away requests with no User-Agent", async () => {
    const firewall = createServer((incoming, outgoing) => {
      const { method, headers, url } = incoming;
      if (headers["user-agent"] === undefined) return outgoing.writeHead(403).end();
      const passBack = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      return incoming.pipe(request(worker.url + url, { method, headers }, passBack));
    });
    await once(firewall.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => firewall.close());
    await page.goto(signInLink({ url: `http://127.0.0.1:${firewall.address().port}` }));
    await sees("A firewall turned away a test request to /onebot");
  });
});
