import { afterAll, expect, test } from "vitest";
import { foundryHero, monster } from "../../../support/character-files.ts";
import {
  discordClient,
  discordInteraction,
  discordShown,
  slashData,
  startDiscordApi,
} from "../../../support/discord.ts";
import { eventually } from "../../../support/mock-server.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../../support/onebot.ts";
import { signInPlayer } from "../../../support/player.ts";
import { startWorker } from "../../../support/worker.ts";

const api = await startDiscordApi();
const worker = await startWorker({ settings: { ...api.settings, ...ONEBOT_SETTINGS } });
afterAll(() => Promise.all([worker.stop(), api.stop()]));
const discord = discordClient(worker);
const { say } = onebotClient(worker);

/** The answer to a slash command with a file, whether it comes at once or after a deferral. */
async function attach(path, content, from) {
  const body = JSON.stringify(content);
  const address = `/attachments/${body.length}`;
  api.fail({ body }, { path: new RegExp(`^${address}$`) });
  const data = slashData(path);
  data.options[0].options.push({ type: 11, name: "file", value: "55" });
  data.resolved.attachments = { 55: { filename: "a.json", size: body.length, url: api.url + address } };
  const { text, token } = await discord.deliver(discordInteraction(2, data, from));
  if (text !== "") return text;
  await eventually(() => api.sentWith(token).length > 0);
  return discordShown(api.sentWith(token)[0].body);
}

test("on Discord, /st import takes a file in place of its box, and /npc import a whole bestiary", async () => {
  const keeper = { admin: true };
  await discord.say("set dnd", keeper);
  expect(await attach("st import", foundryHero(), keeper)).toContain("HP 30/41");
  expect((await discord.slash("st show", { name: "ac" }, keeper)).text).toContain("AC 12");
  expect((await discord.slash("st import", {}, keeper)).data.components).toHaveLength(1);
  const bestiary = Array.from({ length: 500 }, (_, at) => monster(`Wasp ${at}`));
  expect(await attach("npc import", bestiary, keeper)).toContain("Saved 500 non-players");
  expect(await discord.suggest("npc show", { name: "Wasp 499" }, "name", keeper)).toContain("Wasp 499");
}, 30_000);

test("the page stores a card once, and never over another person's or in a place that is not theirs", async () => {
  const [ANN, BOB] = [{ user: 21 }, { user: 22 }];
  await say(".st First-力量50 敏捷60", ANN);
  await say(".r", BOB);
  const [ann, bob] = [await signInPlayer(worker, ANN), await signInPlayer(worker, BOB)];
  const listed = async (call) => (await call("GET", "/cards")).body.cards;
  const [{ id }] = await listed(ann);
  const cards = ["First-#game=coc 力量:1"];
  const [place] = (await ann("GET", "/places")).body.places;

  const refusals = [
    await bob("POST", "/import/cards", { once: "a", cards, update: { id, isWhole: true } }),
    await bob("POST", "/import/cards", { once: "b", cards, place: "onebot:group:404" }),
    await ann("POST", "/import/non-players", { once: "c", cards, place: place.id }),
    await bob("POST", "/import/cards", { once: "d", cards: [...cards, "Second-#game=coc 力量:123456"] }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([409, 404, 403, 409]);
  expect(await listed(bob)).toEqual([]);

  for (const _ of [1, 2]) expect((await ann("POST", "/import/cards", { once: "e", cards })).status).toBe(200);
  expect((await listed(ann)).map(({ name }) => name)).toEqual(["First", "First (2)"]);
  expect(await say(".st show 力量", ANN)).toContain("50");
});
