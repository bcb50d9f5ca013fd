import { clip } from "../text/clip.ts";

/** No platform needs a reply of this length shortened. */
export const ALWAYS_FITS = 300;
const BRIEF_REASON = 60;

export function briefReason(reason: string): string {
  return clip(reason, BRIEF_REASON);
}
