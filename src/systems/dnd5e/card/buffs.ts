import type { Card } from "../../../cards/card.ts";
import { displayName, findTerm } from "../../../cards/vocabulary.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { nameKey } from "../../../text/fold.ts";
import { isAbility, isSkill } from "../rules/abilities.ts";
import { characterCardText as text } from "./messages.ts";
import { D20_NAMES } from "./terms.ts";

/** The names under which a buff goes on every roll of one kind. */
export const ROLL_BUFFS = { check: "检定", save: "豁免", attack: "攻击", damage: "伤害" } as const;

type RollBuff = keyof typeof ROLL_BUFFS;

const ROLL_WORDS: Readonly<Record<RollBuff, RegExp>> = {
  check: /^(?:checks?|检定)$/,
  save: /^(?:saves?|savingthrows?|豁免)$/,
  attack: /^(?:attacks?|atk|攻击|命中)$/,
  damage: /^(?:damage|dmg|伤害)$/,
};
const KINDS = Object.keys(ROLL_BUFFS) as RollBuff[];

export const ARMOUR_CLASS = "护甲等级";
const NUMBER = /^[-+]\d{1,2}$/;
const NUMBERS_AND_DICE = /^(?:[-+](?:[1-9]?d[1-9]\d?|\d{1,2})){1,4}$/;

/** The name under which a buff is kept. Undefined for what takes none. */
export function buffName(typed: string): string | undefined {
  const kind = KINDS.find((each) => ROLL_WORDS[each].test(nameKey(typed)));
  if (kind !== undefined) return ROLL_BUFFS[kind];
  const name = findTerm(D20_NAMES, typed)?.name ?? "";
  return isAbility(name) || isSkill(name) || name === ARMOUR_CLASS || name === "先攻" ? name : undefined;
}

/** Dice on a skill or a kind of roll are rolled anew each time. A score or an armour class has to be one number. */
export function keepsDice(name: string): boolean {
  return isSkill(name) || KINDS.some((kind) => ROLL_BUFFS[kind] === name);
}

export function isBuff(name: string, notation: string): boolean {
  return buffName(name) === name && (keepsDice(name) ? NUMBERS_AND_DICE : NUMBER).test(notation);
}

/** 0 if the buff has dice in it, since only a roll can add those. */
export function buffOn({ buffs }: Card, name: string): number {
  const notation = buffs?.get(name) ?? "";
  return NUMBER.test(notation) ? Number(notation) : 0;
}

/** A stored value with its buff added. */
export function buffed(card: Card, name: string): number | undefined {
  const value = card.values.get(name);
  return value === undefined ? undefined : value + buffOn(card, name);
}

export function buffLabel(name: string, voice: Voice): string {
  const kind = KINDS.find((each) => ROLL_BUFFS[each] === name);
  return kind === undefined ? displayName(D20_NAMES, name, voice) : voice.say(text.rollBuffs[kind]);
}

/** A line that lists the buffs under these names, or all of them. Undefined if there is none. */
export function showBuffs({ buffs }: Card, voice: Voice, names?: readonly string[]): string | undefined {
  const shown = [...(buffs ?? [])]
    .filter(([name]) => names === undefined || names.includes(name))
    .map(([name, notation]) => `${buffLabel(name, voice)} ${notation}`);
  return shown.length === 0 ? undefined : voice.say(text.buffs, { buffs: shown });
}
