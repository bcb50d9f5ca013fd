import type { Card } from "../../../cards/card.ts";
import { meaningOf } from "../../../cards/vocabulary.ts";
import { refusal } from "../../../core/refusal.ts";
import { MAX_BASE_DICE } from "../../../dice/limits.ts";
import { parse } from "../../../dice/parse.ts";
import { clip } from "../../../text/clip.ts";
import { Cursor, LONGEST_EXCERPT } from "../check/cursor.ts";
import { readName } from "../check/read-name.ts";
import { readNumber } from "../check/read-number.ts";
import type { Gains } from "../rules/growth.ts";
import { growthText } from "./messages.ts";

/** Developing a skill takes up to four dice: its test, its gain and 2d6 for mastery. */
export const MOST_SKILLS = MAX_BASE_DICE / 4;

const HIGHEST_TYPED = 999;
const TERM = String.raw`(?:\d{0,2}d\d{1,3}|\d{1,3})`;
const GAIN = `${TERM}(?:[-+]${TERM}){0,3}`;
/** `+1d6`, or `+1/1d4` with the gain on a failed test first. */
const GAINS = new RegExp(String.raw` *\+ *(?:(${GAIN}) *\/ *\+?)?(${GAIN})(?![^ ,;|])`, "y");
const BETWEEN_NAMES = /[ ,;|]*/y;

export interface Named {
  readonly name: string;
  /** A typed number is used instead of the card's value. */
  readonly number?: number | undefined;
  readonly gains?: Gains | undefined;
}

/** Keeps one item for each skill, however its name is spelled. */
export function distinct<Item extends Named>(card: Card, items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [meaningOf(card.rules, item.name).key, item])).values()];
}

function readGains(cursor: Cursor): Gains | undefined {
  const [, onFail, onPass] = cursor.take(GAINS) ?? [];
  if (onPass === undefined) return undefined;
  return { onFail: onFail === undefined ? undefined : parse(onFail), onPass: parse(onPass) };
}

/** A list of skills, with commas or spaces between them. */
export function readSkills(text: string, card: Card): Named[] {
  const cursor = new Cursor(text);
  const skills: Named[] = [];
  for (cursor.take(BETWEEN_NAMES); cursor.rest !== ""; cursor.take(BETWEEN_NAMES)) {
    const { rest } = cursor;
    const name = cursor.peek(/[a-z](?![^\s\d])/y) ? undefined : readName(cursor, card);
    const number = readNumber(cursor, true);
    if (name === undefined || (number ?? 0) > HIGHEST_TYPED) {
      throw refusal(growthText.unreadable, { text: clip(rest, LONGEST_EXCERPT) });
    }
    if (skills.push({ name, number, gains: readGains(cursor) }) > MOST_SKILLS)
      throw refusal(growthText.tooMany, { most: MOST_SKILLS });
  }
  return distinct(card, skills);
}
