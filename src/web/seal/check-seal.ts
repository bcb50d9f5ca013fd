import { sealOf } from "../../dice/seal.ts";
import { narrow } from "../../text/width.ts";
import { likeliestResult, possibleResults, rollNumbers, SALT_OR_SEAL } from "./find-result.ts";

export type Verdict =
  | { readonly kind: "noReveal" | "several" | "badSeal" | "noSeal" | "revealTwice" | "severalSeals" }
  /** `consistent`: it fits the seal in its own message, which proves nothing until that is seen to be the first one. */
  | ({
      readonly kind: "proven" | "consistent" | "broken";
      readonly result: string;
      readonly seal: string;
    } & Differences);

/** Where the two messages disagree. The hash covers neither the roll's number nor the seal that a reveal quotes. */
interface Differences {
  readonly seals?: { readonly revealed: string; readonly posted: string };
  readonly numbers?: { readonly revealed: string; readonly posted: string };
}

/**
 * `revealed` is the reply to `.reveal`, and `posted` the seal from the time of the roll, with or without its message.
 * Either may be in any language or any group's own words, so no word of them is read.
 */
export async function checkSeal(revealed: string, posted: string): Promise<Verdict> {
  const text = revealed.replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? "\n" : " "));
  const all = [...narrow(text).matchAll(SALT_OR_SEAL)];
  // Any earlier one is in the roll's reason, or belongs to another reveal.
  const own = all.slice(-2);
  const ends = own.map((match) => match.index + match[0].length);
  const passages = [0, ...ends].map((start, at) => text.slice(start, own[at]?.index));
  const likeliest = likeliestResult(own.length === 2 ? passages : passages.slice(0, 1));
  const postedSeals = new Set(narrow(posted).match(SALT_OR_SEAL));
  // A salt is not known until the reveal, so what holds one was not posted at the time of the roll.
  if (postedSeals.size > 1)
    return {
      kind: own.length === 2 && own.every(([digits]) => postedSeals.has(digits)) ? "revealTwice" : "severalSeals",
    };
  const [postedSeal] = postedSeals;
  const salts = own.map(([digits]) => digits).filter((digits) => digits !== postedSeal);
  if (salts[0] === undefined || likeliest === undefined) return { kind: "noReveal" };
  if (postedSeal === undefined && posted.trim() !== "") return { kind: "badSeal" };
  if (postedSeal === undefined && salts.length === 1) return { kind: "noSeal" };

  const numbers = differing(rollNumbers(revealed)[0], rollNumbers(posted).at(-1));
  const differences = (salt: string): Differences => ({
    numbers,
    seals: differing(
      salts.find((digits) => digits !== salt),
      postedSeal,
    ),
  });
  for (const result of new Set(possibleResults(likeliest.passage).flatMap(readingsOf))) {
    for (const salt of salts) {
      const seal = await sealOf(salt, result);
      if (seal === postedSeal) return { kind: "proven", result, seal, ...differences(salt) };
      if (postedSeal === undefined && salts.includes(seal)) return { kind: "consistent", result, seal };
    }
  }
  if (all.length > own.length) return { kind: "several" };
  const { result } = likeliest;
  return { kind: "broken", result, seal: await sealOf(salts[0], result), ...differences(salts[0]) };
}

function differing(revealed: string | undefined, posted: string | undefined): Differences["seals"] {
  return revealed === undefined || posted === undefined || revealed === posted ? undefined : { revealed, posted };
}

/** Copied text can keep what the bot did to stop it being read as markup or a link: Discord's backslashes, QQ's wide marks. */
function readingsOf(result: string): string[] {
  const visible = result.replace(/[\u200b\u2060]/g, "");
  return [
    result,
    visible,
    visible.replace(/\\([^\p{L}\p{N}\s])/gu, "$1"),
    visible.replace(/．|：(?=\/\/)|＜|＠(?=everyone)/gi, narrow),
  ];
}
