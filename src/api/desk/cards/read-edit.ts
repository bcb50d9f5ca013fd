import { CASTING, type Card } from "../../../cards/card.ts";
import type { Address, Cell } from "../../../cards/layout/shapes.ts";
import { ANY_COUNT, ANY_NUMBER, type Range, rangeOf } from "../../../cards/limits.ts";
import { LONGEST_NOTE, noteName } from "../../../cards/notes.ts";
import { faultOf } from "../../../cards/saved-rolls.ts";
import { LONGEST_NAME } from "../../../cards/string/entry.ts";
import { tidy } from "../../../cards/string/source.ts";
import { bonusRollNamed, findBonusRoll, savedRollName, storedName } from "../../../cards/values.ts";
import { displayName, findTerm } from "../../../cards/vocabulary.ts";
import { explainDiceError } from "../../../core/messages/dice.ts";
import { Refusal, refusal } from "../../../core/refusal.ts";
import { cleanName } from "../../../features/sheet/collection.ts";
import { explainUnread } from "../../../features/sheet/st-unread.ts";
import { clip } from "../../../text/clip.ts";
import { narrow } from "../../../text/width.ts";
import { cardsApiText as text } from "./messages.ts";

const LONGEST_ROLL = 500;
const TO_HIT: Range = { min: -99, max: 99 };
const PERCENTAGE: Range = { min: 1, max: 100 };

/** The cell that an edit means, which for a value, a roll or a note may be a new one, typed under any of its names. */
export function cellMeant(card: Card, cells: readonly Cell[], { kind, name }: Address): Address | Cell {
  const find = (meant: Address): Cell | undefined =>
    cells.find((cell) => cell.kind === meant.kind && cell.name === meant.name);
  const exact = kind === "name" ? { kind, name: "" } : find({ kind, name });
  if (exact !== undefined) return exact;
  if (kind !== "value" && kind !== "roll" && kind !== "note") throw refusal(text.noSuchCell);
  const typed = tidy(name.normalize("NFC")).replace(/^[&＆]/, "");
  if (!/\p{L}/u.test(typed) || /[@＠]/.test(typed) || typed.length > LONGEST_NAME)
    throw refusal(text.badName, { most: LONGEST_NAME });
  const meant = newAddress(card, kind, typed);
  return find(meant) ?? meant;
}

function newAddress(card: Card, kind: "value" | "roll" | "note", typed: string): Address {
  if (kind === "note") return { kind, name: noteName(card, typed) };
  const bonus = findBonusRoll(card.rules, typed);
  if (bonus !== undefined) return { kind: "roll", name: bonus.name };
  if (kind === "roll") return { kind, name: savedRollName(card, typed) ?? typed };
  const name = storedName(card, typed);
  if (name !== CASTING) return { kind, name };
  throw new Refusal((voice) => voice.say(text.notANumber, { name: displayName(card.rules, name, voice) }));
}

function wholeNumber(typed: string, { min, max }: Range): string {
  const plain = narrow(typed).replace("−", "-").replace(/ ?%$/, "");
  if (!/^[-+]?\d+$/.test(plain)) throw refusal(text.wholeNumber);
  const number = Number(plain);
  if (number < min || number > max) throw refusal(text.range, { min, max });
  return String(number);
}

function within(most: number, typed: string): string {
  if (typed.length > most) throw refusal(text.tooLong, { most, length: typed.length });
  return typed;
}

function notation(card: Card, name: string, typed: string): string {
  const roll = within(LONGEST_ROLL, bonusRollNamed(card.rules, name) ? typed.replace(/^[+＋] ?/, "") : typed);
  const cause = faultOf(name, roll);
  if (cause === undefined) return roll;
  // The usual advice is to set a reason apart, and a saved roll has none.
  if (cause.kind === "notation" && cause.error.code === "unexpected")
    throw refusal(text.onlyNotation, { part: clip(roll.slice(cause.error.position), LONGEST_NAME) });
  throw new Refusal((voice) =>
    cause.kind === "notation"
      ? explainDiceError(cause.error, voice)
      : explainUnread([{ text: `${name}=${roll}`, cause }], voice).join("\n"),
  );
}

function rangeOfValue({ rules }: Card, cell: Address | Cell): Range {
  const range = rangeOf(rules, findTerm(rules, cell.name));
  return range === ANY_NUMBER && "signed" in cell && !cell.signed ? ANY_COUNT : range;
}

/** A pool takes `+5` as a gain, so over any other count that would be stored as 5 by someone who meant the same. */
function readsAsGain(cell: Address | Cell, typed: string): boolean {
  return "stored" in cell && !cell.signed && /^[+＋]/.test(typed) && (cell.stored || cell.fallback) !== undefined;
}

/** What the cell is to store, for what was typed in it. Throws a refusal that names the cause. */
export function contentFor(card: Card, cell: Address | Cell, given: string): string {
  if (cell.kind === "name") return cleanName(given);
  const typed = tidy(given.normalize("NFC"));
  if (typed === "") return "";
  switch (cell.kind) {
    case "value":
      if (readsAsGain(cell, typed)) throw refusal(text.noSign);
      return wholeNumber(typed, rangeOfValue(card, cell));
    case "toHit":
      return wholeNumber(typed, TO_HIT);
    case "lethality":
      return wholeNumber(typed, PERCENTAGE);
    case "roll":
      return notation(card, cell.name, typed);
    case "note":
      return within(LONGEST_NOTE, typed);
    default:
      if ("options" in cell && cell.options?.some(([stored]) => stored === typed)) return typed;
      throw refusal(text.noSuchCell);
  }
}
