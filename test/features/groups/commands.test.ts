import { describe, expect, test } from "vitest";
import { spellId, takeSubjects } from "../../../src/features/groups/subjects.ts";
import { openTable } from "../../support/table.ts";

const OPEN_ID = "0A1B2C3D4E5F60718293A4B5C6D7E8F9";
const BOB = { user: "bob" };
const ROLL = { dice: { d6: [3] } };
const open = () => openTable({ locale: "en", superusers: ["ann"], can: { leave: true, send: true } });

describe("ids", () => {
  test.each([
    ["QQ:123", "person", "onebot:123"],
    ["ｑｑ：１２３４５", "person", "onebot:12345"],
    ["qq 12345", "person", "onebot:12345"],
    ["12345", "person", "onebot:12345"],
    ["QQ-Group:678", "group", "onebot:678"],
    ["群号 678", "group", "onebot:678"],
    ["QQ群：678", "group", "onebot:678"],
    [`QQ:${OPEN_ID.toLowerCase()}`, "person", `qq:${OPEN_ID}`],
    [`QQ-Group:${OPEN_ID}`, "group", `qq:${OPEN_ID}`],
    ["qq:144115218677563300", "person", "qq:144115218677563300"],
    ["900000000000000002", "person", "discord:900000000000000002"],
    ["discord:server:601", "group", "discord:server:601"],
  ])("%s is the %s %s, and is spelled so that it reads back", (typed, kind, id) => {
    const named = [{ kind, id, name: "" }];
    expect(takeSubjects(`${typed} 3 strikes`)).toEqual({ named, rest: "3 strikes" });
    expect(takeSubjects(spellId({ kind, id })).named).toEqual(named);
  });
});

describe(".ban", () => {
  test("a banned person gets silence whatever they send, and is not logged", async () => {
    const table = open();
    await table.say(".log new night");
    expect(await table.say(".ban add @bob spam")).toBe("Banned bob.");
    for (const text of [".r d6", ".st", "rude words", ".forget me", `.r ${"1".repeat(13_000)}`, ".r\n".repeat(40)])
      expect(await table.replies(text, BOB)).toEqual([]);
    expect(await table.say(".ban list")).toBe("bob: banned · spam");
    await table.say(".ban rm @bob");
    await table.say("polite words", BOB);
    const log = await table.say(".log get night");
    expect(log).toContain("polite words");
    expect(log).not.toContain("rude");
  });

  test("only a superuser rules, and none can be shut out", async () => {
    const table = open();
    expect(await table.say(".ban add @ann", { ...BOB, admin: true })).toContain("Only whoever runs this bot");
    expect(await table.say(".ban add @bob @ann")).toContain("cannot be banned");
    expect(await table.say(".ban list")).toBe("The list is empty.");
    await table.say(".ban silence here");
    expect(await table.say(".ping", BOB)).toBe("");
    expect(await table.say(".ping", { ...BOB, channel: "other" })).toContain("Pong");
    expect(await table.say(".ban rm here")).toBe("table is off the list.");
    expect(await table.say(".ping", BOB)).toContain("Pong");
  });

  test("a group and a person of one number are apart, and a banned group is left", async () => {
    const table = open();
    const [{ actions }] = await table.replies(".ban add 群12345");
    expect(actions).toEqual([{ type: "leave", channel: "onebot:12345" }]);
    expect(await table.say(".ban query QQ:12345, QQ-Group:12345")).toBe(
      "QQ:12345: not on the list\nQQ-Group:12345: banned",
    );
  });

  test.each([".ban add", ".ban add bob", ".ban add @bob and @cat", ".ban silence @bob", ".ban @bob"])(
    "%s is refused",
    async (typed) => {
      const table = open();
      expect((await table.replies(typed))[0].refusal).toBe(true);
      expect(await table.say(".ban list")).toBe("The list is empty.");
    },
  );
});

test(".botlist ignores an account and commands that mention it, until it is taken off", async () => {
  const table = open();
  const admin = { ...BOB, admin: true };
  expect((await table.replies(".botlist add @rival", BOB))[0].refusal).toBe(true);
  expect(await table.say(".botlist add @ann", admin)).toContain("superuser");
  await table.say(".botlist add @rival", admin);
  expect(await table.say(".r d6", { user: "rival" })).toBe("");
  expect(await table.say(".r d6 @rival", BOB)).toBe("");
  expect(await table.say(".r d6", { user: "rival", channel: "other", ...ROLL })).toContain("3");
  await table.say(".botlist del @rival", admin);
  expect(await table.say(".r d6", { user: "rival", ...ROLL })).toContain("3");
});

test(".dismiss and .bot bye need an admin, work while the bot is off, and leave another bot's dismissal alone", async () => {
  const table = open();
  expect((await table.replies(".dismiss", BOB))[0].refusal).toBe(true);
  expect(await table.replies(".dismiss @rival")).toEqual([]);
  await table.say(".bot off");
  for (const typed of [".dismiss", "。BOT BYE"])
    expect((await table.replies(typed))[0].actions).toMatchObject([{ type: "leave", channel: "table" }]);
});

describe(".send", () => {
  test("it reaches the superusers, whose answer goes back to where it was written", async () => {
    const table = open();
    const [{ actions }] = await table.replies(".send it broke", BOB);
    expect(actions).toMatchObject([
      { channel: "private:ann", text: expect.stringContaining("#1 bob · table: it broke") },
    ]);
    expect(await table.say(".inbox")).toBe("");
    expect(await table.say(".inbox", { channel: null })).toContain("it broke");
    expect((await table.replies(".inbox reply 1 no", BOB))[0].refusal).toBe(true);
    expect((await table.replies(".inbox reply ＃１： mended", { channel: null }))[0].actions).toMatchObject([
      { channel: "table", text: 'The operator answers bob ("it broke"):\nmended' },
    ]);
    expect(await table.say(".inbox", { channel: null })).not.toContain("it broke");
  });

  test("one person may send one a minute and five a day", async () => {
    const table = open();
    expect(await table.say(`.send ${"x".repeat(501)}`, BOB)).toContain("at most 500");
    for (let sent = 0; sent < 5; sent++) {
      expect(await table.say(".send hi", BOB)).toContain("saved");
      expect(await table.say(".send hi", BOB)).toContain(sent < 4 ? "Wait 60 s" : "in 24 h");
      table.wait(60);
    }
    table.wait(86_400);
    expect(await table.say(".send hi", BOB)).toContain("saved");
  });

  test("everyone together may send 100 a day, and the newest 200 are kept", async () => {
    const table = open();
    for (const _day of [1, 2, 3]) {
      for (let user = 0; user < 100; user++) await table.say(".send hi", { user: `u${user}` });
      expect(await table.say(".send hi", BOB)).toContain("too many messages today");
      table.wait(86_400);
    }
    expect(await table.say(".inbox", { channel: null })).toContain("Messages unanswered: 200.");
  });
});
