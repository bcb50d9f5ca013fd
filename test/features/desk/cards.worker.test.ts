import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { cellsOf } from "../../../src/cards/layout/shapes.ts";
import { discordClient, startDiscordApi } from "../../support/discord.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { callApi } from "../../support/operator.ts";
import { redeem, signInPlayer } from "../../support/player.ts";
import { startWorker } from "../../support/worker.ts";

const api = await startDiscordApi();
const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...api.settings } });
afterAll(() => Promise.all([worker.stop(), api.stop()]));
const onebot = onebotClient(worker);

const set = (name, was, to, kind = "value") => ({ kind, name, was, to });
const stored = (sheet, name, kind = "value") =>
  sheet.sections.flatMap(({ items }) => items.flatMap(cellsOf)).find((cell) => cell.kind === kind && cell.name === name)
    ?.stored;

/** Someone with an investigator, in a group of their own. */
async function player(user) {
  const say = (text, more = {}) => onebot.say(text, { user, group: 700_000 + user, ...more });
  await say(".st 阿宁-力量50 体质60 体型60 意志55 侦查40");
  const call = await signInPlayer(worker, { user });
  const list = async () => (await call("GET", "/cards")).body;
  const [{ id }] = (await list()).cards;
  const sheet = async () => (await call("GET", `/cards/${id}`)).body;
  const edit = async (edits, once = randomUUID()) => (await call("PATCH", `/cards/${id}`, { once, edits })).body;
  return { say, call, id, list, sheet, edit, place: `onebot:${700_000 + user}` };
}

test("the next roll in chat uses an edit, and .undo there takes it back", async () => {
  const { say, edit } = await player(1);
  const { sheet } = await edit([set("侦查", "40", "７３"), set("小刀", "", "1d1+6", "roll")]);
  expect(sheet.history[0]).toMatchObject({ who: "u1", what: expect.stringContaining("40 → 73") });
  expect(await say(".ra 侦查")).toMatch(/\/73/);
  expect(await say(".r 小刀")).toMatch(/= ?7/);
  await say(".undo");
  expect(await say(".st show 侦查")).toMatch(/40/);
});

test("the history names a change that is to no value", async () => {
  const { say, edit } = await player(8);
  expect((await edit([set("", "", "1", "wound")])).sheet.history[0].what).toBe("Has a major wound.");
  await edit([set("", "1", "", "wound")]);
  expect(await say(".pc history")).toMatch(/重伤解除[\s\S]*身受重伤/);
});

test("nobody reaches another's card, place or hidden roll by changing an id", async () => {
  const [ann, bob] = [await player(2), await player(3)];
  await ann.say(".rh 1d1+4241");
  await bob.say(".kp", { group: 700_002 });
  const before = await ann.sheet();
  const { results } = await (await worker.database()).prepare("select key from records where body like '%4241%'").all();
  expect(results).not.toEqual([]);
  const keys = results.flatMap(({ key }) => [key, `../${key}`, key.split("/").at(-1)]);
  for (const id of [ann.id, ...keys]) {
    const path = `/cards/${encodeURIComponent(id)}`;
    const answers = [
      await bob.call("GET", path),
      await bob.call("PATCH", path, { once: randomUUID(), edits: [set("侦查", "40", "1")] }),
      await bob.call("POST", `${path}/undo`, { count: 1, stamp: before.stamp }),
      await bob.call("POST", `${path}/copy`, {}),
      await bob.call("POST", `${path}/restore`, {}),
      await bob.call("DELETE", path),
      await bob.call("PUT", "/cards/use", { place: bob.place, card: id }),
    ];
    expect(answers.map(({ status, body }) => `${status} ${body.error}`)).toEqual(Array(7).fill("404 noSuchCard"));
  }
  expect((await ann.call("PUT", "/cards/use", { place: bob.place, card: ann.id })).body.error).toBe("noSuchPlace");
  expect(JSON.stringify(await bob.list())).not.toMatch(new RegExp(`${ann.id}|4241`));
  expect((await callApi(worker, "GET", `/desk/cards/${ann.id}`)).status).toBe(401);
  expect(await ann.sheet()).toEqual(before);

  await ann.call("DELETE", `/cards/${ann.id}`);
  expect((await bob.call("POST", `/cards/${ann.id}/restore`, {})).status).toBe(404);
});

test("an edit merges with chat's change to another value, and is handed back when it is to the same one", async () => {
  const { say, edit } = await player(4);
  await say(".st 侦查45 hp-2");
  const merged = await edit([set("力量", "50", "65")]);
  expect(["力量", "侦查", "生命值"].map((name) => stored(merged.sheet, name))).toEqual(["65", "45", "10"]);
  const met = await edit([set("意志", "55", "70"), set("侦查", "40", "60"), set("生命值", "", "11")]);
  expect(met.hitches).toEqual([
    { index: 1, found: "45" },
    { index: 2, found: "10" },
  ]);
  expect(met.sheet).toEqual(merged.sheet);
});

test("losses from the page and from chat at the same moment all count, each once", async () => {
  const { say, edit, sheet } = await player(5);
  const lose = (once) => edit([{ kind: "value", name: "理智", by: -1 }], once);
  const [first, second] = [randomUUID(), randomUUID()];
  await Promise.all([lose(first), say(".st san-2"), lose(first), lose(second), say(".st san-3")]);
  await lose(second);
  expect(stored(await sheet(), "理智")).toBe("48");
});

test("undo never takes back a change that the page has not shown, and going further back can be undone", async () => {
  const { say, call, id, edit, sheet } = await player(6);
  const undo = (count, { stamp }) => call("POST", `/cards/${id}/undo`, { count, stamp });
  const { sheet: seen } = await edit([set("", "阿宁", "宁宁", "name")]);
  expect(await say(".pc list")).toMatch(/宁宁/);
  await say(".st 力量51");
  expect((await undo(1, seen)).status).toBe(409);
  expect((await undo(3, await sheet())).status).toBe(409);
  const { body: back } = await undo(2, await sheet());
  expect([back.name, stored(back, "力量")]).toEqual(["阿宁", "50"]);
  expect(await say(".pc list")).toMatch(/阿宁/);
  const { body: again } = await undo(1, back);
  expect([again.name, stored(again, "力量")]).toEqual(["宁宁", "51"]);
});

test("a card is made, chosen for a place, put away, deleted and restored", async () => {
  const { say, call, id, list, place } = await player(7);
  const use = (card) => call("PUT", "/cards/use", { place, card });
  const inUse = async () => (await list()).places.map(({ card, loaned }) => [card, loaned]);
  expect(await inUse()).toEqual([
    [id, false],
    [id, true],
  ]);
  expect((await call("POST", "/cards", { name: " 阿宁", game: "coc" })).status).toBe(409);
  const { body: wizard } = await call("POST", "/cards", { name: "Mira", game: "dnd" });
  expect((await use(wizard.id)).body.message).toMatch(/\.set dnd/);
  const { body: twin } = await call("POST", `/cards/${id}/copy`, {});
  await use(twin.id);
  expect(await say(".ra 侦查")).toMatch(/阿宁 \(2\)/);
  await use(null);
  expect((await inUse())[0]).toEqual([undefined, false]);
  await say(".set dnd", { role: "admin" });
  expect((await inUse())[0]).toEqual([wizard.id, true]);
  expect(await say(".st show")).toMatch(/Mira/);

  await call("DELETE", `/cards/${id}`);
  expect((await list()).deleted.map(({ name }) => name)).toEqual(["阿宁"]);
  expect((await call("GET", `/cards/${id}`)).status).toBe(404);
  await call("POST", `/cards/${id}/restore`, {});
  expect(stored((await call("GET", `/cards/${id}`)).body, "侦查")).toBe("40");
});

test("on Discord the link is for its sender's eyes, and a card chosen for the server holds where none was", async () => {
  const discord = discordClient(worker);
  await discord.say(".st Ada-侦查41");
  const link = await discord.slash("web", {});
  expect(link.ephemeral).toBe(true);
  const call = await redeem(worker, /pass=(\w+)/.exec(link.text)[1]);
  const { body: made } = await call("POST", "/cards", { name: "Bea", game: "coc" });
  const { places } = (await call("GET", "/cards")).body;
  const server = places.find(({ id }) => id.includes("server:"));
  expect((await call("PUT", "/cards/use", { place: server.id, card: made.id })).status).toBe(200);
  expect((await discord.say(".st show", { channel: "702" })).text).toMatch(/Bea/);
  expect((await discord.say(".st show")).text).toMatch(/Ada/);
});
