import { describe, expect, test } from "vitest";
import { LOCALES } from "../../../src/core/messages/locale.ts";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { fixationText } from "../../../src/systems/percentile/sanity/fixations.ts";
import { madnessText } from "../../../src/systems/percentile/sanity/madness-messages.ts";
import { d100, sayOffline, tableWith } from "./tables.ts";

async function sanityAt(table, who = "") {
  return Number(/D100=90\/(\d+)/.exec(await table.say(`.ra san ${who}`, d100(90)))[1]);
}

describe("the loss", () => {
  test("is shown and saved", async () => {
    const table = await tableWith("san60");
    expect(await table.say(".sc 1/1d6 深潜者", d100(61, { d6: [4] }))).toBe(
      "ann 的理智检定：深潜者\nD100=61/60 失败\n损失：1d6 = 4\n理智：60 → 56",
    );
    expect(await sanityAt(table)).toBe(56);
  });

  test.each([
    [".sc 1/1d6", { d100: [60] }, 59],
    ["。ＳＣ　１／１Ｄ６", { d100: [61], d6: [2] }, 58],
    [".sc1d3 / 2d6 + 1", { d100: [61], d6: [2, 3] }, 54],
    [".sc", { d100: [100] }, 60],
    [".sc 1d6", { d100: [10] }, 60],
    [".scd6", { d100: [90], d6: [3] }, 57],
    [".sc 1d6/1d3", { d100: [100] }, 57],
    [".sc 1/2d4+1", { d100: [96] }, 51],
    [".sc 0/1d6-1d4", { d100: [100] }, 55],
    [".sc 0/1d4-2", { d100: [90], d4: [1] }, 60],
    [".sc 0/(1d6/2)", { d100: [90], d6: [5] }, 58],
    [".sc 1d10/1d100", { d100: [90, 77] }, 0],
    [".sc 1/1d6（深潜者）", { d100: [10] }, 59],
    [".sc 1/1d6 3号门", { d100: [10] }, 59],
    [".sc 0/1 a ghost", { d100: [90] }, 59],
    [".scb", { d10: [9, 2, 1] }, 60],
    [".scp", { d10: [9, 2, 1] }, 60],
    [".scb1/1d3", { d10: [9, 2, 1] }, 59],
    [".scp1d3", { d10: [9, 2, 1], d3: [2] }, 58],
    [".scp1 / 1d3", { d10: [1, 2, 1] }, 59],
    [".sc2b 1/1d3", { d10: [9, 8, 2, 1] }, 59],
    [".sc b2 1/1d3", { d10: [9, 8, 2, 1] }, 59],
    [".sc 1/1d3 p2", { d10: [1, 8, 2, 1], d3: [3] }, 57],
    [".scb2p2 1/1d3", { d100: [10] }, 59],
    [".sc 0/1d3，1/1d6", { d100: [90], d3: [3], d6: [2] }, 57],
    [".sc 0/1d3，1/1d6", { d100: [10] }, 59],
    [".sc 0/1d3 1/1d6", { d100: [100] }, 54],
    [".sc2a 1/1d3", { d100: [90], d3: [3] }, 59],
    [".sc2a 1/1d6", { d100: [90], d6: [3] }, 57],
    [".sc2a 1/1d6", { d100: [100] }, 56],
    [".sc5a 1/1d3", { d100: [10] }, 60],
    [".sc2b2a1/1d3", { d10: [9, 9, 9, 1], d3: [3] }, 59],
    [".sc 1/1d3 2a", { d100: [90], d3: [3] }, 59],
  ])("%s with %j leaves %i of 60", async (text, dice, left) => {
    const table = await tableWith("san60");
    expect(await table.say(text, { dice })).toContain(`理智：60 → ${left}`);
    expect(await sanityAt(table)).toBe(left);
  });

  test.each([".sc 0/1 70", ".sc 0/1 san70", ".sc 1 70 尸体"])("%s saves nothing", async (text) => {
    const table = await tableWith("san60");
    expect(await table.say(text, d100(71))).toMatch(/71\/70.*70 → 69（未写入角色卡）/s);
    expect(await sanityAt(table)).toBe(60);
  });

  test("a large lone number gets a hint, and can be undone", async () => {
    const table = await tableWith("san60");
    expect(await table.say(".sc 55", d100(90))).toContain(".sc 0/1 55");
    await table.say(".undo");
    expect(await sanityAt(table)).toBe(60);
  });

  test.each([
    [".sc 1/", "看不懂"],
    [".sc /1d6", "看不懂"],
    [".sc 1/2/3", "看不懂"],
    [".sc 1\\1d6", "看不懂"],
    [".sc 1 1d6", "看不懂"],
    [".sc 深潜者 1/1d6", "看不懂"],
    [".sc 0/1 深潜者 1/1d6", "看不懂"],
    [".sc 3#1/1d3", "看不懂"],
    [".sc2a3a 1/1d6", "看不懂"],
    [".sc 1/1d 6", "面数"],
    [".sc 1/1d6!", "最大值"],
    [".sc -1/1d3", "负数"],
    [".sc 0/1，70", "损失还是理智值"],
    [".sc101b 0/1", "0 到 100"],
    [".sc 0/201d6", "200"],
  ])("%s rolls nothing", async (text, cause) => {
    expect(await (await tableWith("san60")).say(text)).toContain(cause);
  });

  test.each([".scan", ".score", ".scp-173", ".scale 3"])("%s is not ours", async (text) => {
    expect(await (await tableWith("san60")).say(text)).toBe("");
  });
});

test.each([
  ["pow65", undefined, 65],
  ["pow90 克苏鲁神话20", undefined, 79],
  ["pow13", "DG", 65],
  ["pow65", "DG", 65],
])("a card with %s under %s starts at SAN %i", async (card, rule, sanity) => {
  expect(await (await tableWith(card, { rule })).say(".sc 0/1", d100(90))).toContain(`${sanity} → ${sanity - 1}`);
});

test.each(["", "侦查50"])("with neither SAN nor POW it says what to set", async (card) => {
  expect(await (await tableWith(card)).say(".sc 0/1")).toContain(".st 理智");
});

describe("warnings", () => {
  test("5 at once", async () => {
    const table = await tableWith("san80");
    expect(await table.say(".sc 0/4", d100(90))).not.toContain("疯狂");
    expect(await table.say(".sc 0/5", d100(90))).toContain("临时性疯狂");
  });

  test("a fifth of the day's starting SAN, until a new day", async () => {
    const table = await tableWith("san44");
    await table.say(".sc 0/4", d100(90));
    expect(await table.say(".sc 0/3", d100(90))).not.toContain("疯狂");
    expect(await table.say(".sc 0/1", d100(90))).toContain(
      "累计损失 8 点，达到当日初始理智 44 的五分之一：陷入不定性疯狂",
    );
    expect(await table.say(".sc 0/1", d100(10))).not.toContain("疯狂");
    expect(await table.say(".sc newday")).toMatch(/理智 36.*7 点/s);
    await table.say(".sc 0/3", d100(90));
    expect(await table.say(".sc 0/3", d100(90))).not.toContain("疯狂");
    expect(await table.say(".sc 0/1", d100(90))).toContain("不定性疯狂");
  });

  test("a loss entered with .st counts towards the day", async () => {
    const table = await tableWith("san40");
    await table.say(".st san-7");
    expect(await table.say(".sc 0/1", d100(90))).toContain("不定性疯狂");
  });

  test("an undone loss leaves the day's count", async () => {
    const table = await tableWith("san40");
    await table.say(".sc 0/7", d100(90));
    await table.say(".undo");
    expect(await table.say(".sc 0/4", d100(90))).not.toContain("疯狂");
  });

  test("0", async () => {
    const reply = await (await tableWith("san3")).say(".sc 0/6", d100(90));
    expect(reply).toMatch(/3 → 0.*永久性疯狂/s);
    expect(reply).not.toContain("临时性");
  });

  test("an agent's Breaking Point holds still, and resets once reached", async () => {
    const table = await tableWith("pow10", { rule: "DG" });
    expect(await table.say(".sc 0/9", d100(90))).toMatch(/50 → 41\n一次损失 5 点以上：陷入临时性疯狂。$/);
    expect(await table.say(".sc 0/1", d100(90))).toMatch(/41 → 40\n已达崩溃点.*崩溃点：40 → 30$/);
    expect(await table.say(".sc 0/1", d100(90))).toMatch(/40 → 39$/);
  });

  test("the Breaking Point works on a card made under another rule", async () => {
    const table = await tableWith("pow10 san45 bp43");
    await table.say(".setcoc dg", { admin: true });
    expect(await table.say(".sc 0/2", d100(90))).toContain("崩溃点：43 → 33");
  });
});

test("under Delta Green a bonus moves the target, and a failed double loses the maximum", async () => {
  const table = await tableWith("pow10", { rule: "DG" });
  expect(await table.say(".scb 0/1d4", d100(70))).toMatch(/70\/70 成功.*50 → 50/s);
  expect(await table.say(".sc 0/1d4", d100(55))).toMatch(/大失败.*50 → 46/s);
});

test("only the keeper or an admin takes another's SAN, and the owner can undo it", async () => {
  const table = await tableWith("san60");
  const bob = { user: "bob" };
  expect(await table.say(".sc 0/1 @ann", bob)).toContain("守秘人");
  expect(await table.say(".sc newday @ann", bob)).toContain("守秘人");
  expect(await table.say(".sc @ann", { ...bob, ...d100(90) })).toContain("90/60");
  await table.say(".kp", bob);
  expect(await table.say(".sc 0/1 @ann", { ...bob, ...d100(90) })).toMatch(/ann（bob 代）.*60 → 59/s);
  expect(await table.say(".sc @ann 0/2", { user: "kim", admin: true, ...d100(90) })).toContain("59 → 57");
  await table.say(".undo");
  expect(await sanityAt(table)).toBe(59);
});

test("with storage down only a typed SAN is checked", async () => {
  expect((await sayOffline(".sc 0/1 70", { d100: [90] })).text).toContain("70 → 69");
  expect(await sayOffline(".sc 0/1")).toMatchObject({ refusal: true, unused: [] });
});

describe("bouts of madness", () => {
  test.each([
    [".ti", { d10: [6, 3] }, /即时症状.*1D10=6 昏倒.*持续 1D10=3 轮$/s],
    [".li", { d10: [2, 10] }, /总结症状.*1D10=2 口袋空空.*持续 1D10=10 小时$/s],
    [".ti", { d10: [9, 1], d100: [11] }, /1D100=11 恐惧症：害怕桥\n/],
    [".li @bob", { d10: [10, 1], d100: [100] }, /^bob.*1D100=100 躁狂症：忍不住为末日做准备\n/s],
  ])("%s with %j", async (text, dice, pattern) => {
    expect(await (await tableWith()).say(text, { dice })).toMatch(pattern);
  });

  test.each(LOCALES)("every face has an entry of its own in %s", (locale) => {
    const { pick } = voiceOf(locale);
    for (const { entries } of Object.values(madnessText)) expect(new Set(pick(entries)).size).toBe(10);
    for (const { entries } of Object.values(fixationText)) {
      expect(
        new Set(
          pick(entries)
            .split("|")
            .map((entry) => entry.trim()),
        ).size,
      ).toBe(100);
    }
  });
});
