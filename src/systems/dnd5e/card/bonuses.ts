import { sumBy } from "es-toolkit/math";
import type { Card, Proficiency } from "../../../cards/card.ts";
import {
  type Ability,
  AVERAGE_SCORE,
  isAbility,
  isSkill,
  modifierOf,
  proficiencyAt,
  SKILL_ABILITIES,
  type Skill,
} from "../rules/abilities.ts";
import { type Health, NO_SAVES } from "../rules/hit-points.ts";
import { buffed, buffOn } from "./buffs.ts";

/** The names under which a D&D card keeps what is neither an ability nor a skill. */
export const D20_KEYS = {
  level: "等级",
  proficiency: "熟练",
  /** The whole bonus, which stands in place of the DEX modifier. */
  initiative: "先攻",
  hp: "生命值",
  maxHp: "生命值上限",
  temporaryHp: "临时生命",
  inspiration: "激励",
  unproficientArmour: "非熟练护甲",
} as const;

/** One term of a bonus. It is `assumed` if the card lacks what it comes from. */
export type BonusPart = {
  readonly value: number;
  readonly assumed: boolean;
  /** The name of the buff that is in it. */
  readonly buff?: string;
} & (
  | { readonly kind: "ability"; readonly ability: Ability }
  | { readonly kind: "proficiency" | "expertise" | "halfProficiency" | "extra" | "buff" | "attack" }
);

const PASSIVE_BASE = 10;
export const SPELL_DC_BASE = 8;

export function totalOf(parts: readonly BonusPart[]): number {
  return sumBy(parts, ({ value }) => value);
}

export function isTraining(kind: BonusPart["kind"]): boolean {
  return kind === "proficiency" || kind === "expertise" || kind === "halfProficiency";
}

export function buffsIn(parts: readonly BonusPart[]): string[] {
  return parts.flatMap(({ buff }) => buff ?? []);
}

export function abilityPart(card: Card, ability: Ability): BonusPart {
  const score = buffed(card, ability);
  const part = {
    kind: "ability",
    ability,
    value: modifierOf(score ?? AVERAGE_SCORE),
    assumed: score === undefined,
  } as const;
  return score === card.values.get(ability) ? part : { ...part, buff: ability };
}

function proficiencyPart(card: Card): BonusPart {
  const set = card.values.get(D20_KEYS.proficiency);
  const level = card.values.get(D20_KEYS.level);
  return { kind: "proficiency", value: set ?? proficiencyAt(level ?? 1), assumed: (set ?? level) === undefined };
}

function trainingParts(card: Card, share: Proficiency | undefined): BonusPart[] {
  if (share === undefined) return [];
  const { value, assumed } = proficiencyPart(card);
  if (share === 0.5) return [{ kind: "halfProficiency", value: Math.floor(value / 2), assumed }];
  const once: BonusPart = { kind: "proficiency", value, assumed };
  return share === 1 ? [once] : [once, { kind: "expertise", value, assumed }];
}

/** A D&D skill, or a tool marked as proficient. The number that the card keeps for it is only an extra. */
export function hasWorkedBonus({ game, proficiencies }: Card, name: string): boolean {
  return game === "dnd" && (isSkill(name) || (proficiencies.has(name) && !isAbility(name)));
}

/**
 * An ability check, or a skill check, which may be made with an ability other than the skill's own. A tool has
 * no ability but the one given. Proficiency marked on an ability belongs to its save, and adds nothing here.
 */
export function checkParts(card: Card, name: string, ability?: Ability): BonusPart[] {
  if (isAbility(name)) return [abilityPart(card, name)];
  const extra: BonusPart = { kind: "extra", value: card.values.get(name) ?? 0, assumed: false };
  if (!hasWorkedBonus(card, name)) return [extra];
  const buff: BonusPart = { kind: "buff", value: buffOn(card, name), assumed: false, buff: name };
  const used = ability ?? (isSkill(name) ? SKILL_ABILITIES[name] : undefined);
  return [
    ...(used === undefined ? [] : [abilityPart(card, used)]),
    ...trainingParts(card, card.proficiencies.get(name)),
    ...[extra, buff].filter(({ value }) => value !== 0),
  ];
}

export const SAVE_EXTRA = "豁免额外";

export function saveExtraName(ability: Ability): string {
  return ability + SAVE_EXTRA;
}

export function saveParts(card: Card, ability: Ability): BonusPart[] {
  const extra: BonusPart = { kind: "extra", value: card.values.get(saveExtraName(ability)) ?? 0, assumed: false };
  const training = trainingParts(card, card.proficiencies.get(ability));
  return [abilityPart(card, ability), ...training, ...(extra.value === 0 ? [] : [extra])];
}

export function attackParts(card: Card, ability: Ability): BonusPart[] {
  return [abilityPart(card, ability), proficiencyPart(card)];
}

export function passiveScore(card: Card, skill: Skill): number {
  return PASSIVE_BASE + totalOf(checkParts(card, skill));
}

export function castingAbility({ casting }: Card): Ability | undefined {
  return casting !== undefined && isAbility(casting) ? casting : undefined;
}

export function spellSaveDc(card: Card, ability: Ability): number {
  return SPELL_DC_BASE + totalOf(attackParts(card, ability));
}

/** A card with only a maximum is unhurt. Undefined if it has neither. */
export function healthOf({ values, deathSaves }: Card): Health | undefined {
  const max = values.get(D20_KEYS.maxHp);
  const hp = values.get(D20_KEYS.hp) ?? max;
  if (hp === undefined) return undefined;
  return { hp, max, temporary: values.get(D20_KEYS.temporaryHp) ?? 0, saves: deathSaves ?? NO_SAVES };
}

export function withHealth(card: Card, { hp, temporary, saves }: Health): Card {
  const values = new Map(card.values).set(D20_KEYS.hp, hp);
  if (temporary > 0) values.set(D20_KEYS.temporaryHp, temporary);
  else values.delete(D20_KEYS.temporaryHp);
  return { ...card, values, deathSaves: saves.successes + saves.failures > 0 ? saves : undefined };
}
