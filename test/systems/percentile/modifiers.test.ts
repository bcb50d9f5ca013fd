import { expect, test } from "vitest";
import { d100, tableWith } from "./tables.ts";

const CARD = "侦查70 斗殴60 san60";

test.each([
  [".ra 侦查 2b", "14/70"],
  [".ra侦查2b", "14/70"],
  [".ra 2b 侦查", "14/70"],
  [".ra2p侦查", "84/70"],
  [".ra2p 70", "84/70"],
  [".ra 侦查 2个奖励骰 门后", "14/70"],
  [".ra 侦查 兩個懲罰骰", "84/70"],
  [".ra 侦查（b2）", "14/70"],
  [".ra 侦查 p2; 门后", "84/70"],
  [".ra70b2", "14/70"],
  [".ra5p2", "84/5"],
])("%s rolls two extra dice", async (typed, shown) => {
  const table = await tableWith(CARD);
  expect(await table.say(typed, { dice: { d10: [5, 1, 8, 4] } })).toContain(`D100=${shown} `);
});

test.each([
  [".ra70b", "14/70"],
  [".ra 侦查 5 b", "14/5"],
  [".ra 侦查惩罚骰", "54/70"],
  [".ra 侦查（奖励骰）", "14/70"],
])("%s rolls one extra die", async (typed, shown) => {
  const table = await tableWith(CARD);
  expect(await table.say(typed, { dice: { d10: [5, 1, 4] } })).toContain(`D100=${shown} `);
});

test.each([
  [".ra 侦查困难", "42/35"],
  [".ra 侦查 困难检定", "42/35"],
  [".ra 侦查 极难难度", "42/14"],
  [".ra 侦查 困难; 门后", "42/35"],
  [".ra 侦查 困难的谜题", "困难的谜题\nD100=42/70"],
  [".ra 侦查 bonus round", "bonus round\nD100=42/70"],
  [".ra 侦查; 减半", "减半\nD100=42/70"],
  [".ra ; 门后", "门后\nD100=42/50"],
])("%s is read as %j", async (typed, shown) => {
  const table = await tableWith(CARD);
  expect(await table.say(typed, d100(42))).toContain(shown);
});

test.each([
  [".ra 侦查 加10", "加10"],
  [".ra 侦查 减半", "减半"],
  [".ra 侦查 ➕10", "➕10"],
  [".ra 侦查 bb", "bb"],
  [".ra 侦查 penalty 2", "penalty 2"],
  [".ra 侦查 b，斗殴 b", "只写一处"],
  [".rav 斗殴 50 困难", "“困难”"],
  [".sc 1/1d6 困难", "“困难”"],
])("%s rolls nothing rather than ignore its modifier", async (typed, quoted) => {
  const table = await tableWith(CARD);
  expect(await table.say(typed)).toContain(quoted);
});
