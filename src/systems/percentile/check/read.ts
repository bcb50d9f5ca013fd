import type { Card } from "../../../cards/card.ts";
import { type BonusFlag, MOST_LIKELY_DICE, readTrailingBonusDice } from "../../../core/phrases/bonus-dice.ts";
import { readRounds } from "../../../core/phrases/rounds.ts";
import { refusal } from "../../../core/refusal.ts";
import { MAX_ROUNDS } from "../../../dice/limits.ts";
import type { Difficulty } from "../rules/difficulty.ts";
import { Cursor, unreadable } from "./cursor.ts";
import { checkText } from "./messages.ts";
import { readActor } from "./read-actor.ts";
import { netBonus, readLeadingFlag } from "./read-bonus.ts";
import { knownNameEnd } from "./read-name.ts";
import { readReason } from "./read-reason.ts";
import { type CheckEntry, DEFAULT_TARGET, difficultyAt, readEntry } from "./read-skill.ts";

const MOST_SKILLS = 10;

/** The count of `.rb2`. A number that begins rounds, steps or a list is something else. */
const OWN_COUNT = /\d+(?![\d%.]| *[#,]|[-+*/])/y;
const END_OF_ENTRY = / *(?:$|[,;]|[bp]\d*$)/y;

/** What follows `.ra`, `.rb` or `.rp`. */
export interface CheckText {
  /** `rb` and `rp` bring a bonus or a penalty die of their own. */
  readonly word: string;
  readonly text: string;
  /** Latin letters run on from the word, so the message may be meant for another command. */
  readonly tentative: boolean;
  /** The options of a slash command that names a skill. */
  readonly chosen?: Chosen;
}

export interface Chosen extends Pick<CheckRequest, "rounds" | "bonus" | "reason"> {
  readonly entry: CheckEntry & { readonly name: string };
}

export interface CheckRequest {
  readonly rounds: number;
  /** The number of bonus dice, which is negative for penalty dice. */
  readonly bonus: number;
  readonly entries: readonly CheckEntry[];
  readonly reason: string;
  /** A large count with no target after it: `.rb70` was probably meant as `.rb1 70`. */
  readonly doubtful: BonusFlag | undefined;
  /** The non-player who makes the check, if one is named. */
  readonly actor?: string | undefined;
  /** The reason runs on from the last typed value with no space, so the number may belong to it. */
  readonly runsOn?: boolean;
}

/** Whether letters joined to the command's word read as a flag, a difficulty or a known name. */
export function opensCheck(text: string, card: Card): boolean {
  const cursor = new Cursor(text.slice(0, 100));
  return (knownNameEnd(cursor, card) ?? difficultyAt(cursor, card) ?? readLeadingFlag(cursor, card)) !== undefined;
}

function readOwnFlag(cursor: Cursor, word: string): BonusFlag[] {
  if (word !== "rb" && word !== "rp") return [];
  return [{ letter: word === "rb" ? "b" : "p", count: Number(cursor.take(OWN_COUNT)?.[0] ?? 1) }];
}

function readLeadingFlags(cursor: Cursor, card: Card): BonusFlag[] {
  const first = readLeadingFlag(cursor, card);
  const second = first && readLeadingFlag(cursor, card);
  return [first ?? [], second ?? []].flat();
}

function readRoundsInRange(cursor: Cursor): number {
  const rounds = readRounds(cursor) ?? 1;
  if (rounds < 1 || rounds > MAX_ROUNDS) throw refusal(checkText.roundsOutOfRange, { most: MAX_ROUNDS });
  return rounds;
}

/** Where a difficulty that follows its skill is over. Undefined if the word begins a reason, as in `hard to see`. */
function closeOfDifficulty(cursor: Cursor, wordEnd: number): number | undefined {
  if (cursor.peek(/\)/y, wordEnd)) return wordEnd + 1;
  const end = cursor.past(/检定/y, wordEnd);
  const chineseBeforeSpace = !cursor.follows(/[a-z]/, end) && cursor.peek(/ /y, end);
  return chineseBeforeSpace || cursor.peek(END_OF_ENTRY, end) ? end : undefined;
}

/** The `困难` of `侦查 困难` or `侦查（困难）`, which must not be lost in the reason. */
function readTrailingDifficulty(cursor: Cursor, card: Card): Difficulty | undefined {
  const found = difficultyAt(cursor, card, cursor.past(/ *\(?/y));
  const end = found && closeOfDifficulty(cursor, found.end);
  if (found === undefined || end === undefined) return undefined;
  cursor.at = end;
  return found.difficulty;
}

function readEntries(cursor: Cursor, card: Card, flags: BonusFlag[]): CheckEntry[] {
  const entries: CheckEntry[] = [];
  do {
    const entry = readEntry(cursor, card);
    if (entry === undefined && !cursor.peek(/;|$/y)) throw unreadable(cursor);
    if (entry === undefined) break;
    const before = readTrailingBonusDice(cursor);
    const difficulty = entry.difficulty === "regular" ? readTrailingDifficulty(cursor, card) : undefined;
    const own = [before ?? [], readTrailingBonusDice(cursor) ?? []].flat();
    // There is one roll, so in `侦查 b，聆听 b` the dice must not add up.
    if (own.length > 0 && entries.length > 0 && flags.length > 0) throw refusal(checkText.oneSetOfDice);
    flags.push(...own);
    if (entries.push({ ...entry, difficulty: difficulty ?? entry.difficulty }) > MOST_SKILLS) {
      throw refusal(checkText.tooManySkills, { most: MOST_SKILLS });
    }
  } while (cursor.take(/ *,/y));
  return entries;
}

/** Whether the option is one name, whatever words it holds, rather than a list or a name with more after it. */
function isOneName({ name, number }: Chosen["entry"], card: Card): boolean {
  const cursor = new Cursor(name);
  const known = knownNameEnd(cursor, card);
  if (known !== undefined) return known === name.length;
  const opensWithDifficulty = knownNameEnd(cursor, card, cursor.past(/ */y, difficultyAt(cursor, card)?.end));
  return number !== undefined && opensWithDifficulty === undefined && /^\p{L}[^,]*$/u.test(cursor.folded);
}

/** Undefined if the message is not a check. The card is needed to tell names from flags and numbers. */
export function readCheck({ word, text, tentative, chosen }: CheckText, card: Card): CheckRequest | undefined {
  if (tentative && !opensCheck(text, card)) return undefined;
  if (chosen && isOneName(chosen.entry, card)) return { ...chosen, entries: [chosen.entry], doubtful: undefined };
  const cursor = new Cursor(text);
  const flags = [...readOwnFlag(cursor, word), ...readLeadingFlags(cursor, card)];
  const rounds = readRoundsInRange(cursor);
  flags.push(...readLeadingFlags(cursor, card));
  const actor = readActor(cursor, card, true);
  if (actor !== undefined) flags.push(...readLeadingFlags(cursor, card));
  const entries = readEntries(cursor, card, flags);
  const last = entries.at(-1);
  const endsInValue = last?.number !== undefined && !last.steps?.length && cursor.follows(/\d/);
  if (rounds * entries.length > MAX_ROUNDS) throw refusal(checkText.tooManyResults, { most: MAX_ROUNDS });
  return {
    actor,
    runsOn: endsInValue && cursor.peek(/\p{L}/uy) !== undefined,
    rounds,
    bonus: netBonus(flags),
    entries: entries.length > 0 ? entries : [{ number: DEFAULT_TARGET, difficulty: "regular" }],
    reason: readReason(cursor),
    doubtful: entries.length > 0 ? undefined : flags.find(({ count }) => count > MOST_LIKELY_DICE),
  };
}
