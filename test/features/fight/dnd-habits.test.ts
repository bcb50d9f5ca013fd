import { describe, expect, test } from "vitest";
import { BOB, CAT, ogreFight } from "./table.ts";

describe("a saved attack", () => {
  const armed = () => ogreFight([".st &Sword=+5 1d8+3 &Sword_2h=+5 1d10+3 &Guiding_Bolt=spell +4 4d6 &sneak=2d6", BOB]);

  test.each([
    ["sword -d sword", { d8: [4] }, 7],
    ["sword -d sword+1d6", { d8: [4], d6: [2] }, 9],
    ["sword -d sword_2h", { d10: [9] }, 12],
    ["sword -d sneak", { d8: [4], d6: [2, 1] }, 10],
    ["sword 2h", { d10: [9] }, 12],
    ["adv Guiding bolt", { d20: [15, 2], d6: [1, 2, 3, 4] }, 10],
  ])("%s does its damage once", async (attack, dice, damage) => {
    const { say } = await armed();
    const reply = await say(`.atk ${attack} -t ogre1`, { ...BOB, dice: { d20: [15], ...dice } });
    expect(reply).toContain(`ogre1: ${damage} damage`);
  });

  test("is offered for part of its name", async () => {
    expect(await (await armed()).refused(".atk bolt -t ogre1", BOB)).toContain("Did you mean Guiding_Bolt?");
  });
});

test("an area effect with no DC takes its caster's spell save DC", async () => {
  const { say, refused } = await ogreFight([".st casting:wis", BOB]);
  const reply = await say(".aoe 1d8 dex -t ogre1 ogre2", { ...BOB, dice: { d8: [5], d20: [14, 13] } });
  expect(reply).toContain("DEX save DC 13 (spell save DC)");
  expect(reply).toMatch(/ogre1: .* = 13 Success.*\nogre2: .* = 12 Failure; 5 damage/);
  expect(await say(".aoe 1d8 dex dc9 -t ogre1", { ...BOB, dice: { d8: [5], d20: [14] } })).toContain("DC 9:");
  expect(await refused(".aoe 1d8 dex -t ogre1", CAT)).toContain("its DC");
});

test("a player at 0 HP fails their own DEX save, and can be stabilised", async () => {
  const { say } = await ogreFight(".hp bob -20");
  expect(await say(".save dex dc5", { ...BOB, dice: { d20: [19] } })).toMatch(/Failure.*unconscious/s);
  await say(".ds", { ...BOB, dice: { d20: [3] } });
  await say(".ds stable @bob");
  expect(await say(".hp bob")).toContain("stable");
});

test("joining under part of a saved name says that the numbers were not brought", async () => {
  const { say } = await ogreFight(".npc add Hobgoblin Captain hp58 ac17");
  expect(await say(".ri 5 hobgoblin")).toContain("Saved under a longer name: Hobgoblin Captain");
  expect(await say(".ri 5 hobgoblin captain, 4 wolf, 3 captain hp9")).not.toContain("not saved");
});
