import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { type Line, readLines } from "./lines.ts";
import { commitmentOf, diceOfRoll } from "./stream.ts";
import { verifyText as text } from "./verify-messages.ts";

/** Several times the largest round with its chat around it. */
export const LONGEST_CHECKED = 5_000_000;
const MOST_HEX_STRINGS = 200;
const MOST_NAMED = 20;
const HEX = /(?<![\da-f])[\da-f]{64}(?![\da-f])/gi;

export interface Verification {
  readonly holds: boolean;
  /** What was proven, or else each thing that is wrong. */
  readonly findings: readonly Phrase[];
}

type Roll = Line & { readonly kind: "roll" };

function fails(...findings: Phrase[]): Verification {
  return { holds: false, findings };
}

function missingUpTo(last: number, present: { has(number: number): boolean }): number[] {
  return Array.from({ length: last }, (_unused, index) => index + 1).filter((number) => !present.has(number));
}

/** Each phrase is posted when it is added and again at the reveal, and the two must agree. */
function phrasesIn(lines: readonly Line[]): readonly string[] | Phrase {
  const phrases = new Map<number, string>();
  for (const line of lines) {
    if (line.kind !== "phrase") continue;
    if ((phrases.get(line.number) ?? line.text) !== line.text) return phrase(text.phraseChanged, line);
    phrases.set(line.number, line.text);
  }
  const [missing] = missingUpTo(Math.max(1, ...phrases.keys()), phrases);
  if (missing !== undefined) return phrase(text.phraseMissing, { number: missing });
  return [...phrases].sort(([a], [b]) => a - b).map(([, words]) => words);
}

function faultOf({ number, faces }: Roll, secret: string, phrases: readonly string[]): Phrase | undefined {
  if (faces === undefined) return phrase(text.unreadable, { number });
  const random = diceOfRoll(secret, phrases, number);
  for (const [index, [sides, shown]] of faces.entries()) {
    const due = random(sides);
    if (shown !== due) return phrase(text.wrongFace, { number, place: index + 1, sides, shown, due });
  }
  return undefined;
}

/** A number that was shown with two different sets of dice was used twice, even if each set fits the secret. */
function reused(rolls: readonly Roll[]): Phrase[] {
  const longest = new Map<number, string>();
  return rolls.flatMap(({ number, faces = [] }) => {
    const [shown, before = ""] = [faces.map(([sides]) => `${sides} `).join(""), longest.get(number)];
    if (!shown.startsWith(before) && !before.startsWith(shown)) return phrase(text.reused, { number });
    if (shown.length > before.length) longest.set(number, shown);
    return [];
  });
}

function checkRolls(lines: readonly Line[], secret: string): Verification {
  const rolls = lines.filter((line) => line.kind === "roll");
  const count = lines.find((line) => line.kind === "count")?.count;
  if (count === undefined) return fails(phrase(text.noCount));
  if (count === 0 && rolls.length === 0) return fails(phrase(text.noRolls));
  const phrases = phrasesIn(lines);
  if (typeof phrases === "function") return fails(phrases);
  const missing = missingUpTo(count, new Set(rolls.map(({ number }) => number)));
  const faults = [
    ...(missing.length > 0
      ? [phrase(text.missing, { count: missing.length, numbers: missing.slice(0, MOST_NAMED) })]
      : []),
    ...rolls.flatMap(({ number }) => (number < 1 || number > count ? phrase(text.beyond, { number, count }) : [])),
    ...reused(rolls),
    ...rolls.flatMap((roll) => faultOf(roll, secret, phrases) ?? []),
  ];
  if (faults.length > 0) return fails(...faults.slice(0, MOST_NAMED));
  return {
    holds: true,
    findings: [phrase(text.holds, { count }), phrase(text.compare, { hash: commitmentOf(secret), phrases })],
  };
}

/** Checks a round from its file, or from the bot's messages as they were copied out of the chat. */
export function verifyRound(copied: string): Verification {
  if (copied.length > LONGEST_CHECKED) return fails(phrase(text.tooLong));
  const strings = new Set(copied.match(HEX)?.map((hex) => hex.toLowerCase()));
  if (strings.size < 2) return fails(phrase(text.noSecret));
  const secrets = [...strings].slice(0, MOST_HEX_STRINGS).filter((hex) => strings.has(commitmentOf(hex)));
  const [secret] = secrets;
  if (secret === undefined) return fails(phrase(text.wrongSecret));
  // A third string may be the hash that was posted at the start, which this secret then does not fit.
  if (strings.size > 2) return fails(phrase(secrets.length > 1 ? text.severalRounds : text.strayHash));
  return checkRolls(readLines(copied), secret);
}
