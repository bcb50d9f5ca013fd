import { type Refusal, refusal } from "../../../core/refusal.ts";
import { languageOf } from "../../../core/spelling.ts";
import { fold } from "../../../text/fold.ts";
import { nearNames } from "../../../text/near-names.ts";
import { hasWorkedBonus } from "../card/bonuses.ts";
import { ABILITIES, isAbility } from "../rules/abilities.ts";
import { nameIn } from "../sheet.ts";
import { d20Refusals } from "./messages.ts";
import { abbreviatedName, checkNames, findName } from "./names.ts";
import type { Reading } from "./reading.ts";
import { hasSubject } from "./request.ts";
import * as words from "./words.ts";

const MOST_OFFERED = 4;
/** What may follow a second name. Anything else makes it the start of a reason, as in `力量 威吓守卫`. */
const AFTER_SECOND_NAME = /^(?:$|[-+),"]|检定|[优劣]势|[da]c\d| +(?:$|[^a-z]|(?:adv|dis|[da]c|check|with|vs)))/;

function readKind(reading: Reading): boolean {
  const { request } = reading;
  if (request.kind === "check" && request.skill === undefined && reading.peek(words.ATTACK)) request.kind = "attack";
  if (request.kind === "attack") {
    if (request.style !== undefined) return false;
    if (reading.take(words.SPELL)) request.style = "spell";
    else if (request.ability === undefined && reading.take(words.FINESSE)) request.style = "finesse";
    return request.style !== undefined;
  }
  if (request.skill === undefined && reading.take(words.SAVE)) {
    if (request.kind === "check") request.kind = "save";
    return true;
  }
  const byConstitution = request.kind === "save" && request.ability === "体质";
  if ((byConstitution || !hasSubject(request)) && reading.take(words.CONCENTRATION)) request.kind = "concentration";
  else if (!hasSubject(request) && reading.take(words.DEATH)) request.kind = "death";
  else return false;
  return true;
}

function readName(reading: Reading): boolean {
  const { request } = reading;
  const first = !hasSubject(request);
  if (!first && request.kind !== "check" && request.style !== "spell") return false;
  const opened = Number(reading.ahead.startsWith("("));
  const rest = reading.ahead.slice(opened);
  const found = findName(reading.card, rest) ?? (first ? abbreviatedName(rest) : undefined);
  if (found === undefined || !(first || AFTER_SECOND_NAME.test(rest.slice(found.length)))) return false;
  const { name, length } = found;
  // A name of the card's own holds its whole bonus and pairs with nothing, unless it is a tool marked as proficient.
  const pairs = (each: string): boolean => isAbility(each) || hasWorkedBonus(reading.card, each);
  if (!first && !(pairs(name) && pairs(request.skill ?? name))) return false;
  if (isAbility(name) && request.ability === undefined) request.ability = name;
  else if (!isAbility(name) && request.skill === undefined && request.kind === "check") request.skill = name;
  else return false;
  reading.at += opened + length + Number(opened === 1 && rest.charAt(length) === ")");
  return true;
}

/** What is rolled: an ability, a skill, a skill with another ability, or a kind of save or attack. */
export function readSubject(reading: Reading): boolean {
  return readName(reading) || readKind(reading) || reading.take(words.FILLER) !== undefined;
}

function unknownAttack(typed: string, saved: readonly string[]): Refusal {
  const holding = saved.filter((name) => fold(name).includes(fold(typed))).slice(0, MOST_OFFERED);
  const near = holding.length > 0 ? holding : nearNames(typed, saved);
  return near.length > 0
    ? refusal(d20Refusals.nearAttack, { name: typed, near })
    : refusal(d20Refusals.unknownAttack, { name: typed });
}

/** `phrase` is the unknown word with those after it, if it has any. */
export function unknownSubject({ request, card }: Reading, typed: string, phrase: string | undefined): Refusal {
  if (request.kind === "attack") return unknownAttack(typed, [...card.rolls.keys()]);
  const script = languageOf(typed);
  if (request.kind === "save") {
    const near = nearNames(
      typed,
      ABILITIES.map((ability) => nameIn(script, ability)),
    );
    return near.length > 0
      ? refusal(d20Refusals.nearSave, { name: typed, near })
      : refusal(d20Refusals.unknownSave, { name: typed });
  }
  const elsewhere = words.NOT_SKILLS.find(([, pattern]) => pattern.test(fold(typed)))?.[0];
  if (elsewhere !== undefined) return refusal(d20Refusals[elsewhere]);
  const names = checkNames(card, script);
  const near = nearNames(typed, names);
  if (near.length > 0) return refusal(d20Refusals.nearSkill, { name: typed, near });
  const name = phrase ?? typed;
  const nearPhrase = nearNames(name, names);
  return nearPhrase.length > 0
    ? refusal(d20Refusals.nearSkill, { name, near: nearPhrase })
    : refusal(d20Refusals.unknownSkill, { name });
}
