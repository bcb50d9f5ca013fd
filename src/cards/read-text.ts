import { readBlock } from "./block/read.ts";
import type { Card } from "./card.ts";
import type { CardRules } from "./card-rules.ts";
import type { CardEntry } from "./string/entry.ts";
import { type Reading, readString } from "./string/read.ts";
import type { Source } from "./string/source.ts";

/** Saved rolls, tags and the star of proficiency, which no book prints. */
const STRING_MARKS = /&[^\s=]{1,32} ?=|#[a-z]{3,9}=|\p{L}\*[\d.]{0,3}:/u;
const PROSE = /(?:^| )[a-z']{1,20}(?:,? [a-z']{1,20}){7}|\p{Script=Han}{7}[,.]\p{Script=Han}{7}/u;

function isPlain(entry: CardEntry): boolean {
  if (entry.kind === "set") return entry.name.known;
  return entry.kind !== "roll" && entry.kind !== "change";
}

function asBlock(source: Source, card: Card, from: number, asString: Reading): Reading | undefined {
  const rules = card.rules.blocks;
  const text = source.folded.slice(from);
  if (rules === undefined || asString.isRows || STRING_MARKS.test(text)) return undefined;
  const hasSigns = rules.signs.test(text);
  const isClean = asString.unread.length === 0 && asString.entries.every(isPlain);
  const isShort = !text.includes("\n") && !asString.isSheet;
  if (isClean && (isShort || !hasSigns)) return undefined;
  if (!hasSigns && !rules.hints.test(text) && !PROSE.test(text)) return undefined;
  const block = readBlock(source.typed.slice(from), card, rules);
  // A part of a block may be sent by itself, but a short line with a change in it is a player's command.
  const isCommand = isShort && /^\p{L}{1,16} ?[-+]/u.test(text);
  return block.isSheet || (hasSigns && !isCommand && block.entries.length > 1) ? block : undefined;
}

/** What was pasted, as a card string, as rows from a spreadsheet or as a stat block: whichever it is. */
export function readText(source: Source, card: Card, from: number, kindred: readonly CardRules[]): Reading {
  const others = kindred.filter((rules) => rules !== card.rules);
  const foreign = others.map(({ strings }) => strings?.blockElsewhere?.(source)).find((cause) => cause !== undefined);
  if (foreign !== undefined) return { entries: [], unread: [{ text: "", cause: foreign }], isSheet: false };
  const asString = readString(source, card, from, kindred);
  const reading = asBlock(source, card, from, asString) ?? asString;
  // An export says what the card held, so nothing in it is second-guessed.
  if (source.sees(/#game=/y, from)) return reading;
  const revised = card.rules.strings?.revise?.(reading) ?? reading;
  const noticed = others.flatMap(({ strings }) => strings?.noticeElsewhere?.(reading.entries) ?? []);
  return { ...revised, warnings: [...(revised.warnings ?? []), ...noticed] };
}
