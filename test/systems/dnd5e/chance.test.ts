import { expect, test } from "vitest";
import { openD20Table } from "./table.ts";

test.each([
  [19, "10%", "19%", "1%"],
  [11, "50%", "75%", "25%"],
  [3, "90%", "99%", "81%"],
])("DC %i is %s, %s with advantage and %s with disadvantage", async (dc, plain, better, worse) => {
  const table = await openD20Table();
  expect(await table.roll(`.check +0 dc${dc}`, 10)).toContain(`通过率 ${plain}）`);
  expect(await table.roll(`.check +0 dc${dc} adv`, [10, 10])).toContain(`通过率 ${better}）`);
  expect(await table.roll(`.check +0 dc${dc} dis`, [10, 10])).toContain(`通过率 ${worse}）`);
});

test("a roll that could go either way is never called certain or hopeless", async () => {
  const table = await openD20Table();
  await table.set("naturals attacks");
  const dice = { d6: new Array(30).fill(3) };
  expect(await table.roll(".check +30d6 dc32", 5, dice)).toContain(">99.99%");
  expect(await table.roll(".check +30d6 dc200", 5, dice)).toContain("<0.0001%");
  expect(await table.roll(".check +30d6 dc201", 5, dice)).toContain("通过率 0%");
});

test("extra dice too large to work out are rolled, with no chance claimed", async () => {
  const table = await openD20Table();
  const reply = await table.roll(".check +100d10000 dc15", 5, { d10000: new Array(100).fill(1) });
  expect(reply).toContain("= 105\nDC 15：成功（附加骰太多，未计算概率）");
});
