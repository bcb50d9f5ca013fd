import { afterAll, expect, test } from "vitest";
import { DISCORD_PUBLIC_KEY, discordClient } from "../../support/discord.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { callApi } from "../../support/operator.ts";
import { redeem, signInPlayer } from "../../support/player.ts";
import { startWorker } from "../../support/worker.ts";

const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, DISCORD_PUBLIC_KEY } });
afterAll(() => worker.stop());
const { say } = onebotClient(worker);

let last = 0;

/** A new person, who keeps a new group. */
async function keeper(role = "admin") {
  const who = { user: ++last, name: `Kim${last}`, group: 1000 + last, role };
  await say(".kp", who);
  const call = await signInPlayer(worker, who);
  const root = `/table/onebot:${who.group}`;
  const ask = (method, path, body) => call(method, root + path, body, { "accept-language": "en" });
  const player = (name) => ({ user: ++last, name, group: who.group });
  return { who, call, root, ask, player, get: async (path) => (await ask("GET", path)).body };
}

const EVERY_ROUTE = [
  ["GET", "/party"],
  ["GET", "/npcs"],
  ["GET", "/npcs/one?name=ghoul"],
  ["PUT", "/npcs", { name: "rat", values: "hp1" }],
  ["DELETE", "/npcs", { name: "ghoul" }],
  ["GET", "/decks"],
  ["POST", "/decks", { fileName: "omen.json", text: '{"omen":["x"]}' }],
  ["POST", "/decks/new", { name: "omen", text: "x" }],
  ["POST", "/decks/draw", { name: "omen" }],
  ["DELETE", "/decks", { name: "omen" }],
  ["GET", "/persona"],
  ["PUT", "/persona/name", { name: "x" }],
  ["PUT", "/persona/texts", { id: "level.failure", variants: [["x", 1]] }],
  ["POST", "/persona/import", { text: '{"strBotName":"x"}' }],
  ["DELETE", "/persona"],
  ["GET", "/settings"],
  ["PUT", "/settings", { key: "game", value: "dnd" }],
];

test("nobody but its keeper reads or changes a table, whatever id they give", async () => {
  const [kim, other] = [await keeper(), await keeper()];
  for (const typed of [".npc add ghoul hp13", ".deck new omen=crow", ".persona name Vesper"]) await say(typed, kim.who);
  const ann = kim.player("Ann");
  await say(".st hp9", ann);
  const seated = await signInPlayer(worker, ann);
  const state = () => Promise.all(["/npcs", "/npcs/one?name=ghoul", "/decks", "/persona", "/settings"].map(kim.get));
  const before = await state();
  expect(JSON.stringify(before)).toMatch(/ghoul.*13.*omen.*Vesper/);
  for (const [method, path, body] of EVERY_ROUTE) {
    const statuses = [
      await other.call(method, kim.root + path, body),
      await other.call(method, `/table/*${path}`, body),
      await seated(method, kim.root + path, body),
      await callApi(worker, method, `/desk${kim.root}${path}`, body),
    ].map(({ status }) => status);
    expect([method, path, ...statuses]).toEqual([method, path, 404, 404, 403, 401]);
  }
  expect(await state()).toEqual(before);
  expect((await other.ask("GET", "/npcs/one?name=ghoul")).status).toBe(409);
  await say(".kp clr", kim.who);
  expect((await kim.ask("GET", "/npcs")).status).toBeGreaterThanOrEqual(403);
});

test("the empty seat of another channel gives a player nothing of the server's non-players", async () => {
  const discord = discordClient(worker);
  const [master, player] = [
    { user: "301", channel: "801" },
    { user: "302", channel: "802" },
  ];
  for (const typed of [".kp", ".npc add dragon hp317"]) await discord.say(typed, master);
  await discord.say(".kp", player);
  const call = await redeem(worker, /pass=(\w+)/.exec((await discord.slash("web", {}, player)).text)[1]);
  const { id } = (await call("GET", "/places")).body.places.find(({ keeper }) => keeper);
  const npcs = `/table/${id}/npcs`;
  const tries = [
    await call("GET", `${npcs}/one?name=dragon`),
    await call("DELETE", npcs, { name: "dragon" }),
    await call("PUT", npcs, { name: "dragon", values: "hp1" }),
    await call("PUT", npcs, { name: "mine", values: "hp317", was: { name: "dragon", values: "hp317" } }),
  ];
  expect(tries.map(({ status }) => status)).toEqual([409, 409, 409, 409]);
  for (const typed of [".npc show dragon", ".ri dragon", ".fi npc:dragon", ".as dragon r hp"])
    expect((await discord.say(typed, player)).text, typed).toContain("someone else’s");
  expect((await discord.say(".ri dragon", master)).text).toMatch(/dragon: /);
  expect((await call("PUT", npcs, { name: "rat", values: "hp2" })).status).toBe(200);
  expect((await call("GET", `${npcs}/one?name=rat`)).status).toBe(200);
  await discord.say(".kp <@302>", { user: "303", channel: "802", admin: true });
  expect((await call("GET", `${npcs}/one?name=dragon`)).body.values).toContain("317");
});

test("the party shows the figures of chat, by team, and no card that is on loan", async () => {
  const kim = await keeper();
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(kim.player);
  await say(".st hp9 hpmax12 listen70 juggling40", ann);
  await say(".st hp11 str45", bob);
  await say(".st listen99", { ...cy, group: 5 });
  await say(".ra listen", cy);
  const party = await kim.get("/party");
  const rows = Object.fromEntries(party.sections.flatMap((section) => section.rows).map((row) => [row.name, row]));
  expect(party).toMatchObject({ members: [{ name: "Ann" }, { name: "Bob" }], onLoan: ["Cy"] });
  expect(rows.HP.cells).toEqual([{ text: "9/12" }, { text: "11" }]);
  expect(rows.Listen).toMatchObject({ cells: [{ text: "70" }, { text: "20", base: true }] });
  expect(rows.juggling.cells).toEqual([{ text: "40" }, { text: "" }]);
  await say(`.team add @${bob.user}`, kim.who);
  expect((await kim.get("/party")).members).toEqual([{ name: "Bob", player: "Bob" }]);
  expect((await kim.get("/party?team=-1")).members).toHaveLength(2);
});

test("a D&D party shows what a roll would add", async () => {
  const kim = await keeper();
  await say(".set dnd", kim.who);
  await say(".st dex16 wis14 level5 ac15 stealth*", kim.player("Ann"));
  const rows = (await kim.get("/party")).sections.flatMap((section) => section.rows);
  const shown = Object.fromEntries(rows.map(({ name, cells }) => [name.toLowerCase(), cells[0].text]));
  expect(shown).toMatchObject({ dex: "16 (+3)", stealth: "+6", "dex save": "+3", "passive perception": "12" });
});

test.each([
  ["coc", "str60 siz70 hp13 hpmax15 brawl45 &claw=1d6+db"],
  ["dnd", "str16 dex14 hp22 ac15 stealth*2 &bite=2d6+3"],
])("a %s non-player is edited and renamed with nothing lost", async (game, values) => {
  const { ask, get, who } = await keeper();
  await say(`.set ${game}`, who);
  await ask("PUT", "/npcs", { name: "ghoul", values });
  const was = await get("/npcs/one?name=ghoul");
  expect((await ask("PUT", "/npcs", { name: "Ghoul", values: "hp1" })).body.message).toContain("saved already");
  const { body } = await ask("PUT", "/npcs", { name: "elder", values: `${was.values} luck7`, was });
  expect(body.warnings).toEqual([]);
  expect(await get("/npcs")).toEqual({ names: ["elder"] });
  const elder = await get("/npcs/one?name=elder");
  expect(elder.values.split(" ")).toEqual(expect.arrayContaining(was.values.split(" ")));
  await say(".npc add elder hp2", who);
  expect((await ask("PUT", "/npcs", { name: "elder", values: "hp3", was: elder })).body.message).toContain(
    "has changed",
  );
});

test("a keeper sets the game only if an admin named them, and nothing else", async () => {
  const [named, unnamed] = [await keeper(), await keeper("member")];
  const set = async ({ ask }, key, value) => (await ask("PUT", "/settings", { key, value })).status;
  expect(await set(unnamed, "game", "dnd")).toBe(409);
  expect(await set(named, "bot", "off")).toBe(409);
  expect(await set(named, "game", "dnd\n.bot off")).toBe(400);
  expect(await set(named, "game", "dnd")).toBe(200);
  expect(await say(".r", named.who)).toContain("D20");
  expect((await unnamed.get("/settings")).settings.filter(({ editable }) => editable)).toEqual([]);
});

test("the server refuses a text that the page would", async () => {
  const { ask } = await keeper();
  const put = async (id, text) => (await ask("PUT", "/persona/texts", { id, variants: [[text, 1]] })).status;
  expect([
    await put("level.failure", "1/60"),
    await put("hidden.revealed", "x"),
    await put("level.failure", "x"),
  ]).toEqual([409, 409, 200]);
});
