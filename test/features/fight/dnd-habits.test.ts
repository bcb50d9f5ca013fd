import { describe, expect, test } from "vitest";
import { BOB, CAT, ogreFight, tableOf } from "./table.ts";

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

test("temporary HP is given without healing, never adds up, and is taken back by an undo", async () => {
  const { say } = await ogreFight(".hp bob -6");
  expect(await say(".hp bob +5 temp", CAT)).toBe("bob: 5 temporary HP");
  expect(await say(".hp +3 THP", BOB)).toContain("keeps the 5");
  expect(await say(".hp bob +8 点临时生命值 激励", CAT)).toContain("8 temporary HP");
  await say(".init undo");
  expect(await say(".hp bob -7")).toContain("HP 14 → 12/20");
  const coc = await tableOf("coc", [".st hp5 hpmax10"]);
  expect(await coc.refused(".hp +2 temp")).toContain("no temporary hit points");
});

test.each([
  ["hcheck stealth", "12 - 1 DEX = 11"],
  ["rah stealth", "12 - 1 DEX = 11"],
  ["hcheck save con", "12 + 3 CON = 15"],
  ["rh d20+str", "= 16"],
])("a non-player's %s is kept from the channel and the log, name and all", async (command, working) => {
  const { replies, say, refused } = await ogreFight(".log new one");
  const [whisper, seal] = await replies(`.as ogre1 ${command}`, { dice: { d20: [12] } });
  expect(whisper).toMatchObject({ to: "ann", text: expect.stringContaining(working) });
  expect(seal.text).toMatch(/^ann made hidden roll #1/);
  const [{ file }] = await replies(".log get");
  expect(file.content).not.toContain("ogre");
  expect(await say(".reveal")).toContain("ogre1");
  expect(await refused(`.as ogre1 ${command}`, BOB)).toContain("Only the keeper");
});

test("a long non-player points to where it can be seen", async () => {
  const { replies } = await ogreFight();
  const skills = "stealth1 arcana1 history1 nature1 religion1 insight1 medicine1 survival1 athletics1";
  const [{ text }] = await replies(`.npc add sage hp9 ac10 str8 dex9 con10 int18 wis12 cha11 ${skills}`);
  expect(text).toMatch(/^sage is stored.*\.npc show sage\nHP 9/);
});

test("damage typed onto a card asks for the concentration save, and 0 HP ends the spell", async () => {
  const { say, replies } = await ogreFight([".st hp40 hpmax40 thp4", BOB], [".conc bless", BOB]);
  const [{ text, controls }] = await replies(".st hp-24", BOB);
  expect(text).toMatch(/HP 40 → 20.*To keep bless, save against DC 12/s);
  const [[{ command, stamp }]] = controls;
  expect(await say(command, { ...BOB, stamp, dice: { d20: [11] } })).toContain("Still concentrating");
  for (const harmless of [".st hp+1", ".st hp20", ".st str-1"]) expect(await say(harmless, BOB)).not.toContain("bless");
  expect(await say(".st hp-20 @bob")).toContain("Concentration on bless has ended");
  expect(await say(".hp bob")).toMatch(/HP 0\/40(?!.*bless)/);
});

test("a skill's total copied from paper is seen to have gone on top of the modifier", async () => {
  const { say } = await ogreFight();
  expect(await say(".st Stealth +7", BOB)).toContain("Stealth checks now add +9 in all.");
});
