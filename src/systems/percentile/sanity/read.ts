import {
  BONUS_DIE_WORD,
  type BonusFlag,
  bonusFlag,
  countFirstAt,
  MOST_LIKELY_DICE,
  readLeadingBonusDice,
  readTrailingBonusDice,
} from "../../../core/phrases/bonus-dice.ts";
import { type Refusal, refusal } from "../../../core/refusal.ts";
import { maximumOf } from "../../../dice/maximum.ts";
import { parse } from "../../../dice/parse.ts";
import type { Notation } from "../../../dice/syntax.ts";
import { clip } from "../../../text/clip.ts";
import { Cursor, LONGEST_EXCERPT } from "../check/cursor.ts";
import { netBonus } from "../check/read-bonus.ts";
import { readSpacedNumber } from "../check/read-number.ts";
import { tryReadReason } from "../check/read-reason.ts";
import type { Horror, Relief } from "../rules/sanity.ts";
import { sanityText } from "./messages.ts";

const MOST_HORRORS = 10;
const HIGHEST_TYPED_SANITY = 999;
/** A lone number above this was probably meant as the SAN to check. */
const LARGEST_LIKELY_LOSS = 20;

export interface SanityRequest {
  /** The number of bonus dice, which is negative for penalty dice. */
  readonly bonus: number;
  /** What this kind of horror has already cost, if the character is getting used to it. */
  readonly alreadyLost: number | undefined;
  readonly horrors: readonly Horror[];
  /** Checked instead of the card's, in which case nothing is saved. */
  readonly sanity: number | undefined;
  readonly relief: Relief;
  readonly reason: string;
  /** The 70 of `.sc 70`. */
  readonly doubtful: number | undefined;
}

interface Flag {
  readonly letter: "b" | "p" | "a";
  readonly count: number;
}

/** Before the losses, bonus dice mix with the `a` of getting used to a horror, and may touch the first loss. */
const LETTER = `(a|${BONUS_DIE_WORD})`;
/** The 2 of `b2 1/1d3` is a count, but the 1 of `b1/1d3` begins the loss. */
const COUNT_AFTER = new RegExp(String.raw` *${LETTER}(\d+)(?=(?:[bpa]\d+)*(?:$| (?! *[-+*/,])))`, "y");
const COUNT_BEFORE = new RegExp(String.raw` *(\d*)${LETTER}(?=[bpa]*(?:d\d|[^a-z]|$))`, "y");
const SPELLED_OUT = / *([\d一二两三]个?(?:奖励骰?|惩罚骰?|[bp](?![a-z\d])))/y;
/** After the losses, a word made of flags such as `b2a3`. A lone `a` is English. */
const PACKED_FLAGS = / +(?:[\dbpa]|(?:奖励|惩罚)骰?)+(?= |$)/y;
const UNCOUNTED_HABIT = /(?<!\d)a(?!\d)/;
/** The 70 of `70b2` and `70奖励骰` is the SAN to check. */
const OPENS_WITH_SANITY = /^ +\d+(?:[bpa]\d+$|[奖惩])/;

const BRACKETED = String.raw`\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\}|\[[^[\]]*\]`;
/** Letters may lead into a bracket, as in `ceil(`, but a bracket after a number holds a reason or bonus dice. */
const TERM = String.raw`(?:(?!(?<=[\d)])\()(?:${BRACKETED})|[\da-z%!<>=]|\.(?=\d))+`;
const OPENING = String.raw`(?=[-+({]*(?:\d|d[\d%]|(?:min|max|floor|ceil|round|abs)\())`;
const SIDE = `${OPENING}[-+]?${TERM}(?: *[-+*^] *${TERM})*`;
const ONE_SIDE = new RegExp(` *(${SIDE})`, "y");
const SLASH = / *\//y;
/** A comma, unless a reason such as `3号门` follows it, or a space before a loss with both its sides. */
const BETWEEN_HORRORS = new RegExp(String.raw` *,(?= *${OPENING}(?!\d+[^\P{L}dx]))| +(?=${SIDE} *\/)`, "uy");
const NAMED_SANITY = / *(?:, *)?(?:san值?|理智值?) *(?:[:=] *)?(\d+)/y;
/** A phone may turn the two hyphens into a dash. */
const OPTION = /(?:--?|[—–]{1,2})(?:half(?![a-z])|cap(?: ?[=:])? ?(\d+)(?![\da-z.]))/g;
/** The dice of `1/1d6b2`, which the pattern of a side takes in. */
const JOINED_DICE = /(?<=[\d)])(?:[bp]\d{0,3}){1,2}$/;
/** In `1-1d6` the hyphen stands for the slash. */
const HYPHEN_FOR_SLASH = /^\d+ *-|- ?\d{0,3}d/;
/** The 2 of `b 2 1/1d6` counts dice, since a whole loss follows it. */
const SPACED_COUNT = new RegExp(String.raw` *(${BONUS_DIE_WORD}) +(\d+) +(?=${SIDE} *\/|\d*d\d)`, "y");
const LOSS_IN_REASON = /^[^;]*?(?:\d *[/\\|] *\d|(?<![a-z])d\d)/;

function unreadable(text: string): Refusal {
  return refusal(sanityText.unreadable, { text: clip(text, LONGEST_EXCERPT) });
}

function hyphenated(loss: string): Refusal {
  return refusal(sanityText.hyphen, { loss: clip(loss, LONGEST_EXCERPT) });
}

function flagOf(word: string, count: number): Flag {
  return word === "a" ? { letter: "a", count } : bonusFlag(word, count);
}

function readFlag(cursor: Cursor): Flag | undefined {
  const [apart, word = "", count] = cursor.peek(SPACED_COUNT) ?? [];
  if (apart !== undefined && Number(count) <= MOST_LIKELY_DICE) {
    cursor.at += apart.length;
    return flagOf(word, Number(count));
  }
  const after = cursor.take(COUNT_AFTER);
  if (after) return flagOf(after[1] ?? "", Number(after[2]));
  const before = cursor.take(COUNT_BEFORE);
  if (before) return flagOf(before[2] ?? "", Number(before[1] || 1));
  // It is read apart from what follows, since a loss may touch it.
  const spelledOut = countFirstAt(new Cursor(cursor.peek(SPELLED_OUT)?.[1] ?? ""));
  if (spelledOut) cursor.take(SPELLED_OUT);
  return spelledOut?.flag;
}

function readFlags(cursor: Cursor): Flag[] {
  const flags: Flag[] = [];
  for (let flag = readFlag(cursor); flag; flag = readFlag(cursor)) flags.push(flag);
  return flags;
}

/** One word of flags after the losses. Empty if there is none. */
function readTrailingWord(cursor: Cursor): Flag[] {
  const word = cursor.peek(PACKED_FLAGS)?.[0] ?? "";
  const packed = UNCOUNTED_HABIT.test(word) || OPENS_WITH_SANITY.test(word) ? [] : readFlags(new Cursor(word));
  if (packed.length === 0) {
    const joined = cursor.follows(/[\d)]/) && cursor.peek(/[bp][\dbp]*(?![a-z])/y);
    const flag = joined ? readLeadingBonusDice(cursor, { startsName: (): boolean => false }) : undefined;
    return [flag ?? readTrailingBonusDice(cursor) ?? []].flat();
  }
  cursor.at += word.length;
  return packed;
}

function readTrailingFlags(cursor: Cursor): Flag[] {
  const flags: Flag[] = [];
  for (let word = readTrailingWord(cursor); word.length > 0; word = readTrailingWord(cursor)) flags.push(...word);
  return flags;
}

function readSide(cursor: Cursor): { readonly notation: Notation; readonly most: number; readonly side: string } {
  const whole = cursor.take(ONE_SIDE)?.[1];
  if (whole === undefined) throw unreadable(cursor.text);
  const side = whole.replace(JOINED_DICE, "");
  cursor.at -= whole.length - side.length;
  // A bare `d` would be a d100, and the 6 of `1d 6` the SAN to check.
  if (/d(?![\d%a-z])/.test(side)) throw refusal(sanityText.noFaces, { loss: clip(side, LONGEST_EXCERPT) });
  const notation = parse(side);
  const most = maximumOf(notation);
  if (most === undefined) throw refusal(sanityText.unbounded, { loss: clip(side, LONGEST_EXCERPT) });
  if (most <= 0 && /^\d+ *-/.test(side)) throw hyphenated(side);
  if (most < 0) throw refusal(sanityText.negative);
  return { notation, most, side };
}

function readHorror(cursor: Cursor): Horror & Pick<SanityRequest, "doubtful"> {
  const first = readSide(cursor);
  const second = cursor.take(SLASH) && readSide(cursor);
  if (second) return { success: first.notation, failure: second.notation, worst: second.most, doubtful: undefined };
  if (HYPHEN_FOR_SLASH.test(first.side)) throw hyphenated(first.side);
  const large = first.notation.root.kind === "constant" && first.most > LARGEST_LIKELY_LOSS;
  return { success: parse("0"), failure: first.notation, worst: first.most, doubtful: large ? first.most : undefined };
}

function readHorrors(cursor: Cursor): Pick<SanityRequest, "horrors" | "doubtful"> {
  const horrors = [readHorror(cursor.rest === "" ? new Cursor("0") : cursor)];
  while (cursor.take(BETWEEN_HORRORS)) {
    if (horrors.push(readHorror(cursor)) > MOST_HORRORS) throw refusal(sanityText.tooMany, { most: MOST_HORRORS });
  }
  const doubtful = horrors.find((horror) => horror.doubtful !== undefined)?.doubtful;
  if (doubtful !== undefined && horrors.length > 1) throw refusal(sanityText.lossOrSanity, { number: doubtful });
  return { horrors, doubtful };
}

/** Takes `--half` and `--cap=3` out from anywhere before a semicolon. */
function takeRelief(typed: string): { readonly text: string; readonly relief: Relief } {
  const [command = ""] = new Cursor(typed).folded.split(";");
  const options = [...command.matchAll(OPTION)];
  const caps = options.flatMap(([, cap]) => (cap === undefined ? [] : [Number(cap)]));
  const text = options.reduceRight(
    (rest, { index, 0: option }) =>
      `${rest.slice(0, index).trimEnd()} ${rest.slice(index + option.length).trimStart()}`,
    typed,
  );
  if (caps.length > 1 || options.length - caps.length > 1) throw unreadable(typed);
  return { text: text.trim(), relief: { half: options.length > caps.length, cap: caps[0] } };
}

/** Reads what follows `.sc`. It needs no card, and throws for text that it cannot wholly account for. */
export function readSanity(typed: string): SanityRequest {
  const { text, relief } = takeRelief(typed);
  const cursor = new Cursor(text);
  const flags = readFlags(cursor);
  const { horrors, doubtful } = readHorrors(cursor);
  flags.push(...readTrailingFlags(cursor));
  const named = cursor.take(NAMED_SANITY)?.[1];
  const sanity = named === undefined ? readSpacedNumber(cursor) : Number(named);
  flags.push(...readTrailingFlags(cursor));
  const reason = LOSS_IN_REASON.test(cursor.ahead) ? undefined : tryReadReason(cursor);
  const [habit, another] = flags.filter(({ letter }) => letter === "a");
  if (reason === undefined) throw unreadable(cursor.rest);
  if (another !== undefined) throw unreadable(text);
  if (Math.max(sanity ?? 0, habit?.count ?? 0) > HIGHEST_TYPED_SANITY) {
    throw refusal(sanityText.tooHigh, { most: HIGHEST_TYPED_SANITY });
  }
  const bonus = netBonus(flags.filter((flag): flag is BonusFlag => flag.letter !== "a"));
  return { bonus, alreadyLost: habit?.count, horrors, sanity, relief, reason, doubtful };
}
