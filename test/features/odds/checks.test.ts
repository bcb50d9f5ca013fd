import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

/** The reply to the last message. The others set the table. */
async function ask(...messages) {
  const table = openTable({ locale: "en" });
  let reply = "";
  for (const text of messages) reply = await table.say(text, { admin: true });
  return reply;
}

test("a d100 check gets the chance of each level", async () => {
  expect((await openTable().say(".odds ra 70")).split("\n")).toEqual([
    "ann 的检定概率（房规 C2）",
    "目标值 70",
    "总通过率：70%",
    "大成功：5%",
    "极难成功：9%",
    "困难成功：21%",
    "成功：35%",
    "失败：25%",
    "大失败：5%",
  ]);
});

test.each([
  [
    ["骰子房规 C0", ".odds ra70"],
    ["Critical success: 1%", "Extreme success: 13%", "Fumble: 1%"],
  ],
  [
    ["骰子房规 C0", ".odds ra 困难70"],
    ["pass: 35%", "Fumble: 5%"],
  ],
  [
    ["骰子房规 BRP", ".odds ra 100"],
    ["pass: 95%", "Special success: 20%"],
  ],
  [
    ["骰子房规 DG", ".odds rb1 50"],
    ["Target 70", "pass: 70%", "Critical success: 7%", "Fumble: 4%"],
  ],
  [
    [".st 侦查60", ".odds rb2 侦查"],
    ["Spot Hidden 60 (2 bonus dice)", "pass: 93.6%"],
  ],
  [[".st 侦查60", ".odds .rap 侦查"], ["pass: 36%"]],
  [[".st 侦查60", ".odds 侦查"], ["pass: 60%"]],
  [[".odds ra 聆听"], ["base value 20", "pass: 20%"]],
  [[".odds ra 60,30"], ["All pass: 30%. At least one passes: 60%"]],
  [[".odds ra 3#50"], ["at least once: 87.5%. Every time: 12.5%"]],
  [[".odds rb100 50"], ["pass: >99.99%", "Fumble: <0.0001%"]],
  [[".odds ra 100#90"], ["at least once: >99.99%. Every time: 0.0027%"]],
  [[".odds ra 自动成功50"], ["pass: 100%"]],
  [[".odds rb70"], [".odds rb1 70"]],
  [[".odds ra 侦茶"], ["侦查"]],
  [[".odds rav 50 50"], ["ann wins: 35.25%", "Opponent wins: 35.25%", "No winner: 29.5%"]],
  [[".odds rav 60 50"], ["ann wins: 68.1%", "Opponent wins: 31.9%"]],
  [
    ["骰子房规 DG", ".odds rav 10 10"],
    ["ann wins: 9.45%", "No winner: 81.1%"],
  ],
  [[".odds check +5 dc15"], ["Plain: 55%\nAdvantage: 79.75%\nDisadvantage: 30.25%"]],
  [[".odds check dc19"], ["Plain: 10%\nAdvantage: 19%\nDisadvantage: 1%"]],
  [[".odds check +1d4 dc15"], ["d20 + 1d4 against DC 15", "Plain: 42.5%"]],
  [[".odds check dc30"], ["Plain: 5%", "natural 20"]],
  [[".config naturals attacks", ".odds check dc30"], ["Plain: 0%"]],
  [
    [".config naturals attacks", ".odds atk +30 ac10"],
    ["chance to hit", "Plain: 95%"],
  ],
  [
    [".set dnd", ".st 敏捷:16", ".odds rc stealth dc14"],
    ["d20 + 3 DEX against DC 14", "Plain: 50%"],
  ],
  [[".odds save wis dc11"], ["Plain: 50%", "counts as 10"]],
  [[".odds check +5"], ["Give the DC"]],
  [[".odds check +6/(d2-1) dc10"], ["Cannot divide by zero."]],
])("%j says %j", async (messages, answers) => {
  const reply = await ask(...messages);
  for (const answer of answers) expect(reply).toContain(answer);
});

test("a mentioned player's card is used, and no growth is marked", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st 侦查80 闪避50", { user: "bob" });
  await table.say(".st 斗殴60");
  expect(await table.say(".odds ra 侦查 @bob")).toContain("by bob, under rule C2\nSpot Hidden 80");
  expect(await table.say(".odds rav 斗殴 闪避 @bob")).toContain("ann wins: 39.55%\nbob wins: 40.45%");
  expect(await table.say(".enshow", { user: "bob" })).not.toContain("Spot Hidden");
});

test.each(["rapier", "攻击"])("a saved roll called %s is not taken for a check", async (name) => {
  expect(await ask(`.st &${name}=1d8+3`, `.odds ${name}`)).toContain("Range 4 to 11");
});
