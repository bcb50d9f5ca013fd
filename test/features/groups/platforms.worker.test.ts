import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { discordClient, startDiscordApi } from "../../support/discord.ts";
import { connectOneBot, ONEBOT_ACCOUNT, onebotClient, startOneBotApi } from "../../support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "../../support/operator.ts";
import { qqClient, startQqApi } from "../../support/qq.ts";
import { startWorker } from "../../support/worker.ts";

const apis = await Promise.all([startOneBotApi(), startQqApi(), startDiscordApi()]);
const [onebotApi, qqApi, discordApi] = apis;
const settings = Object.assign(
  { SUPERUSERS: "onebot:1,discord:1" },
  OPERATOR_SETTINGS,
  ...apis.map((api) => api.settings),
);
const worker = await startWorker({ settings });
const [onebot, qq, discord, call] = [
  onebotClient(worker),
  qqClient(worker, qqApi),
  discordClient(worker),
  await signIn(worker),
];
afterAll(async () => {
  await worker.stop();
  await Promise.all(apis.map((api) => api.stop()));
});

const OPERATOR = { user: 1, group: null };
let clock = 0;
const event = (user, more) => ({ time: ++clock, self_id: ONEBOT_ACCOUNT, user_id: user, ...more });
const befriend = (user) => event(user, { post_type: "request", request_type: "friend", flag: `f|${user}` });
const invite = (user, group, how = "invite") =>
  event(user, { post_type: "request", request_type: "group", sub_type: how, group_id: group, flag: `g| ${group}` });
const join = (user, group) => event(user, { post_type: "notice", notice_type: "group_increase", group_id: group });
const rule = (kind, id, standing) => call("PUT", "/groups/standing", { kind, id, standing });
const inbox = async () => (await call("GET", "/groups/inbox")).body;
const called = async (path, matches = () => true) =>
  (await onebotApi.waitFor((each) => each.path === path && matches(each.body))).body;

async function approval(request) {
  const response = await onebot.post(request);
  return response.status === 204 ? undefined : (await response.json()).approve;
}

describe("OneBot's requests", () => {
  test("friends are accepted, and invitations only from superusers and the trusted", async () => {
    await onebot.say(".ban trust QQ:2", OPERATOR);
    await onebot.say(".ban add QQ:3 群13", OPERATOR);
    const cases = [
      [befriend(4), true],
      [befriend(3), false],
      [invite(1, 11), true],
      [invite(2, 12), true],
      [invite(2, 13), false],
      [invite(3, 14), false],
      [invite(1, 15, "add"), undefined],
    ];
    for (const [request, expected] of cases) expect(await approval(request)).toBe(expected);
    expect((await inbox()).requests).toEqual([]);
  });

  test("another's invitation waits, and stays if the client does not take the answer", async () => {
    expect(await approval(invite(4, 16))).toBeUndefined();
    await called("/send_private_msg", ({ message }) => message[0].data.text.includes(".inbox accept QQ-Group:16"));
    const accept = () => call("POST", "/groups/inbox/requests", { channel: "onebot:16", accept: true });
    onebotApi.fail(500, { times: 1, path: /set_group_add_request/ });
    expect((await accept()).status).toBe(502);
    expect((await inbox()).requests).toMatchObject([{ channel: "onebot:16", from: "onebot:4" }]);
    expect((await accept()).status).toBe(200);
    expect(await called("/set_group_add_request")).toEqual({ flag: "g| 16", sub_type: "invite", approve: true });
    expect((await inbox()).requests).toEqual([]);
  });

  test("both are settings, and a waiting request can be settled in chat", async () => {
    await call("PUT", "/groups/inbox/policies", { friends: "ask", invitations: "decline" });
    expect([await approval(befriend(55555)), await approval(invite(5, 17))]).toEqual([undefined, false]);
    await onebot.say(".inbox 拒绝 55555", OPERATOR);
    expect(await called("/set_friend_add_request")).toEqual({ flag: "f|55555", approve: false });
    await onebot.say(".inbox invitations ask", OPERATOR);
    await onebot.say(".inbox friends accept", OPERATOR);
  });

  test("one person can have five waiting", async () => {
    for (let group = 20; group < 27; group++) await approval(invite(6, group));
    expect((await inbox()).requests).toHaveLength(5);
  });
});

test("on the socket, a group is greeted once, members are welcomed when asked, and a banned group is left", async () => {
  const client = await connectOneBot(worker);
  const said = (group) => client.actions.filter(({ params }) => params.group_id === group).map(({ text }) => text);
  client.send(befriend(7));
  expect((await client.waitFor(({ action }) => action === "set_friend_add_request")).params.approve).toBe(true);
  client.send(join(ONEBOT_ACCOUNT, 30));
  await client.waitFor(({ text }) => text.includes("大家好"));
  client.send(join(ONEBOT_ACCOUNT, 30));
  await onebot.post(join(8, 30));
  await client.say(".welcome set 欢迎{@}，$& [CQ:at,qq=all]", { group: 30, role: "admin" });
  const arrival = join(9, 30);
  for (const each of [arrival, arrival, join(3, 30)]) client.send(each);
  await client.waitFor(({ text }) => text.startsWith("欢迎@9"));
  client.send(join(ONEBOT_ACCOUNT, 13));
  expect((await client.waitFor(({ action }) => action === "set_group_leave")).params.group_id).toBe(13);
  await client.say(".ping", { group: 30 });
  expect(said(30).slice(2)).toEqual(["欢迎@9，$& [CQ:at,qq=all]", "Pong！骰子在线。"]);
  await client.close();
});

test("a banned person who floods is not even told to slow down", async () => {
  const strict = await startWorker({ settings: { ...settings, COMMANDS_PER_MINUTE: "2" } });
  onTestFinished(() => strict.stop());
  const { say } = onebotClient(strict);
  await say(".ban add QQ:70", OPERATOR);
  for (let sent = 0; sent < 4; sent++) expect(await say(".r", { user: 70 })).toBe("");
});

test("official QQ is greeted once, in answer to the event, and its removal is noted", async () => {
  const notice = (t, id) => qq.deliver({ op: 0, id, t, d: { group_openid: "NEW", op_member_openid: "U" } });
  const isPresent = async () => (await call("GET", "/groups")).body.groups.find(({ id }) => id === "qq:NEW").present;
  await notice("GROUP_ADD_ROBOT", "first");
  await notice("GROUP_ADD_ROBOT", "second");
  await qq.say(".ping", { group: "NEW" });
  await qqApi.waitFor(({ body }) => body.event_id);
  expect(qqApi.accepted.flatMap(({ body }) => body.event_id ?? [])).toEqual(["first"]);
  expect(await isPresent()).toBe(true);
  await notice("GROUP_DEL_ROBOT", "third");
  expect(await isPresent()).toBe(false);
});

describe("the page's routes", () => {
  test("groups come from the platforms and from records, and a platform's silence is told", async () => {
    await onebot.say(".set dnd", { group: 41, role: "admin" });
    onebotApi.fail(
      { body: { retcode: 0, data: [{ group_id: 40, group_name: "夜谈" }] } },
      { times: 1, path: /get_group_list/ },
    );
    const { groups, people, unanswered } = (await call("GET", "/groups")).body;
    expect(groups[0]).toMatchObject({ id: "onebot:40", name: "夜谈", present: true });
    expect(groups.map(({ id }) => id)).toContain("onebot:41");
    expect(people.map(({ standing }) => standing).sort()).toEqual(["banned", "superuser", "superuser", "trusted"]);
    expect(unanswered).toEqual(["Discord"]);
  });

  test("a banned server is left, and only a superuser is answered there", async () => {
    expect((await rule("person", "discord:1", "banned")).status).toBe(409);
    await rule("group", "discord:server:601", "banned");
    await discordApi.waitFor(({ method, path }) => method === "DELETE" && path === "/users/@me/guilds/601");
    expect(await discord.slash("group ping")).toMatchObject({
      ephemeral: true,
      text: "The bot is not taking this command.",
    });
    await discord.slash("operator ban", { action: "rm", id: "here" }, { user: "1" });
    expect((await discord.slash("group ping")).text).toContain("Pong");
  });

  test("a message is answered where it was written", async () => {
    await onebot.say(".send 救命", { user: 50, group: 51 });
    const [{ number }] = (await inbox()).letters;
    expect((await call("POST", `/groups/inbox/letters/${number}`, { answer: "来了" })).status).toBe(200);
    const { message } = await called("/send_group_msg", ({ group_id }) => group_id === 51);
    expect(message[0].data.text).toBe("骰主回复 u50（“救命”）：\n来了");
    expect((await inbox()).letters[0].answer).toBe("来了");
  });

  test("deleting data needs a confirmation, reaches only its subject, and lifts no ban", async () => {
    const db = await worker.database();
    const count = (column, id) =>
      db.prepare(`select count(*) as n from records where ${column} = ?`).bind(id).first("n");
    await onebot.say(".st 力量50", { user: 60, group: 60 });
    await onebot.say(".set dnd", { user: 61, group: 60, role: "admin" });
    await rule("person", "onebot:60", "banned");
    const erase = (kind, id, confirmed) => call("POST", "/groups/erase", { kind, id, confirmed });
    expect((await erase("person", "onebot:60")).status).toBe(400);
    expect(await count("owner", "onebot:60")).toBeGreaterThan(0);
    await erase("person", "onebot:60", true);
    expect([await count("owner", "onebot:60"), await count("channel", "onebot:60")]).toEqual([0, 1]);
    expect(await onebot.say(".r", { user: 60 })).toBe("");
    const counted = async (kind) => (await call("GET", "/usage")).body.month[kind].find(({ id }) => id === "onebot:60");
    expect((await counted("people"))?.name ?? "").toBe("");
    expect(await counted("groups")).toMatchObject({ name: "60" });
    await erase("group", "onebot:60", true);
    expect(await counted("groups")).toBeUndefined();
    expect(await count("channel", "onebot:60")).toBe(0);

    for (const channel of ["701", "702"]) await discord.say(".set dnd", { admin: true, channel });
    expect((await erase("group", "discord:server:601", true)).body.note).toBeDefined();
    discordApi.fail({ body: [{ id: "701" }] }, { path: /601\/channels/ });
    discordApi.fail({ body: { threads: [] } }, { path: /threads/ });
    expect((await erase("group", "discord:server:601", true)).body).toEqual({});
    expect([await count("channel", "discord:701"), await count("channel", "discord:702")]).toEqual([0, 1]);
  });
});
