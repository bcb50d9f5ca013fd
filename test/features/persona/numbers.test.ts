import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { sentencesIn } from "../../../src/features/persona/sentences.ts";
import { seededDice } from "../../support/dice.ts";
import { open } from "./table.ts";

const EVENING = [
  ".st san60 hp12 hpmax12 luck50 listen55 con50 siz60",
  ".log new one",
  ".r 3d6+2 the door",
  ".r 2#d20-1",
  ".ra listen",
  ".ra b2 10#listen",
  ".ra 5",
  ".luck",
  ".sc 2/1d10",
  ".sc newday",
  ".rh d100",
  ".st hp-7",
  ".en listen",
  ".ti",
  ".rav 40 60",
  ".jrrp",
  ".pbta +1",
  ".ri 12 ghoul",
  ".init next",
  ".log off",
  ".set dnd",
  ".st str16 hp9 hpmax20",
  ".check str dc12",
  ".longrest",
];

const PIECES = [
  "x",
  "好",
  "0",
  "7",
  "99",
  " ",
  "\n",
  "-",
  "+",
  ".",
  ",",
  "=",
  "/",
  "→",
  "%",
  "d",
  "５",
  "\u200b",
  "{",
  "}",
];
const COMMON = ["usual", "bot", "player", "draw:n", "before", "after", "seal"];

/** Stored as they are, so that the guarantee does not rest on the checks that `.persona set` makes. */
const personas = fc.tuple(
  ...[...sentencesIn(CATALOGUE).values()].map(({ id, params }) => {
    const placeholder = fc.constantFrom(...params, ...params, ...COMMON).map((name) => `{${name}}`);
    const text = fc.array(fc.oneof(fc.constantFrom(...PIECES), placeholder), { maxLength: 7 });
    const whole = fc.shuffledSubarray(
      params.map((name) => `{${name}}`),
      { minLength: params.length },
    );
    const mixed = fc
      .tuple(text, whole)
      .map(([some, all]) => all.map((each, at) => (some[at] ?? "") + each).concat(some.slice(-1)));
    return fc.oneof(text, mixed).map((pieces) => [id, [[pieces.join(""), 1]]]);
  }),
);

/** Each number with its sign and fraction, and each pair that makes one figure, such as `42/60` or `60 → 55`. */
function figures(text) {
  const joined = [...text.matchAll(/(?<!\d)(?=(\d+ ?[=/→] ?-?\d+))/g)].map(([, pair]) => pair);
  return { numbers: text.match(/[-+]?\d+(?:\.\d+)?%?/g) ?? [], joined };
}

function lacking(wanted, given) {
  const left = [...given];
  return wanted.filter((each) => !left.includes(each) || !left.splice(left.indexOf(each), 1));
}

test("no persona removes or changes a number, a warning or a die", async () => {
  let reworded = 0;
  const property = fc.asyncProperty(personas, fc.constantFrom("en", "zh-CN"), fc.nat(), async (texts, locale, seed) => {
    const [plain, voiced] = [open(seededDice(seed)), open(seededDice(seed))];
    await voiced.put("persona/t:1", { name: "2B", texts });
    for (const table of [plain, voiced]) await table.say(".deck new n=5|-|0.|1=2");
    for (const typed of EVENING) {
      const [usual, said] = [await plain.replies(typed, { locale }), await voiced.replies(typed, { locale })];
      expect(said).toHaveLength(usual.length);
      for (const [at, { text, result, warnings }] of usual.entries()) {
        const [wanted, given] = [figures(text), figures(said[at].text)];
        const lost = [...lacking(wanted.numbers, given.numbers), ...lacking(wanted.joined, given.joined)];
        const made = given.joined.filter((pair) => !wanted.joined.includes(pair));
        expect({ lost, made }, `${text}\nbecame\n${said[at].text}`).toEqual({ lost: [], made: [] });
        expect([said[at].result, said[at].warnings]).toEqual([result, warnings]);
        if (said[at].text !== text) reworded++;
      }
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 20, endOnFailure: true });
  expect(reworded).toBeGreaterThan(200);
}, 60_000);
