import { afterAll, afterEach, describe, expect, test } from "vitest";
import { eventually } from "../support/mock-server.ts";
import { QQ_ACCESS_TOKEN, QQ_APP_SECRET, qqClient, qqEvent, startQqApi } from "../support/qq.ts";
import { startScriptedWorker } from "./scripted.ts";

const api = await startQqApi();
const worker = await startScriptedWorker(api.settings);
const qq = qqClient(worker, api);
afterAll(() => Promise.all([worker.stop(), api.stop()]));
afterEach(() => api.recover());

const MESSAGES = /\/messages$/;
const TOKEN = /getAppAccessToken$/;
const IN_GUILD = {
  t: "AT_MESSAGE_CREATE",
  more: { guild_id: "61", channel_id: "71", author: { id: "21", username: "ann" } },
};

const tokenCalls = () => api.calls.filter(({ path }) => TOKEN.test(path)).length;
const triesFor = (event) => api.calls.filter(({ body }) => body.msg_id === event.d.id);
const refuse = (err_code, times = 1, status = 400) =>
  api.fail({ status, body: { err_code } }, { times, path: MESSAGES });
const send = async (replies, from) => qq.deliver(qqEvent(await worker.script(replies), from));
const logged = (text) => eventually(() => worker.output.includes(text));

async function heard(content, from) {
  const text = await qq.say(content, from);
  return JSON.parse(text.replaceAll("&gt;", ">"));
}

async function replies(event, count = 1) {
  await eventually(() => api.repliesTo(event).length >= count);
  return api.repliesTo(event);
}

describe("the access token", () => {
  test("is asked for once by a burst of events, may take over four seconds, and serves the next isolate", async () => {
    api.delay(4300, TOKEN);
    await Promise.all(Array.from({ length: 8 }, () => qq.say("x")));
    await worker.restart();
    await qq.say("x");
    expect(tokenCalls()).toBe(1);
  });

  test.each([200, 500])("is renewed on code 11244 with status %d", async (status) => {
    const before = tokenCalls();
    refuse(11244, 1, status);
    const event = await send([{ text: "a" }]);
    await replies(event);
    expect([tokenCalls() - before, triesFor(event).length]).toEqual([1, 2]);
  });

  test("is renewed when it is refused, and when it is about to lapse", async () => {
    await qq.say("x");
    const before = tokenCalls();
    refuse(11244, 1, 401);
    api.fail({ body: { access_token: QQ_ACCESS_TOKEN, expires_in: 30 } }, { times: 1, path: TOKEN });
    await qq.say("x");
    expect(tokenCalls() - before).toBe(1);
    await qq.say("x");
    await qq.say("x");
    expect(tokenCalls() - before).toBe(2);
  });

  test("is not renewed for an address off the allow-list", async () => {
    const before = tokenCalls();
    refuse(40023002, 1, 401);
    const event = await send([{ text: "a" }]);
    await logged("address_not_allowed");
    expect([tokenCalls() - before, triesFor(event).length]).toEqual([0, 1]);
  });

  test("refused with a 200 is logged by its code, and asked for again", async () => {
    refuse(11244, 1, 401);
    api.fail({ body: { code: 100001 } }, { times: 1, path: TOKEN });
    expect(await qq.say(await worker.script([{ text: "a" }]))).toBe("a");
    await logged('"code":"100001"');
  });
});

describe("a message", () => {
  test.each([
    [{}, "/v2/groups/GROUP1/messages", { msg_type: 0, msg_seq: 1 }],
    [{ t: "GROUP_MESSAGE_CREATE" }, "/v2/groups/GROUP1/messages", { msg_type: 0, msg_seq: 1 }],
    [{ group: null }, "/v2/users/USER1/messages", { msg_type: 0, msg_seq: 1 }],
    [IN_GUILD, "/channels/71/messages", {}],
    [{ ...IN_GUILD, t: "DIRECT_MESSAGE_CREATE" }, "/dms/61/messages", {}],
  ])("from %j is answered at %s", async (from, path, fields) => {
    const event = await send([{ text: "a" }, { text: "b" }], from);
    const [reply] = await replies(event);
    expect([reply.path, reply.body]).toEqual([path, { content: "a\nb", msg_id: event.d.id, ...fields }]);
  });

  test("needs no name, role or list of mentions", async () => {
    const message = await heard('\u00a0<@!BOT> /r 10d6&gt;=5 &amp;lt; <faceType=1,faceId="2",ext="">');
    expect(message).toMatchObject({ text: "/r 10d6>=5 &lt;", mentions: [], from: { id: "qq:USER1", name: "" } });
    expect(message).not.toHaveProperty("admin");
  });

  test("names people by their nickname in the group", async () => {
    const author = { member_openid: "ANN", username: "ann", member_nickname: "守秘人" };
    const mentions = [{ member_openid: "BOB", username: "bob", member_nickname: "鲍勃" }];
    expect(await heard(".ra <@BOB>", { more: { author, mentions } })).toMatchObject({
      from: { name: "守秘人" },
      mentions: [{ name: "鲍勃" }],
    });
  });

  test.each([
    ["", {}, ".help"],
    ["<@BOT> ", { t: "GROUP_MESSAGE_CREATE", more: { mentions: [{ id: "BOT", is_you: true }] } }, ".help"],
    ["<@!BOT>", IN_GUILD, ".help"],
    ["", { t: "GROUP_MESSAGE_CREATE" }, ""],
  ])("%j from %j stands for %j", async (content, from, text) => {
    expect((await heard(content, from)).text).toBe(text);
  });

  test("tells who is an admin, in a group and in a guild", async () => {
    const inGuild = (roles) => ({ ...IN_GUILD, more: { ...IN_GUILD.more, member: { roles } } });
    const senders = [
      { role: "owner" },
      { role: "admin" },
      { role: "member" },
      inGuild(["1", "5"]),
      inGuild(["1", "25"]),
    ];
    expect(await Promise.all(senders.map(async (from) => (await heard("x", from)).admin))).toEqual([
      true,
      true,
      false,
      true,
      false,
    ]);
  });

  const bob = { member_openid: "BOB", username: "鲍勃" };
  const AT = "GROUP_AT_MESSAGE_CREATE";
  test.each([
    [AT, "<@BOT> .ra <@BOB>", undefined, ""],
    [AT, "<@BOT> .ra <@BOB>", [], ""],
    [AT, ".ra <@BOB>", undefined, ""],
    [AT, ".ra <@BOB> <@BOT>", [bob], "鲍勃"],
    [AT, ".ra @鲍勃", [bob], "鲍勃"],
    [AT, ".ra", [bob], "鲍勃"],
    ["GROUP_MESSAGE_CREATE", ".ra <@BOB><@BOT>", [bob, { id: "BOT", is_you: true }], "鲍勃"],
  ])("%s %j with the list %j mentions the player and not the bot", async (t, content, mentions, name) => {
    expect(await heard(content, { t, more: { mentions } })).toMatchObject({
      text: ".ra \ufdd0",
      mentions: [{ id: "qq:BOB", name }],
    });
  });

  test("that is long is answered in parts, each with its own number", async () => {
    const parts = await replies(await send([{ text: "侦查70\n".repeat(700) }]), 3);
    expect(parts.map(({ body }) => body.msg_seq)).toEqual([1, 2, 3]);
    expect(parts.map(({ body }) => body.content).join("\n")).toBe("侦查70\n".repeat(700));
  });
});

describe("a reply that fails", () => {
  test.each([429, 500, "never", { status: 400, body: { code: 50055001 } }])(
    "with %j is sent again under the same number",
    async (fault) => {
      api.fail(fault, { times: 1, path: MESSAGES });
      const event = await send([{ text: "a" }]);
      await replies(event);
      expect(triesFor(event).map(({ body }) => body.msg_seq)).toEqual([1, 1]);
    },
  );

  test.each([40034005, 304103, 40034128, 40034024, 304026, 304027])(
    "with %d is sent once as an active message",
    async (code) => {
      refuse(code);
      await send([{ text: `late ${code}` }]);
      expect((await api.waitFor(({ body }) => body.content === `late ${code}`)).body).toEqual({
        msg_type: 0,
        content: `late ${code}`,
      });
    },
  );

  test.each([40054010, 40034028])("for a link (%d) is sent again with no dotted word", async (code) => {
    refuse(code);
    expect((await replies(await send([{ text: "log.txt 3.5" }])))[0].body.content).toBe("log．txt 3.5");
  });

  test("for its length is sent again in halves", async () => {
    refuse(40054007);
    const halves = await replies(await send([{ text: "12345 ".repeat(300) }]), 2);
    expect(halves.map(({ body }) => body.content).join("")).toBe("12345 ".repeat(300));
  });

  test("for its content is replaced by a word that the command was applied", async () => {
    refuse(40034006);
    expect((await replies(await send([{ text: "a" }])))[0].body.content).toContain("指令已执行");
  });

  test("for its content says so in the reply's language", async () => {
    refuse(40034006);
    expect((await replies(await send([{ text: "a", locale: "en" }])))[0].body.content).toContain("was carried out");
  });

  test.each([40054002, 40054003, 40034101, 40054013, 40034100])("with %d is dropped", async (code) => {
    refuse(code);
    const event = await send([{ text: "a" }]);
    await logged(`"code":"${code}"`);
    await qq.say("x");
    expect(triesFor(event)).toHaveLength(1);
  });
});

describe("a private reply", () => {
  const secret = (to, inbox) => [{ text: "secret 42", to, inbox, undelivered: "not delivered" }, { text: "seal" }];
  const whispers = (path) => api.accepted.filter((call) => call.path === path).map(({ body }) => body.content);

  test("goes to the linked private chat", async () => {
    const event = await send(secret("qq:USER1", "qq:INBOX"));
    expect((await replies(event))[0].body.content).toBe("seal");
    expect(whispers("/v2/users/INBOX/messages")).toEqual(["来自群 …OUP1：\nsecret 42"]);
  });

  test("falls back to the sender's own id when the linked platform is not set up", async () => {
    await replies(await send(secret("qq:SELF", "discord:1"), { user: "SELF" }));
    expect(whispers("/v2/users/SELF/messages")).toEqual(["来自群 …OUP1：\nsecret 42"]);
  });

  test("in a guild goes to a private chat within it", async () => {
    const [whisper, seal] = await replies(await send(secret("qq:21"), IN_GUILD), 2);
    expect([whisper.path, whisper.body.content, seal.body.content]).toEqual([
      "/dms/DM21/messages",
      "来自群 …71：\nsecret 42",
      "seal",
    ]);
  });

  test("that is refused is reported in the group, without its text", async () => {
    refuse(40054013);
    expect((await replies(await send(secret("qq:USER1"))))[0].body.content).toBe(
      "seal\nnot delivered\n请先加骰子为好友，才能收到私聊。",
    );
  });
});

describe("a notice", () => {
  test("answers the newest message under a fresh number, and a repeat counts as sent", async () => {
    const { route } = await heard("x");
    for (const nth of [1, 2, 2]) expect(await worker.announce(route, { text: `timeout ${nth}` }, nth)).toBe(true);
    const notices = api.repliesTo({ d: { id: route.messageId } }).slice(1);
    expect(notices.map(({ body }) => body.content)).toEqual(["timeout 1", "timeout 2"]);
  });

  test("past the fifth reply becomes an active message, if the group allows those", async () => {
    const { route } = await heard("x", { group: "SPENT" });
    for (const nth of [1, 2, 3, 4, 5]) expect(await worker.announce(route, { text: "timeout" }, nth)).toBe(true);
    expect(api.accepted.at(-1).body).toEqual({ msg_type: 0, content: "timeout" });
    refuse(40034128);
    refuse(40034105);
    expect(await worker.announce(route, { text: "timeout" }, 6)).toBe(false);
  });

  test.each([429, 500, "never"])("that gets %s is false", async (fault) => {
    const { route } = await heard("x");
    api.fail(fault);
    expect(await worker.announce(route, { text: "timeout" })).toBe(false);
  });

  test("that awaits review counts as sent", async () => {
    const { route } = await heard("x", IN_GUILD);
    api.fail({ status: 202, body: { code: 304023 } });
    expect(await worker.announce(route, { text: "@ann", ping: { id: "qq:21", name: "ann" } })).toBe(true);
    expect(api.calls.at(-1).body.content).toBe('<qqbot-at-user id="21" />');
  });
});

test("the failures were logged, with no secret and no hidden result", () => {
  expect(worker.output).toContain("qq_send_failed");
  for (const secret of [QQ_APP_SECRET, QQ_ACCESS_TOKEN, "secret 42", "Uncaught"])
    expect(worker.output).not.toContain(secret);
});
