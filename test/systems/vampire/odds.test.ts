import { expect, test } from "vitest";
import { Dice } from "../../../src/dice/dice.ts";
import { chancesOf } from "../../../src/systems/vampire/odds.ts";
import { rollPool } from "../../../src/systems/vampire/rules.ts";

const EVERY_FACE = Array.from({ length: 10 }, (_, index) => [index + 1, 0.1]);
/** One face for each kind that the rules tell apart, with the chance of that kind. */
const EVERY_KIND = [
  [1, 0.1],
  [3, 0.4],
  [7, 0.4],
  [10, 0.1],
];

function enumerate(pool, faces) {
  const chances = {};
  for (let index = 0; index < faces.length ** pool.size; index++) {
    let left = index;
    let chance = 1;
    const dice = new Dice(() => {
      const [face, ofFace] = faces[left % faces.length];
      left = Math.floor(left / faces.length);
      chance *= ofFace;
      return face;
    });
    const { outcome } = rollPool(pool, dice);
    chances[outcome] = (chances[outcome] ?? 0) + chance;
  }
  return chances;
}

test.each([1, 2, 3, 4, 5, 6])("the odds of %i dice are those of every roll that they can make", (size) => {
  for (let hunger = 0; hunger <= 5; hunger++) {
    for (const difficulty of [1, 2, 3, 4, 5, 7, 9, 13]) {
      const pool = { size, hunger, difficulty };
      const counted = enumerate(pool, size <= 3 ? EVERY_FACE : EVERY_KIND);
      for (const { outcome, chance } of chancesOf(pool, difficulty)) {
        const what = `${outcome} of ${JSON.stringify(pool)}`;
        if (counted[outcome] === undefined) expect(Math.abs(chance), what).toBe(0);
        else expect(chance, what).toBeCloseTo(counted[outcome], 12);
      }
    }
  }
});

test("the largest pool's chances add up, and its rarest is not lost", () => {
  const chances = chancesOf({ size: 200, hunger: 5 }, 50);
  expect(chances.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  const { chance } = chances.find(({ outcome }) => outcome === "total-failure");
  expect(chance / (0.5 ** 195 * 0.4 ** 5)).toBeCloseTo(1, 10);
});
