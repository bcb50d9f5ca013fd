import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "../../../src/dice/parse.ts";
import { addendsOf } from "../../../src/systems/dnd5e/rules/addends.ts";
import { chancesOf } from "../../../src/systems/dnd5e/rules/chance.ts";
import { openD20Table } from "./table.ts";

const facesOf = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const everyRoll = (dice) =>
  dice.reduce((rolls, sides) => rolls.flatMap((roll) => facesOf(sides).map((face) => [...roll, face])), [[]]);

test.each([
  { text: ".check +5 dc15", dice: [20] },
  { text: ".check +5 dc15 adv dis", dice: [20] },
  { text: ".check +30 dc5", dice: [20] },
  { text: ".check +30 dc5", dice: [20], naturals: "attacks" },
  { text: ".check +0 dc30 adv", dice: [20, 20] },
  { text: ".check +0 dc30", dice: [20], naturals: "attacks" },
  { text: ".check +2+1d2 dc23 adv", dice: [20, 20, 2] },
  { text: ".save +9-1d2 dc9 dis", dice: [20, 20, 2], naturals: "attacks" },
  { text: ".save +1d6-1d4 dc12", dice: [20, 6, 4] },
  { text: ".check -(1d4+1)+2d2kh1*2 dc12", dice: [20, 4, 2, 2] },
  { text: ".save 专注 25+1d4", dice: [20, 4] },
  { text: ".atk +12 ac10 dis", dice: [20, 20], naturals: "attacks" },
  { text: ".atk +1+1d4 ac24", dice: [20, 4], naturals: "attacks" },
])("$text shows the share of all its rolls that succeed ($naturals)", async ({ text, dice, naturals = "all" }) => {
  const table = await openD20Table();
  await table.set(`naturals ${naturals}`);
  const shown = new Set();
  const rolls = everyRoll(dice);
  let successes = 0;
  for (const faces of rolls) {
    const script = {};
    for (const [index, sides] of dice.entries()) script[`d${sides}`] = [...(script[`d${sides}`] ?? []), faces[index]];
    const reply = await table.say(text, { dice: script });
    shown.add(/([\d.]+)%/.exec(reply)[1]);
    successes += Number(!/失败|未命中/.test(reply));
  }
  expect(shown.size).toBe(1);
  // The reply has two decimals.
  expect(Math.abs(Number([...shown][0]) - (100 * successes) / rolls.length)).toBeLessThan(0.00501);
});

test("every edge's chance is what counting the rolls gives", () => {
  const extra = fc.record({ sign: fc.constantFrom(1, -1), sides: fc.constantFrom(2, 4, 6) });
  const attempts = fc.record({
    modifier: fc.integer({ min: -5, max: 20 }),
    target: fc.integer({ min: 0, max: 40 }),
    naturals: fc.boolean(),
    dice: fc.array(extra, { maxLength: 2 }),
  });
  const property = fc.property(attempts, ({ dice, ...attempt }) => {
    const extras = dice.flatMap(({ sign, sides }) => addendsOf(parse(`${sign < 0 ? "-" : "+"}1d${sides}`), {}));
    const chances = chancesOf({ ...attempt, extras });
    const rolls = everyRoll([20, 20, ...dice.map(({ sides }) => sides)]);
    for (const [edge, pick] of Object.entries({ plain: (a) => a, advantage: Math.max, disadvantage: Math.min })) {
      const passing = rolls.filter(([a, b, ...rest]) => {
        const face = pick(a, b);
        if (attempt.naturals && (face === 1 || face === 20)) return face === 20;
        return rest.reduce((sum, die, at) => sum + dice[at].sign * die, face + attempt.modifier) >= attempt.target;
      });
      expect(chances[edge]).toBeCloseTo(passing.length / rolls.length, 12);
    }
  });
  fc.assert(property, { seed: 20, numRuns: 40 });
});
