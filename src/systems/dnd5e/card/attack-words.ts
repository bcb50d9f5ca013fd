import type { Attack } from "../../../cards/card.ts";
import type { Source } from "../../../cards/string/source.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import { D20_NAMES } from "./terms.ts";

/** Stored in place of an ability, for an attack that takes the better of STR and DEX. */
export const FINESSE = "灵巧";

export const ABILITY_WORDS =
  "力量|敏捷|体质|智力|感知|魅力|strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha";

/** It counts only if dice follow, so `&bonus=+2 dex14` and `&rapier=dex+1d8` stay plain saved rolls. */
const MEANS = new RegExp(
  String.raw`(?:(spell|法术) ?)?(?:(finesse|灵巧|${ABILITY_WORDS}) ?)?(?:([-+]\d{1,2})[ ,])? {0,2}(?=\(?\d{0,3}d\d)`,
  "y",
);

/** What stands before the damage in `&axe=+5 1d12+3`, `&axe=str+1 1d12` and `&firebolt=spell 2d10`. */
export function readAttack(source: Source, at: number): { attack: Attack; end: number } | undefined {
  const [whole = "", spell, word, bonus] = source.match(MEANS, at) ?? [];
  if ((spell ?? word ?? bonus) === undefined) return undefined;
  const ability = word && (findTerm(D20_NAMES, word)?.name ?? FINESSE);
  const attack = {
    spell: spell === undefined ? undefined : true,
    ability,
    bonus: bonus ? Number(bonus) + 0 : undefined,
  };
  return { attack, end: at + whole.length };
}
