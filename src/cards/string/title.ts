import type { CardRules } from "../card-rules.ts";
import { findTerm, isGroup, meaningOf } from "../vocabulary.ts";
import type { Source } from "./source.ts";

/** A string copied whole from a card maker starts with the command, which may then be there twice. */
const COMMAND_WORD = /[./]st(?![a-z]) */y;
const DASH = / *(?:-+|::)\s*/y;
/** A name and the start of its value. */
const KEY =
  /(?!d[\d%])(\p{L}[\p{L} :()/]{0,40}?)(?<![/(]|\P{ASCII}x)[ \t]{0,8}(?:\*(?:[\d.]{0,4}:|(?![\d(]))|(?:[:=][ \t]{0,8})?\d|[:=] {0,8}[-(])|[&"#]|施法属性/uy;
const LABELLED =
  /(?:姓名|名字|角色名|name) *[:=\t] *([^\n\t,;:= ][^\n\t,;:=]{0,99}?)(?= {0,8}(?:$|[\n\t,;])| {1,8}\p{L}{1,32} {0,8}[:=]| {1,8}(?:\p{Script=Han}{1,32}|[a-z]{3}) ?\d)/uy;
/** The first line of another bot's `.st show`. */
const SHOWN = /<([^\n]{1,64})>的个人属性为:/y;
const LONGEST_SOUGHT = 100;
const MOST_DASHES = 6;

type Games = readonly CardRules[];

/** What stands before a string's values. */
export interface Heading {
  /** The name that the string gives the card. */
  readonly title: string | undefined;
  /** What an export's `#game` tag says, which may not be the id of any game. */
  readonly game: string | undefined;
  readonly end: number;
}

function isTerm(games: Games, text: string): boolean {
  return games.some((rules) => findTerm(rules, text) !== undefined);
}

function isKey(games: Games, text: string): boolean {
  return games.some((rules) => meaningOf(rules, text).base !== undefined) || isTerm(games, text);
}

/** `名字-力量50`. A dash before a number is a change, and one inside `射击-手枪` or `Anti-magic` belongs to that name. */
function dashedTitle(source: Source, games: Games, start: number): { title: string; end: number } | undefined {
  const [line = ""] = source.folded.slice(start, start + LONGEST_SOUGHT).split(/[\n&]/);
  const candidates = [...line.matchAll(/-+|::/g)].slice(0, MOST_DASHES).flatMap(({ index }) => {
    const end = source.past(DASH, start + index);
    const [found, key] = source.match(KEY, end) ?? [];
    const before = line.slice(0, index).trim();
    if (found === undefined || before === "" || /[:=,;]/.test(before)) return [];
    const startsWithEntry =
      isTerm(games, /^[^\d+-]*/.exec(before)?.[0] ?? "") || /[-+]\d/.test(before.slice(0, before.lastIndexOf(" ") + 1));
    const oneName = isTerm(games, before + (key ?? "?")) || games.some((rules) => isGroup(rules, before));
    if (startsWithEntry || oneName) return [];
    const sure = key === undefined || isKey(games, key);
    return sure || /^\p{Script=Han}/u.test(key) ? [{ title: source.cut(start, start + index), end, sure }] : [];
  });
  return candidates.find(({ sure }) => sure) ?? candidates[0];
}

function titleAt(source: Source, games: Games, start: number): { title: string; end: number } | undefined {
  const quoted = source.quoted(start);
  if (quoted !== undefined) {
    const end = source.past(DASH, quoted.end);
    const titles = end > quoted.end && !source.sees(/d?\d|[(=]/y, end);
    return titles ? { title: quoted.text, end } : undefined;
  }
  const [shown, owner = ""] = source.match(SHOWN, start) ?? [];
  if (shown !== undefined) return { title: source.cut(start + 1, start + 1 + owner.length), end: start + shown.length };
  const [labelled, name = ""] = source.match(LABELLED, start) ?? [];
  // In a spreadsheet's header, what follows the word for a name is the next column.
  const isHeader = source.sees(/[^\n\t:=]{1,8}\t[^\n\t]{1,64}\t[^\n\d]/y, start) || isKey(games, name);
  if (labelled === undefined || isHeader) return dashedTitle(source, games, start);
  const end = start + labelled.length;
  return { title: source.cut(end - name.length, end), end };
}

/** A word that is a term in any of the games is not taken for a title. */
export function readHeading(source: Source, games: Games): Heading {
  const start = source.past(COMMAND_WORD, 0);
  const { title, end = start } = titleAt(source, games, start) ?? {};
  const game = source.match(/#game=([a-z][a-z\d]*)/y, end)?.[1];
  return { title, game, end };
}
