import { expect, test } from "vitest";
import { Dice } from "../../src/dice/dice.ts";
import { FairDice, secureRandom } from "../../src/dice/random.ts";
import { DiceError } from "../../src/library.ts";

const WORDS = 65_536;

/** A source that gives every 16-bit word once, in order, and then starts again. */
function everyWord() {
  let word = 0;
  return new FairDice((words) => {
    for (let index = 0; index < words.length; index++) words[index] = word++;
  });
}

function countFaces(faces, sides) {
  const counts = Array(sides).fill(0);
  for (const face of faces) counts[face - 1]++;
  return counts;
}

test.each([1, 2, 3, 6, 7, 10, 20, 100, 9_999, 10_000])("every face of a d%i comes from as many words", (sides) => {
  const each = Math.floor(WORDS / sides);
  // Twice round, so that a word wrongly taken or refused would upset the counts.
  const rolls = 2 * each * sides;
  const single = everyWord();
  const oneByOne = Array.from({ length: rolls }, () => single.one(sides));
  expect(new Set(countFaces(oneByOne, sides))).toEqual(new Set([2 * each]));
  expect(everyWord().roll(rolls, sides).join()).toBe(oneByOne.join());
});

test("no word serves twice when single dice and handfuls take turns", () => {
  const dice = everyWord();
  const faces = Array.from({ length: 3000 }, () => [dice.one(WORDS), ...dice.roll(4, WORDS)]).flat();
  expect(faces.every((face, index) => face === index + 1)).toBe(true);
});

test("the cryptographic source shows every face and no other", () => {
  const faces = Array.from({ length: 20 }, () => [secureRandom(6), ...new Dice(secureRandom).rollMany(200, 6)]);
  expect(new Set(faces.flat())).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test.each([0, -1, 2.5, WORDS + 1, Number.NaN])("a die of %s faces is refused", (sides) => {
  expect(() => secureRandom(sides)).toThrow(DiceError);
});
