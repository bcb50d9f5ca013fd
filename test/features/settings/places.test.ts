import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { openTable } from "../../support/table.ts";

const one = { channel: "one", server: "s", admin: true };
const two = { ...one, channel: "two" };
const thread = { ...one, channel: "thread", parent: "one" };

function openServer() {
  const table = openTable({ locale: "en" });
  const games = async () => {
    const found = [];
    for (const where of [one, two, thread])
      found.push(
        /is (\w+),.* D(\d+)/
          .exec(await table.say(".set", where))
          .slice(1)
          .join(" "),
      );
    return found;
  };
  return { table, games };
}

test.each([
  ".set dnd server",
  ".SET server DND",
  "。set dnd服务器",
  ".config server game dnd",
  ".config game dnd server",
])("%s reaches every channel and thread of that server alone", async (command) => {
  const { table, games } = openServer();
  expect(await table.say(command, one)).toContain("every channel of the server");
  expect(await games()).toEqual(["dnd 20", "dnd 20", "dnd 20"]);
  expect(await table.say(".set", { channel: "far", server: "t" })).toContain("coc");
});

test("a channel overrides the server, and a thread its channel, until each is reset", async () => {
  const { table, games } = openServer();
  await table.say(".set dnd server", one);
  await table.say(".set 6 server", one);
  expect(await table.say(".set coc", one)).toContain(".set coc server");
  expect(await games()).toEqual(["coc 100", "dnd 6", "coc 100"]);
  await table.say(".set dg", thread);
  expect(await table.say(".set dnd server", one)).toContain(".config game reset");
  await table.say(".config game reset", one);
  expect(await games()).toEqual(["dnd 20", "dnd 20", "dg 100"]);
  expect(await table.say(".set info", two)).toContain("(the server's default)");
});

test("a server that was switched off can be switched on", async () => {
  const { table } = openServer();
  await table.say(".config server bot off", one);
  expect(await table.say(".bot", two)).toBe("");
  await table.say(".config server bot on", two);
  expect(await table.say(".bot", one)).toContain(`edgedice ${version}`);
});

test("only a keeper whom an admin named may set the game and the house rule, and nothing else", async () => {
  const table = openTable({ locale: "en" });
  const bob = { ...one, user: "bob", admin: false };
  const isRefused = async (text, from = bob) => (await table.replies(text, from))[0].refusal === true;
  await table.say(".kp", bob);
  expect(await isRefused(".set dg")).toBe(true);
  await table.say(".kp @bob", one);
  for (const text of [".set dg", ".config game coc", ".setcoc C0", ".config rule C1"])
    expect(await isRefused(text), text).toBe(false);
  for (const text of [".set dg server", ".config lang en", ".bot off"]) expect(await isRefused(text), text).toBe(true);
  expect(await table.say(".set info", bob)).toMatch(/rule = C1.*\nKeeper: bob$/);
  await table.say(".kp @cy", bob);
  expect(await isRefused(".set dg", { ...bob, user: "cy" })).toBe(true);
});
