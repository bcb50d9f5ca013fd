import { afterAll, afterEach, describe, expect, test } from "vitest";
import { DISCORD_APPLICATION_ID, DISCORD_BOT_TOKEN, discordClient, startDiscordApi } from "../support/discord.ts";
import { eventually } from "../support/mock-server.ts";
import { startScriptedWorker } from "./scripted.ts";

const api = await startDiscordApi();
const worker = await startScriptedWorker(api.settings);
const discord = discordClient(worker);
afterAll(() => Promise.all([worker.stop(), api.stop()]));
afterEach(() => api.recover());

const SLOW = { delay: 2300 };
const SECRET = { text: "secret 42", to: "discord:201", undelivered: "not delivered" };
const SEAL = { text: "seal" };

const say = async (replies, options, from) => discord.say(await worker.script(replies, options), from);
const press = async (replies, options) =>
  discord.press({ type: 2, custom_id: `1|0||${await worker.script(replies, options)}` });
const heard = async (text, from) => JSON.parse((await discord.say(text, from)).text);
const brief = ({ method, body }) => [method, body.content, body.flags];

async function sent({ token }, count) {
  await eventually(() => api.sentWith(token).length >= count);
  return api.sentWith(token);
}

describe("who is speaking", () => {
  const member = (permissions) => ({
    more: { member: { user: { id: "1", username: "u", global_name: "g" }, nick: "n", permissions } },
  });
  const elsewhere = (channel) => ({
    channel: null,
    more: { context: 2, channel, authorizing_integration_owners: { 1: "201" } },
  });

  test.each([
    ["8", true],
    ["16", true],
    ["32", true],
    ["2251799813685191", false],
    ["1152921504606847008", true],
    [undefined, undefined],
  ])("permissions %s make admin %s", async (permissions, admin) => {
    const message = await heard("x", member(permissions));
    expect([message.admin, message.from]).toEqual([admin, { id: "discord:1", name: "n" }]);
  });

  test("only the bot's own chat is private", async () => {
    expect((await heard("x", { channel: null })).channel).toBeUndefined();
    expect(await heard("x", elsewhere({ id: "5201", type: 1 }))).toMatchObject({
      channel: "discord:5201",
      admin: true,
    });
    expect(await heard("x", elsewhere({ id: "5201", type: 3, owner_id: "9" }))).toMatchObject({
      admin: false,
      route: { present: false },
    });
  });

  test("the language is Chinese if the user's or the server's is", async () => {
    const localeOf = async (locale, guild_locale) => (await heard("x", { locale, more: { guild_locale } })).locale;
    expect([await localeOf("zh-TW", "en-US"), await localeOf("en-GB", "zh-CN"), await localeOf("fr", "de")]).toEqual([
      "zh-TW",
      "zh-CN",
      "en",
    ]);
  });

  test("a mention becomes a person, but not the bot's own or a typed mark", async () => {
    const message = await heard(`<@${DISCORD_APPLICATION_ID}>ra\ufdd1 <@!77> <:orc:5>`);
    expect(message).toMatchObject({ text: "ra \ufdd0 :orc:", mentions: [{ id: "discord:77", name: "" }] });
  });
});

describe.concurrent("a slow answer", () => {
  test("is deferred, and then filled in", async () => {
    const first = await say([{ text: "late" }, { text: "more" }], SLOW);
    expect([first.type, first.ephemeral]).toEqual([5, false]);
    const calls = await sent(first, 2);
    expect(calls.map(brief)).toEqual([
      ["PATCH", "late", undefined],
      ["POST", "more", undefined],
    ]);
    expect(calls[0].path).toMatch(/\/messages\/@original$/);
    expect(calls[0].body.allowed_mentions).toEqual({ parse: [] });
  });

  test("to a hidden roll is deferred ephemerally, and its seal is public", async () => {
    const first = await say([SECRET, SEAL], { ...SLOW, secret: true });
    expect([first.type, first.ephemeral]).toEqual([5, true]);
    expect((await sent(first, 2)).map(brief)).toEqual([
      ["PATCH", "secret 42", undefined],
      ["POST", "seal", undefined],
    ]);
  });

  test("that turns out private never fills in a public response", async () => {
    const first = await say([SECRET], SLOW);
    expect((await sent(first, 2)).map(brief)).toEqual([
      ["PATCH", "Answered below.", undefined],
      ["POST", "secret 42", 64],
    ]);
  });

  test("that turns out public is not kept from the channel", async () => {
    const first = await say([SEAL], { ...SLOW, secret: true });
    expect((await sent(first, 2)).map(brief)).toEqual([
      ["PATCH", "Answered below.", undefined],
      ["POST", "seal", undefined],
    ]);
  });

  test("to a press edits the pressed message only if it replaces it", async () => {
    const [board, secret] = await Promise.all([
      press([{ text: "board", replaces: true }], SLOW),
      press([{ ...SECRET, replaces: true }], SLOW),
    ]);
    expect([board.type, secret.type]).toEqual([6, 6]);
    expect((await sent(board, 1)).map(brief)).toEqual([["PATCH", "board", undefined]]);
    expect((await sent(secret, 1)).map(brief)).toEqual([["POST", "secret 42", 64]]);
  });
});

describe("a press", () => {
  test("replaces its message, clearing the controls, and a command never does", async () => {
    const first = await press([{ text: "news" }, { text: "over", replaces: true }]);
    expect(first).toMatchObject({ type: 7, data: { content: "over", components: [] } });
    expect((await sent(first, 1)).map(brief)).toEqual([["POST", "news", undefined]]);
    expect((await say([{ text: "over", replaces: true }])).type).toBe(4);
  });

  test("leaves its message alone for a refusal or a private reply", async () => {
    for (const reply of [SECRET, { text: "no", refusal: true }])
      expect(await press([{ ...reply, replaces: true }])).toMatchObject({ type: 4, ephemeral: true });
  });

  test("brings back the stamp and the chosen command", async () => {
    const menu = { kind: "menu", placeholder: "pick", stamp: "k|1", choices: [{ label: "one", command: "a|b" }] };
    const { controls } = await say([{ text: "board", controls: [menu] }]);
    const { text } = await discord.press(controls[0], { value: controls[0].options[0].value });
    expect(JSON.parse(text)).toMatchObject({ text: "a|b", stamp: "k|1" });
  });
});

describe("when Discord fails", () => {
  const WEBHOOKS = /^\/webhooks\//;

  test.each([500, { status: 429, body: { retry_after: 0.05 } }])(
    "a follow-up that gets %j is tried again",
    async (fault) => {
      api.fail(fault, { times: 1, path: WEBHOOKS });
      expect((await sent(await say([SECRET, SEAL]), 1)).map(brief)).toEqual([["POST", "seal", undefined]]);
    },
  );

  test("a follow-up that gets 404 is not tried again, and the bot posts it", async () => {
    api.fail(404, { path: WEBHOOKS });
    const { token } = await say([SECRET, SEAL], {}, { channel: "802" });
    await api.waitFor(({ path, body }) => path === "/channels/802/messages" && body.content === "seal");
    expect(api.calls.filter(({ path }) => path.includes(token))).toHaveLength(1);
  });

  test("the bot posts what is public, and never what is private", async () => {
    api.fail(401, { path: WEBHOOKS });
    await say([{ text: "first" }, SECRET, SEAL], {}, { channel: "801" });
    await api.waitFor(({ path, body }) => path === "/channels/801/messages" && body.content === "seal");
    const posted = api.calls.filter(({ path }) => path === "/channels/801/messages");
    expect(posted.map(({ body }) => body.content)).toEqual(["not delivered", "seal"]);
  });

  test("a private follow-up is withheld while a public response is still to be filled in", async () => {
    api.fail(400, { path: /@original$/ });
    const first = await say([SECRET, SEAL], SLOW);
    expect((await sent(first, 2)).map(({ body }) => body.content)).toEqual(["seal", "not delivered"]);
  });

  test("a file that is refused is owned up to", async () => {
    api.fail(413, { times: 1, path: /@original$/ });
    const first = await say([{ text: "here", file: { name: "a.txt", mediaType: "text/plain", content: "a" } }]);
    expect((await sent(first, 1))[0].body.content).toBe("The file could not be sent.");
  });
});

test("a reply for someone else goes to their private chat", async () => {
  const first = await say([{ ...SECRET, to: "discord:333" }, SEAL]);
  expect(first.text).toBe("seal");
  expect(api.accepted.filter(({ path }) => path === "/channels/5333/messages").map(brief)).toEqual([
    ["POST", "secret 42", undefined],
  ]);
});

describe("a notice", () => {
  const notice = { text: "timed out\n@a_b to play", ping: { id: "discord:202", name: "a_b" } };
  const byBot = (channel) => api.accepted.filter(({ path }) => path === `/channels/${channel}/messages`);

  test("follows the interaction, and pings one person", async () => {
    const { route } = await heard("x");
    expect(await worker.announce(route, notice)).toBe(true);
    expect(api.sentWith(route.token)).toMatchObject([
      { body: { content: "timed out\n<@202> to play", allowed_mentions: { parse: [], users: ["202"] } } },
    ]);
  });

  test.each([429, 500, "never"])("is posted by the bot when the token gets %s", async (fault) => {
    const { route } = await heard("x", { channel: `9${fault}` });
    api.fail(fault, { path: /^\/webhooks\// });
    expect(await worker.announce(route, notice)).toBe(true);
    expect(byBot(`9${fault}`)).toHaveLength(1);
  });

  test("spares a dead token, and a channel that the bot is not in", async () => {
    const route = { ...(await heard("x", { channel: "902" })).route, at: Date.now() - 16 * 60_000 };
    expect(await worker.announce({ ...route, present: false }, notice)).toBe(false);
    expect(await worker.announce(route, notice)).toBe(true);
    expect([api.sentWith(route.token).length, byBot("902").length]).toEqual([0, 1]);
  });

  test("is false when nothing gets through, when it is private, and on a route that means nothing", async () => {
    const { route } = await heard("x");
    expect(await worker.announce(route, SECRET)).toBe(false);
    expect(await worker.announce({ platform: "irc" }, notice)).toBe(false);
    api.fail(500);
    expect(await worker.announce(route, notice)).toBe(false);
  });
});

test("the failures were logged, with no token and no hidden result", () => {
  expect(worker.output).toContain("discord_send_failed");
  for (const secret of [DISCORD_BOT_TOKEN, "interaction-token", "secret 42"])
    expect(worker.output).not.toContain(secret);
});
