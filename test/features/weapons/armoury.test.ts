import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

describe("aliases", () => {
  test("an alias rolls its weapon, for everyone in the group and nowhere else", async () => {
    const table = openTable();
    expect(await table.say(".wp 沙鹰=IMI沙漠之鹰")).toBe("已设别名 沙鹰 = IMI沙漠之鹰：1D10+1D6+3，可贯穿");
    expect(await table.say("#沙鷹", { user: "bob", dice: { d10: [5], d6: [2] } })).toMatch(/= 10$/);
    expect(await table.say("#沙鹰", { channel: "other" })).toBe("");
    expect(await table.say("#沙鹰", { channel: null })).toBe("");
  });

  test("each game has its own", async () => {
    const table = openTable();
    expect(await table.say(".wpdg 枪＝长点射")).toContain("已设别名 枪 = 长点射");
    expect(await table.say("#枪")).toBe("");
    await table.say(".setcoc dg", { admin: true });
    expect(await table.say("#枪", { dice: { d100: [9] } })).toContain("9/10 致死");
    expect(await table.say(".wpdg list")).toContain("枪 = 长点射");
    expect(await table.say(".wpdg show 枪")).toContain("致死等级 10%");
    expect(await table.say(".wp show 枪")).toContain("没有叫");
    await table.say(".wpdg del 枪");
    expect(await table.say("#枪")).toBe("");
  });

  test("an alias of an alias points at the weapon, so there is no cycle", async () => {
    const table = openTable();
    for (const text of [".wp 甲=弩", ".wp 乙=甲", ".wp 甲=乙", ".wp del 甲"]) await table.say(text);
    expect(await table.say("#乙", { dice: { d8: [1] } })).toMatch(/= 3$/);
  });

  test("a shotgun's alias takes a range, or keeps one", async () => {
    const table = openTable();
    await table.say(".wp 喷子=12号泵动式霰弹枪");
    await table.say(".wp 远射=12号泵动式霰弹枪远");
    expect(await table.say("#喷子中", { dice: { d6: [1, 2] } })).toMatch(/= 3$/);
    expect(await table.say("#远射", { dice: { d6: [6] } })).toMatch(/= 6$/);
  });

  test("it follows its custom weapon when that changes, and goes with it", async () => {
    const table = openTable();
    await table.say(".wpnew 军刀,1d8,true");
    await table.say(".wp 刀=军刀");
    expect(await table.say(".wpnew 军刀,1d4,否")).toBe("已修改 军刀：1D8，可贯穿 → 1D4，不贯穿");
    expect(await table.say("#i刀")).toMatch(/= 4$/);
    expect(await table.say(".wp del 军刀", { user: "bob" })).toContain("一并删除：刀");
    expect(await table.say(".wp list")).toContain("还没有");
  });
});

describe("custom weapons", () => {
  test("one shadows a built-in weapon until it is deleted", async () => {
    const table = openTable();
    expect(await table.say(".wpnew 手枪，1d4，true")).toContain("盖过同名的内置武器");
    expect(await table.say("#i手枪", { dice: { d4: [1] } })).toMatch(/= 5$/);
    await table.say(".wp del 手枪");
    expect(await table.say("#手枪", { dice: { d10: [9] } })).toMatch(/= 9$/);
  });

  test.each([
    ["1d10，true", "1D10，可贯穿"],
    ["1d10,ture", "1D10，可贯穿"],
    ["１Ｄ６＋２Ｄ４－１，是", "1D6+2D4-1，可贯穿"],
    ["d8 + DB + 2, FALSE", "1D8+DB+2，不贯穿"],
    ["1d6+2db，否", "1D6+2DB，不贯穿"],
    ["1d6+半db+燃烧，否", "1D6+半DB，燃烧，不贯穿"],
    ["1d6+1-3，否", "1D6-2，不贯穿"],
    ["3，否", "3，不贯穿"],
    ["4d6/1d6/0，否", "4D6/1D6/0，不贯穿"],
  ])(".wpnew reads %s", async (typed, facts) => {
    expect((await openTable().say(`.wpnew 甲，${typed}`)).split("\n")[0]).toBe(`已添加 CoC 武器 甲：${facts}`);
  });

  test("text after the damage is echoed and never rolled", async () => {
    const table = openTable();
    expect(await table.say(".wpnew 火把,1d6+燃烧1d4轮,否")).toContain("“燃烧1d4轮”只随结果显示");
    expect(await table.say("#火把", { dice: { d6: [3] } })).toMatch(/= 3\n附加：燃烧1d4轮$/);
  });

  test("a rating given with false is not used, and no damage implies lethality", async () => {
    const table = openTable();
    for (const text of [".set dg", ".wpdgnew 甲,1d6,false,40", ".wpdgnew 乙,0,true,25%"])
      await table.say(text, { admin: true });
    expect(await table.say("d#甲")).toContain("没有致死等级");
    expect(await table.say("#乙", { dice: { d100: [26] } })).toContain("26/25 未致死");
  });

  test.each(["__proto__", "constructor", "toString"])("%s is a name like any other", async (name) => {
    const table = openTable();
    await table.say(`.wpnew ${name},1d4,false`);
    expect(await table.say(`#${name}`, { dice: { d4: [2] } })).toMatch(/= 2$/);
  });

  test("in private they are the person's, and are forgotten with them", async () => {
    const table = openTable();
    const alone = { channel: null };
    await table.say(".wpnew 甲,5,否", alone);
    expect(await table.say("#甲", alone)).toMatch(/= 5$/);
    expect(await table.say("#甲", { ...alone, user: "bob" })).toBe("");
    await table.say(".forget me");
    await table.say(".forget me confirm");
    expect(await table.say("#甲", alone)).toBe("");
  });

  test("there is room for a hundred, listed in pages", async () => {
    const table = openTable();
    for (let number = 1; number <= 100; number++) await table.say(`.wpnew w${number},${number},no`);
    expect(await table.say(".wpnew extra,1,no")).toContain("已达 100 个");
    expect(await table.say(".wp list")).toContain("下一页：.wp list 2");
    expect(await table.say(".wp list 9")).toContain("w100：100");
  });
});

test("the built-in weapons are listed by group", async () => {
  const table = openTable();
  expect(await table.say(".wp list")).toContain("近战、投射、手枪");
  expect(await table.say(".wp list 散弹枪")).toContain("16号双管霰弹枪：2D6+2/1D6+1/1D4，不贯穿");
  expect(await table.say(".wpdg list heavy")).toContain("火箭筒：致死等级 30%，穿甲 20，半径 10 米");
});

test.each([
  [".wp 甲=沙漠之鹰", "是不是：IMI沙漠之鹰"],
  [".wp 甲=", "别名=武器名"],
  [".wp =弩", "别名=武器名"],
  [".wp 弩=弩", "它自己的别名"],
  [".wp del 弩", "不能删除"],
  [".wp del", "写上武器名"],
  [".wp show 手里箭", "是不是：手里剑"],
  [".wp list 99", "这一页"],
  [".wpnew 甲,1d6", "是否贯穿"],
  [".wpnew 甲,1d6,也许", "是 或 否"],
  [".wpnew 甲#,1d6,是", "不能含"],
  [`.wpnew ${"甲".repeat(33)},1d6,是`, "32"],
  [`.wpnew 甲${",".repeat(5000)}乙`, "200 个字符"],
  [".wpnew 甲,1d6+db+半db,是", "只能写一个"],
  [".wpnew 甲,1d6+燃烧+db,是", "放在最后"],
  [".wpnew 甲,1d6*2,是", "相加而成"],
  [".wpnew 甲,1d6 x2,是", "相加而成"],
  [".wpnew 甲,1d6+,是", "相加而成"],
  [".wpnew 甲,1d6+1.5,是", "相加而成"],
  [".wpnew 甲,4d6kh3,是", "相加而成"],
  [".wpnew 甲,燃烧,是", "相加而成"],
  [".wpnew 甲,201d6,是", "200"],
  [".wpnew 甲,1d0,是", "10000"],
  [".wpdgnew 甲,1d6,true", "1 到 100"],
  [".wpdgnew 甲,1d6,true,101", "1 到 100"],
  [".wpdgnew 甲,1d6,true,40,x", "穿甲值"],
])("%s is refused, and adds nothing", async (text, cause) => {
  const table = openTable();
  expect(await table.replies(text)).toEqual([{ text: expect.stringContaining(cause), refusal: true }]);
  for (const word of ["wp", "wpdg"]) expect(await table.say(`.${word} list`)).toContain("还没有");
});
