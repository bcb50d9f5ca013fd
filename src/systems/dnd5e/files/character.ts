import { clamp } from "es-toolkit/math";
import type { Proficiency } from "../../../cards/card.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { phrase } from "../../../core/messages/voice.ts";
import { signed } from "../../../text/signed.ts";
import { D20_KEYS, saveExtraName } from "../card/bonuses.ts";
import { HIT_DICE, type Pact, type Pool, SLOTS, withPact, withPools } from "../card/pools.ts";
import { DAMAGE_TYPES } from "../card/terms.ts";
import { ABILITIES, type Ability, isAbility, modifierOf, SKILL_ABILITIES, type Skill } from "../rules/abilities.ts";
import { DECIDING_SAVES } from "../rules/hit-points.ts";
import { characterFileText as text } from "./messages.ts";

export const UNARMOURED = 10;

/** These are in the order of `ABILITIES`. Foundry's keys are their first three letters, and D&D Beyond counts them from 1. */
export const ABILITY_WORDS = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;

/** The ability that an English word or its abbreviation names. */
export function abilityCalled(word: string): Ability | undefined {
  return ABILITIES[ABILITY_WORDS.findIndex((each) => each === word || each.slice(0, 3) === word)];
}

export function total(numbers: readonly (number | undefined)[]): number {
  return numbers.reduce((sum: number, number = 0) => sum + number, 0);
}

export function shareOf(multiple: number): Proficiency | 0 {
  return ([2, 1, 0.5] as const).find((share) => multiple >= share) ?? 0;
}

/** A skill or a save, as its source shows it. */
export interface Bonus {
  readonly name: Skill | Ability;
  readonly share: Proficiency | 0;
  readonly total: number;
}

/** The card keeps the proficiency, and as an extra whatever else it takes to reach the source's total. */
export function writeBonuses(transfer: Transfer, bonuses: readonly Bonus[], proficiency: number): void {
  const { values } = transfer.card;
  for (const { name, share, total: shown } of bonuses) {
    const score = values.get(isAbility(name) ? name : SKILL_ABILITIES[name]) ?? 0;
    const extra = shown - modifierOf(score) - Math.floor(share * proficiency);
    if (share !== 0) transfer.entries.push({ kind: "train", name, share });
    if (extra !== 0) transfer.set(isAbility(name) ? saveExtraName(name) : name, extra);
  }
}

/** Initiative that is only the DEX modifier is not stored, so that it follows the score. */
export function writeInitiative(transfer: Transfer, bonus: number | undefined): void {
  if (bonus !== modifierOf(transfer.card.values.get("敏捷") ?? 0)) transfer.set(D20_KEYS.initiative, bonus);
}

interface Health {
  readonly hp: number;
  readonly max: number;
  readonly temporary: number | undefined;
  readonly successes: number | undefined;
  readonly failures: number | undefined;
}

export function writeHealth(transfer: Transfer, { hp, max, temporary, ...saves }: Health): void {
  transfer.set(D20_KEYS.maxHp, max);
  transfer.set(D20_KEYS.hp, Math.max(0, Math.min(hp, max)));
  transfer.set(D20_KEYS.temporaryHp, temporary || undefined);
  if (hp > max) transfer.warnings.push(phrase(text.overMaximum, { hp, most: max }));
  const [successes = 0, failures = 0] = [saves.successes, saves.failures].map((count = 0) =>
    clamp(Math.trunc(count), 0, DECIDING_SAVES),
  );
  if (hp <= 0 && successes + failures > 0)
    transfer.entries.push({ kind: "state", state: { deathSaves: { successes, failures } } });
}

export type Progression = "full" | "half" | "third" | "artificer" | "pact" | "none";

export interface CharacterClass {
  readonly name: string;
  readonly level: number;
  readonly hitDie: number | undefined;
  readonly hitDiceUsed: number;
  readonly progression: Progression;
}

function writePools(transfer: Transfer, kind: typeof SLOTS, pools: readonly Pool[], pact?: Pact): void {
  const { card } = transfer;
  for (const [name, value] of withPact(withPools(card, kind, pools), pact).values)
    if (!card.values.has(name)) transfer.set(name, value);
}

export function writeClasses(transfer: Transfer, classes: readonly CharacterClass[]): void {
  transfer.set(D20_KEYS.level, total(classes.map(({ level }) => level)) || undefined);
  transfer.note("职业", classes.map(({ name, level }) => `${name} ${level}`).join(" / "));
  const dice = [...HIT_DICE.keys()].map((size) => {
    const own = classes.filter(({ hitDie }) => hitDie === size);
    const max = total(own.map(({ level }) => level));
    return { size, max, left: Math.max(0, max - total(own.map(({ hitDiceUsed }) => hitDiceUsed))) };
  });
  writePools(
    transfer,
    HIT_DICE,
    dice.filter(({ max }) => max > 0),
  );
}

/** For each level of slot, the caster levels at which one more is gained. */
// biome-ignore format: a table reads best in rows
const SLOTS_GAINED = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];
const PACT_SLOTS_GAINED = [1, 2, 11, 17];
const HIGHEST_PACT_LEVEL = 5;
const DIVISORS = { full: 1, half: 2, artificer: 2, third: 3 } as const;

/** A class that casts alone rounds its share up once it casts at all. Several classes round theirs down. */
function casterLevel(classes: readonly CharacterClass[]): number {
  const casters = classes.flatMap(({ level, progression }) => {
    if (progression === "pact" || progression === "none") return [];
    const share = level / DIVISORS[progression];
    return progression === "artificer" ? Math.ceil(share) : share < 1 ? [] : share;
  });
  return total(casters.map(casters.length === 1 ? Math.ceil : Math.floor));
}

/** What a file says of one level of slots, or of the pact slots, given the maximum that the classes have. */
export type SlotState = (level: number | "pact", max: number) => { readonly max: number; readonly left: number };

export function writeSlots(transfer: Transfer, classes: readonly CharacterClass[], stateOf: SlotState): void {
  const reached = (levels: readonly number[], level: number): number => levels.filter((at) => at <= level).length;
  const warlock = total(classes.map(({ level, progression }) => (progression === "pact" ? level : 0)));
  const pact = stateOf("pact", reached(PACT_SLOTS_GAINED, warlock));
  const pactLevel = Math.min(HIGHEST_PACT_LEVEL, Math.ceil(warlock / 2));
  const slots = SLOTS_GAINED.map((gained, index) => {
    const level = index + 1;
    const pools = [stateOf(level, reached(gained, casterLevel(classes))), ...(level === pactLevel ? [pact] : [])];
    const left = total(pools.map((pool) => Math.max(0, Math.min(pool.left, pool.max))));
    return { size: level, left, max: total(pools.map(({ max }) => max)) };
  });
  writePools(transfer, SLOTS, slots, { level: pactLevel, count: pact.max });
}

/** A cantrip's dice grow at these levels. */
export function cantripTier(level: number): number {
  return 1 + [5, 11, 17].filter((at) => at <= level).length;
}

const A_TYPE = new RegExp(`^(?:${DAMAGE_TYPES})$`);

export function isDamageType(word: string): boolean {
  return A_TYPE.test(word);
}

/** Damage of one type, as notation. `dice` may be empty. */
export function damagePart(dice: string, flat: number, type: string): string {
  const amount = dice === "" ? String(Math.max(0, flat)) : dice + (flat === 0 ? "" : signed(flat));
  return isDamageType(type.toLowerCase()) ? `${amount}[${type.toLowerCase()}]` : amount;
}

/** The saved roll for a versatile weapon in both hands. A remark in brackets would be cut from its name. */
export function twoHanded(name: string): string {
  return `${name} 2h`;
}

/** A challenge rating as books print it. */
export function ratingText(rating: number | undefined): string {
  if (rating === undefined) return "";
  return rating > 0 && rating < 1 ? `1/${Math.round(1 / rating)}` : String(rating);
}
