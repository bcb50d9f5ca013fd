import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

async function tableWith(...setup) {
  const table = openTable();
  for (const text of setup) await table.say(text, { admin: true });
  return table;
}

/** The order as `甲18 乙12*`, with a star on the entry whose turn it is. */
async function orderAt(table, from) {
  const lines = [...(await table.say(".init", from)).matchAll(/^\d+\. (.*)：(-?\d+)( ← 当前)?$/gm)];
  return lines.map(([, name, score, acting]) => `${name}${score}${acting ? "*" : ""}`).join(" ");
}

describe(".ri", () => {
  test.each([
    [".ri", { d20: [11] }, "ann11*"],
    [".ri +2", { d20: [11] }, "ann13*"],
    ["。ＲＩ－３", { d20: [1] }, "ann-2*"],
    [".ri 12", {}, "ann12*"],
    [".ri 12 名", {}, "名12*"],
    [".ri12名", {}, "名12*"],
    [".ri 优势+2", { d20: [4, 15] }, "ann17*"],
    [".ri 劣勢", { d20: [4, 15] }, "ann4*"],
    [".riadv+2", { d20: [4, 15] }, "ann17*"],
    [".ri +2 dis orc", { d20: [4, 15] }, "orc6*"],
    [".ri 甲优势+1", { d20: [4, 15] }, "甲16*"],
    [".ri d20+2 adv", { d20: [4, 15] }, "ann17*"],
    [".ri adv dis +1", { d20: [4] }, "ann5*"],
    [".ri +2 甲, +1 乙", { d20: [3, 9] }, "乙10* 甲5"],
    [".ri +2 甲，+1 乙\n7 丙", { d20: [3, 9] }, "乙10* 丙7 甲5"],
    [".ri +2 4#goblin", { d20: [1, 2, 4, 3] }, "goblin36* goblin45 goblin24 goblin13"],
    [".ri 2#狼 -1", { d20: [9, 3] }, "狼18* 狼22"],
    [".ri 哥布林+1", { d20: [9] }, "哥布林10*"],
    [".ri 3号守卫", { d20: [9] }, "3号守卫9*"],
    [".ri +2 1号, +2 K1", { d20: [9, 3] }, "1号11* K15"],
    [".ri +1d4 + 2 Advisor", { d20: [9], d4: [3] }, "Advisor14*"],
    [".ri =1d10+max(1,2) 甲", { d10: [9] }, "甲11*"],
    [".ri 9 狼, 8 狼", {}, "狼9* 狼28"],
    [".ri 9 __proto__", {}, "__proto__9*"],
    [".ri +1 @bob", { d20: [9] }, "bob10*"],
  ])("%s", async (text, dice, order) => {
    const table = openTable();
    await table.say(text, { dice });
    expect(await orderAt(table)).toBe(order);
  });

  test("the card's DEX modifier serves only its own character, and only when none is given", async () => {
    const table = await tableWith(".set dnd", ".st 敏捷:17");
    expect(await table.say(".ri", { dice: { d20: [10] } })).toBe("先攻\nann：D20+3 = [10] + 3 = 13");
    expect(await table.say(".ri adv", { dice: { d20: [10, 12] } })).toContain("= 15（13 → 15）");
    expect(await table.say(".ri +1", { dice: { d20: [10] } })).toContain("= 11（");
    expect(await table.say(".ri +dex+5", { dice: { d20: [10] } })).toContain("= 18（");
    expect(await table.say(".ri 狼", { dice: { d20: [10] } })).toMatch(/= 10$/);
    expect(await table.say(".ri @ann", { user: "bob", dice: { d20: [1] } })).toContain("= 4（");
    expect(await table.say(".ri", { user: "bob", dice: { d20: [2] } })).toContain("= 2\nbob 的角色卡上没有敏捷");
    expect(await orderAt(table)).toBe("狼10* ann4 bob2");
  });

  test("a percentile DEX gives no modifier", async () => {
    const table = await tableWith(".st 敏捷70");
    expect(await table.say(".ri", { dice: { d20: [10] } })).toMatch(/= 10\n.*\.fi$/);
  });

  test("a second group joins the first", async () => {
    const table = await tableWith(".ri 9 2#狼", ".ri 5 2#狼");
    expect(await orderAt(table)).toBe("狼19* 狼29 狼35 狼45");
  });

  test.each([
    [".ri 18 甲 12 乙", "逗号"],
    [".ri +2 甲 +1 乙", "逗号"],
    [".ri goblin 12", "数值写在名字前面"],
    [".ri 哥布林-1", "数值写在名字前面"],
    [".ri +2 甲, +", "看不懂"],
    [".ri +2.5", "看不懂"],
    [".ri +2d", "看不懂"],
    [".ri +2 4#", "看不懂"],
    [".ri 12 adv", "正负号"],
    [".ri +1, +2", "两次"],
    [".ri 0#狼", "1 到 50"],
    [".ri 30#狼, 30#狗", "最多容纳 50"],
    [".ri +1 甲, +9d6 30#狼", "200"],
    [".ri 1000000", "最大为"],
    [`.ri 1 ${"名".repeat(33)}`, "32"],
    [`.ri 甲${"+1".repeat(60)}`, "100 个字符"],
    [".ri @bob", "bob 还没在这里用过角色卡"],
  ])("%s is refused, and rolls nothing", async (text, cause) => {
    const table = openTable();
    expect(await table.replies(text)).toEqual([{ text: expect.stringContaining(cause), refusal: true }]);
    expect(await orderAt(table)).toBe("");
  });

  test("a full order refuses a newcomer before rolling, and still takes a reroll", async () => {
    const table = await tableWith(".ri 1 50#狼");
    expect(await table.say(".ri")).toContain("最多容纳 50");
    expect(await table.say(".fic npc:甲:50")).toContain("最多容纳 50");
    expect(await table.say(".init set 甲 3")).toContain("最多容纳 50");
    expect(await table.say(".ri 狼50", { dice: { d20: [9] } })).toContain("1 → 9");
  });

  test.each([".ring", ".right on", ".initiative", ".find", ".move"])("%s is some other bot's", async (text) => {
    expect(await openTable().replies(text)).toEqual([]);
  });
});

describe(".init", () => {
  const THREE = ".ri 18 甲, 12 乙, 5 丙";

  test("next names only whose turn it is, mentions their player, and counts rounds", async () => {
    const table = await tableWith(".ri 18 甲");
    await table.say(".ri 12", { user: "bob" });
    await table.say(".ri 5 丙", { user: "cat" });
    expect(await table.replies(".init next")).toMatchObject([{ text: "第 1 轮，轮到 @bob", ping: { id: "bob" } }]);
    expect(await table.replies(".init end")).toMatchObject([{ text: "第 1 轮，轮到 丙 @cat", ping: { id: "cat" } }]);
    expect(await table.say(".init next")).toBe("第 2 轮，轮到 甲 @ann");
    expect(await table.say(".init")).toBe("行动顺序（第 2 轮）\n1. 甲：18 ← 当前\n2. bob：12\n3. 丙：5");
  });

  test("the top entry holds the turn until the first next, and not after", async () => {
    const table = await tableWith(THREE, ".ri 20 丁");
    expect(await orderAt(table)).toBe("丁20* 甲18 乙12 丙5");
    for (let turn = 0; turn < 4; turn++) await table.say(".init next");
    await table.say(".ri 25 戊");
    expect(await orderAt(table)).toBe("戊25 丁20* 甲18 乙12 丙5");
  });

  test.each([
    [".init del 甲", "乙12* 丙5", "1 轮，轮到 丙"],
    [".init del 丙", "甲18 乙12*", "2 轮，轮到 甲"],
    [".init del 乙", "甲18 丙5", "1 轮，轮到 丙"],
    [".init del 乙，丙", "甲18", "2 轮，轮到 甲"],
    [".init del 1 3", "乙12*", "2 轮，轮到 乙"],
    [".ri 12 丁", "甲18 乙12* 丁12 丙5", "1 轮，轮到 丁"],
    [".ri 3 乙", "甲18 丙5 乙3*", "2 轮，轮到 甲"],
    [".init set 丙 16", "甲18 丙16 乙12*", "2 轮，轮到 甲"],
    [".init set 乙：２０", "乙20* 甲18 丙5", "1 轮，轮到 甲"],
    [".init set 丁 -1", "甲18 乙12* 丙5 丁-1", "1 轮，轮到 丙"],
    [".fi npc:丁:80", "丁80 甲18 乙12* 丙5", "1 轮，轮到 丙"],
  ])("on the second turn, %s", async (edit, order, next) => {
    const table = await tableWith(THREE, ".init next", edit);
    expect(await orderAt(table)).toBe(order);
    expect(await table.say(".init next")).toContain(next);
  });

  test("no edit moves the turn to another entry", async () => {
    const name = fc.constantFrom("甲", "乙", "丙", "丁", "戊");
    const edit = fc
      .tuple(fc.nat(2), name, fc.nat(20))
      .map(([kind, who, score]) => [`.ri ${score} ${who}`, `.init set ${who} ${score}`, `.init del ${who}`][kind]);
    const property = fc.asyncProperty(fc.array(edit, { maxLength: 8 }), async (edits) => {
      const table = await tableWith(`${THREE}, 1 己`, ".init next", ...edits);
      const holder = /(.)\d+\*/.exec(await orderAt(table))?.[1];
      expect(holder).toBe(edits.includes(".init del 乙") ? undefined : "乙");
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("set shows the change, and clr starts again at round 1", async () => {
    const table = await tableWith(".ri 18 甲", ".init next");
    expect(await table.say(".init set 甲 16")).toBe("甲 的先攻：18 → 16");
    await table.say(".init clr");
    expect(await table.say(".init next")).toContain("是空的");
    await table.say(".ri 3 乙");
    expect(await table.say(".init")).toContain("第 1 轮");
    expect(await orderAt(table, { channel: "other" })).toBe("");
  });

  test.each([
    [".init del 甲，己", "没有“己”"],
    [".init del 甲 2", "没有“甲 2”"],
    [".init del 甲甲", "是不是：甲"],
    [".init del @bob", "没有“@bob”"],
    [".init del", "用法"],
    [".init clr 甲", "用法"],
    [".init foo", "用法"],
    [".init set 甲", "新的数值"],
    [".init set 甲 +2", "新的数值"],
    [".init set 甲-2", "新的数值"],
    [".init set 甲 1.5", "新的数值"],
    [".init set 甲 1d20", "新的数值"],
    [".init set 9 9", "没有“9”"],
  ])("%s is refused, and changes nothing", async (text, cause) => {
    const table = await tableWith(THREE);
    expect(await table.replies(text)).toEqual([{ text: expect.stringContaining(cause), refusal: true }]);
    expect(await orderAt(table)).toBe("甲18* 乙12 丙5");
  });

  test("two players of one name are two entries", async () => {
    const table = await tableWith(".nn 阿明", ".ri 9");
    for (const text of [".nn 阿明", ".ri 7"]) await table.say(text, { user: "bob" });
    expect(await table.say(".init del 阿明")).toContain("不止一位");
    await table.say(".init del @ann");
    expect(await orderAt(table)).toBe("阿明7*");
  });

  test("two presses of one button pass one turn", async () => {
    const table = await tableWith(THREE);
    const [{ controls }] = await table.replies(".init");
    const { command, stamp } = controls[0][0];
    expect(await table.say(command, { stamp })).toContain("乙");
    expect(await table.say(command, { stamp, user: "bob" })).toContain("已经过去");
    expect(await orderAt(table)).toBe("甲18 乙12* 丙5");
  });

  test("the longest order has a form that fits any platform", async () => {
    const table = await tableWith(`.ri 99999 50#${"名".repeat(32)}`);
    const [{ briefer }] = await table.replies(".init");
    expect(briefer[0]).toContain("名…50 99999");
    expect(briefer[0].length).toBeLessThan(1200);
  });
});

test(".forget me takes a person out of every tracker, and skips nobody's turn", async () => {
  const table = openTable();
  const bob = { user: "bob" };
  for (const channel of ["table", "other"]) {
    await table.say(".ri 18 甲, 5 丙", { channel });
    await table.say(".ri 12, 8 狼", { ...bob, channel });
  }
  await table.say(".init next");
  await table.say(".forget me", bob);
  await table.say(".forget me confirm", bob);
  expect(await orderAt(table)).toBe("甲18 狼8 丙5");
  expect(await orderAt(table, { channel: "other" })).toBe("甲18* 狼8 丙5");
  const [turn] = await table.replies(".init next");
  expect(turn).toMatchObject({ text: "第 1 轮，轮到 狼", ping: undefined });
});
