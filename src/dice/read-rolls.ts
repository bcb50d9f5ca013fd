import { narrow } from "../text/width.ts";
import { DiceError } from "./error.ts";
import { MAX_ROLLS } from "./limits.ts";
import { type Leading, type ParseOptions, parseLeading } from "./parse.ts";
import type { Notation } from "./syntax.ts";
import { rollsDice } from "./walk.ts";

const SEMICOLON = /[;；]/;
const ROUNDS = /^\d{1,9} ?#/;
/** What may come before the first die of an expression: numbers with their operators, brackets and functions. */
const LEAD_IN = String.raw`(?:\d{1,9} ?[-+*/#] ?|[({]|\[\[|(?:min|max|floor|ceil|round|abs)\(){0,6}`;
const FIRST_DIE = String.raw`(?:\d{0,9}d(?:[\d%]|f(?![a-z]))|\d{1,9}\)?d[\d(]|(?:adv|dis|[优優劣][势勢]) ?[-+] ?\d)`;
const DICE_AFTER_WORDS = new RegExp(String.raw`(?<=[\s:,)\]]|\P{ASCII})${LEAD_IN}${FIRST_DIE}`, "u");
/** Dice Maiden takes such a word before the dice as a flag or as the name of a game. */
const CODE = /^(?:(?![hms]p|to)[a-z]{1,2}|gbs|hs[nkh]|cpr|wng|wit)$/;
const ANY_DIE = /(?<![a-z])d[\d%]/;

/** One roll as it is typed in chat, with its reason before it, after it or both. */
function readRoll(typed: string, options: ParseOptions | undefined): Leading {
  const text = typed.trim();
  const leading = parseLeading(text, options);
  const rounds = ROUNDS.exec(narrow(text))?.[0].length ?? 0;
  const onlyWords = leading.reason === text.slice(rounds).trim();
  const start = onlyWords ? DICE_AFTER_WORDS.exec(narrow(leading.reason))?.index : undefined;
  if (start === undefined) return leading;
  const { notation, reason } = parseLeading(text.slice(0, rounds) + leading.reason.slice(start), options);
  if (notation === undefined) return leading;
  const before = leading.reason
    .slice(0, start)
    .trim()
    .replace(/[:：,，]$/, "");
  const bare = /^[(（]([^()（）]*)[)）]$/.exec(before)?.[1] ?? before;
  const code = { kind: "onlyReason", typed: before, suggestion: "" } as const;
  const cautions = CODE.test(before) ? [code, ...(notation.cautions ?? [])] : notation.cautions;
  return { notation: { ...notation, cautions }, reason: `${bare} ${reason}`.trim() };
}

/** Whether the text after a semicolon is another roll. In `d20 kick the door; then run` it is more of the reason. */
function isRoll(text: string, options: ParseOptions | undefined): boolean {
  try {
    const { notation, reason } = readRoll(text, options);
    return notation !== undefined && (reason === "" || rollsDice(notation.root));
  } catch (error) {
    if (error instanceof DiceError) return ANY_DIE.test(narrow(text));
    throw error;
  }
}

/** The rolls of a chat message, which semicolons separate. There is always one, though it may be only a reason. */
export function readRolls(text: string, options?: ParseOptions): Leading[] {
  if (!SEMICOLON.test(text)) return [readRoll(text, options)];
  const pieces: string[] = [];
  let at = 0;
  for (const piece of text.split(SEMICOLON)) {
    const blank = piece.trim() === "";
    if (!blank && (pieces.length === 0 || isRoll(piece, options))) pieces.push(piece);
    else if (!blank) pieces.push(`${pieces.pop()}${text.charAt(at - 1)}${piece}`);
    if (pieces.length > MAX_ROLLS) throw new DiceError("tooManyRolls", at, text);
    at += piece.length + 1;
  }
  const [first = "", second, ...others] = pieces;
  if (second === undefined) return [readRoll(first, options)];
  // Words alone before the first dice are their reason, and do not ask for the default die as well.
  const opening = readRoll(first, options).notation === undefined ? [`${first} ${second}`] : [first, second];
  return [...opening, ...others].map((piece) => readRoll(piece, options));
}

/** The same rolls as one expression, for whatever gives one answer. It has no notation if only words were typed. */
export function readTogether(text: string, options?: ParseOptions): Leading {
  const read = readRolls(text, options);
  const notations = read.flatMap(({ notation }) => notation ?? []);
  const reason = read.flatMap((roll) => roll.reason || []).join("; ");
  if (notations.length < 2) return { notation: notations[0], reason };
  const rolls = notations.flatMap((notation) => (notation.root.kind === "several" ? notation.root.rolls : [notation]));
  const cautions = notations.flatMap((notation) => notation.cautions ?? []);
  const notation: Notation = {
    source: notations.map(({ source }) => source).join("; "),
    spelled: notations.map(({ source, spelled }) => spelled ?? source).join("; "),
    rounds: 1,
    root: { kind: "several", position: 0, rolls },
    hint: notations.find(({ hint }) => hint !== undefined)?.hint,
    cautions: cautions.length > 0 ? cautions : undefined,
  };
  return { notation, reason };
}
