import { afterAll, expect, test } from "vitest";
import { displays, publicLinks } from "../../../src/features/log/display.ts";
import frozen from "../../fixtures/log-reader-1.json";
import { lengthenLog } from "../../support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { callApi } from "../../support/operator.ts";
import { signInPlayer } from "../../support/player.ts";
import { startWorker } from "../../support/worker.ts";

const worker = await startWorker({ settings: ONEBOT_SETTINGS });
afterAll(() => worker.stop());
const { say } = onebotClient(worker);

const visit = (token, thing) => callApi(worker, "GET", `/linked/${token}/${thing}`);

/** A short log in a group of its own, with a keeper and a player who are signed in. */
async function played(group) {
  const [kim, ann] = [
    { group, user: group * 1000 + 101, name: "林" },
    { group, user: group * 1000 + 202, name: "周" },
  ];
  for (const typed of [".kp", ".log new 夜", "雨下了一夜"]) await say(typed, kim);
  for (const typed of ["我推开门", ".r 3d1"]) await say(typed, ann);
  const [keeper, player] = [await signInPlayer(worker, kim), await signInPlayer(worker, ann)];
  const [{ channel, id }] = (await player("GET", "/logs")).body.logs;
  return { kim, ann, keeper, player, path: `/logs/${encodeURIComponent(channel)}/${id}` };
}

test("a speaker reads the log that .log end links to, and nobody else does by changing an id", async () => {
  const [one, two] = [await played(1), await played(2)];
  const link = new URL((await say(".log end", one.kim)).split("\n").find((line) => line.startsWith("http")));
  const params = new URLSearchParams(link.hash.split("?")[1]);
  expect(`/logs/${encodeURIComponent(params.get("in"))}/${params.get("log")}`).toBe(one.path);
  expect((await one.player("GET", "/logs")).body.logs).toMatchObject([{ name: "夜", entries: 3, ended: true }]);
  expect((await one.player("GET", `${one.path}/cover`)).body).toMatchObject({ parts: 1, mayManage: false });
  const { events } = (await one.player("GET", `${one.path}/parts/0`)).body;
  expect(events.map(({ text }) => text)).toEqual(["雨下了一夜", "我推开门", ".r 3d1"]);

  const mixed = `${two.path.slice(0, two.path.lastIndexOf("/"))}${one.path.slice(one.path.lastIndexOf("/"))}`;
  const look = { key: "0a1b2c3d", look: { hue: 1 } };
  for (const path of [one.path, mixed]) {
    for (const thing of ["cover", "parts/0"]) expect((await two.keeper("GET", `${path}/${thing}`)).status).toBe(404);
    expect((await two.keeper("POST", `${path}/link`)).status).toBe(404);
    expect((await two.keeper("PUT", `${path}/looks`, look)).status).toBe(404);
  }
  expect((await one.player("POST", `${one.path}/link`)).status).toBe(403);
  expect((await one.player("PUT", `${one.path}/looks`, look)).status).toBe(403);
});

test("taking an empty seat gives no right to publish an older log", async () => {
  const { kim, path } = await played(3);
  await say(".log end", kim);
  await say(".kp off", kim);
  const late = { group: 3, user: 3303 };
  const latecomer = await signInPlayer(worker, late);
  expect((await latecomer("GET", `${path}/cover`)).status).toBe(404);
  await say(".kp", late);
  expect((await latecomer("GET", `${path}/cover`)).body.mayManage).toBe(false);
  expect((await latecomer("POST", `${path}/link`)).status).toBe(403);
});

test("a public link shows names without account numbers, and dies when it is withdrawn", async () => {
  const { keeper, player, path, ann } = await played(4);
  const { keys } = (await keeper("GET", `${path}/parts/0`)).body;
  const key = keys[`onebot:${ann.user}`];
  await keeper("PUT", `${path}/looks`, { key, look: { name: "记者", hue: 200 } });
  const { token } = (await keeper("POST", `${path}/link`)).body;
  expect((await keeper("POST", `${path}/link`)).body).toEqual({ token });
  expect((await player("GET", `${path}/cover`)).body.token).toBeUndefined();

  const [cover, part] = [(await visit(token, "cover")).body, (await visit(token, "parts/0")).body];
  expect(cover).toMatchObject({ name: "夜", mayManage: false, looks: { [key]: { name: "记者", hue: 200 } } });
  expect(part.events[1]).toMatchObject({ owner: key, name: "周", text: "我推开门" });
  expect(JSON.stringify([cover, part])).not.toContain("onebot:");

  await keeper("DELETE", `${path}/link`);
  const again = (await keeper("POST", `${path}/link`)).body.token;
  for (const thing of ["cover", "parts/0"]) expect((await visit(token, thing)).body.error).toBe("deadLink");
  expect((await visit(again, "cover")).status).toBe(200);
});

test("a link dies with its log, and does not open a new log of the same name", async () => {
  const { keeper, kim, path } = await played(5);
  const { token } = (await keeper("POST", `${path}/link`)).body;
  for (const typed of [".log del 夜", ".log new 夜", "另一个故事"]) await say(typed, kim);
  expect((await visit(token, "parts/0")).body.error).toBe("deadLink");
});

test("a hidden roll reaches the reader with neither its dice nor its total", async () => {
  const { kim, player, path } = await played(6);
  await say(".rh 7d1+987654", kim);
  await say(".rah 侦查 60", kim);
  const hidden = (await player("GET", `${path}/parts/0`)).body.events.slice(3);
  expect(hidden).toHaveLength(2);
  expect(JSON.stringify(hidden)).not.toMatch(/987661|dice|checks|totals/);
});

test("the parts of a long log hold every entry once, for someone who first spoke at its end", async () => {
  const { keeper, path } = await played(7);
  await lengthenLog(await worker.database(), 6000);
  const late = { group: 7, user: 7303 };
  await say("我来晚了", late);
  const latecomer = await signInPlayer(worker, late);
  const { parts, entries } = (await keeper("GET", `${path}/cover`)).body;
  const texts = [];
  for (let part = 0; part < parts; part++)
    texts.push(...(await latecomer("GET", `${path}/parts/${part}`)).body.events.map(({ text }) => text));
  expect(parts).toBeGreaterThan(1);
  expect([texts.length, texts.at(-1)]).toEqual([entries, "我来晚了"]);
});

test("the frozen records open", () => {
  expect(displays.at("c", "l").decode(frozen.display).looks.get("0a1b2c3d")).toEqual({ name: "守秘人", hue: 210 });
  expect(publicLinks.at("t").decode(frozen.link)).toMatchObject({ nameKey: "夜", maker: "onebot:11" });
});
