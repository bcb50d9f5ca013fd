import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { helpOf } from "../../support/registry.ts";
import { openTable } from "../../support/table.ts";

const EXCEL =
  ".st 力量45str45敏捷70dex70意志60pow60体质55con55外貌50app50教育75edu75体型65siz65智力80灵感80int80" +
  "san60san值60理智60理智值60幸运35运气35mp12魔法12hp12体力12会计5考古学51取悦15魅惑15信用40信誉40信用评级40" +
  "克苏鲁0克苏鲁神话0cm0闪避35汽车20驾驶20汽车驾驶20希腊语31图书馆65图书馆使用65侦查70";

async function tableWith(...lines) {
  const table = openTable({ locale: "en" });
  for (const line of lines) await table.say(line, { admin: true });
  return table;
}

describe("importing", () => {
  test("a card maker's string stores each value once, and the rest follows", async () => {
    const table = openTable();
    expect(await table.say(EXCEL)).toBe(
      "ann 录入了 22 项，可用 .st show 查看\n" +
        "幸运 35，生命值 12/12，理智 60，魔法值 12/12，移动力 8，DB 0，体格 0\n新的自定义项：希腊语",
    );
    expect(await table.say(".st show 敏捷 Spot Hidden，希腊语 聆听 母语")).toBe(
      "ann：敏捷 70，侦查 70，希腊语 31，聆听 20（基础值），母语 75",
    );
    expect(await table.say(".st show 60")).toContain("\n母语 75，侦查 70，图书馆使用 65\n");
  });

  test("derived values follow until they are set, and again once removed", async () => {
    const table = await tableWith(".st STR 70 SIZ 75 DEX 55 CON 65");
    expect(await table.say(".st show hp db build mov dodge")).toBe("ann: HP 14/14, DB +1D4, Build 1, MOV 7, Dodge 27");
    await table.say(".st dodge 50 db 1d6 DEX 80");
    expect(await table.say(".st show dodge db mov")).toBe("ann: Dodge 50, DB +1D6, MOV 8");
    await table.say(".st del dodge db");
    expect(await table.say(".st show dodge db")).toBe("ann: Dodge 40, DB +1D4");
  });

  test("what was not read is listed beside what was stored", async () => {
    expect(await (await tableWith()).say(".st STR 50, DEX: high, cash 1.5, M16弹药30")).toBe(
      "ann: stored 1 value.\nSTR 50\nCould not read: DEX: high\nNot stored: cash 1.5. Values are whole numbers.\n" +
        "Not stored: M16弹药30. Put a colon where the name ends.\nOne value: .st M16弹药:30\nSeparate values: .st M:16 弹药:30",
    );
  });

  test("a change to an unknown name with digits is not offered as its value", async () => {
    expect(await (await tableWith()).say(".st M16弹药-1")).toBe(
      "Nothing changed.\nThe card has no value for M16弹药. Set one first, as in .st M16弹药:10",
    );
  });

  test("a name with digits needs its colon only the first time", async () => {
    const table = await tableWith(".st M16弹药:30");
    expect(await table.say(".st m16弹药-3")).toBe("ann: M16弹药 30 → 27 (-3)");
    expect(await table.say(".st M16弹药25str50")).toContain("M16弹药 27 → 25, STR 50");
  });

  test("aliases that disagree are reported, and a base value does not undo training", async () => {
    const reply = await (await tableWith()).say(".st 力量50str60步枪55霰弹枪25");
    expect(reply).toContain("Kept: STR 60 (not 50), Rifle/Shotgun 55 (not 25)");
  });

  test("a second character never silently inherits the first one's values", async () => {
    const table = await tableWith(".st STR 50 DEX 50 CON 50 Listen 70");
    expect(await table.say(".st STR 40 DEX 40 CON 40")).toContain("still has 1 older value: Listen");
    expect(await table.say(".st Ada-STR 30 DEX 30 CON 30")).toContain("This is a new card");
    expect(await table.say(".st listen")).toBe("Ada: Listen 20 (base)");
    expect(await table.say(".st ada-STR 35")).toContain("STR 30 → 35");
  });

  test("names that objects inherit are ordinary names", async () => {
    const table = await tableWith('.st constructor 1 "__proto__":2');
    expect(await table.say(".st show constructor __proto__ toString")).toBe(
      "ann: constructor 1, __proto__ 2\nNot on the card: toString",
    );
  });

  test("letters may run on from the command, unless they make a word", async () => {
    const table = await tableWith(".sthp10");
    expect(await table.say(".stshow hp")).toBe("ann: HP 10");
    for (const word of [".start 5", ".stage 2", ".status", ".stint"]) expect(await table.say(word)).toBe("");
  });
});

describe("changing", () => {
  test("the whole expression comes off, and never heals", async () => {
    const table = await tableWith(".st hp 12/12 POW 50");
    expect(await table.say(".st hp-1d6+2", { dice: { d6: [3] } })).toBe("ann: HP 12 → 7 (minus 1d6+2 = [3] + 2 = 5)");
    expect(await table.say(".st hp-1d4-3", { dice: { d4: [1] } })).toContain("7 → 7");
    expect(await table.say(".st san+1d6 mp-2", { dice: { d6: [4] } })).toMatch(/SAN 50 → 54.*\nMP 10 → 8/);
    expect(await table.say(".st STR 3d6*5", { dice: { d6: [1, 2, 3] } })).toContain("STR 30");
  });

  test("values stop at 0 and at their maximum, except the player's own", async () => {
    const table = await tableWith(".st hp 10/12 san 90 mythos 5 mp 3 cash 5");
    expect(await table.say(".st hp+9 san+9 mp-9 cash-9")).toBe(
      "ann:\nHP 10 → 12 (+9), held at the maximum of 12\nSAN 90 → 94 (+9), held at the maximum of 94\nMP 3 → 0 (-9)\ncash 5 → -4 (-9)\n" +
        "Not enough MP: there was only 3, which is 6 short. Take it back with .undo",
    );
    expect(await table.say(".st mythos+5")).toContain("SAN 94 is above its maximum of 89");
  });

  test.each([
    [["hp-5"], /\(-5\)$/],
    [["hp-6"], /Major wound/],
    [["hp-5", "hp-5", "hp-5"], /0 HP: unconscious/],
    [["hp-6", "hp-5"], /dying/],
    [["hp-11"], /Major wound.*\n.*dying/],
    [["hp-12"], /kills/],
    [["hp-6", "hp+1"], /has healed/],
  ])("at 11 HP, %j", async (changes, warning) => {
    const table = await tableWith(".st CON 50 SIZ 60", ...changes.slice(0, -1).map((change) => `.st ${change}`));
    expect(await table.say(`.st ${changes.at(-1)}`)).toMatch(warning);
  });

  test("with no maximum, a large blow is only said to be possibly major", async () => {
    expect(await (await tableWith(".st hp12")).say(".st hp-6")).toContain("if maximum HP is 12 or less");
  });

  test("SAN lost by hand counts towards the day", async () => {
    const table = await tableWith(".st san50", ".st san-4");
    expect(await table.say(".st san-6")).toMatch(/5 or more lost at once.*\n10 lost today/);
  });

  test("an agent's Breaking Point holds until it is reached", async () => {
    const table = await tableWith(".set dg", ".st STR 11 CON 10 POW 10", ".st san-4", ".st san-4");
    expect(await table.say(".st show hp wp bp")).toBe("ann: HP 11/11, WP 10/10, Breaking Point 40");
    expect(await table.say(".st san-2")).toContain("Breaking Point: 40 → 30");
    expect(await table.say(".st hp-9")).toContain("unconscious");
  });

  test.each([
    [".st hp-1 mp-1", "no value for MP"],
    [".st hp-1 侦擦+1", "Did you mean 侦查?"],
    [".st hp-1 san", "Could not read: san"],
    [".st STR 60 hp-1.5", "whole numbers"],
    [".st STR 60 hp-1/0", "zero"],
    [".st STR 60 DEX=1-STR", "from 0 to 9999"],
    [".st STR 60 &a=b &b=a+1", "cycle"],
    [".st STR 8 DEX*:17", ".set dnd"],
    [`.st ${"hp-1 ".repeat(51)}`, "at most 50"],
    [`.st ${"hp1".repeat(2001)}`, "at most 6000"],
    [".st del hp luck", "Not set on the card: luck"],
    [".st clr hp", "takes nothing after it"],
    [".st hp-1 @nobody", "has not used a card"],
  ])("%.30s changes nothing", async (command, reason) => {
    const table = await tableWith(".st STR 50 hp 10");
    expect(await table.replies(command)).toEqual([{ refusal: true, text: expect.stringContaining(reason) }]);
    expect(await table.say(".st export")).toBe(".st STR:50 HP:10");
  });

  test.each([
    [1, 1001, "at most 1000 values"],
    [20, 280, "16 KB"],
  ])("a card with names of %i characters is full before %i", async (length, count, reason) => {
    const names = Array.from(
      { length: count },
      (_, index) =>
        `${String.fromCharCode(0x9e1f + (index % 40)).repeat(length)}${String.fromCharCode(0x9c7c + Math.floor(index / 40))}`,
    );
    const table = await tableWith(`.st ${names.slice(0, count / 2).join("1")}1`);
    expect(await table.say(`.st ${names.slice(count / 2).join("1")}1`)).toContain(reason);
  });
});

describe("saved rolls", () => {
  test("they and the card's values work in expressions", async () => {
    const table = await tableWith(".st STR 70 SIZ 75 hp 14 &sword=1d8+db");
    expect(await table.say(".r SWORD", { dice: { d8: [5], d4: [2] } })).toMatch(/= 7$/);
    expect(await table.say(".r 0+半db", { dice: { d4: [3] } })).toMatch(/= 1$/);
    expect(await table.say(".r 力量/2+listen")).toMatch(/= 55$/);
    expect(await table.say(".st hp-sword", { dice: { d8: [1], d4: [1] } })).toContain("14 → 12");
  });

  test("one may wait for a value, but a later one may not close a cycle", async () => {
    const table = await tableWith();
    expect(await table.say(".st &a=edge+1")).toContain("once the card has: edge");
    expect(await table.say(".st &Edge=a")).toContain("cycle");
    await table.say(".st &Edge=2");
    expect(await table.say(".r a")).toMatch(/= 3$/);
    expect(await table.say(".st del &edge")).toContain("removed &Edge");
  });
});

describe("D&D", () => {
  const ROGUE =
    ".st 力量:8 敏捷*:17 体质:14 智力*:12 感知:13 魅力:10 hp:30 hpmax:30 等级:5 体操*:0 隐匿*2:0 察觉*:1 历史*0.5:0";

  test("skills, saves and passive scores are totals", async () => {
    const table = await tableWith(".set dnd", ROGUE);
    expect(
      await table.say(".st show athletics acrobatics stealth perception history dex save, passive perception"),
    ).toBe(
      "ann: Athletics -1, Acrobatics +6 (proficient), Stealth +9 (expertise), Perception +5 (proficient, extra +1), " +
        "History +2 (half proficiency), DEX save +6, Passive Perception 15",
    );
  });

  test("a new score keeps its proficiency, and *0 removes it", async () => {
    const table = await tableWith(".set dnd", ROGUE, ".st dex 18 stealth*0");
    expect(await table.say(".st show dex save stealth")).toBe("ann: DEX save +7, Stealth +4");
    expect(await table.say(".st casting:wizard")).toContain("Casting INT (DC 12)");
  });

  test("a tool's proficiency follows the level, and a count is never taken for one", async () => {
    const table = await tableWith(".set dnd", ROGUE);
    expect(await table.say(".st 盗贼工具*:0")).toMatch(/盗贼工具 \+3 \(proficient\).*\.check 盗贼工具\+dex$/s);
    expect(await table.say(".check 盗贼工具+dex", { dice: { d20: [10] } })).toMatch(/= 16$/);
    await table.say(".st 盗贼工具*2:1 level 9");
    expect(await table.say(".st show")).toContain("盗贼工具 +9 (expertise, extra +1)");
    expect(await table.say(".r d20+盗贼工具", { dice: { d20: [10] } })).toMatch(/= 19$/);
    expect(await table.say(".st export")).toContain("盗贼工具*2:1");
    expect(await table.say(".st 药水*2")).toMatch(/^Nothing changed.*Potions:2/s);
  });

  test("temporary HP go first, damage at 0 fails saves, and healing clears them", async () => {
    const table = await tableWith(".set dnd", ROGUE, ".st 临时生命:7");
    expect(await table.say(".st hp-14")).toBe("ann: HP 30 → 23 (-14)\nTemporary HP took 7.");
    expect(await table.say(".st hp-25")).toContain("0 HP: unconscious");
    expect(await table.say(".st hp-1 crit")).toContain("2/3 failures");
    expect(await table.say(".st hp+99")).toContain("0 → 30");
    expect(await table.say(".st show")).not.toContain("Death saves");
    expect(await table.say(".st hp-60")).toContain("dead");
  });
});

test("the manual's D&D example gives the totals that it states", async () => {
  const example = /```text\n(.+)\n/.exec(readFileSync("docs/cards.md", "utf8").replaceAll("\r", ""))[1];
  expect(await (await tableWith(".set dnd", example)).say(".st show")).toMatch(/Stealth \+9.*Perception \+5/);
});

test.each(["en", "zh-CN"])("every help example runs, in %s", async (locale) => {
  const table = openTable({ locale, random: () => 1 });
  for (const command of CATALOGUE.features.find(({ id }) => id === "sheet").commands) {
    for (const typed of helpOf(command, locale).examples) {
      const replies = await table.replies(typed, { admin: true });
      const said = replies.map(({ text, refusal, warnings, to }) => ({ text, refusal, warnings, to }));
      expect(said, typed).toEqual([{ text: expect.any(String) }]);
    }
  }
});
