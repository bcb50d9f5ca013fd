import { withoutMarks } from "../core/mention.ts";
import type { Person, Reply } from "../core/reply.ts";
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

/** A stretch of text, or the platform's id of someone who is mentioned there. */
export type Piece = string | { readonly id: string };

/** The text cut at each `@name` that becomes a mention on this platform. */
export function cutAtPings(
  text: string,
  { ping, pings = [] }: Pick<Reply, "ping" | "pings">,
  platform: string,
): Piece[] {
  const pieces: Piece[] = [];
  let rest = text;
  for (const person of ping === undefined ? pings : [ping]) {
    const id = idOn(platform, person.id);
    const at = person === ping ? rest.lastIndexOf(`@${person.name}`) : rest.indexOf(`@${person.name}`);
    if (person.name === "" || id === undefined || at < 0) continue;
    pieces.push(rest.slice(0, at), { id });
    rest = rest.slice(at + 1 + person.name.length);
  }
  return [...pieces, rest];
}
