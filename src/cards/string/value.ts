import type { Proficiency } from "../card.ts";
import { maximumName, rangeOf } from "../limits.ts";
import { bonusRollNamed } from "../values.ts";
import { type CardEntry, type Name, type Step, unreadable } from "./entry.ts";
import { expressionEnd } from "./expression.ts";
import type { Names } from "./names.ts";
import type { Source } from "./source.ts";

/** The base value that a printed sheet puts after a skill's name. */
const PRINTED_BASE = / *\(\d+%?\)(?=[ \t:=]*\d)/y;
const STAR = / *\*(?: *(0?\.5|1\/2|[012])(?![\d.]))?/y;
const LINK = /[ \t]*(?:([-+])=?|([:=])[:=]?)[ \t]*/y;
/** With no operator, the value may be in the next cell or on the next line. */
const GAP = /[\s,;|]*(?=["'([]?\d)|[ \t]*/y;
/** It would run into the next name. With a value of its own, `cm` is a name. */
const UNIT = String.raw`岁(?!数)|(?:cm|kg)(?![a-z]|[\s,;|"'([:=+-]*d?\d| *[-+:=])`;
const PLAIN = new RegExp(
  String.raw`(["'([]?)([-+]?(?:\d{1,3}(?:,\d{3})+(?![^\s,;"])|\d+))(?:\.00?(?!\d))?(?: ?%|点(?![^\s,;])|${UNIT})?(["')\]]?)`,
  "y",
);
const SHARES = /(?:[ \t]*[(/,;|][ \t]*|[ \t]+)(\d+)(?:[ \t]*[/,;|][ \t]*|[ \t]+)(\d+)(?!\d)\)?/y;
const OUT_OF = / *\/ *(\d+)(?![\d/d])/y;
const PRINTED_MODIFIER = / *\(([-+]?\d+)\)/y;
/** A number before the next name: nearly every value of every string, so it is tried first. */
const BARE = new RegExp(String.raw`:?\d{1,9}(?!${UNIT})(?=$|[ ,\n]*(?:[a-z]{2}|[\u3400-\u9fff]{1,32}[\d:*]))`, "y");
const FRACTION = /\.\d+/y;
const DATE = /\d{4}-\d\d?(?:-\d\d?)?(?![\dd])/y;
/** What shows that a number was not the whole value: another number, a unit, an operator with nothing after it. */
const LOOSE_END =
  /(?:[ \t,;|/:~'=>→-]+[-+]?\d[\d.%]*(?![^\s,;|/)]))+|(?:[万千百亿kwodl]|e[-+]?\d+|[+*^%<>~]+\d*|-)(?![^\s,;])|[ol](?=\p{Script=Han})\p{L}+\d*/uy;

const OVER_DICE = /\/ *\d*d[\d%]/;
const NUMBER_OVER = /^\d+ *\//;

/** A plain number, with whatever a sheet prints beside it. */
function readNumber(source: Source, names: Names, name: Name, value: number, at: number): Step {
  const entries: CardEntry[] = [{ kind: "set", name, value }];
  const [shares, half, fifth] = source.match(SHARES, at) ?? [];
  if (shares !== undefined && Number(half) === Math.floor(value / 2) && Number(fifth) === Math.floor(value / 5)) {
    return { entries, end: at + shares.length };
  }
  const [printed, modifier] = source.match(PRINTED_MODIFIER, at) ?? [];
  if (printed !== undefined && names.games.some(({ strings }) => strings?.printedBeside?.(value) === Number(modifier)))
    return { entries, end: at + printed.length };
  const [outOf, most] = source.match(OUT_OF, at) ?? [];
  if (outOf === undefined) return { entries, end: at };
  const maximum = maximumName(names.card.rules, name.name);
  if (maximum === undefined) return unreadable(at + outOf.length);
  if (!names.card.rules.ceilings?.has(name.name))
    entries.push({ kind: "set", name: names.exact(maximum), value: Number(most) });
  return { entries, end: at + outOf.length };
}

function readSet(source: Source, names: Names, name: Name, start: number, mayBeName: boolean): Step | undefined {
  const end = expressionEnd(source, start, mayBeName);
  if (source.sees(DATE, start)) return unreadable(DATE.lastIndex);
  const [plain, opening = "", digits = "", closing = ""] = source.match(PLAIN, start) ?? [];
  const plainEnd = start + (plain?.length ?? 0) - (opening === "" ? closing.length : 0);
  const isPlain = plain !== undefined && (opening === "" || closing !== "");
  // `12/12` and `60/30/12` come from sheets. Nobody means them as division.
  if (isPlain && (end <= plainEnd || /^[\d /]+$/.test(source.folded.slice(start, end)))) {
    return readNumber(source, names, name, Number(digits.replaceAll(",", "")) + 0, plainEnd);
  }
  return end === start ? undefined : { entries: [{ kind: "roll", name, notation: source.cut(start, end) }], end };
}

function readAfterLink(
  source: Source,
  names: Names,
  name: Name,
  at: number,
  verb: string | undefined,
): Step | undefined {
  const [link = "", sign = verb, equals] = source.match(LINK, at) ?? [];
  const start = sign === undefined ? source.past(GAP, at + link.length) : source.past(/ */y, at + link.length);
  const { rules } = names.card;
  if (bonusRollNamed(rules, name.name) !== undefined) {
    const end = expressionEnd(source, start, false);
    const notation = (sign === "-" ? "-" : "") + source.cut(start, end).replace(/^[+＋] ?/, "");
    return end === start ? undefined : { entries: [{ kind: "save", name: name.name, notation }], end };
  }
  // What cannot be negative is not written with a sign, so `hp:+3` is a change.
  const unsigned = rangeOf(rules, name.term).min === 0 && !rules.strings?.signed?.includes(name.name);
  if (equals === ":" && unsigned && source.sees(/[-+]/y, start))
    return readAfterLink(source, names, name, start, undefined);
  if (sign === undefined) return readSet(source, names, name, start, equals === "=");
  const end = expressionEnd(source, start, true);
  if (end === start) return undefined;
  if (source.sees(/[-+]/y, start)) return unreadable(end);
  // `san-0/1` and `hp-4d6/2d6/1d6` list losses to choose from. As divisions they would take off next to nothing.
  const amount = source.folded.slice(start, end);
  if (OVER_DICE.test(amount) || (rules.strings?.alternatives?.includes(name.name) && NUMBER_OVER.test(amount))) {
    return { end, cause: { kind: "alternatives" } };
  }
  const change = { kind: "change", name, sign: sign === "-" ? -1 : 1, notation: source.cut(start, end) } as const;
  return { entries: [change], end: source.past(/点(?![^\s,;])/y, end) };
}

function checked(source: Source, names: Names, step: Step): Step {
  const fractionEnd = source.past(FRACTION, step.end);
  if (fractionEnd > step.end) return { end: fractionEnd, cause: { kind: "fraction" } };
  const looseEnd = source.past(LOOSE_END, step.end);
  if (looseEnd > step.end) return unreadable(looseEnd);
  for (const entry of "entries" in step ? step.entries : []) {
    if (entry.kind !== "set") continue;
    const { min, max } = rangeOf(names.card.rules, entry.name.term);
    if (entry.value < min || entry.value > max) return { end: step.end, cause: { kind: "range", min, max } };
  }
  return step;
}

function shareOf(factor: string | undefined): Proficiency | 0 {
  if (factor === undefined || factor === "1") return 1;
  if (factor === "0") return 0;
  return factor === "2" ? 2 : 0.5;
}

/** What follows a name. `verb` is the sign that a word such as 减 gave. Undefined if no value does. */
export function readValue(source: Source, names: Names, name: Name, nameEnd: number, verb?: string): Step | undefined {
  const bareEnd =
    verb === undefined && !bonusRollNamed(names.card.rules, name.name) ? source.past(BARE, nameEnd) : nameEnd;
  if (bareEnd > nameEnd) {
    const value = Number(source.folded.slice(source.folded[nameEnd] === ":" ? nameEnd + 1 : nameEnd, bareEnd));
    const { min, max } = rangeOf(names.card.rules, name.term);
    if (value >= min && value <= max) return { entries: [{ kind: "set", name, value }], end: bareEnd };
  }
  const at = source.past(PRINTED_BASE, nameEnd);
  const [star = "", factor] = source.match(STAR, at) ?? [];
  const step = readAfterLink(source, names, name, at + star.length, verb);
  if (star === "") return step && checked(source, names, step);
  const end = step?.end ?? at + star.length;
  const { strings } = names.card.rules;
  if (strings?.readStarred === undefined) {
    const cause = names.games
      .map((game) => game.strings?.starredElsewhere?.(name.name))
      .find((found) => found !== undefined);
    return cause === undefined ? unreadable(end) : { end, cause };
  }
  const value = checked(source, names, step ?? { entries: [], end });
  return strings.readStarred(source, {
    name,
    share: shareOf(factor),
    starEnd: at + star.length,
    valueEnd: step?.end,
    value,
  });
}
