import { MAX_LENGTH } from "../../dice/limits.ts";
import { checkText } from "../../i18n/check.ts";
import { clip } from "../../text/clip.ts";
import { Cursor as UnlimitedCursor } from "../phrases/cursor.ts";
import { type Refusal, refusal } from "../refusal.ts";

export const LONGEST_EXCERPT = 24;

/** The shared cursor, which refuses a text that is too long for a percentile command. */
export class Cursor extends UnlimitedCursor {
  constructor(text: string) {
    if (text.length > MAX_LENGTH) throw refusal(checkText, (say) => say.tooLong(MAX_LENGTH));
    super(text);
  }
}

export function unreadable({ rest }: Cursor): Refusal {
  return refusal(checkText, (say) => say.unreadable(clip(rest, LONGEST_EXCERPT)));
}
