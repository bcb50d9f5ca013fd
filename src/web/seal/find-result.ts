import { narrow } from "../../text/width.ts";

/** A salt and a seal look alike, so only the hash can tell which is which. */
export const SALT_OR_SEAL = /(?<![\da-f])[\da-f]{32}(?![\da-f])/g;
/** The roll's number marks the heading. What comes before it is the chat app's, such as a name and a time. */
const ROLL_NUMBER = /(?<![a-z\d])#\d+(?![a-z\d])/g;
const DIGIT = /\d/;
const WORD = /[a-z\d]+|\S/gu;
/** Each start is hashed with each end, so both are few. */
const MOST_CUTS = 16;
const LONGEST_RESULT = 20_000;

export function rollNumbers(text: string): string[] {
  return narrow(text).match(ROLL_NUMBER) ?? [];
}

function afterHeading(passage: string): number {
  const [heading] = narrow(passage).matchAll(ROLL_NUMBER);
  return heading === undefined ? 0 : heading.index + heading[0].length;
}

/** The first passage with a number after its heading, since every result has one, and the lines that hold numbers. */
export function likeliestResult(passages: readonly string[]): { passage: string; result: string } | undefined {
  for (const passage of passages) {
    const lines = passage.slice(afterHeading(passage)).split("\n");
    const result = lines.filter((line) => DIGIT.test(narrow(line))).join(" ");
    if (result !== "") return { passage, result: result.trim() };
  }
  return undefined;
}

/** The text with words cut from either end. A number is never cut, since it could be taken for the result. */
function trimmings(text: string): string[] {
  const words = [...narrow(text).matchAll(WORD)];
  const first = words.findIndex(([word]) => DIGIT.test(word));
  const last = words.findLastIndex(([word]) => DIGIT.test(word));
  if (first < 0 || text.length > LONGEST_RESULT) return [];
  const starts = words.slice(0, first + 1).map(({ index }) => index);
  const ends = words.slice(last).map((word) => word.index + word[0].length);
  // However much is said around it, the result most likely starts and ends with a line.
  const lineStart = starts.findLast((start) => text[start - 1] === "\n") ?? 0;
  const lineEnd = ends.find((end) => text[end] === "\n") ?? text.length;
  const near = (cuts: number[], edge: number): number[] =>
    cuts.toSorted((a, b) => Math.abs(a - edge) - Math.abs(b - edge)).slice(0, MOST_CUTS);
  const likelyEnds = near(ends, lineEnd);
  return near(starts, lineStart).flatMap((start) => likelyEnds.map((end) => text.slice(start, end)));
}

/** Each stretch of the passage that may be the sealed result, with the wording around it left out. */
export function possibleResults(passage: string): string[] {
  const start = afterHeading(passage);
  // With no heading, nothing tells where the chat app's own lines end. With one, it may be part of the result.
  const others = start === 0 ? passage.split("\n").slice(-MOST_CUTS) : [passage];
  return [passage.slice(start), ...others].flatMap(trimmings).map((result) => result.replaceAll("\n", " "));
}
