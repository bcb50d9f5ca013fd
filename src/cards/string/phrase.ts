import { fold } from "../../text/fold.ts";
import { isGroup, startsAName, termByKey } from "../vocabulary.ts";
import { readDigitFirst, readDigitsInName, readNumbered } from "./digits.ts";
import { readEmpty } from "./empty.ts";
import { LONGEST_NAME, type Name, type Step, unreadable } from "./entry.ts";
import type { Names } from "./names.ts";
import { Source } from "./source.ts";
import { readValue } from "./value.ts";
import { termAt } from "./words.ts";

/** All up to the next value, operator or separator. A `d` before digits is a die unless it ends a Latin word. */
const PHRASE = /(?:(?!(?<![a-z])d[\d%]|[([] *(?:[-+]|d?\d)|- *(?:[=(]|d?\d)|\.\d)[^\d\n\t,;=+*"&|#]){1,200}/y;
const ONE_WORD = /(?:[\u3400-\u9fff]{1,32}|[a-z]{2,32})(?=:?\d)/y;
const TRAILING = /(?<![\s:.'_…-])[\s:.'_…-]+$/;
const VERB_WORDS = "(增加|加上|恢复|回复|加)|(减少|减去|扣除|失去|损失|[减扣一])";
const VERB = new RegExp(`(?:${VERB_WORDS}|[改设]?[为成]|是|等于)$`);
const VERB_FIRST = new RegExp(`^(?!一)(?:${VERB_WORDS})`);
const LATIN_END = /[a-z]$/;
const WELL_FORMED = /^\p{L}(?:[\p{L}\p{M}\p{N} :()/.'·_-]*[\p{L}\p{M}\p{N})])?$/u;
/** A sheet's text fields run into the next name, and its totals are not values. */
const NOT_A_VALUE = /^(?:姓名|名字|玩家|性别|职业|住地|出身|故乡|时代).|^(?:total|sum|合计|总计|共计)$/;
/** Words that mean something else at the start of a string. */
const RESERVED =
  /^(?:姓名|名字|角色名|name|show|list|del|rm|remove|clr|clear|export|help|查看|展示|删除|清空|导出|帮助)/;
const DIGIT_FIRST = /[.d]?\d/y;
const DOT_LEADER = /[ .…_]{2,}(?=\d)/y;
const MOST_WORDS = 4;

/** A step that may start later than it was asked to: what lies before `start` could not be read. */
export interface Placed {
  readonly start: number;
  readonly step: Step;
}

interface Found {
  readonly name: Name | undefined;
  readonly start: number;
  readonly verb?: string;
}

function nameIn(source: Source, names: Names, start: number, end: number): Name | undefined {
  return names.loose(source.cut(start, end), source.folded.slice(start, end));
}

/** Finds a name beside a verb, as in `hp减3`, `扣hp3` and `力量为50`. */
function withVerb(source: Source, names: Names, start: number, end: number): Found | undefined {
  const phrase = source.folded.slice(start, end);
  const found = VERB.exec(phrase) ?? VERB_FIRST.exec(phrase);
  if (found === null) return undefined;
  const [verb, adds, takes] = found;
  const name = names.exact(
    found.index > 0 ? source.cut(start, start + found.index) : source.cut(start + verb.length, end),
  );
  return name.known ? { name, start, verb: (adds && "+") ?? (takes && "-") } : undefined;
}

/** Which of the words before a value are its name: `职业:医生 力量`, but all of `Ancient History`. */
function findName(source: Source, names: Names, start: number, end: number): Found {
  const whole = nameIn(source, names, start, end);
  if (whole?.known) return { name: whole, start };
  const phrase = source.folded.slice(start, end);
  const verbal = withVerb(source, names, start, end);
  if (verbal !== undefined || !phrase.includes(" ")) return verbal ?? { name: whole, start };
  const starts = [...phrase.matchAll(/ +/g)].map((gap) => start + gap.index + gap[0].length).slice(-MOST_WORDS);
  for (const at of starts) {
    if (at !== starts.at(-1) && !startsAName(names.card.rules, source.folded.slice(at, at + 2))) continue;
    const name = nameIn(source, names, at, end);
    if (!name?.known) continue;
    const before = source.folded.slice(start, at).trim();
    const runsOn = LATIN_END.test(before) && /[a-z]/.test(source.folded.charAt(at)) && !before.includes(":");
    const abbreviated = name.term?.kind === "characteristic" && end - at === 3;
    if (!runsOn || abbreviated || names.exact(before).known) return { name, start: at };
  }
  const last = starts.at(-1) ?? start;
  const oneName = /^[\p{Script=Latin} '.()/-]+$|^[^ (]+ ?\([^)]*\)$/u.test(phrase);
  return oneName ? { name: whole, start } : { name: nameIn(source, names, last, end), start: last };
}

function isNewName(folded: string): boolean {
  const balanced = folded.includes("(") === folded.includes(")");
  return WELL_FORMED.test(folded) && balanced && !NOT_A_VALUE.test(folded);
}

/** The entry of a name whose extent is settled. */
export function readNamed(source: Source, names: Names, name: Name, end: number, verb?: string): Step {
  const step = readValue(source, names, name, end, verb) ?? unreadable(end);
  if (name.name.length > LONGEST_NAME) return { end: step.end, cause: { kind: "longName" } };
  const cause = names.card.rules.strings?.refuseNumber?.(name);
  if (cause !== undefined) return { end: step.end, cause };
  if (name.name === "" || /[@＠]/.test(name.name)) return unreadable(step.end);
  if ("entries" in step) names.learn(name);
  return step;
}

function readSettled(source: Source, names: Names, start: number, settled: number | Step): Step {
  return typeof settled === "number"
    ? readNamed(source, names, names.exact(source.cut(start, settled)), settled)
    : settled;
}

/** `hp-长剑` takes a saved roll off a value, where `Fast-Talk` is one name. */
function phraseEnd(source: Source, names: Names, start: number): number {
  const wordEnd = source.past(ONE_WORD, start);
  if (wordEnd > start) return wordEnd;
  const phrase = source.folded.slice(start, source.past(PHRASE, start));
  const end = start + phrase.replace(TRAILING, "").length;
  // A name may be broken over two lines.
  const wrapped = source.folded[start + phrase.length] === "\n" ? termAt(source, names.card.rules, start) : undefined;
  if (wrapped !== undefined && wrapped.end > start + phrase.length) return wrapped.end;
  const dash = phrase.indexOf("-");
  if (dash < 1) return end;
  const { rules } = names.card;
  const oneName =
    isGroup(rules, phrase.slice(0, dash).trim()) || termByKey(rules, phrase.replace(/[-\s:]/g, "")) !== undefined;
  return !oneName && names.exact(source.cut(start, start + dash)).known ? start + dash : end;
}

/** The entry that starts with a name that is not in quotation marks. */
export function readPhrase(source: Source, names: Names, from: number): Placed {
  const oddEnd = names.oddNameEnd(source.folded, from);
  const settled = oddEnd ?? (source.sees(DIGIT_FIRST, from) ? readDigitFirst(source, from) : undefined);
  if (settled !== undefined) return { start: from, step: readSettled(source, names, from, settled) };
  const end = phraseEnd(source, names, from);
  if (end === from) return { start: from, step: unreadable(source.past(/.[^\s,;\p{L}]*/suy, from)) };
  const { name, start, verb } = findName(source, names, from, end);
  if (name === undefined || !(name.known || isNewName(source.folded.slice(start, end)))) {
    return { start: from, step: unreadable(source.past(/[ :=]*[-+]?\d+/y, end)) };
  }
  const joined = readDigitsInName(source, names, name, start, end) ?? readNumbered(source, names, name, start, end);
  if (joined !== undefined) return { start, step: readSettled(source, names, start, joined) };
  return { start, step: readNamed(source, names, name, source.past(DOT_LEADER, end), verb) };
}

/** Whether a name of the player's own reads back as itself before a colon, with no quotation marks. */
export function isPlainName(names: Names, name: string): boolean {
  const folded = fold(name);
  if (
    !/^\p{L}+$/u.test(name) ||
    VERB.test(folded) ||
    VERB_FIRST.test(folded) ||
    RESERVED.test(folded) ||
    names.games.some(({ strings }) => strings?.reserved?.test(folded)) ||
    !isNewName(folded)
  )
    return false;
  return names.loose(name, folded)?.name === name && readEmpty(new Source(`${name}:0`), names, 0) === undefined;
}
