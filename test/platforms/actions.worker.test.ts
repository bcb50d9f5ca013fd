import { describe, expect, test } from "vitest";
import { eventually } from "../support/mock-server.ts";
import { qqEvent } from "../support/qq.ts";
import { startProbes } from "./probe.ts";

const { discord, discordApi, qq, qqApi, onebot, onebotApi, connect } = await startProbes();

const perform = (...actions) => `.perform ${JSON.stringify(actions)}`;
const rename = (channel, person, nickname, failed) => ({ type: "nickname", channel, person, nickname, failed });

describe("on OneBot", () => {
  test("a member is renamed and the group is left after the reply, leaving last", async () => {
    const client = await connect();
    await client.say(
      perform({ type: "leave", channel: "onebot:700001" }, rename("onebot:700001", "onebot:5", "安 HP9/12")),
    );
    await eventually(() => client.actions.length === 3);
    expect(client.actions.slice(1).map(({ action, params }) => [action, params])).toEqual([
      ["set_group_card", { group_id: 700001, user_id: 5, card: "安 HP9/12" }],
      ["set_group_leave", { group_id: 700001, is_dismiss: false }],
    ]);
  });

  test("a long card is cut, but not inside a number", async () => {
    await onebot.say(perform(rename("onebot:700001", "onebot:5", `${"名".repeat(16)} SAN50 HP10/12`)));
    expect((await onebotApi.waitFor(({ path }) => path === "/set_group_card")).body.card).toBe(
      `${"名".repeat(16)} SAN50`,
    );
  });

  test("a failure is told once in each group if it asks to be, and otherwise every time", async () => {
    const client = await connect();
    client.retcode = 1200;
    const once = rename("onebot:1", "onebot:5", "a", { text: "once", once: "rename" });
    const always = rename("onebot:1", "onebot:6", "a", { text: "always" });
    const notices = [];
    for (const group of [1, 1, 2]) {
      const from = client.actions.length;
      await client.say(perform(once, always), { group });
      notices.push((await client.waitFor(({ text }) => text.includes("always"), from)).text);
    }
    expect(notices).toEqual(["once\nalways", "always", "once\nalways"]);
  });
});

describe("on Discord", () => {
  test.each([
    ["Ann HP9", "Ann HP9"],
    ["", null],
  ])("the nickname %j is set as %j", async (nickname, nick) => {
    await discord.say(perform(rename("discord:701", "discord:202", nickname)));
    const { path, body } = await discordApi.waitFor(({ method }) => method === "PATCH");
    expect([path, body]).toEqual(["/guilds/601/members/202", { nick }]);
  });

  test("a missing right is told in a follow-up", async () => {
    discordApi.fail({ status: 403, body: { code: 50013 } }, { path: /^\/guilds/ });
    const { token } = await discord.say(perform(rename("discord:701", "discord:202", "a", { text: "no right" })));
    expect((await eventually(() => discordApi.sentWith(token)[0])).body.content).toBe("no right");
  });

  test("the server of another channel is looked up, and left", async () => {
    discordApi.fail({ body: { guild_id: "609" } }, { path: /^\/channels\/709$/ });
    await discord.say(perform({ type: "leave", channel: "discord:709" }));
    expect((await discordApi.waitFor(({ method }) => method === "DELETE")).path).toBe("/users/@me/guilds/609");
  });
});

test("QQ says that it cannot rename anyone", async () => {
  const event = await qq.deliver(qqEvent(perform(rename("qq:GROUP1", "qq:USER1", "a", { text: "cannot" }))));
  await eventually(() => qqApi.repliesTo(event).length === 2);
  expect(qqApi.repliesTo(event).map(({ body }) => body.content)).toEqual(["asked", "cannot"]);
});

test.each([
  ["private:discord:9", discordApi, "/channels/59/messages"],
  ["discord:9", discordApi, "/channels/9/messages"],
  ["private:qq:OP", qqApi, "/v2/users/OP/messages"],
  ["qq:GROUP9", qqApi, "/v2/groups/GROUP9/messages"],
  ["private:onebot:9", onebotApi, "/send_private_msg"],
  ["onebot:9", onebotApi, "/send_group_msg"],
])("a message reaches %s from Discord", async (channel, api, path) => {
  await discord.say(perform({ type: "send", channel, text: "hello" }));
  expect(JSON.stringify((await api.waitFor((call) => call.path === path)).body)).toContain('"hello"');
});

test("each place says what it can do", async () => {
  const userInstall = { more: { authorizing_integration_owners: { 1: "201" } }, admin: true };
  const answers = [
    (await discord.say(".abilities")).text,
    (await discord.say(".abilities", { admin: true })).text,
    (await discord.say(".abilities", userInstall)).text,
    await qq.say(".abilities"),
    await onebot.say(".abilities"),
    await onebot.say(".abilities", { group: null }),
  ];
  expect(answers.map((text) => ["nickname", "leave", "send"].filter((name) => JSON.parse(text)[name]).join())).toEqual([
    "nickname,send",
    "nickname,leave,send",
    "send",
    "send",
    "nickname,leave,send",
    "send",
  ]);
});
