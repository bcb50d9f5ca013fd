import { initiativeText } from "../../i18n/initiative.ts";
import { type Edge, edgeOf } from "../../rules/d20/judge.ts";
import { fold } from "../../text/fold.ts";
import type { Input } from "../command.ts";
import { mentionOf, spellMentions } from "../mention.ts";
import { takeMention } from "../player.ts";
import { refusal } from "../refusal.ts";
import type { Person } from "../reply.ts";
import { checkedCount, checkedPart, requireRoomFor, requireShort } from "./limits.ts";
import { echo, isName, tidyName } from "./names.ts";

const DICE = { plain: "D20", advantage: "2D20kh", disadvantage: "2D20kl" } as const;

/** What one part of `.ri` asks for. */
export interface Request {
  readonly die: (typeof DICE)[Edge];
  /** Notation. With a sign it is added to the die; with none it stands alone. */
  readonly value: string | undefined;
  /** With neither a name nor a person, it is the caller. */
  readonly name: string | undefined;
  readonly person: Person | undefined;
  readonly count: number | undefined;
}

const LATIN_EDGE = "(?:adv(?:antage)?|dis(?:advantage)?)(?![a-z'])";
const EDGES = new RegExp(String.raw`(?<=^|[\s\d#势])${LATIN_EDGE}|[优劣]势`, "g");
const COUNT = /(?<=^|\s)(\d+)\s*#/g;
const NUMBER = String.raw`\d*d\d[a-z\d!=<>]*|\d+(?![\d号])|(?:min|max)?\((?:[^()]|\([^()]*\))*\)`;
const OPERAND = String.raw`${NUMBER}|[a-z_]+|\p{Script=Han}+`;
const MORE = String.raw`(?:\s*[-+*/]\s*(?:${OPERAND}))*`;
const LEADING_VALUE = new RegExp(String.raw`^\s*(?:=\s*)?((?:[-+]\s*(?:${OPERAND})|${NUMBER})${MORE})`, "u");
// A hyphen joins a name (`T-800`), so a minus after one needs a space before it.
const TRAILING_VALUE = new RegExp(String.raw`(?:\+|(?<=\s)-)\s*(?:${NUMBER})${MORE}\s*$`, "u");
/** Commas inside brackets belong to the notation. */
const SEPARATOR = /[,，、;；\n](?![^(（]{0,40}[)）])/;
const JOINED = new RegExp(String.raw`^(?:${LATIN_EDGE}|d\d)`);

/** Blanks out the matches, so that positions in the text still hold. */
function take(text: string, pattern: RegExp): { readonly rest: string; readonly found: RegExpExecArray[] } {
  const found = [...fold(text).matchAll(pattern)];
  const rest = found.reduce(
    (left, { index, 0: { length } }) => left.slice(0, index) + " ".repeat(length) + left.slice(index + length),
    text,
  );
  return { rest, found };
}

function dieOf(edges: readonly string[]): Request["die"] {
  const advantage = edges.some((word) => /^[a优]/.test(word));
  const disadvantage = edges.some((word) => /^[d劣]/.test(word));
  return DICE[edgeOf(advantage, disadvantage)];
}

/** Undefined where the text could be cut in more than one way. */
function cutValue(text: string): { readonly value?: string; readonly name: string } | undefined {
  const folded = fold(text);
  const leading = LEADING_VALUE.exec(folded);
  if (leading !== null) {
    const end = leading[0].length;
    // `+2d` and `+2x3` are broken notation, and no one's name.
    return /^[a-z](?![a-z]{2})/.test(folded.slice(end)) ? undefined : { value: leading[1], name: text.slice(end) };
  }
  const trailing = TRAILING_VALUE.exec(folded);
  if (trailing !== null) return { value: trailing[0].trim(), name: text.slice(0, trailing.index) };
  // `goblin 12` and `goblin-1` may each be a name, or a name and its number.
  return /[-\s](?:\d*d)?\d+$/.test(folded) ? undefined : { name: text };
}

function readRequest(part: string, input: Input): Request {
  const mentions = [...part].flatMap((character) => mentionOf(character, input.mentions) ?? []);
  const [person] = mentions;
  const { text } = takeMention({ ...input, text: part.replace(/[\ufdd0-\ufdef]/g, " "), mentions });
  const edges = take(text, EDGES);
  const counts = take(edges.rest, COUNT);
  const cut = cutValue(counts.rest.trim());
  const [count, another] = counts.found.map(([, digits = ""]) => checkedCount(digits));
  const name = cut?.name.trim() || undefined;
  const fits = name === undefined ? count === undefined : isName(name);
  if (cut === undefined || another !== undefined || !fits || (person !== undefined && count !== undefined)) {
    throw refusal(initiativeText, (say) => say.unreadable(echo(spellMentions(part, input.mentions))));
  }
  const value = cut.value?.replace(/^1?d20$/, "+0").replace(/^1?d20\s*(?=[-+])/, "");
  if (edges.found.length > 0 && /^[^-+]/.test(value ?? "")) throw refusal(initiativeText, (say) => say.edgeNeedsSign);
  return {
    die: dieOf(edges.found.map(([word]) => word)),
    value,
    name: name && tidyName(name),
    person,
    count,
  };
}

/** Undefined for a word that only starts like the command, such as `.ring`. */
export function readRequests(input: Input): Request[] | undefined {
  if (input.tentative && !JOINED.test(input.folded)) return undefined;
  requireShort(input.text);
  const parts = input.text
    .split(SEPARATOR)
    // Several mentions with nothing else between them are several entries.
    .flatMap((part) => (/^[\s\ufdd0-\ufdef]+$/.test(part) ? [...part] : [part]))
    .filter((part) => part.trim() !== "");
  requireRoomFor(parts.length);
  const requests = (parts.length === 0 ? [""] : parts).map((part) => readRequest(checkedPart(part), input));
  requireRoomFor(requests.reduce((sum, { count = 1 }) => sum + count, 0));
  return requests;
}
