import { expect, test } from "vitest";
import { blankCard } from "../../../src/cards/card.ts";
import { callOfCthulhu } from "../../../src/systems/coc/index.ts";
import { readCheck } from "../../../src/systems/percentile/check/read.ts";
import { investigatorCard, percentile, percentileCombat } from "../../../src/systems/percentile/index.ts";
import { tableWith } from "./tables.ts";

const FORMS = [...percentile.commands, ...callOfCthulhu.commands].flatMap((command) => command.slash);

test.each([
  ["ra", {}, { d100: [42] }, "42/50"],
  [
    "ra",
    { skill: "侦查", value: 60, modifier: -10, difficulty: "hard", reason: "+1 b" },
    { d100: [42] },
    "+1 b\nD100=42/25",
  ],
  ["ra", { skill: "侦查", bonus: -1, rounds: 2 }, { d10: [1, 2, 3, 4, 5, 6] }, "#2 D100=56/70"],
  ["ra", { value: 5, bonus: 1 }, { d10: [4, 5, 6] }, "46/5"],
  ["ra", { skill: "侦查", player: "@bob" }, { d100: [42] }, "42/30"],
  [
    "ra",
    { skill: "侦查，聆听", modifier: 10, difficulty: "hard" },
    { d100: [42] },
    "42/40 失败\n聆听（困难；基础值 20+10）：D100=42/15",
  ],
  ["rav", { skill: "侦查", opponent: "@bob", their_bonus: 1 }, { d100: [42], d10: [4, 5, 6] }, "46/30"],
  ["sc", { loss: "9/9", half: true, cap: 3 }, { d100: [42] }, "60 → 57"],
  ["rb", { skill: "70" }, { d10: [4, 5, 6] }, "46/70"],
  ["rp", { dice: 2 }, { d10: [4, 5, 6, 7] }, "67/50"],
  ["rav", { skill: "侦查", opponent: "@bob" }, { d100: [42, 43] }, "43/30"],
  ["rav", { skill: "侦查", against: "5", their_bonus: 1 }, { d100: [42], d10: [4, 5, 6] }, "46/5"],
  ["sc", { san: 70 }, { d100: [42] }, "70 → 70"],
  ["sc", { loss: "1/1d3", bonus: -1, already_lost: 2, reason: "1/2 a ghoul" }, { d10: [9, 1, 1], d3: [3] }, "60 → 59"],
  ["sc", { loss: "1", bonus: 1, san: 70 }, { d10: [9, 9, 1] }, "70 → 69"],
  ["newday", {}, {}, "新的一天"],
  ["li", {}, { d10: [1, 2] }, "2 小时"],
  ["en develop", { skills: "侦查" }, { d100: [80], d10: [1] }, "70 → 71"],
  ["en add", { skills: "侦查" }, {}, "侦查 70"],
  ["en show", { player: "@bob" }, {}, "bob"],
  ["cr", { target: "贫穷" }, { d10: [3] }, "0 → 3"],
  ["setcoc", { rule: "list" }, {}, "房规列表"],
])("/%s %j", async (name, values, dice, shown) => {
  const table = await tableWith("侦查70 san60");
  await table.say(".st 侦查30", { user: "bob" });
  const form = FORMS.find((each) => [each.name, each.sub?.name].join(" ").trim() === name);
  expect(await table.say(form.toText(values), { dice })).toContain(shown);
});

test.each(["Plan B", "b2 hard", "邪教徒1 斗殴", "Door 3"])("/ra skill:%s with a value is one name", (skill) => {
  const args = FORMS.find(({ name }) => name === "ra").toArgs({ skill, value: 40 }, []);
  expect(readCheck(args, blankCard("", investigatorCard))).toMatchObject({
    bonus: 0,
    entries: [{ name: skill, number: 40 }],
  });
});

test.each(["fi", "fic"])("/%s keeps the names of non-players", (word) => {
  const form = percentileCombat.commands.flatMap(({ slash }) => slash).find(({ name }) => name === word);
  const roster = form.toArgs({ npcs: "Grik, the Bold:50, Eat me:40，Plan B:30" }, []);
  expect(roster.map(({ name, number }) => `${name}=${number}`)).toEqual([
    "Grik, the Bold=50",
    "Eat me=40",
    "Plan B=30",
  ]);
});
