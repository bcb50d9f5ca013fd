import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { discordClient, startDiscordApi } from "../../support/discord.ts";
import { eventually } from "../../support/mock-server.ts";
import { connectOneBot, ONEBOT_SETTINGS } from "../../support/onebot.ts";
import { signInPlayer } from "../../support/player.ts";
import { startWorker } from "../../support/worker.ts";

const discordApi = await startDiscordApi();
const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...discordApi.settings } });
const client = await connectOneBot(worker);
afterAll(() => client.close().then(() => Promise.all([worker.stop(), discordApi.stop()])));

const CARD = "敏捷60 san55 hp10 hpmax12";

function cardsSet(user) {
  return client.actions.filter(({ action, params }) => action === "set_group_card" && params.user_id === user);
}

function shown(user, card) {
  return eventually(() => cardsSet(user).at(-1)?.params.card === card);
}

test("a group card follows the card, and is never taken for the player's name", async () => {
  await client.say(`.st ${CARD}`, { user: 1, name: "阿秋" });
  await client.say(".sn coc", { user: 1, name: "阿秋" });
  await shown(1, "阿秋 SAN55 HP10/12 DEX60");
  const renamed = { user: 1, name: "阿秋 SAN55 HP10/12 DEX60" };
  expect(await client.say(".st hp-3", renamed)).not.toContain("SAN55");
  await shown(1, "阿秋 SAN55 HP7/12 DEX60");
  await client.say(".st san-5", { user: 1, name: "秋", group: null });
  await shown(1, "阿秋 SAN50 HP7/12 DEX60");
  await client.say(".sn off", renamed);
  await shown(1, "阿秋");
});

test("an edit on the page reaches the group card", async () => {
  await client.say(`.st 阿宁-${CARD}`, { user: 2 });
  await client.say(".sn coc", { user: 2 });
  const call = await signInPlayer(worker, { user: 2 });
  const [{ id }] = (await call("GET", "/cards")).body.cards;
  const edits = [{ kind: "value", name: "敏捷", was: "60", to: "65" }];
  expect((await call("PATCH", `/cards/${id}`, { once: randomUUID(), edits })).status).toBe(200);
  await shown(2, "阿宁 SAN55 HP10/12 DEX65");
});

test("on Discord a missing right is told once, and an alias's reply is public", async () => {
  const discord = discordClient(worker);
  const renames = () => discordApi.calls.filter(({ method, path }) => method === "PATCH" && path.startsWith("/guilds"));
  const notices = () => discordApi.calls.filter(({ body }) => body?.content?.includes("Manage Nicknames"));
  discordApi.fail({ status: 403, body: { code: 50013 } }, { path: /^\/guilds/, times: 3 });
  await discord.say(`.st Ada-${CARD}`);
  await discord.say(".sn coc");
  await eventually(() => notices().length === 1);
  await discord.say(".alias ouch .st hp-1");
  for (const count of [2, 3, 4]) {
    expect((await discord.say(".a ouch")).ephemeral).toBe(false);
    await eventually(() => renames().length === count);
  }
  expect(renames().at(-1).body.nick).toBe("Ada SAN55 HP7/12 DEX60");
  expect(notices()).toHaveLength(1);
});
