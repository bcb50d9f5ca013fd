import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { FEATURES } from "../../../src/catalogue.ts";
import { assembleCatalogue } from "../../../src/core/catalogue.ts";
import { help, label } from "../../../src/core/messages/label.ts";
import { message, messages } from "../../../src/core/messages/message.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";
import { binomial, chanceOf, DIFFICULTY_WORDS, outcomeGame, showFaces } from "../../../src/systems/outcomes/index.ts";

const same = (words) => ({ en: words, "zh-CN": words });
const text = messages("six", {
  title: message(same("Six")),
  usage: message(same("Usage: .six +1 dc4")),
  slash: label({ en: "Six", "zh-CN": ["六", "六"] }),
  help: help(same({ summary: "Six", examples: [[".six +1 dc4", "a check"]] })),
  hit: message(same("Hit")),
  miss: message(same("Miss")),
  push: message(same("Push")),
});

const judged = ({ bonus, dc }, face) => ({
  face,
  total: face + bonus,
  outcome: dc === undefined ? undefined : face + bonus >= dc ? "hit" : "miss",
});

/** A d6 and a modifier against a difficulty. A roll can be pushed again and again. */
const SIX = {
  word: "six",
  defaultDie: 6,
  text,
  messages: [text],
  outcomes: { hit: { name: text.hit, level: "success" }, miss: { name: text.miss, level: "failure" } },
  grammar: {
    amount: { min: -9, max: 9, optional: true },
    numbers: { dc: { words: DIFFICULTY_WORDS, min: 1, max: 20 } },
  },
  plan: ({ amount, numbers }) => ({ bonus: amount, dc: numbers.dc }),
  roll: (plan, dice) => judged(plan, dice.roll(6)),
  odds: (plan) => (plan.dc ? [1, 2, 3, 4, 5, 6].map((face) => ({ ...judged(plan, face), chance: 1 / 6 })) : []),
  describe: ({ bonus, dc = "nothing" }) => `d6+${bonus} against ${dc}`,
  showDice: ({ face }) => showFaces([face]),
  followUp: {
    words: ["push"],
    name: text.push,
    schema: v.any(),
    repeats: true,
    offered: () => true,
    roll: ({ plan }, dice) => ({ plan, roll: judged(plan, dice.roll(6)) }),
  },
};

/** It takes every kind of argument, and shows what it was given. */
const ECHO = {
  ...SIX,
  word: "echo",
  followUp: undefined,
  grammar: {
    amount: { min: 0, max: 20, optional: true },
    further: [{ min: -5, max: 5 }],
    numbers: {
      dc: { words: DIFFICULTY_WORDS, min: -2, max: 20 },
      die: { words: ["d"], min: 4, max: 12, takesModifier: true },
    },
    flags: { edge: ["edge", "极限"] },
    dice: { ability: ["a"], boost: ["b"] },
    advantage: true,
  },
  plan: ({ amount, further, numbers, flags, dice, edge }) => ({
    bonus: 0,
    read: [amount, ...further, ...Object.entries(numbers).flat(), ...flags, ...dice, edge].join(" ").trim(),
  }),
  describe: ({ read }) => read,
};

const catalogue = assembleCatalogue([...FEATURES, outcomeGame(SIX), outcomeGame(ECHO)]);

function sitDown() {
  let now = 0;
  const bot = createMemoryBot({ catalogue, locale: "en", random: () => 2, now: () => now });
  const all = (typed, from) => bot.say(typed, { user: "ann", channel: "table", admin: true, ...from });
  return { all, say: async (typed, from) => (await all(typed, from))[0], wait: (ms) => (now += ms) };
}

const pushButton = (reply) => reply.controls[0].find(({ label }) => label === "Push");

describe("the arguments", () => {
  test.each([
    ["3 2", "3 2", ""],
    ["3 -1", "3 -1", ""],
    ["3 + 2 1", "5 1", ""],
    ["d8+1 dc4", "1 die 8 dc 4", ""],
    ["ＤＣ：－１，３", "3 dc -1", ""],
    ["3難度為4极限破门", "3 dc 4 edge", "破门"],
    ["1b 2a1b", "0 boost ability ability boost", ""],
    ["2 with advantage up the wall", "2 advantage", "up the wall"],
    ["2 adv dis", "2", ""],
    ["2 没有优势", "2", ""],
    ["2 3号门", "2", "3号门"],
    ["2 I'd climb", "2", "I'd climb"],
    ["2; room 101, over the edge", "2", "room 101, over the edge"],
  ])("%s", async (typed, read, reason) => {
    const [heading, terms] = (await sitDown().say(`.echo ${typed}`)).text.split("\n");
    expect([heading, terms]).toEqual([reason ? `ann · Six: ${reason}` : "ann · Six", read]);
  });

  test.each([
    ...["21", "3 6", "3 2 1", "3+", "2.5", "2*3", "3 dc", "3 难度三", "3 dc21", "3 dc2 dc3", "3 dc2+1", "3 x2", "3 d"],
    ...["3 climb dc4", "3 climb 4", "3 climb adv", "3 climb edge", "3 climb +grit", "grit", "3+grit"],
    ...["150a 51b", "0#3", "11#3", "2#2#3", "9".repeat(400), `3 ${"x".repeat(500)}`],
  ])("%s gets the usage line", async (typed) => {
    const reply = await sitDown().say(`.echo ${typed}`);
    expect(reply.refusal).toBe(true);
    expect(reply.text).toMatch(/Usage: \.six \+1 dc4$/);
  });

  test("another bot's command gets silence", async () => {
    const { all, say } = sitDown();
    await say(".set six");
    for (const typed of [".sixty", ".random", ".echoes 3"]) expect(await all(typed)).toEqual([]);
    expect((await say(".sixdc2")).result.outcome).toBe("hit");
  });
});

describe("a check", () => {
  test("gives its result, and the chance that it had", async () => {
    expect(await sitDown().say(".six +2 dc4 climb")).toMatchObject({
      text: "ann · Six: climb\nd6+2 against 4 (83.33% to succeed)\n[2] → 4 · Hit",
      result: { totals: [4], outcome: "hit" },
    });
  });

  test("with no difficulty has no outcome, no chance and no odds", async () => {
    const { say } = sitDown();
    const reply = await say(".six");
    expect(reply.result).toEqual({ totals: [2] });
    expect(reply.text).not.toContain("%");
    expect((await say(".odds six +1")).text).toContain("need a difficulty");
  });

  test("has a total for each round", async () => {
    expect((await sitDown().say(".six 3#+1 dc2")).result).toEqual({ totals: [3, 3, 3] });
  });

  test("has odds for each outcome", async () => {
    const { say } = sitDown();
    expect((await say(".odds six dc5")).text).toContain("Hit: 33.33%\nMiss: 66.67%\nChance to succeed: 33.33%");
    expect((await say(".odds six dc1")).text).toContain("Chance to succeed: 100%");
  });

  test("reads its own game's card, whichever game the channel plays", async () => {
    const { say } = sitDown();
    for (const typed of [".set six", ".st grit:3", ".set coc", ".st grit:60"]) await say(typed);
    const reply = await say(".six grit-1");
    expect(reply.text).toContain("grit 3 - 1");
    expect(reply.result.totals).toEqual([4]);
    expect((await say(".six gritt")).text).toContain("Did you mean grit?");
  });

  test("is switched off with every other game's", async () => {
    const { say } = sitDown();
    await say(".config games off");
    for (const typed of [".six", ".echo 1"]) expect((await say(typed)).refusal).toBe(true);
  });
});

describe("a follow-up", () => {
  test("has a button that works once, for the roller, on that roll", async () => {
    const { say } = sitDown();
    const old = pushButton(await say(".six dc5"));
    const { command, stamp } = pushButton(await say(".six +1 dc5 climb"));
    await say(".six", { user: "bob" });
    expect((await say(command, { stamp: old.stamp })).refusal).toBe(true);
    expect((await say(command, { stamp, user: "bob" })).refusal).toBe(true);
    const pressed = await Promise.all([say(command, { stamp }), say(command, { stamp })]);
    const pushed = pressed.filter(({ refusal }) => !refusal);
    expect(pushed.map((reply) => reply.text)).toEqual([
      "ann · Push: climb\nd6+1 against 5\n[2] → 3 · Miss\nPush: .six push",
    ]);
    expect((await say(command, { stamp: pushButton(pushed[0]).stamp })).result.totals).toEqual([3]);
  });

  test("takes no roll that is hidden, old, one of several, or from another channel", async () => {
    const { say, wait } = sitDown();
    const expectNone = async (from) => expect((await say(".six push", from)).text).toContain("You have no roll here");
    await say(".set six");
    expect(JSON.stringify((await say(".rah +1")).controls)).not.toContain("push");
    await expectNone();
    await say(".ra +1");
    await expectNone({ channel: "other" });
    await say(".ra 2#+1");
    await expectNone();
    await say(".ra +1");
    for (const typed of [".rah push", ".odds six push", ".six push x"]) expect((await say(typed)).refusal).toBe(true);
    expect((await say(".ra push")).result.totals).toEqual([3]);
    wait(60 * 60 * 1000);
    await expectNone();
  });
});

test("a chance is certain only if nothing else can happen", () => {
  const entries = binomial(200, 1 / 2).map((chance, hits) => ({ outcome: hits > 0 ? "hit" : "miss", chance }));
  expect(chanceOf(entries, ({ outcome }) => outcome === "hit")).toBeLessThan(1);
  expect(chanceOf(entries, () => true)).toBe(1);
  expect(binomial(2, 1 / 2)).toEqual([0.25, 0.5, 0.25]);
});
