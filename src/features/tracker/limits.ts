import { refusal } from "../../core/refusal.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import { trackerText } from "./messages/tracker.ts";
import { MOST_ENTRIES } from "./order.ts";

const LONGEST_TEXT = 1000;
const LONGEST_PART = 100;
const LARGEST_SCORE = 99_999;

export function requireShort(text: string): void {
  if (text.length > LONGEST_TEXT) throw refusal(trackerText.tooLong, { most: LONGEST_TEXT });
}

/** One entry's share of a command. The patterns that read it backtrack, which is cheap only on a short text. */
export function checkedPart(typed: string): string {
  const part = singleSpaced(typed);
  if (part.length > LONGEST_PART) throw refusal(trackerText.partTooLong, { most: LONGEST_PART });
  return part;
}

export function requireRoomFor(entries: number): void {
  if (entries > MOST_ENTRIES) throw refusal(trackerText.full, { most: MOST_ENTRIES });
}

export function checkedScore(score: number): number {
  if (!(Math.abs(score) <= LARGEST_SCORE)) throw refusal(trackerText.scoreTooLarge, { most: LARGEST_SCORE });
  return score;
}

export function checkedCount(digits: string): number {
  const count = Number(digits);
  if (count < 1 || count > MOST_ENTRIES) throw refusal(trackerText.badCount, { most: MOST_ENTRIES });
  return count;
}
