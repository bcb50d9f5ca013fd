import { withoutMarks } from "../core/mention.ts";
import type { Person } from "../core/reply.ts";
import { clip } from "../text/clip.ts";

const LONGEST_NAME = 64;

/** Line breaks and direction overrides would let a name pass for another line of a reply, or reverse its digits. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** A name that someone chose, as one plain line. */
export function plainName(given: string, longest: number): string {
  return clip(withoutMarks(given).replace(CONTROLS, " ").trim(), longest);
}

/** Someone on a platform, under the first of their names that is not blank. */
export function personOn(platform: string, id: string, ...names: readonly (string | null | undefined)[]): Person {
  for (const given of names) {
    const name = given && plainName(given, LONGEST_NAME);
    if (name) return { id: `${platform}:${id}`, name };
  }
  return { id: `${platform}:${id}`, name: "" };
}

/** The id without its platform, if it is that platform's. */
export function idOn(platform: string, id: string): string | undefined {
  return id.startsWith(`${platform}:`) ? id.slice(platform.length + 1) : undefined;
}

export interface Ping {
  readonly before: string;
  readonly id: string;
  readonly after: string;
}

/** The text on each side of the `@name` that becomes a mention, if it holds one that this platform can make. */
export function findPing(text: string, person: Person | undefined, platform: string): Ping | undefined {
  const id = person && idOn(platform, person.id);
  if (!person?.name || id === undefined) return undefined;
  const at = text.lastIndexOf(`@${person.name}`);
  return at < 0 ? undefined : { before: text.slice(0, at), id, after: text.slice(at + 1 + person.name.length) };
}
