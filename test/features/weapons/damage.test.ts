import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBot } from "../../../src/memory-bot.ts";
import { seededDice } from "../../support/dice.ts";
import { openTable } from "../../support/table.ts";

const ADMIN = { admin: true };

async function tableWith(...setup) {
  const table = openTable();
  for (const text of setup) await table.say(text, ADMIN);
  return table;
}

/** The number after the last `=`. */
const totalOf = (reply) => Number([...reply.matchAll(/= (\d+)/g)].at(-1)?.[1]);

describe("uses, extremes and armour", () => {
  test("3#2i is one plain hit and two impales", async () => {
    expect(await openTable().say("3#2i 手枪", { dice: { d10: [4, 9, 1] } })).toBe(
      "ann 使用 手枪（1D10）\n#1 [4] = 4\n#2 贯穿：10 + [9] = 19\n#3 贯穿：10 + [1] = 11\n合计伤害 = 34",
    );
  });

  test.each([
    ["#手枪", { d10: [7] }, 7],
    ["3#手枪", { d10: [1, 2, 3] }, 6],
    ["#i手枪", { d10: [3] }, 13],
    ["#0i手枪", { d10: [3] }, 3],
    ["#a手枪", { d10: [3] }, 2],
    ["2#3a手枪", { d10: [1, 8] }, 5],
    ["2#2a1i手枪", { d10: [4, 4] }, 14],
    ["２＃Ｉ　２Ａ　手槍", { d10: [4, 4] }, 14],
    ["#i .45自动手枪", { d10: [5] }, 19],
    ["#i45自动手枪", { d10: [5] }, 19],
    ["#.45(11.43mm)自动手枪", { d10: [5] }, 7],
    ["#i 大型棍棒", {}, 8],
    ["#3a12号双管霰弹枪", { d6: [2, 2, 2, 2] }, 5],
    ["#12号双管散弹枪 中", { d6: [2, 5] }, 7],
    ["#12-gauge pump far", { d6: [5] }, 5],
    ["#i ！IMI沙漠之鹰", { d10: [1], d6: [1] }, 24],
    ["#IMI 沙漠之鹰", { d10: [1], d6: [1] }, 5],
    ["#iimi沙漠之鹰", { d10: [1], d6: [1] }, 24],
    ["#AK47", { d6: [3, 3] }, 7],
    ["#aAK47", { d6: [3, 3] }, 6],
    [".dmg 2#i 手枪", { d10: [1, 2] }, 13],
    [".dmg 3 2i 手枪", { d10: [1, 2, 3] }, 26],
    [".dmg 2手枪", { d10: [1, 2] }, 3],
    [".dmg 2a手枪", { d10: [5] }, 3],
    ["。DMG 汤普森", { d10: [5] }, 7],
    [".dmg i沙漠", { d10: [1], d6: [1] }, 24],
    [".dmg 泵动 远", { d6: [4] }, 4],
    [".dmg axe", { d8: [4] }, 6],
  ])("%s", async (text, dice, total) => {
    expect(totalOf(await openTable().say(text, { dice }))).toBe(total);
  });

  test("a whole name beats a letter, and the reply shows how to write the other", async () => {
    const table = await tableWith(".wpnew i手枪,1d4,false");
    expect(await table.say("#i手枪", { dice: { d4: [2] } })).toContain("如果指的是 手枪，请写 #i!手枪");
    expect(totalOf(await table.say("#i!手枪", { dice: { d10: [2] } }))).toBe(12);
  });
});

describe("volleys", () => {
  const ones = (count) => ({ d10: Array(count).fill(1) });

  test("3#2i8v is twice three impales and five hits, then three hits", async () => {
    const reply = await openTable().say("3#2i8v冲锋枪", { dice: ones(19) });
    expect(reply.match(/^#.*/gm)).toEqual([
      "#1 极难成功，命中 8 发 = 38",
      "#2 极难成功，命中 8 发 = 38",
      "#3 命中 3 发 = 3",
    ]);
    expect(totalOf(reply)).toBe(79);
  });

  test.each([
    [1, 1, 1],
    [2, 1, 1],
    [3, 1, 1],
    [4, 1, 2],
    [7, 3, 3],
    [8, 3, 4],
  ])("of %i bullets, %i count by the classic rule and %i by the rulebook", async (bullets, classic, rulebook) => {
    for (const [rule, share] of Object.entries({ classic, rulebook })) {
      const table = await tableWith(`.config volley ${rule}`);
      expect(totalOf(await table.say(`#${bullets}v冲锋枪`, { dice: ones(share) }))).toBe(share);
      expect(totalOf(await table.say(`#i${bullets}v冲锋枪`, { dice: ones(bullets) }))).toBe(bullets + 10 * share);
    }
  });

  test("armour comes off each bullet, never below 0", async () => {
    expect(totalOf(await openTable().say("#7v4a冲锋枪", { dice: { d10: [1, 4, 9] } }))).toBe(5);
  });
});

describe("damage bonus", () => {
  test.each([
    ["力量70 体型70", "#小型刀具", { d4: [2, 3] }, 5],
    ["力量70 体型70", "#i小型刀具", { d4: [2] }, 10],
    ["力量70 体型70", "#i小型棍棒", {}, 10],
    ["力量70 体型70", "#弓箭", { d6: [4], d4: [3] }, 5],
    ["力量70 体型70", "#i投矛", { d8: [1] }, 11],
    ["力量70 体型70", "#手枪", { d10: [1] }, 1],
    ["力量70 体型70", "#巨爪", { d6: [1], d4: [3] }, 10],
    ["力量70 体型70", "#i巨爪", {}, 18],
    ["力量110 体型110", "#徒手格斗", { d3: [1], d6: [2, 3] }, 6],
    ["力量30 体型30", "#徒手格斗", { d3: [1] }, 0],
    ["力量30 体型30", "#i小型刀具", { d4: [1] }, 3],
    ["力量40 体型40", "#弓箭", { d6: [4] }, 3],
    ["力量90", "#徒手格斗", { d3: [2] }, 2],
  ])("with %s, %s", async (card, text, dice, total) => {
    const table = await tableWith(`.st ${card}`, ".wpnew 巨爪,1d6+3db,false");
    expect(totalOf(await table.say(text, { dice }))).toBe(total);
  });

  test("it is the roller's own", async () => {
    const table = await tableWith(".st 力量70 体型70");
    expect(await table.say("#徒手格斗", { user: "bob", dice: { d3: [2] } })).toContain("= 2\n角色卡上缺少力量或体型");
  });

  test("wp_db off leaves it out, and says so", async () => {
    const table = await tableWith(".st 力量70 体型70", ".config wp_db off");
    expect(await table.say("#徒手格斗", { dice: { d3: [2] } })).toContain("= 2\nwp_db 已关闭");
    expect(totalOf(await table.say("#i徒手格斗"))).toBe(3);
  });
});

describe("Delta Green", () => {
  test.each([
    [10, "致死！", 11],
    [11, "未致死", 2],
    [47, "未致死", 11],
    [30, "未致死", 13],
    [5, "致死！", 15],
    [100, "未致死", 20],
  ])("a lethality roll of %i reads %s, with %i as the fallback", async (roll, verdict, damage) => {
    const reply = await (await tableWith(".set dg")).say("#长点射", { dice: { d100: [roll] } });
    expect(reply).toContain(`D100=${roll}/10 ${verdict}`);
    expect(totalOf(reply)).toBe(damage);
  });

  test("3d# is three lethality rolls, and without the d it is damage", async () => {
    const table = await tableWith(".setcoc dg", ".wpdgnew 冲锋枪,1d6,true,40");
    const reply = await table.say("3d#冲锋枪", { dice: { d100: [40, 41, 99] } });
    expect(reply).toContain("致死 1 次，其余伤害合计 = 23\n若目标不会即死，合计伤害 = 37");
    expect(totalOf(await table.say("#冲锋枪", { dice: { d6: [4] } }))).toBe(4);
    expect(await table.say(".dmg d 冲锋枪", { dice: { d100: [40] } })).toContain("40/40 致死");
  });

  test("a critical doubles damage, the rating and the fallback, before armour", async () => {
    const table = await tableWith(".set dg");
    expect(totalOf(await table.say("2#i3a中型手枪", { dice: { d10: [5, 5] } }))).toBe(9);
    const reply = await table.say("#i3a手榴弹", { dice: { d100: [29] } });
    expect(reply).toContain("D100=29/30 致死");
    expect(totalOf(reply)).toBe(19);
  });

  test("armour does not stop a kill, and piercing never adds damage", async () => {
    const table = await tableWith(".set dg");
    expect(await table.say("#99a手榴弹", { dice: { d100: [15] } })).toContain("致死！");
    expect(totalOf(await table.say("#1a轻型步枪", { dice: { d12: [6] } }))).toBe(6);
  });

  test.each([
    [4, 3],
    [8, 4],
    [12, 5],
    [13, 6],
    [17, 7],
  ])("at STR %i a baton's 5 does %i", async (str, damage) => {
    const table = await tableWith(".set dg", `.st 力量${str}`);
    expect(totalOf(await table.say("#警棍", { dice: { d6: [5] } }))).toBe(damage);
  });

  test.each(["力量40 体型90", "力量20 体质50 体型60", "力量15 体质50 敏捷70"])(
    "the percentile STR of %s is not read as an agent's",
    async (values) => {
      const table = await tableWith(`.st ${values}`, ".setcoc dg");
      expect(await table.say("#警棍", { dice: { d6: [5] } })).toContain("= 5\n角色卡上没有绿色三角洲的力量值");
    },
  );

  test("an agent's stats on an investigator's card give the agent's bonus", async () => {
    const table = await tableWith(".st 力量15 体质10 敏捷12", ".setcoc dg");
    expect(totalOf(await table.say("#警棍", { dice: { d6: [5] } }))).toBe(6);
  });

  test("a card's own rule chooses the table", async () => {
    const table = await tableWith(".st 力量12", ".pc rule DG");
    expect(await table.say("#手榴弹", { dice: { d100: [50] } })).toContain("50/15");
    expect(totalOf(await table.say("#手榴弹", { user: "bob", dice: { d10: [1, 1, 1, 1] } }))).toBe(4);
  });
});

describe("what rolls nothing", () => {
  test.each([
    "#",
    "#今天吃什么",
    "#1 fan",
    "3#楼见",
    "#手枪 真好用",
    "#沙漠",
    "#2i不存在",
    "0#没有",
    "# heading",
    "#__proto__",
    "C# 手枪",
  ])("the chat %s gets silence", async (text) => expect(await openTable().replies(text)).toEqual([]));

  test.each([
    ["2#3i手枪", "超过了使用次数"],
    ["#2i手枪", "超过了使用次数"],
    ["0#手枪", "1 到 100 次"],
    ["101#手枪", "1 到 100 次"],
    ["#0v手枪", "至少 1 发"],
    ["#2a3a手枪", "写了两次"],
    ["#999999a手枪", "最大为"],
    ["51#手榴弹", "200"],
    ["100#99v手枪", "最多命中"],
    ["d#手枪", "只用于绿色三角洲"],
    [".dmg", "请写上武器名"],
    [".dmg 左轮", ".38左轮手枪"],
    [".dmg 2a手里箭", "是不是：手里剑"],
    [".dmg glok", "是不是：Glock 17"],
    [".dmg 沙漠之莺", "是不是：IMI沙漠之鹰"],
    [".dmg 光剑炮台阵列", ".wp list"],
    [".dmg 手枪远", "没有叫"],
  ])("%s is refused", async (text, cause) => {
    expect(await openTable().replies(text)).toEqual([{ text: expect.stringContaining(cause), refusal: true }]);
  });

  test("Delta Green has no volleys", async () => {
    expect(await (await tableWith(".set dg")).say("#3v冲锋枪")).toContain("没有弹幕");
  });

  test("weapon_damage off silences only the form with no prefix", async () => {
    const table = await tableWith(".config weapon_damage off");
    expect(await table.say("#手枪")).toBe("");
    expect(totalOf(await table.say(".dmg 手枪", { dice: { d10: [6] } }))).toBe(6);
  });

  test("with the family off, chat still gets silence", async () => {
    const table = await tableWith(".config wp off");
    expect(await table.say("#手枪")).toBe("");
    expect(await table.say(".dmg 手枪")).toContain(".config wp on");
  });
});

test("a long reply loses detail and keeps its total", async () => {
  const [{ text, briefer }] = await openTable().replies("100#50i .45自动手枪", { dice: { d10: Array(100).fill(9) } });
  for (const form of [text, ...briefer]) expect(form).toContain("合计伤害 = 1700");
  expect(briefer.at(-1).length).toBeLessThan(500);
});

test("the total is the sum of the uses, and armour never raises it", async () => {
  const weapon = fc.constantFrom("手枪", "大型棍棒", "12号双管霰弹枪", "IMI沙漠之鹰");
  const counts = fc.record({
    uses: fc.integer({ min: 2, max: 5 }),
    extremes: fc.nat(2),
    bullets: fc.nat(6),
    armour: fc.nat(9),
  });
  const property = fc.asyncProperty(
    weapon,
    counts,
    fc.integer(),
    async (name, { uses, extremes, bullets, armour }, seed) => {
      const roll = async (points) => {
        const typed = `${uses}#${extremes}i${bullets > 0 ? `${bullets}v` : ""}${points}a!${name}`;
        return (await createBot({ random: seededDice(seed) }).say(typed, { user: "ann" }))[0].text;
      };
      const reply = await roll(armour);
      const each = reply.match(/^#.*/gm).map(totalOf);
      expect(each).toHaveLength(uses);
      expect(totalOf(reply)).toBe(each.reduce((sum, damage) => sum + damage));
      expect(totalOf(reply)).toBeLessThanOrEqual(totalOf(await roll(0)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
