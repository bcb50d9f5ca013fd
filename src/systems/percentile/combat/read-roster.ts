import { sumBy } from "es-toolkit/math";
import { findTerm } from "../../../cards/vocabulary.ts";
import type { Input } from "../../../core/command.ts";
import { mentionOf } from "../../../core/mention.ts";
import {
  type BonusFlag,
  MOST_LIKELY_DICE,
  readLeadingBonusDice,
  readTrailingBonusDice,
} from "../../../core/phrases/bonus-dice.ts";
import { Cursor } from "../../../core/phrases/cursor.ts";
import { TARGET, takeTargets } from "../../../core/phrases/targets.ts";
import { refuseTypedMention } from "../../../core/player.ts";
import { type Refusal, refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import {
  checkedCount,
  checkedPart,
  clipName,
  isName,
  requireRoomFor,
  requireShort,
  tidyName,
} from "../../../features/tracker/index.ts";
import { fold } from "../../../text/fold.ts";
import { investigatorCard } from "../card/investigator.ts";
import { netBonus } from "../check/read-bonus.ts";
import { parseSteps, type Step } from "../rules/steps.ts";
import { rosterText } from "./messages.ts";

/** What follows a participant's colon. */
export interface Adjustment {
  readonly skill?: string;
  readonly number?: number;
  readonly steps: readonly Step[];
  /** Bonus dice, or penalty dice if negative. */
  readonly bonus: number;
}

export type Listed = Adjustment &
  (
    | { readonly kind: "player"; readonly person: Person | undefined }
    | {
        readonly kind: "npc";
        readonly name: string;
        readonly count: number | undefined;
        /** The name came in a slash option, and so is a name whatever it looks like. */
        readonly chosen?: boolean;
      }
  );

/** Where a participant starts: a mention, `npc:`, or the caller's word for themselves, since QQ cannot mention oneself. */
const STARTS = new RegExp(
  String.raw`${TARGET}|(?<![a-z])npc\s*:|(?<=^|[\s,;])(?:me|我|自己)(?=$|[-+*/\s,;:\d]|${TARGET})`,
  "g",
);
const EDGES = /^[\s,，、;；:：]+|(?<![\s,，、;；.。])[\s,，、;；.。]+$/g;
const NPC_COUNT = /(\d+)\s*#/y;
const NPC_NUMBER = /^\s*(\d+)(?!\d)(.*)$/;
const STEP_CHARACTER = /[-+*/x\s\d]/;
const SKILL = /[^\d\s+*/-](?:[^\d+*,;-]|-(?=[a-z]))*/y;

function unreadable(typed: string): Refusal {
  return refusal(rosterText.unreadable, { typed: clipName(typed) });
}

/** A text, and the bonus dice that were taken out of it. */
interface WithoutDice {
  readonly text: string;
  readonly flags: readonly BonusFlag[];
}

/** As in a check, there may be two flags in a row: `b2 p`. */
function readFlags(read: () => BonusFlag | undefined): BonusFlag[] {
  const first = read();
  return [first ?? [], (first && read()) ?? []].flat();
}

/** No card is at hand while the list is read, so only the game's own names can be told from bonus dice beside them. */
function isGlossarySkill(name: string): boolean {
  return findTerm(investigatorCard, name) !== undefined;
}

/** The 60 of `b60` was probably meant as the value, and a list has no room for the warning that a check gives. */
function bonusOf(flags: readonly BonusFlag[], typed: string): number {
  if (flags.some(({ count }) => count > MOST_LIKELY_DICE)) throw unreadable(typed);
  return netBonus(flags);
}

function takeLeadingDice(text: string): WithoutDice {
  const cursor = new Cursor(text);
  const startsName = (at: number): boolean => isGlossarySkill(cursor.peek(/[^-+*/:\d]*/y, at)?.[0] ?? "");
  const flags = readFlags(() => readLeadingBonusDice(cursor, { startsName }));
  return { text: cursor.rest, flags };
}

function takeTrailingDice(text: string): WithoutDice {
  const cursor = new Cursor(text);
  for (let start = 0; start < text.length; start++) {
    cursor.at = start;
    // Neither the end of `climb` nor the `0b` of `60b` is a flag.
    if (cursor.follows(/[a-z]/) && cursor.peek(/[a-z]/y)) continue;
    if (cursor.follows(/[-+*/:\d]/) && cursor.peek(/\d/y)) continue;
    const flags = readFlags(() => readTrailingBonusDice(cursor));
    if (flags.length > 0 && cursor.at === text.length) return { text: text.slice(0, start).trim(), flags };
  }
  return { text, flags: [] };
}

function valueIn(text: string): Omit<Adjustment, "bonus"> | undefined {
  const cursor = new Cursor(text);
  const typed = cursor.takeTo(cursor.past(SKILL));
  const number = cursor.take(/\s*(\d+)/y)?.[1];
  // The name takes in the operator of `dex/2` and `dex x2`, since a name may hold either.
  const operator = number === undefined ? undefined : /(?:\/|\sx)$/.exec(fold(typed).trimEnd())?.[0];
  const steps = parseSteps(operator === undefined ? cursor.ahead : operator + number + cursor.ahead);
  if (steps === undefined) return undefined;
  const skill = typed
    .trimEnd()
    .slice(0, (operator && -operator.length) || undefined)
    .trim()
    .replace(/[:：]$/, "")
    .trim();
  return { skill: skill || undefined, number: number === undefined || operator ? undefined : Number(number), steps };
}

export function readAdjustment(text: string): Adjustment {
  const leading = takeLeadingDice(text);
  const trailing = takeTrailingDice(leading.text);
  const value = valueIn(trailing.text);
  if (value !== undefined && (value.skill === undefined || isGlossarySkill(value.skill))) {
    return { ...value, bonus: bonusOf([...leading.flags, ...trailing.flags], text) };
  }
  // A name of the card's own, such as `Plan B`, keeps all its words.
  const whole = valueIn(text);
  if (whole === undefined) throw unreadable(text);
  return { ...whole, bonus: 0 };
}

/** Where an NPC's name ends: at its colon, or else at the first space after which there is only a number with steps. */
function nameEnd({ folded, at }: Cursor): number {
  if (folded.includes(":")) return folded.indexOf(":");
  let tail = folded.length;
  while (tail > at && STEP_CHARACTER.test(folded.charAt(tail - 1))) tail--;
  const space = folded.slice(tail).search(/\s\d/);
  return space < 0 ? folded.length : tail + space;
}

/** A name that was `chosen` in a slash option may hold anything. */
export function readNpc(typed: string, chosen = false): Listed {
  const { text, flags } = takeTrailingDice(typed);
  const cursor = new Cursor(text);
  const count = cursor.take(NPC_COUNT)?.[1];
  const name = cursor.takeTo(nameEnd(cursor)).trim();
  // With no number, the value is that of a saved non-player.
  const [, number, typedSteps = cursor.ahead.slice(1)] = NPC_NUMBER.exec(cursor.ahead.slice(1)) ?? [];
  const steps = parseSteps(typedSteps);
  if (steps === undefined || !(chosen ? name !== "" : isName(name))) {
    throw refusal(rosterText.badNpc, { typed: clipName(typed) });
  }
  const members = count === undefined ? undefined : checkedCount(count);
  return {
    kind: "npc",
    chosen,
    name: tidyName(name),
    count: members,
    number: number === undefined ? undefined : Number(number),
    steps,
    bonus: bonusOf(flags, typed),
  };
}

/** Whether letters that run on from the command's word are its own, as in `.finpc:cultist:80` and `.ficb`. */
function opensRoster({ word, text, folded }: Input): boolean {
  return folded.startsWith("npc") || (word === "fic" && takeLeadingDice(text).flags.length > 0);
}

/** The participants of `.fi`, `.fic` or `.mov`, as they were written. With none, it is the caller. */
export function readRoster(input: Input): Listed[] | undefined {
  const { text, folded, mentions, tentative } = input;
  if (tentative && !opensRoster(input)) return undefined;
  requireShort(text);
  refuseTypedMention(takeTargets(text, mentions).text.replace(/[,，、;；]/g, " "));
  const starts = [...folded.matchAll(STARTS)];
  requireRoomFor(starts.length);
  const between = (from: number, to: number | undefined): string =>
    checkedPart(text.slice(from, to)).replace(EDGES, "");
  const roster = starts.map(({ index, 0: start }, place): Listed => {
    const rest = between(index + start.length, starts[place + 1]?.index);
    if (start.startsWith("npc")) return readNpc(rest);
    return { kind: "player", person: mentionOf(start, mentions), ...readAdjustment(rest) };
  });
  const lead = between(0, starts[0]?.index);
  // In `.mov Drive @bob` the skill could be the caller's or Bob's.
  if (lead !== "" && mentions.length > 0) throw unreadable(lead);
  if (lead !== "" || roster.length === 0)
    roster.unshift({ kind: "player", person: undefined, ...readAdjustment(lead) });
  return checkedRoster(roster);
}

export function checkedRoster(roster: Listed[]): Listed[] {
  requireRoomFor(sumBy(roster, (listed) => (listed.kind === "npc" ? (listed.count ?? 1) : 1)));
  return roster;
}
