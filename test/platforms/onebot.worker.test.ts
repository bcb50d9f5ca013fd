import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { eventually } from "../support/mock-server.ts";
import {
  connectOneBot,
  ONEBOT_TOKEN,
  onebotClient,
  onebotEvent,
  onebotText,
  startOneBotApi,
} from "../support/onebot.ts";
import { startScriptedWorker } from "./scripted.ts";

const api = await startOneBotApi();
const worker = await startScriptedWorker(api.settings);
const onebot = onebotClient(worker);
afterAll(() => Promise.all([worker.stop(), api.stop()]));
afterEach(() => {
  api.recover();
  api.calls.length = 0;
});

const SECRET = [{ text: "secret 42", to: "onebot:200001", undelivered: "not delivered" }, { text: "seal" }];

const WHISPER = "来自群 700001：\nsecret 42";
const UNDELIVERED = "seal\nnot delivered\n请先加骰子为好友，才能收到私聊。";

const heard = async (message, more) => JSON.parse(await onebot.deliver({ ...onebotEvent(""), message, ...more }));
const text = (content) => ({ type: "text", data: { text: content } });
const at = (qq) => ({ type: "at", data: { qq } });

async function connect(options) {
  const client = await connectOneBot(worker, options);
  onTestFinished(() => client.close());
  return client;
}

describe("an event", () => {
  test.each([
    ["[CQ:at,qq=100001] .r d6 &#91;a&#93; &amp;#91;", ".r d6 [a] &#91;"],
    [[at("100001"), text(" .r [CQ:at,qq=5] &amp;")], ".r [CQ:at,qq=5] &amp;"],
    ["[CQ:reply,id=3][CQ:at,qq=5] [CQ:at,qq=100001] .r[CQ:face,id=1]", ".r"],
    [[{ type: "image" }, text(".r\ufdd0 "), at("all")], ".r @all"],
  ])("%j is read as %j", async (message, expected) => {
    expect(await heard(message)).toMatchObject({ text: expected, mentions: [] });
  });

  test("mentions a player in either format", async () => {
    expect(await heard(".ra [CQ:at,qq=5,name=@a&#44;b=c]")).toMatchObject({
      text: ".ra \ufdd0",
      mentions: [{ id: "onebot:5", name: "a,b=c" }],
    });
    expect((await heard([text(".ra"), at(6)])).mentions).toEqual([{ id: "onebot:6", name: "" }]);
  });

  test("names a mention as that person was last seen in the group, without asking", async () => {
    await onebot.say("x", { user: 31, name: "old" });
    await onebot.say("x", { user: 31, name: "鲍勃" });
    await onebot.say("x", { user: 31, name: "elsewhere", group: 2 });
    expect((await heard([text(".ra"), at(31)])).mentions).toEqual([{ id: "onebot:31", name: "鲍勃" }]);
    expect(api.calls).toEqual([]);
  });

  test("asks the client once for a name that it has not seen, and only for a command", async () => {
    api.fail({ body: { retcode: 0, data: { card: "", nickname: "Mira" } } });
    const nameIn = async (words) => (await heard([text(words), at(32)])).mentions[0].name;
    expect([await nameIn("hello"), await nameIn(".ra"), await nameIn(".ra")]).toEqual(["", "Mira", "Mira"]);
    expect(api.calls.map(({ path, body }) => [path, body])).toEqual([
      ["/get_group_member_info", { group_id: 700001, user_id: 32 }],
    ]);
  });

  test("is answered without a name if the client is silent", async () => {
    api.fail("never");
    expect((await heard([text(".ra"), at(33)])).mentions).toEqual([{ id: "onebot:33", name: "" }]);
  });

  test("that only mentions the bot asks for the menu", async () => {
    expect((await heard([at(100001), text(" ")])).text).toBe(".help");
    expect(await onebot.say([{ type: "reply", data: { id: 1 } }, at(100001)])).toBe("");
  });

  test("names its sender by group card, then nickname, and needs neither", async () => {
    expect(await heard("x", { sender: { card: "KP", nickname: "Mira", role: "owner" } })).toMatchObject({
      from: { name: "KP" },
      admin: true,
    });
    expect(await heard("x", { sender: { card: "", nickname: "Mira", role: "member" } })).toMatchObject({
      from: { name: "Mira" },
      admin: false,
    });
    const bare = await heard("x", { sender: null, time: 1, user_id: "7", message_id: undefined });
    expect([bare.from, bare.admin]).toEqual([{ id: "onebot:7", name: "" }, undefined]);
  });

  test("keeps its id when it is delivered again, but not when its number is used for another message", async () => {
    const idOf = async (message, more) => (await heard(message, { message_id: -5, time: 9, ...more })).eventId;
    const ids = [
      await idOf("a"),
      await idOf("a"),
      await idOf("b"),
      await idOf("a", { user_id: 8 }),
      await idOf("a", { time: 10 }),
    ];
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3, 4]);
  });

  test("from the bot's own account is ignored", async () => {
    expect(await onebot.say("x", { user: 100001 })).toBe("");
  });
});

describe("by HTTP", () => {
  test("the quick reply is segments, with a mention only for the ping", async () => {
    const name = await worker.script([{ text: "[CQ:at,qq=all] @ann!", ping: { id: "onebot:5", name: "ann" } }]);
    const answer = await (await onebot.post(onebotEvent(name))).json();
    expect(answer).toEqual({ reply: [text("[CQ:at,qq=all] "), at("5"), text("!")], at_sender: false });
  });

  test("a private reply goes through the HTTP API, naming no group", async () => {
    expect(await onebot.say(await worker.script(SECRET))).toBe("seal");
    expect(api.calls.map(({ path, body }) => [path, body])).toEqual([
      ["/send_private_msg", { user_id: 200001, message: [text(WHISPER)] }],
    ]);
  });

  test("a private reply names its group as the client does, and may take over four seconds", async () => {
    api.delay(4500);
    expect(await onebot.deliver({ ...onebotEvent(await worker.script(SECRET)), group_name: "周五团" })).toBe("seal");
    expect(onebotText(api.calls[0].body.message)).toBe("来自群 周五团 (700001)：\nsecret 42");
  });

  test("a private reply goes down the account's WebSocket if that is open", async () => {
    const client = await connect();
    expect(await onebot.say(await worker.script(SECRET))).toBe("seal");
    expect([client.actions.map(({ text }) => text), api.calls]).toEqual([[WHISPER], []]);
  });

  test.each([403, 500, "never", { body: { status: "failed", retcode: 1200 } }])(
    "a private reply that gets %j is reported",
    async (fault) => {
      api.fail(fault);
      expect(await onebot.say(await worker.script(SECRET))).toBe(UNDELIVERED);
    },
  );

  test("a long reply is sent in parts, or else whole as the quick reply", async () => {
    const long = "侦查70\n".repeat(700);
    const name = await worker.script([{ text: long }]);
    expect(await onebot.say(name)).toBe("");
    expect(api.calls.map(({ body }) => onebotText(body.message)).join("\n")).toBe(long);
    api.fail(500);
    expect(await onebot.say(name)).toBe(long);
  });
});

describe("by WebSocket", () => {
  test("frames that are no message leave it open", async () => {
    const client = await connect();
    for (const frame of [
      "{",
      "null",
      "x".repeat(300_000),
      { post_type: "meta_event" },
      { echo: "unknown", retcode: 0 },
    ])
      client.send(frame);
    client.socket.send(Buffer.from(JSON.stringify(onebotEvent(await worker.script([{ text: "binary" }])))));
    await client.waitFor(({ text }) => text === "binary");
    expect(client.actions).toMatchObject([{ action: "send_group_msg", params: { group_id: 700001 } }]);
  });

  test("one person's commands run in order, and hold up nobody else's", async () => {
    const client = await connect();
    const [slow, quick] = [
      await worker.script([{ text: "slow" }], { delay: 1500 }),
      await worker.script([{ text: "quick" }]),
    ];
    client.send(onebotEvent(slow));
    client.send(onebotEvent(quick));
    client.send(onebotEvent(quick, { user: 9 }));
    await eventually(() => client.actions.length === 3);
    expect(client.actions.map(({ text }) => text)).toEqual(["quick", "slow", "quick"]);
  });

  test.each([1200, null])(
    "a private reply that gets retcode %s is reported, and not sent a second way",
    async (retcode) => {
      const client = await connect({ account: 100009 });
      client.retcode = retcode;
      expect(await client.say(await worker.script(SECRET))).toBe(UNDELIVERED);
      expect(api.calls).toEqual([]);
    },
  );

  test("a new connection replaces the account's old one, and no other account's", async () => {
    const [old, other] = [await connect(), await connect({ account: 100002 })];
    const fresh = await connect();
    await eventually(() => old.socket.readyState !== old.socket.OPEN);
    old.socket.terminate();
    const name = await worker.script([{ text: "a" }]);
    expect([await fresh.say(name), await other.say(name), old.actions]).toEqual(["a", "a", []]);
  });

  test("a client with two sockets gets its actions on the API one", async () => {
    const [actions, events] = [await connect({ role: "API" }), await connect({ role: "Event" })];
    events.send(onebotEvent(await worker.script([{ text: "a" }])));
    await actions.waitFor(({ text }) => text === "a");
    expect(events.actions).toEqual([]);
  });

  test("it is still answered after the object has hibernated", async () => {
    const client = await connect({ account: 100003 });
    await new Promise((resolve) => setTimeout(resolve, 11_000));
    expect(await client.say(await worker.script([{ text: "awake" }]))).toBe("awake");
  });
});

test("a notice takes the WebSocket, then the HTTP API, and is otherwise false", async () => {
  const { route } = await heard("x");
  const client = await connect();
  expect(await worker.announce(route, { text: "one" })).toBe(true);
  await client.close();
  expect(await worker.announce(route, { text: "two" })).toBe(true);
  expect([client.actions.map(({ text }) => text), api.calls.map(({ body }) => body)]).toEqual([
    ["one"],
    [{ group_id: 700001, message: [text("two")] }],
  ]);
  api.fail(429);
  expect(await worker.announce(route, { text: "three" })).toBe(false);
});

test("the failures were logged, with no token and no hidden result", () => {
  expect(worker.output).toContain("onebot_api_failed");
  for (const secret of [ONEBOT_TOKEN, "secret 42", "Uncaught"]) expect(worker.output).not.toContain(secret);
});
