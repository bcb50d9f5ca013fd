import { expect, test } from "vitest";
import { lucks } from "../../../src/systems/dnd5e/check/records.ts";
import { attackForm, checkForm, saveForm } from "../../../src/systems/dnd5e/check/slash.ts";
import { breakableBot } from "../../support/breakable.ts";

test("only a failed check writes anything", async () => {
  const { state, say } = breakableBot("dnd", 2);
  for (const text of [".check +0 dc2", ".check stealth", ".save dex dc15", ".atk +0 ac15", ".spelldc wis"])
    await say(text);
  expect(state.commits).toBe(0);
  await say(".check +0 dc3");
  expect(state.commits).toBe(1);
});

test("a failure is shown even when it cannot be kept, but inspiration is not spent in name only", async () => {
  const { state, say } = breakableBot("dnd", 2);
  await say(".st inspiration:1");
  await say(".check +0 dc15");
  state.broken = "commit";
  expect(await say(".check +1 dc15")).toContain("DC 15: Failure");
  expect(await say(".inspire")).not.toContain("DC 15");
});

test("with storage down, a typed bonus rolls and a card's does not", async () => {
  const { state, say } = breakableBot("dnd", 2);
  state.broken = "load";
  expect(await say(".check +5 dc15")).toContain("2 + 5 = 7");
  for (const text of [".check stealth", ".save concentration 5", ".atk spell", ".ds", ".spelldc wis"]) {
    expect(await say(text)).toMatch(/storage/i);
  }
});

test("autocomplete offers the game's names and the card's own", async () => {
  const { say, suggest } = breakableBot("dnd", 2);
  await say(".st pitons:3 &rapier=1d8");
  expect(await suggest(checkForm.options.skill, "per")).toEqual(["Perception", "Performance", "Persuasion"]);
  expect(await suggest(checkForm.options.skill, "pit")).toEqual(["pitons"]);
  expect(await suggest(saveForm.options.ability, "con")).toEqual(["CON", "Concentration"]);
  expect(await suggest(attackForm.options.with, "ra")).toEqual(["rapier"]);
  expect(await suggest(attackForm.options.damage, "")).toEqual(["rapier"]);
});

test("a record of the first format opens", () => {
  const body = '{"at":5,"streak":2,"failed":{"text":"隐匿 dc15","at":4,"cardId":"c1"}}';
  expect(lucks.at("table", "ann").decode({ format: 1, body })).toEqual(JSON.parse(body));
});
