import { sumBy } from "es-toolkit/math";
import type { Input } from "../../core/command.ts";
import { spellMentions } from "../../core/mention.ts";
import {
  type AdvantageWord,
  advantageAt,
  deniedAdvantageEnd,
  joinedAdvantageAt,
} from "../../core/phrases/advantage.ts";
import { Cursor } from "../../core/phrases/cursor.ts";
import { readRounds } from "../../core/phrases/rounds.ts";
import { onlyTargets, takeTargets } from "../../core/phrases/targets.ts";
import { takeMention } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { spaced } from "../../core/slash.ts";
import { fold } from "../../text/fold.ts";
import type { Numbers } from "./combatant.ts";
import { checkedCount, checkedPart, requireRoomFor, requireShort } from "./limits.ts";
import { initiativeText } from "./messages/initiative.ts";
import { clipName, isName, tidyName } from "./names.ts";
import { takeNumbers } from "./numbers.ts";

/** What one part of `.ri` asks for. */
export interface Request {
  /** The d20, or two of them with one kept, as notation. */
  readonly die: string;
  /** This is notation. With a sign it is added to the die; with none it stands alone. */
  readonly value: string | undefined;
  /** With neither a name nor a person, it is the caller. */
  readonly name: string | undefined;
  readonly person: Person | undefined;
  readonly count: number | undefined;
  /** The name came in an option of its own, so no part of it can have been meant as a number. */
  readonly nameIsExact?: true;
  readonly numbers?: Numbers | undefined;
}

const FUNCTION = "(?:min|max|floor|ceil|round|abs)?";
const NUMBER = String.raw`\d*d\d[a-z\d!=<>]*|\d+(?![\d号])|${FUNCTION}\((?:[^()]|\([^()]*\))*\)(?:d\d+)?`;
const OPERAND = String.raw`${NUMBER}|[a-z_]+|\p{Script=Han}+`;
const MORE = String.raw`(?:\s*[-+*/]\s*(?:${OPERAND}))*`;
const LEADING_VALUE = new RegExp(String.raw`^\s*(?:=\s*)?((?:[-+]\s*(?:${OPERAND})|${NUMBER})${MORE})`, "u");
// A hyphen joins a name (`T-800`), so a minus after one needs a space before it.
const SIGN_AFTER_NAME = new RegExp(String.raw`(?:\+|(?<=\s)-)\s*(?:d?\d|${FUNCTION}\()`);
/** Commas inside brackets belong to the notation. */
const SEPARATOR = /[,，、;；\n](?![^(（]{0,40}[)）])/;
/** A word starts after these with no space, as in `+2adv` and `3#dis`. */
const BEFORE_WORD = /[\s\d#势]/;

type AskedEdge = AdvantageWord["edge"] | "denied";

/** Finds a phrase wherever it stands, and blanks it out. `read` moves the cursor only when it finds something. */
function takeAll<Found>(
  text: string,
  read: (cursor: Cursor) => Found | undefined,
): { readonly rest: string; readonly found: Found[] } {
  const cursor = new Cursor(text);
  const found: Found[] = [];
  let rest = "";
  while (cursor.at < text.length) {
    const start = cursor.at;
    const phrase = read(cursor);
    if (phrase !== undefined) found.push(phrase);
    rest += phrase === undefined ? cursor.takeTo(start + 1) : " ".repeat(cursor.at - start);
  }
  return { rest, found };
}

function edgeAt(cursor: Cursor, start: number): { readonly edge: AskedEdge; readonly end: number } | undefined {
  const denied = deniedAdvantageEnd(cursor, start);
  const found = denied === undefined ? advantageAt(cursor, start) : { edge: "denied" as const, end: denied };
  // `Dis'ra` is a name.
  return found && cursor.follows(/[a-z]/, found.end) && cursor.peek(/'/y, found.end) ? undefined : found;
}

function readEdge(cursor: Cursor): AskedEdge | undefined {
  const bracketed = cursor.peek(/[([]/y) && edgeAt(cursor, cursor.at + 1);
  if (bracketed && cursor.peek(/[)\]]/y, bracketed.end)) {
    cursor.at = bracketed.end + 1;
    return bracketed.edge;
  }
  const startsWord = cursor.at === 0 || cursor.follows(BEFORE_WORD);
  const found = startsWord ? edgeAt(cursor, cursor.at) : joinedAdvantageAt(cursor);
  cursor.at = found?.end ?? cursor.at;
  return found?.edge;
}

/** Advantage and disadvantage cancel each other. */
function dieFor(edges: readonly AskedEdge[]): string {
  const advantage = edges.includes("advantage");
  if (advantage === edges.includes("disadvantage")) return "D20";
  return advantage ? "2D20kh" : "2D20kl";
}

function readCount(cursor: Cursor): number | undefined {
  return cursor.at === 0 || cursor.follows(/\s/) ? readRounds(cursor) : undefined;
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
  const sign = folded.search(SIGN_AFTER_NAME);
  const value = folded.slice(sign);
  if (sign >= 0 && LEADING_VALUE.exec(value)?.[0] === value) return { value, name: text.slice(0, sign) };
  // `goblin 12` and `goblin-1` may each be a name, or a name and its number.
  return /[-\s](?:\d*d)?\d+$/.test(folded) ? undefined : { name: text };
}

function readRequest(part: string, input: Input): Request {
  const targets = takeTargets(part, input.mentions);
  const { text, person } = takeMention({ ...input, text: targets.text, mentions: targets.people });
  const edges = takeAll(text, readEdge);
  const counts = takeAll(edges.rest, readCount);
  const cut = cutValue(counts.rest.trim());
  const [count, another] = counts.found.map((each) => checkedCount(`${each}`));
  const name = cut?.name.trim() || undefined;
  const fits = name === undefined ? count === undefined : isName(name);
  if (cut === undefined || another !== undefined || !fits || (person !== undefined && count !== undefined)) {
    throw refusal(initiativeText.unreadable, { typed: clipName(spellMentions(part, input.mentions)) });
  }
  const value = cut.value?.replace(/^1?d20$/, "+0").replace(/^1?d20\s*(?=[-+])/, "");
  const asksForEdge = edges.found.some((each) => each !== "denied");
  if (asksForEdge && /^[^-+]/.test(value ?? "")) throw refusal(initiativeText.edgeNeedsSign);
  return { die: dieFor(edges.found), value, name: name && tidyName(name), person, count };
}

/** With no other name beside it, `AC130` is itself a name. */
function readWithNumbers(part: string, input: Input): Request {
  const { rest, numbers } = takeNumbers(part);
  const request = readRequest(rest.trim(), input);
  if (numbers === undefined) return request;
  return request.name === undefined && numbers.hp === undefined ? readRequest(part, input) : { ...request, numbers };
}

/** What `/ri` asks for. `rest` is every option but the name and the count, as they would be typed. */
export function filledRequest(
  rest: string,
  name: string | undefined,
  count: number | undefined,
  mentions: readonly Person[],
): Request {
  const read = (text: string): Request =>
    readRequest(text, { word: "ri", text, folded: fold(text), tentative: false, mentions });
  if (!name || onlyTargets(name)) return read(spaced(rest, count && `${count}#`, name));
  const request = read(rest);
  if (request.person !== undefined && count !== undefined) throw refusal(initiativeText.groupForPlayer);
  const exact = tidyName(spellMentions(name, mentions));
  return {
    ...request,
    name: exact,
    count: count === undefined ? undefined : checkedCount(`${count}`),
    nameIsExact: true,
  };
}

function opensInitiative(text: string): boolean {
  const cursor = new Cursor(text);
  return (cursor.peek(/d\d/y) ?? edgeAt(cursor, 0)) !== undefined;
}

/** Undefined for a word that only starts like the command, such as `.ring`. */
export function readRequests(input: Input): Request[] | undefined {
  if (input.tentative && !opensInitiative(input.text)) return undefined;
  requireShort(input.text);
  const parts = input.text
    .split(SEPARATOR)
    // Several mentions with nothing else between them are several entries.
    .flatMap((part) => (onlyTargets(part) ? [...part] : [part]))
    .filter((part) => part.trim() !== "");
  requireRoomFor(parts.length);
  const requests = (parts.length === 0 ? [""] : parts).map((part) => readWithNumbers(checkedPart(part), input));
  requireRoomFor(sumBy(requests, ({ count = 1 }) => count));
  return requests;
}
