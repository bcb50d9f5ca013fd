import type { Card } from "../../../cards/card.ts";
import { advantageAt } from "../../../core/phrases/advantage.ts";
import { splitAtReason, unwrapReason } from "../../../core/phrases/reason.ts";
import { readRounds } from "../../../core/phrases/rounds.ts";
import { refusal } from "../../../core/refusal.ts";
import { MAX_LENGTH } from "../../../dice/limits.ts";
import { clip } from "../../../text/clip.ts";
import { fold } from "../../../text/fold.ts";
import type { Sheet } from "../sheet.ts";
import { d20Refusals } from "./messages.ts";
import { findName } from "./names.ts";
import { readNumbers, readSavedRoll, withinRange } from "./read-numbers.ts";
import { readSubject, unknownSubject } from "./read-subject.ts";
import { LONGEST_QUOTED, Reading } from "./reading.ts";
import { abilitiesInDamage, hasOwnBonus, hasSubject, MOST_ROUNDS, type Request, type RollKind } from "./request.ts";
import * as words from "./words.ts";

/** Before the reason, where each is looked up as a name. */
const MOST_PARTS = 24;

function readTarget(reading: Reading, quoted: string): void {
  const { request } = reading;
  const digits = reading.take(words.TARGET_NUMBER)?.[1];
  if (digits === undefined) throw refusal(d20Refusals.badTarget, { typed: quoted });
  const target = withinRange(digits);
  if ((request.target ?? target) !== target) throw refusal(d20Refusals.twoTargets);
  request.target = target;
}

interface FlagWord {
  readonly flag: "advantage" | "disadvantage" | "unproficient" | "target";
  readonly end: number;
}

function flagAt(reading: Reading, start = reading.at): FlagWord | undefined {
  const advantage = advantageAt(reading, start);
  if (advantage !== undefined) return { flag: advantage.edge, end: advantage.end };
  for (const [flag, pattern] of words.FLAG_WORDS) {
    const end = reading.endOf(pattern, start);
    if (end !== undefined) return { flag, end };
  }
  return undefined;
}

/** Passes a bracket that holds flags or a bonus, as in `stealth (adv, DC 15)`, and not a reason or dice. */
function skipFlagBracket(reading: Reading): void {
  const inside = reading.endOf(words.OPENING_BRACKET);
  if (inside === undefined) return;
  if (flagAt(reading, inside) || reading.peek(words.BRACKETED_PART, inside)) reading.at = inside;
}

function readFlag(reading: Reading): boolean {
  const { quoted } = reading;
  const found = flagAt(reading);
  if (found === undefined) return false;
  const { flag, end } = found;
  // Inside a reason only a whole word counts: neither `优势地形` nor `a trip to DC` is a flag there.
  const whole = flag === "target" ? / *(?:[:=] *)?\d/y : /$|[-+ ,.!)\]]|[da]c\d/y;
  if (reading.words.length > 0 && !reading.peek(whole, end)) return false;
  reading.at = end;
  if (flag === "target") readTarget(reading, quoted);
  else reading.request[flag] = true;
  reading.take(words.AFTER_FLAG);
  reading.inDamage = false;
  return true;
}

function readRoundsOnce(reading: Reading): boolean {
  const rounds = readRounds(reading);
  if (rounds === undefined) return false;
  if (rounds < 1 || rounds > MOST_ROUNDS || reading.request.rounds > 1) {
    throw refusal(d20Refusals.roundsOutOfRange, { most: MOST_ROUNDS });
  }
  reading.request.rounds = rounds;
  return true;
}

function readCritical(reading: Reading): boolean {
  if (reading.request.kind !== "attack" || !reading.take(words.CRITICAL)) return false;
  reading.request.critical = true;
  return true;
}

function readReasonWord(reading: Reading): void {
  const { request, text, at, quoted } = reading;
  if (/^[<>=≤*/^%#](?: *=)? *\d/.test(reading.ahead)) throw refusal(d20Refusals.unreadable, { typed: quoted });
  if (reading.peek(words.ELVEN_ACCURACY)) throw refusal(d20Refusals.elvenAccuracy);
  const phrase = reading.peek(words.PHRASE)?.[0];
  const word = text.slice(at, at + (reading.take(words.REASON_WORD)?.[0].length ?? 1));
  // After a whole bonus, as in `+5 climbing`, words are a reason. With none they must name what is rolled.
  if (!hasSubject(request) && !hasOwnBonus(request) && abilitiesInDamage(request).length === 0) {
    const name = word.replace(/(?<=.)(?:豁免|检定|[优劣]势|[-+"”]).*/, "");
    throw unknownSubject(reading, clip(name, LONGEST_QUOTED), phrase && clip(phrase, LONGEST_QUOTED));
  }
  reading.words.push(word);
}

function readNext(reading: Reading): void {
  const inReason = reading.words.length > 0;
  skipFlagBracket(reading);
  if (readFlag(reading) || readRoundsOnce(reading) || reading.take(words.TEXT_OPTION)) return;
  // A saved roll comes before a name that it starts with: `法术飞弹` is not `法术`.
  if (readSavedRoll(reading) || (!inReason && (readCritical(reading) || readSubject(reading)))) return;
  if (!readNumbers(reading)) readReasonWord(reading);
}

/** A saved roll's name is one word, but people type `guiding bolt` for `Guiding_Bolt`. */
function withNamesJoined(text: string, card: Card): string {
  const names = [...card.rolls.keys()].filter((name) => name.includes("_")).sort((a, b) => b.length - a.length);
  return names.reduce((joined, name) => {
    const folded = fold(joined);
    const at = ` ${folded}`.indexOf(` ${fold(name).replaceAll("_", " ")}`);
    const end = at + name.length;
    return at < 0 || /[a-z\d_#]/.test(folded.charAt(end)) ? joined : joined.slice(0, at) + name + joined.slice(end);
  }, text);
}

/**
 * Reads what follows `.check`, `.save`, `.atk` or `.ds`. The parts may come in any order, and the words that are
 * none of them are the reason, as is everything after a semicolon. The card supplies its own names and saved rolls.
 */
export function readRequest(typed: string, kind: RollKind, { card, context }: Sheet): Request {
  if (typed.length > MAX_LENGTH) throw refusal(d20Refusals.tooLong, { most: MAX_LENGTH });
  const { command, reason } = splitAtReason(typed);
  const reading = new Reading(kind === "attack" ? withNamesJoined(command, card) : command, kind, card);
  for (let parts = 0; ; parts += Number(reading.words.length === 0)) {
    if (parts > MOST_PARTS) throw refusal(d20Refusals.tooManyTerms);
    reading.take(reading.words.length > 0 ? words.REASON_SEPARATORS : words.SEPARATORS);
    if (reading.at >= command.length) break;
    readNext(reading);
  }
  return {
    ...reading.request,
    reason: context.unread.reason(unwrapReason([...reading.words, reason].join(" ").trim())),
  };
}

/** Whether letters that run on from a command's word are its own, as in `.rcstealth`, and not another bot's. */
export function opensRequest(typed: string, card: Card): boolean {
  const reading = new Reading(typed, "check", card);
  const patterns = [words.OWN_DIE, words.SPELL, words.CONCENTRATION];
  if (flagAt(reading) || words.BONUS_DICE.test(reading.folded)) return true;
  return findName(card, reading.folded) !== undefined || patterns.some((pattern) => reading.peek(pattern));
}
