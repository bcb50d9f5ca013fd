import { Cursor as UnlimitedCursor } from "../../../core/phrases/cursor.ts";
import { type Refusal, refusal } from "../../../core/refusal.ts";
import { MAX_LENGTH } from "../../../dice/limits.ts";
import { clip } from "../../../text/clip.ts";
import { checkText } from "./messages.ts";

export const LONGEST_EXCERPT = 24;

/** The shared cursor, which refuses a text that is too long for a percentile command. */
export class Cursor extends UnlimitedCursor {
  constructor(text: string) {
    if (text.length > MAX_LENGTH) throw refusal(checkText.tooLong, { most: MAX_LENGTH });
    super(text);
  }
}

export function unreadable({ rest }: Cursor): Refusal {
  if (/^[-－][tｔ](?![a-z])/i.test(rest)) return refusal(checkText.takesNoTarget);
  return refusal(checkText.unreadable, { text: clip(rest, LONGEST_EXCERPT) });
}
