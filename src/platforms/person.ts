import { withoutMarks } from "../commands/mention.ts";
import type { Person } from "../commands/reply.ts";
import { clip } from "../text/clip.ts";

const LONGEST_NAME = 64;

/** Line breaks and direction overrides would let a name pass for another line of a reply, or reverse its digits. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Someone on a platform, under the first of their names that is not blank. */
export function personOn(platform: string, id: string, ...names: readonly (string | null | undefined)[]): Person {
  for (const given of names) {
    const name = given && withoutMarks(given).replace(CONTROLS, " ").trim();
    if (name) return { id: `${platform}:${id}`, name: clip(name, LONGEST_NAME) };
  }
  return { id: `${platform}:${id}`, name: "" };
}
