import { describe, expect, test } from "vitest";
import { openD20Table } from "./table.ts";

describe("inspiration", () => {
  test("rerolls the last failed check as it was made, once", async () => {
    const table = await openD20Table("敏捷:16 激励:1");
    await table.say(".st 激励+1");
    await table.roll(".check 运动 dc15", 2);
    expect(await table.roll(".check 隐匿+1d4 优势 dc15 溜走", [2, 3], { d4: [1] })).toContain("还有 2 点激励");
    await table.roll(".check 隐匿 dc5", 15);
    const reply = await table.roll(".inspire", [4, 5], { d4: [2] });
    expect(reply).toContain("隐匿检定（溜走）：优势[(4), 5] + 3 敏捷 + 1d4[2] = 10\nDC 15：失败");
    expect(reply).toContain("还剩 1 点");
    expect(await table.say(".inspire")).toContain("没有可重掷");
    await table.roll(".check 隐匿 dc15", 2);
    expect(await table.roll(".inspire", 12)).toContain("还剩 0 点");
  });

  test("with none left, the failed check waits for a point", async () => {
    const table = await openD20Table();
    await table.roll(".check +0 dc15", 2);
    expect(await table.say(".inspire")).toContain(".st 激励+1");
    await table.say(".st 激励+1");
    expect(await table.say(".inspire +1")).toContain("单独发送");
    expect(await table.roll(".inspire", 15)).toContain("DC 15：成功");
  });

  test.each([
    [".save 敏捷 dc15", {}],
    [".rc 敏捷豁免 dc15", {}],
    [".atk +0 ac15", {}],
    [".rah 隐匿 dc15", {}],
    [".check 隐匿", {}],
    [".check 隐匿 dc15", { user: "bob" }],
    [".check 隐匿 dc15", { channel: "elsewhere" }],
  ])("%s (%o) leaves nothing to reroll", async (text, from) => {
    const table = await openD20Table("激励:1");
    await table.roll(text, 2, {}, from);
    expect(await table.say(".inspire")).toContain("没有可重掷");
  });

  test("a check made for a player is theirs to reroll", async () => {
    const table = await openD20Table("激励:1");
    await table.roll(".check 3#隐匿 dc15 @ann", [2, 19, 3], {}, { user: "bob" });
    expect(await table.say(".inspire @ann", { user: "bob" })).toContain("未作改动");
    expect(await table.roll(".inspire", 15)).toContain("还剩 0 点");
  });

  test("another character's point does not pay for it", async () => {
    const table = await openD20Table("敏捷:10");
    await table.roll(".check 隐匿 dc15", 2);
    await table.say(".pc new 替身");
    await table.say(".st 激励:1");
    expect(await table.say(".inspire")).toContain("另一张角色卡");
  });

  test("the button works only for the check that it came with", async () => {
    const table = await openD20Table("激励:1");
    const fail = async () => (await table.replies(".check +0 dc15", { dice: { d20: [2] } }))[0].controls[0][1];
    const [old, fresh] = [await fail(), await fail()];
    expect(await table.say(old.command, { stamp: old.stamp })).toContain("这个按钮");
    expect(await table.roll(fresh.command, 15, {}, { stamp: fresh.stamp })).toContain("成功");
  });
});

describe("karmic dice", () => {
  async function afterTwoFailures(setting = "karmic on") {
    const table = await openD20Table();
    await table.set(setting);
    await table.roll(".save +0 dc11", 2);
    await table.roll(".atk +0 ac11", 3);
    return table;
  }

  test("are off by default", async () => {
    const table = await afterTwoFailures("naturals all");
    expect(await table.roll(".check +0 dc11", 4)).not.toContain("业力");
  });

  test("give labelled advantage until a roll succeeds", async () => {
    const table = await afterTwoFailures();
    expect(await table.roll(".check +0 dc11", [4, 5])).toContain("失败（通过率 75%）\n业力骰");
    expect(await table.roll(".check +0 dc11", [4, 15])).toContain("业力骰");
    await table.roll(".check +0 dc11", 4);
    expect(await table.roll(".check +0 dc11", 4)).not.toContain("业力");
  });

  test("pass over other players, hidden rolls and rolls with no target", async () => {
    const table = await afterTwoFailures();
    await table.roll(".check +0 dc11", 15, {}, { user: "bob" });
    await table.roll(".rah +0 dc11", 15);
    await table.roll(".check +0", 20);
    expect(await table.roll(".check +0 dc11", [4, 5])).toContain("业力骰");
  });

  test("cancel with disadvantage, and do not stack with advantage", async () => {
    const table = await afterTwoFailures();
    expect(await table.roll(".check +0 dc11 dis", 4)).toContain("（通过率 50%）\n业力骰");
    expect(await table.roll(".check +0 dc11 adv", [4, 5])).toContain("（通过率 75%）\n业力骰");
  });

  test("follow the streak from round to round", async () => {
    const table = await openD20Table();
    await table.set("karmic on");
    const lines = (await table.roll(".check 4#+0 dc11", [2, 3, 4, 15, 5])).split("\n");
    expect(lines.slice(3, 5)).toEqual(["#3：优势[(4), 15] + 0 = 15 成功（业力骰，75%）", "#4：5 + 0 = 5 失败"]);
  });

  test("stay out of the log's fairness test", async () => {
    const table = await openD20Table("", { locale: "en" });
    await table.set("karmic on");
    await table.say(".log new night", { admin: true });
    await table.roll(".check 3#+0 dc11", [2, 4, 19, 18]);
    expect(await table.say(".log stat dice")).toMatch(/d20\D+2\D+3(?!\d)/i);
  });
});
