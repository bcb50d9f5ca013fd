import type { Outcome } from "../../core/command.ts";
import { explainDiceError, rollWords } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { DiceError } from "../../dice/error.ts";
import { type ParseOptions, parse, parseLeading } from "../../dice/parse.ts";
import { readTogether } from "../../dice/read-rolls.ts";
import type { Notation } from "../../dice/syntax.ts";
import { type Question, totalQuestion, versusQuestion } from "../../odds/question.ts";
import type { Odds } from "../../odds/result.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { oddsText } from "./messages.ts";
import { nameOf, type Report, textOf, totalReport, versusReport } from "./report.ts";

/** The steps that one reply may spend, in the object that runs heavy commands. bench/odds-chat.ts measures what the costliest replies take. */
export const CHAT_BUDGET = 50_000_000;

/** An expression, or two to compare, as `.odds` and `.sim` take them. */
export interface Query {
  readonly left: Notation;
  readonly right: Notation | undefined;
  /** What the reply calls it. */
  readonly subject: string;
  /** Words that followed an expression. */
  readonly ignored: readonly string[];
  readonly question: Question;
}

const VERSUS = /(?<![a-z])vs\.?(?!(?!d[\d%])[a-z])|(?<=[\d\s)%!])(?:对比|对|比)(?=[\d\s(]|d[\d%])/;
const LONGEST_LABEL = 40;

/** The texts on either side of the first `vs`. Undefined if there is none. */
export function splitVersus(text: string): readonly [string, string] | undefined {
  const found = VERSUS.exec(fold(text));
  if (found === null) return undefined;
  return [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()];
}

/** An expression, and any words that followed it. */
interface Side {
  readonly notation: Notation;
  readonly label?: string;
}

export function queryOf(left: Side, right?: Side): Query {
  const subject = nameOf(left.notation);
  const ignored = [left, right].flatMap((side) => side?.label || []);
  if (right === undefined)
    return { left: left.notation, right, subject, ignored, question: totalQuestion(left.notation) };
  return {
    left: left.notation,
    right: right.notation,
    subject: `${subject} vs ${nameOf(right.notation)}`,
    ignored,
    question: versusQuestion(left.notation, right.notation),
  };
}

export function readQuery(text: string, options: ParseOptions): Query {
  const sides = splitVersus(text);
  if (sides === undefined) return queryOf(readSide(text, options));
  const [left, right] = sides;
  if (left === "" || right === "" || splitVersus(right)) throw refusal(oddsText.needsTwoSides);
  const named = sides.every((side) => parseLeading(side, options).notation === undefined);
  const query = named ? undefined : queryOf(readSide(left, options), readSide(right, options));
  // `斗殴 vs 闪避` and `60 vs 50` would compare two fixed numbers, and call the higher a certain winner.
  if (!query?.question.rollsDice) throw refusal(oddsText.versusNeedsDice);
  return query;
}

function readSide(text: string, options: ParseOptions): Side {
  const { notation, reason } = readTogether(text, options);
  // A roll with only a reason uses the default die. Here the words must be a name, or else they are a slip.
  if (notation === undefined) return { notation: parse(text, options) };
  // Words after it are a label, but numbers there (`2d6 3d6`, `d20+5 dc15`) were meant to count.
  if (/\d/.test(fold(reason))) throw refusal(oddsText.leftOver, { words: clip(oneLine(reason), LONGEST_LABEL) });
  return { notation, label: clip(oneLine(reason), LONGEST_LABEL) };
}

/** Nothing was rolled, so a fault needs a word on why it is reported. */
export function explainingFaults<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    throw new Refusal((voice) => `${voice.say(oddsText.canFail)}\n${explainDiceError(error, voice)}`);
  }
}

export function reportOn({ left, right, subject }: Query, odds: Odds, voice: Voice): Report {
  return right === undefined
    ? totalReport(left, subject, odds, voice)
    : versusReport(left, right, subject, odds, voice);
}

/** Any dice were thrown for the figures and not by a player, so they stay out of the log's fairness test. */
export function outcomeOf({ left, right, ignored }: Query, report: Report, voice: Voice): Outcome {
  const cautions = [left, right].flatMap((side) => side?.cautions ?? []).map(rollWords(voice).caution);
  // Left unremarked, `d20 with a bonus` would pass for understood.
  const remarks = ignored.map((words) => voice.say(oddsText.ignored, { words }));
  const text = textOf(report);
  const reply =
    report.chart.length === 0 ? { text } : { text, briefer: [textOf({ ...report, chart: [] })], monospace: true };
  return { reply: withWarnings(reply, ...new Set([...cautions, ...remarks])), faces: [] };
}
