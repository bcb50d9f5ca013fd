import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const table = () => openTable({ locale: "en" });

// biome-ignore format: a table reads best in rows
test.each([
  [".pf2 +7 dc22", { d20: [15] }, 22, "success"],
  [".pf2 +7 dc22", { d20: [5] }, 12, "critical-failure"],
  [".pf2 +7 dc22", { d20: [6] }, 13, "failure"],
  [".pf2 +14 dc22", { d20: [18] }, 32, "critical-success"],
  [".pf2 +0 dc35", { d20: [20] }, 20, "failure"],
  [".pf2 +30 dc10", { d20: [1] }, 31, "success"],
  [".pf2 +30 dc10", { d20: [20] }, 50, "critical-success"],
  [".pf2 dc30", { d20: [1] }, 1, "critical-failure"],
  ["。ＰＦ２　－１　難度１０", { d20: [11] }, 10, "success"],
  [".pf2 +3", { d20: [9] }, 12, undefined],
  [".sw d8+1 tn4", { d8: [8, 1], d6: [5] }, 10, "raise"],
  [".sw d8+5", { d8: [1], d6: [1] }, 6, "critical-failure"],
  [".sw d4-2", { d4: [3], d6: [6, 6, 1] }, 11, "raise"],
  [".sw 8+1 tn6", { d8: [5], d6: [2] }, 6, "success"],
  [".swd10 extra", { d10: [1] }, 1, "failure"],
  [".wfrp 10", { d100: [84] }, -7, "failure"],
  [".wfrp 45", { d100: [47] }, 0, "failure"],
  [".wfrp 45", { d100: [44] }, 0, "critical"],
  [".wfrp 45+20", { d100: [66] }, 0, "fumble"],
  [".wfrp 3", { d100: [5] }, 1, "success"],
  [".wfrp 120", { d100: [96] }, -1, "failure"],
  [".wfrp 45", { d100: [100] }, -6, "fumble"],
  [".ffg 1p 1c", { d12: [12, 12] }, 0, "failure"],
  [".ffg 2p 1a 2d 1c 1b 1s 1f", { d12: [4, 7, 2, 7], d8: [4, 3, 7], d6: [4, 3] }, 2, "success"],
  [".ffg 1a2d", { d8: [1, 3, 8] }, -3, "failure"],
  [".ffg 1 3 1d", { d12: [2], d8: [2, 2, 2] }, 2, "success"],
  [".pbta +1", { d6: [4, 5] }, 10, "success"],
  [".pbta +1 adv", { d6: [1, 4, 2] }, 7, "partial"],
  [".pbta 劣势", { d6: [6, 3, 3] }, 6, "miss"],
  [".blades 3", { d6: [6, 2, 6] }, 6, "critical"],
  [".blades 0", { d6: [6, 6] }, 6, "success"],
  [".blades 0", { d6: [6, 3] }, 3, "failure"],
  [".blades 2 resist", { d6: [4, 2] }, 4, "partial"],
  [".cpr +10", { d10: [1, 1] }, 10, undefined],
  [".cpr +8 dv22", { d10: [10, 4] }, 22, "failure"],
  [".cpr +8 dv22", { d10: [10, 10] }, 28, "success"],
  [".dh +2 dc15", { d12: [1, 1] }, 4, "critical"],
  [".dh +2 dc15", { d12: [7, 6] }, 15, "success-hope"],
  [".dh +2 dc15 dis", { d12: [6, 7], d6: [1] }, 14, "failure-fear"],
  [".dh dc15 adv", { d12: [3, 9], d6: [3] }, 15, "success-fear"],
  [".yz 1 2 3", { d6: [2, 4, 6, 6, 1, 5] }, 2, "success"],
  [".yz 2 -1", { d6: [6, 2, 6] }, 0, "failure"],
  [".yz 2 stress2", { d6: [2, 3, 6, 1] }, 1, "success"],
  [".sr 3", { d6: [2, 1, 1] }, 0, "critical-glitch"],
  [".sr 2 dc1", { d6: [1, 5] }, 1, "success"],
  [".sr 3 dc1", { d6: [1, 1, 5] }, 1, "glitch"],
  [".sr 4 limit2 dc3", { d6: [5, 6, 6, 2] }, 2, "failure"],
  [".sr 2 edge dc3", { d6: [6, 2, 6, 5] }, 3, "success"],
  [".fate +2 dc3", { d3: [3, 2, 2, 2] }, 3, "tie"],
  [".fate +2 dc3", { d3: [3, 3, 3, 3] }, 6, "style"],
  [".fate +2 dc3", { d3: [3, 3, 3, 2] }, 5, "success"],
  [".fate dc-1", { d3: [1, 1, 2, 2] }, -2, "failure"],
  [".ww 3a8+2", { d10: [9, 2, 7, 3] }, 3, undefined],
  [".ww 1+1", { d10: [10, 8, 1] }, 2, undefined],
  [".dx 2c8+2", { d10: [9, 3, 4] }, 16, undefined],
  [".dx 2c8+2", { d10: [1, 1] }, 0, "fumble"],
  [".pf2 1d20+7 dc22", { d20: [15] }, 22, "success"],
  [".cpr d10+8 dv12", { d10: [5] }, 13, "success"],
  [".pbta 2D6+1", { d6: [4, 5] }, 10, "success"],
  [".dh 2d12+2 dc15", { d12: [7, 6] }, 15, "success-hope"],
  [".fate 4dF+2 dc3", { d3: [3, 2, 2, 2] }, 3, "tie"],
  [".blades 2d", { d6: [4, 2] }, 4, "partial"],
  [".sr 2d6 dc1", { d6: [2, 5] }, 1, "success"],
  [".vtm 2d10 h1 dc2", { d10: [6, 7] }, 2, "success"],
  [".dx 2dx+2", { d10: [9, 3] }, 11, undefined],
  [".dx 2dx8+2", { d10: [9, 3, 4] }, 16, undefined],
])("%s with %j is %i, %s", async (typed, dice, total, outcome) => {
  const [{ result, warnings }] = await table().replies(typed, { dice });
  expect({ ...result, warnings }).toEqual({ totals: [total], outcome });
});

// biome-ignore format: a table reads best in rows
test.each([
  ".sw 2d6", ".sw +1d6", ".sw d8 6", ".pf2 d20 15", ".pf2 +7+1d20", ".pf2 d20 d20", ".pf2 1d200", ".pbta 3d6",
  ".blades 3d8", ".ww 5a8+1d10", ".dx 4c8 2d10", ".vtm 7 dc1d10", ".vtm 7+1d10",
])("%s is refused, since its dice or its number could mean something else", async (typed) => {
  const [reply] = await table().replies(typed);
  expect(reply.refusal).toBe(true);
});

test.each([
  [".ww 1 8again", { d10: [9] }, "8again"],
  [".ww 1 rote", { d10: [2] }, "rote"],
  [".sr 1!", { d6: [6] }, "!"],
  [".ffg 1p dd", { d12: [2] }, "dd"],
  [".wfrp 45 very hard", { d100: [30] }, "very hard"],
  [".pf2 +7 fortune", { d20: [3] }, "fortune"],
  [".ffg 1p dodge", { d12: [2] }, undefined],
  [".wfrp 45 hardy", { d100: [30] }, undefined],
])("%s warns of a rule that it did not apply, and only of that", async (typed, dice, part) => {
  const [{ warnings }] = await table().replies(typed, { dice });
  expect(warnings).toEqual(part && [expect.stringContaining(`“${part}”`)]);
});

test.each([
  [".wfrp 45", { d100: [47] }, "SL -0 · Failure"],
  [".wfrp 45", { d100: [42] }, "SL +0 · Success"],
  [".ffg 1p 1c 1b 1f", { d12: [12, 12, 7], d6: [5] }, "(2 advantage; 1 Triumph ☀; 1 Despair ☠; 2 dark side ●)"],
  [".blades 2 resist", { d6: [4, 2] }, "costs 2 stress"],
  [".fate +2", { d3: [3, 3, 2, 2] }, "+4 Great"],
  [".dh", { d12: [3, 9] }, "with Fear"],
  [".sr 3 dc2", { d6: [1, 1, 5] }, "Glitch (the threshold is missed)"],
  [".yz 1 stress1", { d6: [2, 1] }, "roll 1d6+1 for panic"],
  [".pf2 +7 dc22", { d20: [9] }, "30% to succeed"],
])("%s with %j says %s", async (typed, dice, said) => {
  expect(await table().say(typed, { dice })).toContain(said);
});

// biome-ignore format: a list reads best in rows
test.each([
  ".pf2 +7 dc0", ".pf2 7 22", ".sw", ".sw d7", ".sw d20", ".sw tn4", ".wfrp", ".wfrp 301", ".ffg", ".ffg 2p a", ".ffg 3", ".ffg 2x",
  ".ffg 150p 51d", ".pbta 100", ".blades", ".blades 201", ".blades -1", ".cpr +1 dv", ".dh +1 1d4", ".yz 0", ".yz 100 100 1",
  ".yz 1 1 1 1", ".sr 0", ".sr 5 limit0", ".fate 2 3", ".ww 5a1", ".dx 201c8",
])("%s rolls nothing, and gets the game's usage", async (typed) => {
  const [{ text, refusal }] = await table().replies(typed);
  expect({ refusal, last: text.split("\n").at(-1) }).toEqual({
    refusal: true,
    last: expect.stringContaining(`Usage: ${typed.split(" ")[0]}`),
  });
});

test.each([
  ["sw8", ".sw"],
  ["vtm7h2", ".vtm"],
  ["cpr +5", ".cpr"],
  ["cpr", ".cpr"],
  ["sr6", ".sr"],
  ["alien4s2", ".yz"],
  ["fitd3", ".blades"],
  ["4cod", ".ww"],
  ["alien attack", undefined],
])(".r %s points to %s", async (typed, command) => {
  const [{ text }] = await openTable({ locale: "en", random: () => 1 }).replies(`.r ${typed}`);
  expect(/use (\.\w+)/.exec(text)?.[1]).toBe(command);
});

describe("a Year Zero push", () => {
  test("keeps 6s and banes, rerolls a skill die's 1, and happens once", async () => {
    const game = table();
    await game.say(".yz 2 2 2", { dice: { d6: [1, 3, 1, 6, 1, 5] } });
    expect(await game.say(".yz push", { dice: { d6: [6, 2, 1] } })).toContain(
      "Base [1, 6] Skill [2, 6] Gear [1, 1] → 2 successes · Success (base 1s: 1; gear 1s: 2)",
    );
    expect(await game.say(".yz push")).toContain("no roll here");
  });

  test("under Alien's rules adds a stress die, and is barred by a panic", async () => {
    const game = table();
    await game.say(".yz 2 stress1", { dice: { d6: [1, 6, 3] } });
    expect(await game.say(".yz push", { dice: { d6: [2, 4, 1] } })).toMatch(/Base \[2, 6\] Stress \[4, 1\].*1d6\+2/);
    await game.say(".yz 1 stress1", { dice: { d6: [2, 1] } });
    expect(await game.say(".yz push")).toContain("cannot be pushed");
  });

  test("has the chance that one die's 6, or a miss that is no bane and then a 6, gives", async () => {
    expect(await table().say(".odds yz 1")).toContain("Pushing if it fails: 27.78%");
    expect(await table().say(".odds yz 0 1")).toContain("Pushing if it fails: 30.56%");
  });
});

test("after .set, .ra is the game's check and reads its card", async () => {
  const game = table();
  for (const typed of [".set sw", ".st fighting 8"]) await game.say(typed, { admin: true });
  const [{ result }] = await game.replies(".ra fighting-1", { dice: { d8: [5], d6: [2] } });
  expect(result).toEqual({ totals: [4], outcome: "success" });
});

test("a Savage Worlds card keeps a trait's die, and never a roll of it", async () => {
  const { say } = table();
  await say(".set sw", { admin: true });
  const reply = await say(".st Fighting d8, Notice:Ｄ６, Stealth d12+1");
  expect(reply).toContain("Fighting 8, Notice 6");
  expect(reply).toContain('"Stealth d12+1" was not stored');
  expect(await say(".ra fighting", { dice: { d8: [7], d6: [2] } })).toContain("→ 7");
});

test("a Year Zero check takes its stress dice from the card, unless some are typed", async () => {
  const { say } = table();
  await say(".set yz", { admin: true });
  await say(".st Strength 1 Stress 2");
  expect(await say(".ra strength", { dice: { d6: [2, 3, 6] } })).toContain("Stress [3, 6]");
  expect(await say(".ra strength stress1", { dice: { d6: [2, 3] } })).toContain("Stress [3]");
});

test("a pool whose odds could only be simulated is never given as exact", async () => {
  const [reply] = await table().replies(".odds ww 200a2");
  expect(reply).toMatchObject({ refusal: true, text: expect.stringContaining(".odds 200a2") });
});
