import fc from "fast-check";
import { spellWord } from "../../src/core/spelling.ts";
import { COMMANDS, helpOf, LOCALES } from "./registry.ts";

/** Every example that the help gives. */
export function examplesIn(locale) {
  return COMMANDS.flatMap((command) => helpOf(command, locale).examples);
}

const EXAMPLES = LOCALES.flatMap(examplesIn);
const AWKWARD = [
  ..." +-*/#()<>=!,:&.\n０，".split(""),
  ...["0", "1", "-1", "101", "1.5", "99999999999999999999", "1d6", "d0", "200d10000", "1/0", "db"],
  ...["@bob", "@ann", "__proto__", "constructor", "😀", "\ud83d", "<b>", "$&"],
];

const example = fc.constantFrom(...EXAMPLES);
const piece = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.constantFrom(...new Set(EXAMPLES.flatMap((typed) => typed.split(" ").slice(1)))),
  fc.string({ unit: "grapheme", maxLength: 3 }),
);

/** The help's examples, those examples with a slip in them, and command words followed by anything. */
export const typedText = fc.oneof(
  example,
  fc.tuple(example, fc.nat(), fc.nat(2), piece).map(([typed, place, dropped, inserted]) => {
    const at = place % (typed.length + 1);
    return typed.slice(0, at) + inserted + typed.slice(at + dropped);
  }),
  fc
    .tuple(
      fc.constantFrom(...COMMANDS.flatMap(({ words }) => words.map(spellWord))),
      fc.array(piece, { maxLength: 4 }),
      fc.constantFrom("", " "),
    )
    .map(([word, pieces, gap]) => [word, ...pieces].join(gap)),
);
