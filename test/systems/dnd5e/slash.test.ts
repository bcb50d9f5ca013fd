import { expect, test } from "vitest";
import { dnd5e } from "../../../src/systems/dnd5e/index.ts";
import { openD20Table, ROGUE } from "./table.ts";

const forms = new Map(dnd5e.commands.flatMap(({ slash }) => slash.map((form) => [form.name, form])));

test.each([
  ["check", {}, 10, {}, "ann · Check: D20 = 10"],
  [
    "check",
    { skill: "Sleight of Hand", dc: 15, roll: "dis", bonus: "1d4" },
    [10, 4],
    { d4: [2] },
    "= 15\nDC 15: Success",
  ],
  ["check", { skill: "Athletics", bonus: "-2", reason: "adv +5" }, 10, {}, "(adv +5): 10 - 1 STR - 2 = 7"],
  ["check", { bonus: "5", rounds: 2, dc: 0 }, [10, 3], {}, "DC 0: 2 of 2 passed"],
  ["save", { ability: "DEX", dc: 13 }, 7, {}, "= 13\nDC 13: Success"],
  ["save", { ability: "3", dc: 13 }, 7, {}, "7 + 3 = 10\nDC 13: Failure"],
  ["save", { ability: "Concentration", damage: 22, bonus: "1" }, 8, {}, "8 + 2 CON + 1 = 11\nDC 11: Success"],
  ["atk", { with: "7", ac: 15, damage: "4+1d8" }, 8, { d8: [5] }, "Damage: 4 + 1d8[5] = 9"],
  [
    "atk",
    { with: "Finesse", bonus: "1", damage: "1d6", unproficient: true, crit: true },
    8,
    { d6: [1, 2] },
    "+ 3 DEX = 6",
  ],
  ["atk", { with: "rapier", bonus: "1d4" }, 8, { d4: [1], d8: [5] }, "= 15\nDamage if it hits: 1d8[5] + 3 DEX = 8"],
  ["spelldc", { ability: "int" }, [], {}, "8 + 1 INT + 3 proficiency = 12"],
  ["ds", { tally: "stat" }, [], {}, "has 38 HP"],
  ["longrest", {}, [], {}, "38/38"],
  ["inspire", {}, [], {}, "no inspiration"],
  ["dnd", { sets: 2 }, [], { d6: new Array(48).fill(4) }, "#2 STR:12"],
])("/%s %j", async (name, values, d20, dice, part) => {
  const table = await openD20Table(`${ROGUE} &rapier=1d8+dex`, { locale: "en" });
  expect(await table.roll(forms.get(name).toText(values), d20, dice)).toContain(part);
});
