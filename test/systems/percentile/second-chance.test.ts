import { expect, test } from "vitest";
import { d100, tableWith } from "./tables.ts";

const CARD = "侦查60 斗殴50 幸运50 san60";

async function after(text, roll, options) {
  const table = await tableWith(CARD, options);
  const [reply] = await table.replies(text, d100(roll));
  return { table, buttons: reply.controls?.flat().filter(({ stamp }) => stamp) ?? [] };
}

test("a push rolls the same check again, once, and can earn its mark", async () => {
  const { table } = await after(".ra 困难侦查 门后", 67);
  expect(await table.say(".push", d100(30))).toBe(
    "ann 孤注一掷，重掷侦查检定：门后\nD100=30/30 困难成功\n成长标记：侦查",
  );
  expect(await table.say(".push")).toContain("已经孤注一掷");
  expect(await table.say(".luck")).toContain("已经孤注一掷");
});

test("a push keeps the penalty die", async () => {
  const table = await tableWith(CARD);
  await table.say(".rap 侦查", { dice: { d10: [1, 8, 5] } });
  expect(await table.say(".push", { dice: { d10: [2, 7, 5] } })).toMatch(/75\/60 失败.*守秘人/s);
});

test("Luck buys the success once, and no mark", async () => {
  const { table } = await after(".ra 侦查", 67);
  expect(await table.say(".luck")).toBe("ann 为侦查检定花费 7 点幸运（原为 67）\nD100=60/60 成功\n幸运：50 → 43");
  expect(await table.say(".luck")).toContain("没有可补救");
  expect(await table.say(".enshow")).toContain("没有成长标记");
});

test("Luck can be spent in parts, or on a better level, but not on a critical", async () => {
  const { table } = await after(".ra 侦查", 67);
  expect(await table.say(".luck ３")).toMatch(/64\/60 失败\n幸运：50 → 47\n还差 4/);
  expect(await table.say(".push")).toContain("已经花费过幸运");
  expect(await table.say(".luck 34")).toMatch(/30\/60 困难成功\n幸运：47 → 13/);
  expect(await (await after(".ra 20", 21)).table.say(".luck 20")).toContain("1/20 极难成功");
});

test.each([
  [".ra 侦查", 100, ".push", "大失败"],
  [".ra 侦查", 100, ".luck", "大失败"],
  [".ra luck", 70, ".push", "幸运检定"],
  [".ra 幸运40", 70, ".luck", "幸运检定"],
  [".ra san", 70, ".luck", "理智检定"],
  [".ra 斗殴", 70, ".push", "战斗"],
  [".ra 闪避30", 70, ".push", "战斗"],
  [".ra 侦查", 20, ".push", "没有可补救"],
  [".rah 侦查", 70, ".push", "没有可补救"],
  [".ra 邪教徒1 侦查45", 70, ".luck", "没有可补救"],
  [".ra 极难侦查", 70, ".luck", "需要 58 点幸运，你只有 50"],
  [".ra 20", 30, ".luck 30", "最多只能花费 29"],
  [".ra 大成功侦查", 30, ".luck", "改变不了"],
  [".ra 侦查", 70, ".luck -5", ".luck 7"],
  [".ra 侦查", 70, ".luck @bob", "自己"],
])("after %s rolling %i, %s is refused", async (check, roll, text, cause) => {
  const { table } = await after(check, roll);
  expect(await table.say(text)).toContain(cause);
  expect(await table.say(".st show 幸运")).toContain("50");
});

test.each([
  [".ra 侦查", [10]],
  [".sc 0/0", [70]],
  [".rav 斗殴 50", [70, 70]],
])("a later %s closes the failure", async (text, faces) => {
  const { table } = await after(".ra 侦查", 67);
  await table.say(text, d100(faces));
  expect(await table.say(".push")).toContain("没有可补救");
});

test("so do an hour, and Delta Green has neither", async () => {
  const { table } = await after(".ra 侦查", 67);
  table.wait(3600);
  expect(await table.say(".luck")).toContain("没有可补救");
  const agents = await after(".ra 50", 67, { rule: "DG" });
  expect(agents.buttons).toEqual([]);
  expect(await agents.table.say(".push")).toContain("不适用");
});

test("a keeper's roll is the player's to change", async () => {
  const table = await tableWith(CARD);
  await table.say(".ra 侦查 @ann", { user: "kim", ...d100(67) });
  expect(await table.say(".push", { user: "kim" })).toContain("没有可补救");
  expect(await table.say(".luck")).toContain("50 → 43");
});

test("a button serves its own roller, once, and only for its own roll", async () => {
  const { table, buttons } = await after(".ra 侦查", 67);
  expect(buttons.map(({ label }) => label)).toEqual(["孤注一掷", "花费 7 点幸运"]);
  expect(await table.say(".luck", { user: "bob", stamp: buttons[1].stamp })).toContain("这个按钮");
  const [{ controls }] = await table.replies(".ra 斗殴", d100(55));
  expect(await table.say(".luck", { stamp: buttons[1].stamp })).toContain("这个按钮");
  const [fresh, another] = controls.flat().filter(({ stamp }) => stamp);
  expect(another).toBeUndefined();
  expect(await table.say(fresh.command, { stamp: fresh.stamp })).toContain("50 → 45");
  expect(await table.say(fresh.command, { stamp: fresh.stamp })).toContain("这个按钮");
});
