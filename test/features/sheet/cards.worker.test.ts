import { afterAll, expect, test } from "vitest";
import { discordClient, startDiscordApi } from "../../support/discord.ts";
import { ONEBOT_SETTINGS, onebotClient, onebotEvent } from "../../support/onebot.ts";
import { startWorker } from "../../support/worker.ts";

const api = await startDiscordApi();
const worker = await startWorker({ settings: { ...api.settings, ...ONEBOT_SETTINGS } });

afterAll(async () => {
  await worker.stop();
  await api.stop();
});

test("twenty changes at once to one card, from two channels, all apply", async () => {
  const client = onebotClient(worker);
  const from = (index) => ({ user: 1001, group: 1 + (index % 2) });
  await client.say(".st hp100", from(0));
  const replies = await Promise.all(Array.from({ length: 20 }, (_, index) => client.say(".st hp-1", from(index))));
  const left = replies.map((reply) => Number(/→ (\d+)/.exec(reply)?.[1])).sort((a, b) => a - b);
  expect(left).toEqual(Array.from({ length: 20 }, (_, index) => 80 + index));
  expect(await client.say(".st hp", from(1))).toContain("生命值 80");
}, 60_000);

test("an event delivered three times at once applies once", async () => {
  const client = onebotClient(worker);
  const from = { user: 1002 };
  await client.say(".st hp10", from);
  const event = onebotEvent(".st hp-1", from);
  await Promise.all([event, event, event].map(client.deliver));
  expect(await client.say(".st hp", from)).toContain("生命值 9");
}, 30_000);

test("a card is pasted into a modal, and skills and cards autocomplete", async () => {
  const client = discordClient(worker);
  const modal = await client.slash("st import", {});
  expect((await client.submit(modal, ".st Ada-STR 50\nSpot Hidden 60\nLatin 30")).text).toContain("stored 3 values");
  expect(await client.suggest("st change", { name: "spot" }, "name")).toEqual(["Spot Hidden"]);
  expect(await client.suggest("st del", { name: "" }, "name")).toEqual(["STR", "Spot Hidden", "Latin"]);
  expect((await client.slash("st change", { name: "Spot Hidden", by: "5" })).text).toContain("60 → 65");
  expect((await client.slash("st change", { name: "Latin", by: "-5" })).text).toContain("30 → 25");
  expect((await client.slash("st set", { name: "M16 ammo", value: "30" })).text).toContain("M16 ammo 30");
  expect((await client.slash("st del", { name: "M16 ammo" })).text).toContain("removed M16 ammo");
  await client.slash("pc new", { name: "Bea" });
  expect(await client.suggest("pc tag", { card: "" }, "card")).toEqual(["Ada", "Bea"]);
  await client.slash("pc del", { card: "Ada" });
  await client.slash("pc del", { card: "Bea" });
  expect((await client.slash("undo", {})).text).toBe("The card Bea is back.");
}, 30_000);

test("Discord's server and threads share settings and cards, and a channel's manager cannot set the server's", async () => {
  const client = discordClient(worker);
  const at = (channel, more = {}) => ({ user: "301", channel, admin: true, more: { guild_id: "602", ...more } });
  const manager = { member: { user: { id: "301", username: "u301" }, permissions: "16" } };
  expect((await client.slash("set game", { game: "dnd", server: true }, at("801", manager))).text).toContain(
    "Manage Server",
  );
  await client.slash("set game", { game: "dnd", server: true }, at("801"));
  await client.slash("st edit", { values: "Vex-hp10" }, at("801"));
  expect((await client.slash("set info", {}, at("802"))).text).toMatch(/^Game: D&D[\s\S]*Your card: Vex$/);
  await client.slash("set game", { game: "dg" }, at("802"));
  const under = (type) => at("803", { channel: { id: "803", type, parent_id: "802" } });
  expect((await client.slash("set info", {}, under(11))).text).toContain("Delta Green");
  expect((await client.slash("set info", {}, under(0))).text).toContain("D&D");
}, 30_000);

test(".forget me takes a keeper out of other people's histories and waiting links", async () => {
  const client = onebotClient(worker);
  const [owner, keeper] = [
    { user: 1003, group: 9 },
    { user: 424242, name: 'Mi"ra', group: 9 },
  ];
  const stored = async () =>
    JSON.stringify(await (await worker.database()).prepare("select key, body, links from records").raw());
  await client.say(".st hp10 &axe=1d8", owner);
  const code = /\.link \S+/.exec(await client.say(".link", { ...owner, group: null }))[0];
  for (const line of [".kp", ".st hp-1 @1003", code, ".link cancel"]) await client.say(line, keeper);
  expect(await client.say(".pc history", owner)).toContain('Mi"ra：生命值 10 → 9');
  for (const line of [".forget me", ".forget me confirm"]) await client.say(line, keeper);
  expect(await stored()).not.toMatch(/onebot:424242|Mi\W+ra/);
  expect(await client.say(".undo others", owner)).toContain("9 → 10");
}, 30_000);
