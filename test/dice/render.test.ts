import fc from "fast-check";
import { expect, test } from "vitest";
import { rollWords } from "../../src/core/messages/dice.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { Dice } from "../../src/dice/dice.ts";
import { evaluate } from "../../src/dice/evaluate.ts";
import { parse } from "../../src/dice/parse.ts";
import { render } from "../../src/dice/render.ts";
import { rollScripted } from "./support.ts";

test.each([
  ["d20", { d20: [7] }, "d20 = 7"],
  ["2d", { d100: [7, 93] }, "2d100 = [7, 93] = 100"],
  ["2+3", {}, "2+3 = 5"],
  ["(2d8+4)*2", { d8: [3, 8] }, "(2d8+4)*2 = ([3, 8] + 4) × 2 = 30"],
  ["-d4-200", { d4: [3] }, "-d4-200 = -[3] - 200 = -203"],
  ["4d6kh3", { d6: [2, 6, 1, 5] }, "4d6kh3 = [2, 6, (1), 5] = 13"],
  ["3d6dh", { d6: [6, 6, 1] }, "3d6dh = [6, (6), 1] = 7"],
  ["2d6r=1", { d6: [1, 3, 1, 4] }, "2d6r=1 = [1→1→4, 3] = 7"],
  ["2d6!", { d6: [6, 2, 6, 3] }, "2d6! = [6!, 6!, 3, 2] = 17"],
  ["2d6!!", { d6: [6, 2, 4] }, "2d6!! = [10{6! 4}, 2] = 12"],
  ["d6!p", { d6: [6, 6, 3] }, "d6!p = [6!, 6!-1, 3-1] = 13"],
  ["2d6ro=1!sd", { d6: [2, 1, 6, 3] }, "2d6ro=1!sd = [1→6!, 3, 2] = 11"],
  ["3d6sa", { d6: [5, 1, 3] }, "3d6sa = [1, 3, 5] = 9"],
  ["3d6>=5", { d6: [5, 1, 3] }, "3d6>=5 = [5✓, 1, 3 | 1 success] = 1"],
  ["3d6>=5f=1", { d6: [5, 1, 6] }, "3d6>=5f=1 = [5✓, 1✗, 6✓ | 2 successes, 1 failure] = 1"],
  ["4df", { d3: [1, 2, 3, 3] }, "4df = [-, 0, +, +] = 1"],
  ["d100b2", { d10: [7, 2, 9, 4] }, "d100b2 = [(74), 24, (94)] = 24"],
  ["2a9", { d10: [9, 2, 8] }, "2a9 = [9!✓, 2; 8✓ | 2 successes] = 2"],
  ["2c8", { d10: [9, 2, 3] }, "2c8 = [9!, 2; 3 | 1×10+3] = 13"],
  ["2c8", { d10: [1, 1] }, "2c8 = [1, 1 | all 1s] = 0"],
  ["max(d4,2)", { d4: [3] }, "max(d4,2) = max([3], 2) = 3"],
  ["if(d2-1,d4,d6)", { d2: [1], d6: [5] }, "if(d2-1,d4,d6) = if([1] - 1, …, [5]) = 5"],
  ["1d20+5>=15", { d20: [10] }, "1d20+5>=15: [10] + 5 = 15 ≥ 15 → success = 1"],
  ["1d100>=50", { d100: [49] }, "1d100>=50: [49] = 49 ≥ 50 → failure = 0"],
  ["2#2d4", { d4: [1, 2, 3, 4] }, "2#2d4\n#1 = [1, 2] = 3\n#2 = [3, 4] = 7"],
  ["d4 +\n1", { d4: [1] }, "d4 + 1 = [1] + 1 = 2"],
])("%s with %j is shown", (notation, script, text) => {
  expect(rollScripted(notation, script).text).toBe(text);
});

test("each language keeps its own words for the same count", () => {
  const shown = (locale) => rollScripted("2d6>=5", { d6: [5, 6] }, { locale }).text;
  expect([shown("en"), shown("zh-CN")]).toEqual([
    "2d6>=5 = [5✓, 6✓ | 2 successes] = 2",
    "2d6>=5 = [5✓, 6✓ | 成功2个] = 2",
  ]);
});

test.each([
  ["2d6>=7", { d6: [6, 6] }, "(2d6)>=7"],
  ["d100<=50+10", { d100: [55] }, "(d100)<=50+10"],
])("%s counts dice, and says how to compare the total", (notation, script, suggestion) => {
  expect(rollScripted(notation, script).text).toContain(`To compare the total, write ${suggestion}`);
});

test("a list of any length shows every face in order", () => {
  const pools = fc
    .constantFrom(6, 40, 10_000)
    .chain((sides) =>
      fc.tuple(
        fc.constant(sides),
        fc.array(fc.integer({ min: 1, max: sides }), { minLength: 2, maxLength: 200, size: "max" }),
      ),
    );
  const showsAll = ([sides, faces]) => {
    const notation = `${faces.length}d${sides}`;
    const total = faces.reduce((sum, face) => sum + face);
    expect(rollScripted(notation, { [`d${sides}`]: faces }).text).toBe(
      `${notation} = [${faces.join(", ")}] = ${total}`,
    );
    const marked = faces.map((face) => (face >= 4 ? `${face}✓` : face));
    expect(rollScripted(`${notation}>=4`, { [`d${sides}`]: faces }).text).toContain(`[${marked.join(", ")} | `);
  };
  fc.assert(fc.property(pools, showsAll), { seed: 7, examples: [[[10_000, Array(200).fill(10_000)]]] });
});

test("less detail keeps every total, and says that it is less", () => {
  const rolled = evaluate(parse("2#3d6+1"), new Dice(() => 2));
  const note = rollWords(voiceOf("en")).detailLeftOut;
  expect(render(rolled, rollWords(voiceOf("en")), "groups")).toBe(
    `2#3d6+1\n#1 = [6] + 1 = 7\n#2 = [6] + 1 = 7\n${note}`,
  );
  expect(render(rolled, rollWords(voiceOf("en")), "totals")).toBe(`2#3d6+1\n#1 = 7\n#2 = 7\n${note}`);
});
