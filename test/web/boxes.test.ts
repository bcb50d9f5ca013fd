import { expect, test } from "vitest";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { askCheck } from "../../src/web/odds/ask-check.ts";
import { expressionsIn, readBoxes } from "../../src/web/widgets/read-boxes.ts";
import { withSeparators } from "../../src/web/widgets/separators.ts";
import { seriesNames } from "../../src/web/widgets/series-names.ts";

test.each([
  [["2d6 vs d12"], ["2d6", "d12"]],
  [
    ["。概率 ２ｄ６ 对比 d12", "", "d4"],
    ["２ｄ６", "d12", "", "d4"],
  ],
  [[".odds 3d6 fire"], ["3d6"]],
  [
    ["1d6 1d8", "d20 adv"],
    ["", "d20 adv"],
  ],
])("the boxes %j hold %j", (texts, expressions) => {
  expect(expressionsIn(readBoxes(texts))).toEqual(expressions);
});

test.each([
  [["d20+5 dc15"], "“dc15” is not part of the expression"],
  [["60 vs 50"], "Neither side has dice"],
  [["d4 vs d6", "d8", "d10 vs d12"], "At most 4"],
])("the last of %j is refused: %s", (texts, cause) => {
  expect(readBoxes(texts).at(-1).refusal(voiceOf("en"))).toContain(cause);
});

test("a skill or a check is asked of the bot, and a labelled roll is not", async () => {
  const ask = async (text) => (await askCheck(text, "en", "you"))?.text;
  expect(await ask(".odds ra 70")).toContain("70%");
  expect(await ask("侦查")).toContain("25%");
  expect(await ask("fire 2d6")).toBeUndefined();
  expect(await ask("zzz")).toBeUndefined();
});

test.each([
  [
    ["1d6+1d6+1d6+1d6+1d6+1d6+1d6+1d8+3", "1d6+1d6+1d6+1d6+1d6+1d6+1d6+1d8+4"],
    ["1d6+1d6+…1d6+1d8+3", "1d6+1d6+…1d6+1d8+4"],
  ],
  [
    ["2d6", "d4", "2d6"],
    ["2d6 (1)", "d4", "2d6 (3)"],
  ],
])("%j are told apart", (expressions, names) => {
  expect(seriesNames(expressions)).toEqual(names);
});

test.each([
  [1000100, "1,000,100"],
  [9999, "9999"],
  ["-40824.83 to ≥2000000", "-40,824.83 to ≥2,000,000"],
  ["0.0000123", "0.0000123"],
])("%s is written %s", (figure, text) => {
  expect(withSeparators(figure)).toBe(text);
});
