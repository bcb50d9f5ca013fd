import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { floodLimit } from "../../src/core/request/flood.ts";
import { handle } from "../../src/core/request/handle.ts";
import { MemoryStore } from "../../src/core/store/memory-store.ts";
import { COMMANDS } from "../support/registry.ts";
import { openTable } from "../support/table.ts";

function rig(more = {}) {
  const store = new MemoryStore();
  const report = (_event, error) => {
    throw error;
  };
  const services = { catalogue: CATALOGUE, store, random: () => 1, now: () => 0, report, ...more };
  const from = { id: "ann", name: "ann" };
  const send = (text, eventId) =>
    handle(
      { text, eventId, from, mentions: [], channel: "table", admin: true, locale: "en", can: {} },
      { defaults: new Map(), superusers: new Set(), ...services },
    );
  return { store, send };
}

test("commands on several lines run in turn, past a refusal, each with its own mention", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st listen 30", { user: "bob" });
  const typed = ".st listen 60\r\n\r\n.ra listen @bob\n.r 1d0\n 。ra listen\n.rd6";
  const replies = await table.replies(typed, { dice: { d100: [41, 42], d6: [5] } });
  expect(replies.map(({ refusal }) => refusal === true)).toEqual([false, false, true, false, false]);
  expect(replies[1].text).toMatch(/41\s*\/\s*30/);
  expect(replies[3].text).toMatch(/42\s*\/\s*60/);
});

test("a block after one command stays one command", async () => {
  const table = openTable({ locale: "en" });
  expect(await table.replies(".st STR 60 CON 50\n.38 revolver 40\n/round\nListen 45")).toHaveLength(1);
});

test("a pasted export works, and the same commands under chat do nothing", async () => {
  const table = openTable();
  await table.say(".st 侦查70");
  expect(await table.say("你先这样\n.st clr\n.st 力量50")).toBe("");
  expect(await table.replies("导出结果：\n.st clr\n.st 力量:50 理智:55 &刀:1d4+db \n.nn 林晚秋")).toHaveLength(3);
  const shown = await table.say(".st show");
  expect(shown).toMatch(/林晚秋.*50/s);
  expect(shown).not.toContain("70");
});

test("a hidden roll among them stays hidden, in the log too", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".log new night", { admin: true });
  const seen = await table.say(".r d6\n.rh d1000 the trap\n.r d8", { dice: { d6: [1], d1000: [777], d8: [2] } });
  expect(seen + (await table.say(".log get", { admin: true }))).not.toMatch(/the trap|= 777/);
});

test("eleven commands are refused whole", async () => {
  expect(await openTable({ locale: "en" }).say(".r\n".repeat(11))).toContain("10 commands at most");
});

test("each command takes its own receipt and its own flood count", async () => {
  const { send } = rig();
  await send(".st hp10");
  expect(await send(".st hp-1\n.st hp-2", "event")).toHaveLength(2);
  expect(await send(".st hp-1\n.st hp-2", "event")).toEqual([]);
  expect((await send(".st show hp"))[0].text).toContain("7");
  const replies = await rig({ admit: floodLimit(2, () => 0) }).send(".r\n.r\n.r\n.r");
  expect(replies.map(({ refusal }) => refusal === true)).toEqual([false, false, true]);
});

test("ten commands that all conflict stay within 50 calls", async () => {
  const { store, send } = rig();
  const load = store.load.bind(store);
  let calls = 0;
  store.load = (query) => ++calls && load(query);
  store.commit = async () => ++calls && "conflict";
  expect(await send(".st hp10\n".repeat(10))).toHaveLength(10);
  expect(calls).toBeLessThanOrEqual(50);
});

test.each(COMMANDS.filter(({ ownHelp }) => !ownHelp).flatMap(({ words }) => words))(".%s help", async (word) => {
  const table = openTable();
  const help = await table.say(`.help ${word}`);
  for (const asked of [" help", " 幫助", " ？", " @bob help"]) expect(await table.say(`.${word}${asked}`)).toBe(help);
});

test("! is a prefix only where a group has asked for it", async () => {
  const table = openTable({ locale: "en" });
  expect(await table.say("!r d6")).toBe("");
  await table.say(".config prefix ！ on", { admin: true });
  expect(await table.say("！r d6", { dice: { d6: [4] } })).toContain("4");
  expect(await table.say("!r d6", { channel: "other" })).toBe("");
  expect(await table.say("!!! really")).toBe("");
  await table.say(".config prefix ! off", { admin: true });
  expect(await table.say("!r 1d0")).toBe("");
});
