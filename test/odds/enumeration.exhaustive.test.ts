import fc from "fast-check";
import { expect, test } from "vitest";
import { DiceError } from "../../src/dice/error.ts";
import { parse } from "../../src/dice/parse.ts";
import { odds } from "../../src/odds/odds.ts";
import { attempt } from "../dice/support.ts";
import { seededDice } from "../support/dice.ts";
import { enumerate } from "./enumerate.ts";

const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
const oneOf = fc.constantFrom;
const upTo = (min, max) => fc.integer({ min, max });
const maybe = (part) => fc.oneof(fc.constant(""), part);
const comparator = oneOf("=", "<", "<=", ">", ">=");
const condition = joined(comparator, upTo(0, 4));
const reroll = joined(oneOf("r", "ro"), condition);
const explode = joined(oneOf("!", "!!", "!p"), oneOf("", "", "=1", "=2", ">=3", "<3", "<0", "=0"));
const select = joined(oneOf("kh", "kl", "dh", "dl"), upTo(1, 4));
const count = joined(condition, maybe(joined(oneOf("f"), condition)));
const dice = joined(upTo(1, 3), oneOf("d2", "d3", "d4", "d4", "df"));

const pool = joined(dice, maybe(reroll), maybe(explode), maybe(select), maybe(count), oneOf("", "", "sa", "sd"));
const clamp = oneOf("mi2", "min3", "ma2", "max3", "mi2ma3", "mi0", "ma0", "mi6");
const clampedPool = joined(dice, maybe(reroll), maybe(explode), clamp, maybe(select), maybe(count));
const borrowed = joined(
  dice,
  maybe(oneOf("r1", "ro2", "rr<2")),
  maybe(oneOf("!2", "!!1", "e3", "ie2")),
  maybe(oneOf("d1", "d2")),
  maybe(oneOf("t2", "tl2", "cs>=2", "f1t3")),
);
const computed = joined(
  oneOf("2", "(d2)", "(d3)", "(d2-1)", "(d2*2)", "(1+1)", "ceil(d3/2)"),
  oneOf("d3", "df", "d(d3)", "d(d2+1)", "d(d2*2)"),
  maybe(reroll),
  maybe(maybe(explode)),
  maybe(maybe(clamp)),
  maybe(select),
  maybe(count),
);
const setOf = (term) =>
  joined(
    oneOf("{"),
    fc.array(term, { minLength: 2, maxLength: 4 }).map((members) => members.join(",")),
    oneOf("}"),
    maybe(select),
    maybe(count),
  );
const rounded = (term) =>
  joined(
    oneOf("floor(", "ceil(", "round(", "abs("),
    oneOf("", "", "9-", "1+"),
    term,
    oneOf("/", "/", "-"),
    term,
    oneOf(")"),
  );
const several = (term) => joined(term, oneOf("; ", "[a]; 2#"), term);
const waves = fc.oneof(
  joined(upTo(1, 3), oneOf("a"), upTo(3, 5), oneOf("k"), upTo(1, 5), oneOf("m3", "m4")),
  joined(upTo(1, 3), oneOf("c"), upTo(3, 5), oneOf("m1", "m3", "m4")),
);
const percentile = joined(oneOf("d100b", "d100p"), upTo(0, 2));

function expressionOf(term) {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 2 },
      term,
      joined(oneOf("(", "-("), tie("expression"), oneOf("+", "-", "*", "/", "%", "^"), tie("expression"), oneOf(")")),
      joined(oneOf("(("), tie("expression"), oneOf(")"), comparator, tie("expression"), oneOf(")")),
      joined(oneOf("min(", "max("), tie("expression"), oneOf(","), tie("expression"), oneOf(")", ",2)")),
      joined(oneOf("if("), tie("expression"), oneOf(","), tie("expression"), oneOf(","), tie("expression"), oneOf(")")),
    ),
  }));
  return joined(oneOf("", "", "", "", "2#", "3#"), expression);
}

const closedTerm = oneOf(
  "0",
  "1",
  "2",
  "7",
  "(-3)",
  "1000",
  "d2",
  "d3",
  "df",
  "(d2*2-3)",
  "(d3r=2)",
  "2d2kh",
  "(d2*999)",
  "(d4^3)",
  "(2d3a2)",
);
const openTerm = fc.oneof(closedTerm, oneOf("(d4!)", "(d3!p)", "(df!<0)", "(2d3!kh1)", "(1a4k3m4)"));

function agreesWithRoller(text, rarest) {
  fc.pre(!(attempt(() => parse(text)) instanceof DiceError));
  const { chances, faults, unexplored } = enumerate(text, rarest);
  const result = attempt(() => odds(text));
  if (faults.size > 0) return expect(result).toBeInstanceOf(DiceError);
  if (result instanceof DiceError) return expect(unexplored).toBeGreaterThan(0);
  expect(result.exact).toBe(true);
  const values = [...chances.keys()];
  const strays = values.filter((value) => {
    const excess = result.chanceOf(value) - chances.get(value);
    return !(excess > -1e-11 && excess < unexplored + 1e-11);
  });
  expect(strays).toEqual([]);
  expect(values.filter((value) => value < result.min || value > result.max)).toEqual([]);
  if (unexplored > 0) return;
  expect([result.min, result.max]).toEqual([Math.min(...values), Math.max(...values)]);
  expect(result.values.length).toBe(values.length);
  const mean = values.reduce((sum, value) => sum + value * chances.get(value), 0);
  expect(Math.abs(result.mean - mean)).toBeLessThan(1e-9 * Math.max(1, -result.min, result.max));
}

test.each([
  { name: "pools with any modifiers", texts: pool, rarest: 60_000, numRuns: 300 },
  { name: "pools with min and max", texts: clampedPool, rarest: 20_000, numRuns: 200 },
  { name: "borrowed modifiers", texts: borrowed, rarest: 10_000, numRuns: 60 },
  { name: "computed dice", texts: computed, rarest: 10_000, numRuns: 200 },
  { name: "totals in braces", texts: setOf(closedTerm), rarest: 10_000, numRuns: 300 },
  { name: "open-ended totals in braces", texts: setOf(openTerm), rarest: 5_000, numRuns: 100 },
  { name: "rounded divisions and abs", texts: rounded(openTerm), rarest: 5_000, numRuns: 250 },
  { name: "several rolls", texts: several(closedTerm), rarest: 10_000, numRuns: 30 },
  { name: "A and C dice", texts: waves, rarest: 60_000, numRuns: 30 },
  { name: "bonus and penalty dice", texts: percentile, rarest: 10_000, numRuns: 12 },
  { name: "arithmetic", texts: expressionOf(closedTerm), rarest: 10_000, numRuns: 400 },
  { name: "arithmetic on open-ended dice", texts: expressionOf(openTerm), rarest: 10_000, numRuns: 150 },
])("$name have the chances that enumerating the roller gives", ({ texts, rarest, numRuns }) => {
  fc.assert(
    fc.property(texts, (text) => void agreesWithRoller(text, rarest)),
    { seed: 20, numRuns },
  );
});

test.each([
  "d40^2+d40^2",
  "d30^2*3-d50^2*6",
  "(d40^2+d40^2)=625",
  "adv+5>=15",
  "dis-d4",
  "1d20[hit]+d4+7 adv",
  "b+1",
  "f+1",
  "[[d4**2]]==4",
  "{d8,2d4,d6+1,d10}kh2",
  "(d30-9)*(d20-25)",
  "(d50-20)/(2*d9-9)",
  "(d50-20)%(2*d9-9)",
])("%s has the chances that enumerating the roller gives", (text) => agreesWithRoller(text, 400_000));

test("bounds found with no budget hold every roll, and miss no fault", () => {
  const holdsEveryRoll = (text) => {
    const { chances, faults } = enumerate(text, 2_000);
    const result = attempt(() => odds(text, { budget: 0, random: seededDice(1) }));
    if (faults.size > 0) expect(result).toBeInstanceOf(DiceError);
    if (result instanceof DiceError) return;
    expect([...chances.keys()].filter((value) => value < result.min || value > result.max)).toEqual([]);
  };
  const texts = fc
    .oneof(pool, expressionOf(openTerm), clampedPool, computed, setOf(openTerm), rounded(openTerm))
    .filter((text) => !(attempt(() => parse(text)) instanceof DiceError));
  fc.assert(fc.property(texts, holdsEveryRoll), { seed: 20, numRuns: 1200 });
});
