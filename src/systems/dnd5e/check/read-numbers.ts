import { savedRollName } from "../../../cards/values.ts";
import { refusal } from "../../../core/refusal.ts";
import { parse, parseLeading } from "../../../dice/parse.ts";
import { type Addend, addendsOf, countDice, countNodes } from "../rules/addends.ts";
import { d20Refusals } from "./messages.ts";
import type { Reading } from "./reading.ts";
import { hasSubject } from "./request.ts";
import * as words from "./words.ts";

export const HIGHEST_NUMBER = 9999;
const LONGEST_ROLL_NAME = 32;
/** Saved rolls can turn a short text into thousands, and each is worked out in every round. */
const MOST_NODES = 60;

export function withinRange(digits: string): number {
  if (Number(digits) > HIGHEST_NUMBER) throw refusal(d20Refusals.tooLarge, { most: HIGHEST_NUMBER });
  return Number(digits);
}

/** Dice end at a space, unless it is inside brackets or beside an operator: `+7 1d8 + 4` is two expressions. */
function lengthOfExpression(rest: string): number {
  const text = rest.slice(0, words.TOUCHING_FLAG.exec(rest)?.index);
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    depth += Number(character === "(") - Number(character === ")");
    if (depth < 0) return at;
    if (character !== " " || depth > 0 || /[-+*/] *$/.test(text.slice(0, at))) continue;
    if (!/^ +(?:[*/]|(?:kh|kl|ro)[<=>]*\d)/.test(text.slice(at))) return at;
  }
  return text.length;
}

function takeExpression(reading: Reading): Addend[] {
  const { text, at, options, quoted } = reading;
  const typed = text.slice(at, at + lengthOfExpression(reading.ahead)).trimEnd();
  const leading = parseLeading(typed, options);
  const notation = leading.notation ?? parse(typed, options);
  if (notation.root.kind === "compare") throw refusal(d20Refusals.unreadable, { typed: quoted });
  reading.nodes += countNodes(notation.root);
  if (reading.nodes > MOST_NODES) throw refusal(d20Refusals.tooManyTerms);
  reading.at += notation.source.length;
  return addendsOf(notation, options);
}

function takeDamage(reading: Reading): true {
  reading.request.damage.push(...takeExpression(reading));
  reading.inDamage = true;
  return true;
}

function savedRollAhead({ ahead, card }: Reading): string | undefined {
  const name = /^[\p{L}\d_]+/u.exec(ahead.slice(0, Math.min(LONGEST_ROLL_NAME, lengthOfExpression(ahead))))?.[0];
  return name === undefined ? undefined : savedRollName(card, name);
}

/** Dice add to a weapon's damage. A weapon takes its place, or `.atk sword -d sword_2h` would strike twice with one roll. */
function takeMoreDamage(reading: Reading): true {
  const { request, card } = reading;
  const saved = request.weapon === undefined ? undefined : savedRollAhead(reading);
  if (saved !== undefined && (saved === request.weapon || card.attacks?.has(saved))) request.damage.length = 0;
  return takeDamage(reading);
}

function takeBonus(reading: Reading): true {
  reading.request.extras.push(...takeExpression(reading));
  reading.inDamage = false;
  return true;
}

function takeSigned(reading: Reading): true {
  const { quoted } = reading;
  const option = reading.peek(words.OPTION)?.[1];
  if (option !== undefined && reading.options.names?.(option) === undefined) {
    throw refusal(d20Refusals.unknownOption, { typed: quoted });
  }
  if (reading.inDamage) return takeDamage(reading);
  if (reading.request.damage.length > 0) throw refusal(d20Refusals.bonusOrDamage, { typed: quoted });
  const before = reading.request.extras.length;
  takeBonus(reading);
  if (reading.request.extras.slice(before).some((addend) => countDice([addend]) === 0))
    reading.request.hasTypedBonus = true;
  return true;
}

function takeDamageFaced(reading: Reading): boolean {
  const { request } = reading;
  if (request.kind === "attack" || request.kind === "check" || request.damageTaken !== undefined) return false;
  const found = reading.take(words.DAMAGE_FACED);
  if (found !== undefined) request.damageTaken = withinRange(found[1] ?? found[2] ?? "");
  return found !== undefined;
}

/** A number with no sign could be a bonus, a DC or damage, so it counts only where it can be nothing else. */
function takeBareNumber(reading: Reading, digits: string): boolean {
  const { request } = reading;
  if (request.kind === "concentration" && request.damageTaken === undefined) {
    // `22+5` could be all damage, or damage and a bonus.
    if (/^\d+[-+]\d+(?![\dd])/.test(reading.ahead)) throw refusal(d20Refusals.needsDamageTaken);
    reading.at += digits.length;
    reading.take(words.DAMAGE_UNIT);
    request.damageTaken = withinRange(digits);
    return true;
  }
  if (reading.words.length > 0) return false;
  const attack = request.kind === "attack";
  const aimed = request.ability !== undefined || request.style !== undefined || request.extras.length > 0;
  const withDice = /^[-+*\d]*d\d/.test(reading.ahead);
  if (attack && aimed && request.damage.length === 0 && (withDice || request.target !== undefined)) {
    return takeDamage(reading);
  }
  const number = reading.quoted.slice(0, digits.length);
  throw refusal(attack ? d20Refusals.bonusOrAc : d20Refusals.bonusOrDc, { number });
}

function takeOwnDie(reading: Reading): boolean {
  const found = reading.take(words.OWN_DIE);
  if (found?.[1] !== undefined) reading.request[found[1] === "h" ? "advantage" : "disadvantage"] = true;
  return found !== undefined;
}

/** A bonus, damage, or the damage that a save is about. */
export function readNumbers(reading: Reading): boolean {
  const { request, quoted } = reading;
  const attack = request.kind === "attack";
  if (reading.take(words.BONUS_OPTION)) return takeBonus(reading);
  if (attack && reading.take(words.DAMAGE_OPTION)) return takeMoreDamage(reading);
  if (takeDamageFaced(reading)) return true;
  if (reading.peek(words.SIGNED)) return takeSigned(reading);
  // `.check d20+5` writes out the die that is rolled anyway. Later in an attack, a d20 is damage.
  const opening = request.extras.length + request.damage.length === 0 && request.target === undefined;
  if ((!attack || (opening && (request.ability ?? request.style) === undefined)) && takeOwnDie(reading)) return true;
  if (reading.peek(words.DICE)) {
    if (attack) return takeDamage(reading);
    throw request.kind === "concentration"
      ? refusal(d20Refusals.needsDamageTaken)
      : refusal(d20Refusals.bareDice, { dice: quoted });
  }
  const number = reading.peek(words.NUMBER);
  return number !== undefined && takeBareNumber(reading, number[0]);
}

/** A saved roll with no sign is an attack's damage, or else a bonus. */
export function readSavedRoll(reading: Reading): boolean {
  const { request, card, quoted } = reading;
  const attack = request.kind === "attack";
  if (card.rolls.size === 0 || !(attack || hasSubject(request))) return false;
  if (reading.words.length > 0 && (!attack || request.damage.length > 0)) return false;
  const saved = savedRollAhead(reading);
  if (saved === undefined) return false;
  if (request.damage.length > 0) throw refusal(d20Refusals.bonusOrDamage, { typed: quoted });
  if (attack) request.weapon = saved;
  return attack ? takeDamage(reading) : takeBonus(reading);
}
