import fc from "fast-check";
import { expect, test } from "vitest";
import { explainDiceError } from "../../src/core/messages/dice.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { applyOperator } from "../../src/dice/arithmetic.ts";
import { Dice } from "../../src/dice/dice.ts";
import { evaluate } from "../../src/dice/evaluate.ts";
import { maximumOf } from "../../src/dice/maximum.ts";
import { parse, parseLeading } from "../../src/dice/parse.ts";
import { DiceError, odds, roll } from "../../src/library.ts";
import { seededDice } from "../support/dice.ts";
import { attempt } from "./support.ts";

const piece = fc.constantFrom(
  ..."d d d6 2d6 4d6 d100 d% f 0 1 2 3 10 200 9007199254740991 + - * x / % ^ ( ) , # k kh kl q dh dl r ro".split(" "),
  ..."! !! !p = < <= > >= sa sd a c m b p adv dis 优势 min( max( if( db . ｄ （ ＋ × 》 《 老鼠 😀 \ud83d İ".split(" "),
  ..."{ } [ ] [[ ]] [x] ; ** == floor( ceil( round( abs( mi2 ma3 t4 tl2 cs e ie rr s (d4) (2) 奖励骰".split(" "),
  " ",
  "\n",
);
const anyText = fc.oneof(
  { weight: 4, arbitrary: fc.array(piece, { maxLength: 7 }).map((pieces) => `3d6${pieces.join("")}`) },
  { weight: 4, arbitrary: fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join("")) },
  fc.string({ unit: "binary" }),
  fc.tuple(piece, piece, fc.nat(600)).map(([first, second, times]) => (first + second).repeat(times)),
);

function expectExplained(error, text) {
  expect(error.position).toBeGreaterThanOrEqual(0);
  expect(error.position).toBeLessThanOrEqual(text.length);
  expect(explainDiceError(error, voiceOf("zh-CN"))).not.toMatch(/undefined|NaN/);
}

test("any text gives whole totals, or a DiceError that points into it", () => {
  const rollsOrExplains = (text) => {
    const result = attempt(() => roll(text, { random: seededDice(text.length) }));
    if (result instanceof DiceError) return expectExplained(result, text);
    expect([result.total, ...result.totals].every(Number.isSafeInteger)).toBe(true);
    expect(result.text).not.toMatch(/undefined|NaN|Infinity/);
    expect(result.text).toContain(` = ${result.totals.at(-1)}`);
  };
  fc.assert(fc.property(anyText, rollsOrExplains), { seed: 7, numRuns: 3000 });
});

test("any message splits into notation and a reason that is its end, or gives a DiceError", () => {
  const splitsOrExplains = (text) => {
    const result = attempt(() => parseLeading(text));
    if (result instanceof DiceError) return expectExplained(result, text);
    expect(text.trim().endsWith(result.reason)).toBe(true);
    if (result.notation === undefined) return;
    const rolled = (notation) => attempt(() => evaluate(notation, new Dice(seededDice(1)))).totals;
    expect(rolled(parse(result.notation.spelled))).toEqual(rolled(result.notation));
    if (result.notation.labels === undefined) expect(parse(result.notation.source).root).toEqual(result.notation.root);
  };
  fc.assert(fc.property(anyText, splitsOrExplains), { seed: 7, numRuns: 3000 });
});

test("a quotient and its remainder rebuild the number, however large", () => {
  const safe = fc.oneof(fc.maxSafeInteger(), fc.integer({ min: -9, max: 9 }));
  const rebuilds = (left, right) => {
    fc.pre(right !== 0);
    const [quotient, remainder] = ["/", "%"].map((operator) => applyOperator(operator, left, right));
    expect(BigInt(quotient) * BigInt(right) + BigInt(remainder)).toBe(BigInt(left));
    expect(remainder === 0 || (remainder < 0 === right < 0 && Math.abs(remainder) < Math.abs(right))).toBe(true);
  };
  fc.assert(fc.property(safe, safe, rebuilds), { seed: 7, numRuns: 2000 });
});

test.each([
  "1d6+2",
  "2d6-d4",
  "3#4d6dl1",
  "d6r=6",
  "d6ro=6",
  "5d6>=5f=1",
  "4df*-2",
  "d100b/d4",
  "d10%4",
  "(d4-3)^2",
  "min(d6,d20)",
  "if(d2-1,d4,d8)",
  "(d6*2)>7",
  "3c11",
  "3a11",
  "4d6ma4",
  "4d6mi5t5",
  "(1d4)d6",
  "2d(d6+1)",
  "ceil(3d6/4)",
  "round(-2d6/4)",
  "abs(d4-d8)",
  "{d4,d6,d8}kl2",
  "{d4,2d6,d8}>5f1",
  "d20; 2#d4",
])("the maximum of %s is the top of its distribution", (text) => {
  expect(maximumOf(parse(text))).toBe(odds(text).max);
});

test.each(["d6!", "3a8", "3c8", "6/(d2-1)"])("%s has no maximum", (text) => {
  expect(maximumOf(parse(text))).toBeUndefined();
});
