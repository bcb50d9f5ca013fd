import { expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { assembleBot } from "../../../src/core/request/bot.ts";
import { MemoryStore } from "../../../src/core/store/memory-store.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";
import { scriptedDice } from "../../support/dice.ts";

const FORMS = CATALOGUE.commands.flatMap(({ slash }) => slash);

const formAt = (path) => FORMS.find(({ name, sub }) => [name, sub?.name].join(" ").trim() === path);

test.each([
  ["dmg", { weapon: "AK-47" }, { d6: [1, 2] }, "= 4"],
  ["dmg", { weapon: "Uzi", uses: 2, extreme: 1, volley: 3, armour: 1 }, { d10: [2, 2, 2, 2] }, "Total damage = 14"],
  ["dmg", { weapon: "12-gauge pump", range: "middle" }, { d6: [1, 2] }, "= 3"],
  ["dmg", { weapon: "Uzi", lethality: true }, {}, "only Delta Green"],
  ["wp alias", { name: "nade", weapon: "Hand grenade" }, {}, "nade now means Hand grenade"],
  ["wp list", { group: "rifles" }, {}, "Elephant gun: 3D6+4"],
  ["wpdg show", { weapon: "RPG" }, {}, "lethality 30%"],
  ["wp del", { weapon: "Uzi" }, {}, "built in"],
  ["wpnew", { name: "Ice axe", damage: "1d8 + db", impales: true }, {}, "Ice axe: 1D8+DB, impales"],
  ["wpdgnew", { name: "Mine", damage: "0", lethality: 20, piercing: 3 }, {}, "Mine: lethality 20%, armour piercing 3"],
  ["wpdgnew", { name: "Pipe", damage: "1d6" }, {}, "Pipe: 1D6"],
  ["ri", {}, { d20: [7] }, "ann: D20 = 7"],
  ["ri", { modifier: -1, roll: "adv" }, { d20: [7, 9] }, "= 8"],
  ["ri", { modifier: 2, name: "wolf", count: 2 }, { d20: [7, 9] }, "wolf2: D20+2 = [9] + 2 = 11"],
  ["ri", { name: "Goblin 2" }, { d20: [7] }, "Goblin 2: D20 = 7"],
  ["ri", { name: "Grik, the Bold", count: 2 }, { d20: [7, 9] }, "Grik, the Bold2: D20 = 9"],
  ["ri", { name: "wolf", count: 2, player: "@bob" }, {}, "A count cannot go with a player"],
  ["ri", { fixed: 0, player: "@bob" }, {}, "bob: 0"],
  ["init show", {}, {}, "1. orc: 12 ← now"],
  ["init next", {}, {}, "Round 2. Now up: orc @ann"],
  ["init set", { name: "orc", value: -2 }, {}, "12 → -2"],
  ["init del", { name: "orc" }, {}, "Removed orc."],
  ["init clear", {}, {}, "cleared"],
  [
    "fi",
    { value1: "60", player2: "@bob", value2: "70", npcs: "dog:80, npc:cat:5" },
    {},
    "dog: 80\n2. bob: 70\n3. ann: 60\n4. cat: 5",
  ],
  ["fic", { npcs: "dog 80" }, { d100: [40] }, "dog: DEX D100=40/80 Hard success"],
  ["mov", { npcs: "dog:12，cat:10" }, {}, "dog: MOV 12, 3 movement actions"],
])("/%s %j", async (path, values, dice, expected) => {
  const script = scriptedDice(dice);
  const bot = createMemoryBot({ locale: "en", random: script.random });
  const ann = { user: "ann", channel: "table" };
  await bot.say(".ri 12 orc", ann);
  const [reply] = await bot.invoke(formAt(path), values, ann);
  expect(reply.text).toContain(expected);
  expect(script.unused()).toEqual([]);
});

test("autocomplete offers the channel's own names first, from the game being played", async () => {
  const bot = assembleBot({
    catalogue: CATALOGUE,
    store: new MemoryStore(),
    random: () => 1,
    now: Date.now,
    defaults: new Map(),
    superusers: new Set(),
  });
  const message = (text) => ({
    text,
    mentions: [],
    from: { id: "ann", name: "ann" },
    channel: "table",
    admin: true,
    locale: "en",
    can: {},
  });
  const suggest = (path, option, typed) => bot.suggest(formAt(path).options[option].suggest, message(typed));
  for (const text of [".wp Deagle=IMI Desert Eagle", ".ri 9 2#wolf"]) await bot.handle(message(text));
  expect(await suggest("dmg", "weapon", "eagle")).toEqual(["Deagle", "IMI Desert Eagle"]);
  expect(await suggest("dmg", "weapon", "沙漠")).toEqual(["IMI沙漠之鹰"]);
  expect(await suggest("wp del", "weapon", "")).toEqual(["Deagle"]);
  expect(await suggest("init del", "name", "w")).toEqual(["wolf1", "wolf2"]);
  for (const game of ["coc", "dg"]) {
    await bot.handle(message(`.set ${game}`));
    for (const weapon of await suggest("dmg", "weapon", "")) {
      const [{ text, refusal }] = await bot.handle(message(formAt("dmg").toText({ weapon })));
      expect(refusal, text).toBeUndefined();
    }
  }
  expect(await suggest("dmg", "weapon", "burst")).toEqual(["Short burst", "Long burst"]);
});
