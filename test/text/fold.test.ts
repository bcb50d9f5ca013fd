import fc from "fast-check";
import { expect, test } from "vitest";
import { clip } from "../../src/text/clip.ts";
import { fold, nameKey } from "../../src/text/fold.ts";
import { nearNames } from "../../src/text/near-names.ts";

test.each([
  ["。Ｒ（２Ｄ６＋１）×２÷３", ".r(2d6+1)*2/3"],
  ["骰子房規\u3000重置", "骰子房规 重置"],
  ["射擊：手槍，偵查", "射击:手枪,侦查"],
  ["\u00a0/RA\u200b70", " /ra 70"],
])("%s folds to %s", (typed, folded) => {
  expect(fold(typed)).toBe(folded);
});

test("folding keeps every position", () => {
  const keepsLength = (text) => fold(text).length === text.length;
  fc.assert(fc.property(fc.string({ unit: "binary" }), keepsLength), { seed: 1, examples: [["İ"]] });
});

test("spellings of one name share a key", () => {
  expect(nameKey(" Ｓpot  Hidden")).toBe(nameKey("spothidden"));
});

test("near names are typos and parts, and nothing else", () => {
  const names = ["侦查", "聆听", "图书馆使用", "Stealth", "History"];
  expect(nearNames("真查", names)).toEqual(["侦查"]);
  expect(nearNames("图书", names)).toEqual(["图书馆使用"]);
  expect(nearNames("stelth", names)).toEqual(["Stealth"]);
  expect(nearNames("飞", names)).toEqual([]);
});

test("clipping never leaves half an emoji", () => {
  expect(clip("ab🎲cd", 4)).toBe("ab…");
  expect(clip("abcd", 4)).toBe("abcd");
});
