import { afterAll, expect, test } from "vitest";
import { discordClient, EPHEMERAL, startDiscordApi } from "../../support/discord.ts";
import { eventually } from "../../support/mock-server.ts";
import { startWorker } from "../../support/worker.ts";

const api = await startDiscordApi();
const worker = await startWorker({ settings: { ...api.settings, COMMANDS_PER_MINUTE: 0 } });
const client = discordClient(worker);

afterAll(() => Promise.all([worker.stop(), api.stop()]));

async function openFight(channel) {
  const [kim, bob] = ["Kim", "Bob"].map((name, at) => ({ user: `${channel}${at}`, name, channel, admin: at === 0 }));
  await client.say(".set dnd", kim);
  await client.say(".st hp30 hpmax30 con10", bob);
  await client.slash("ri", { fixed: 5 }, bob);
  await client.slash("ri", { fixed: 9, name: "orc", hp: 77, ac: 19 }, kim);
  return { kim, bob };
}

test("the keeper alone is shown a non-player's numbers", async () => {
  const { kim, bob } = await openFight("801");
  expect(await client.suggest("hp", { target: "" }, "target", bob)).toEqual(["orc", "Bob"]);
  const { text, ephemeral, token } = await client.slash("hp", { target: "orc" }, kim);
  expect([text, ephemeral]).toEqual(["orc: unhurt", false]);
  const { body } = await eventually(() => api.sentWith(token)[0]);
  expect([body.content, body.flags & EPHEMERAL]).toEqual(["orc: HP 77/77 (AC 19)", EPHEMERAL]);
});

test("the button for a save works once, and for one player", async () => {
  const { kim, bob } = await openFight("802");
  async function pressedByEach(button) {
    const answers = [];
    for (const from of [kim, bob, bob]) answers.push(await client.press(button, from));
    return answers.map(({ ephemeral }) => ephemeral);
  }
  await client.slash("conc", { spell: "bless" }, bob);
  const hurt = await client.slash("hp", { target: "Bob", change: "-3" }, kim);
  expect(await pressedByEach(hurt.controls.find(({ label }) => label === "Bob: concentration"))).toEqual([
    true,
    false,
    true,
  ]);
  await client.slash("hp", { target: "Bob", change: "-27" }, kim);
  const turn = await client.slash("init next", {}, kim);
  expect(await pressedByEach(turn.controls.find(({ label }) => label === "Death save"))).toEqual([true, false, true]);
});

test("the keeper alone is offered a non-player's attacks, and its hidden check is not announced", async () => {
  const { kim, bob } = await openFight("803");
  await client.slash("npc add", { name: "Dire Wolf", values: "hp37 ac14 &bite=+5 2d6+3" }, kim);
  const offered = (who, from) => client.suggest("as", { who, command: "bit" }, "command", from);
  expect(await offered("Dire Wolf", kim)).toEqual(["atk bite"]);
  await client.slash("ri", { name: "Dire Wolf", count: 2 }, kim);
  expect([await offered("Dire Wolf2", kim), await offered("Dire Wolf2", bob)]).toEqual([["atk bite"], []]);
  const { text, ephemeral, token } = await client.slash("as", { who: "Dire Wolf2", command: "hcheck Stealth" }, kim);
  expect([text, ephemeral]).toEqual([expect.stringContaining("Dire Wolf2 · Stealth check"), true]);
  const { body } = await eventually(() => api.sentWith(token)[0]);
  expect(body.content).toMatch(/^Kim made hidden roll/);
});
