import { expect, test } from "vitest";
import { createBot } from "../../src/library.ts";
import { readPress } from "../../src/platforms/discord/components.ts";
import { definitions } from "../../src/platforms/discord/definitions.ts";
import { formAt } from "../../src/platforms/discord/forms.ts";
import { render } from "../../src/platforms/discord/render.ts";
import { discordControls } from "../support/discord.ts";

function table() {
  const bot = createBot({ locale: "en", random: () => 2 });
  return async (text, user = "ann") => (await bot.say(text, { user, channel: "table", admin: true }))[0];
}

const pressesOf = (reply) =>
  discordControls(render(reply, "en").at(-1).payload).map(({ custom_id }) => readPress(custom_id).command);

test("a panel's button rolls for whoever presses it", async () => {
  const say = table();
  const presses = pressesOf(await say(".panel 1d20+5 attack； 2d6;"));
  expect(presses).toEqual([".r 1d20+5 attack", ".r 2d6"]);
  expect((await say(presses[0], "bob")).text).toContain("bob rolls (attack)");
});

test("the fullest panel loses no button on Discord", async () => {
  const rolls = Array(25).fill(`d6 ${"x".repeat(77)}`);
  expect(pressesOf(await table()(`.panel ${rolls.join(";")}`))).toEqual(rolls.map((roll) => `.r ${roll}`));
});

test.each([".panel 1d20+", `.panel ${"d6;".repeat(26)}`, `.call ${"x".repeat(81)}`, ".call"])(
  "%s is refused",
  async (text) => expect((await table()(text)).refusal).toBe(true),
);

test("a called check is rolled on each player's own card", async () => {
  const say = table();
  await say(".st Listen 71", "bob");
  await say(".st Listen 34", "cat");
  const [press] = pressesOf(await say(".call Listen"));
  expect((await say(press, "bob")).text).toContain("/71");
  expect((await say(press, "cat")).text).toContain("/34");
});

test("/roll is /r, and there are fewer than 80 top-level commands", () => {
  expect(formAt("roll").toText({ expr: "2d6" })).toBe(".r 2d6");
  expect(definitions().length).toBeLessThan(80);
});

test("a panel's checks and initiative are rolled on the presser's card, and other commands are refused", async () => {
  const say = table();
  await say(".set dnd");
  await say(".st dex18", "bob");
  const presses = pressesOf(await say(".panel check stealth; /save dex dc13; ri; attack 1d20+5"));
  expect(presses).toEqual([".check stealth", ".save dex dc13", ".ri", ".r attack 1d20+5"]);
  expect((await say(presses[0], "bob")).text).toContain("2 + 4 DEX = 6");
  expect(await say(".panel d6; st clr")).toMatchObject({ refusal: true, text: expect.stringContaining('"st" is') });
});

test("a call for initiative has each player join the order", async () => {
  expect(pressesOf(await table()(".call Initiative"))).toEqual([".ri"]);
});
