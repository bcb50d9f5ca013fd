import { fold } from "../text/fold.ts";

export interface Subcommand<Name> {
  readonly name: Name;
  /** What follows its word, trimmed, as it was typed. */
  readonly rest: string;
}

/**
 * The subcommand that the text starts with, given each one's folded words. The longest word wins.
 * The space after it is optional, unless a Latin word runs on into more Latin letters (`newt` is not `new`).
 */
export function findSubcommand<Name extends string>(
  text: string,
  words: Readonly<Record<Name, readonly string[]>>,
): Subcommand<Name> | undefined {
  const folded = fold(text);
  let best: { name: Name; length: number } | undefined;
  for (const name of Object.keys(words) as Name[]) {
    for (const word of words[name]) {
      const runsOn = /[a-z]$/.test(word) && /[a-z]/.test(folded.charAt(word.length));
      if (folded.startsWith(word) && !runsOn && word.length > (best?.length ?? 0)) best = { name, length: word.length };
    }
  }
  return best && { name: best.name, rest: text.slice(best.length).trim() };
}
