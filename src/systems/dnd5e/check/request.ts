import { findTerm } from "../../../cards/vocabulary.ts";
import { characterCard } from "../card/rules.ts";
import { type Ability, isAbility } from "../rules/abilities.ts";
import { type Addend, countDice } from "../rules/addends.ts";

export const MOST_ROUNDS = 25;

export type RollKind = "check" | "save" | "concentration" | "attack" | "death";

/** A d20 roll as it was asked for, before the card's bonuses are looked up. */
export interface Request {
  kind: RollKind;
  rounds: number;
  ability: Ability | undefined;
  /** A skill, or a name of the card's own. */
  skill: string | undefined;
  /** An attack that leaves the choice of ability to the card. */
  style: "spell" | "finesse" | undefined;
  advantage: boolean;
  disadvantage: boolean;
  unproficient: boolean;
  /** Any hit is a critical hit. */
  critical: boolean;
  target: number | undefined;
  /** The name of the saved roll that is an attack's damage. A plan keeps it only if the card remembers the attack. */
  weapon?: string;
  /** The bonus that the card remembers for that attack. It is all of the bonus, or else goes on top of an ability's. */
  saved?: { readonly bonus: number; readonly isWhole: boolean };
  /** A number was given with its sign alone. After `-b`, one is only added. */
  hasTypedBonus?: boolean;
  /** That number took the place of what the card remembers. */
  setAside?: boolean;
  /** The damage that a concentration save follows, or that another save halves. */
  damageTaken: number | undefined;
  extras: Addend[];
  damage: Addend[];
  reason: string;
}

export function blankRequest(kind: RollKind): Request {
  return {
    kind,
    rounds: 1,
    ability: undefined,
    skill: undefined,
    style: undefined,
    advantage: false,
    disadvantage: false,
    unproficient: false,
    critical: false,
    target: undefined,
    damageTaken: undefined,
    extras: [],
    damage: [],
    reason: "",
  };
}

/** Whether it names something to roll, and not only numbers. */
export function hasSubject({ kind, ability, skill, style }: Request): boolean {
  return kind === "concentration" || kind === "death" || (ability ?? skill ?? style) !== undefined;
}

/** Extra dice go on top of a bonus, but a plain number can be all of it. */
export function hasOwnBonus({ extras }: Request): boolean {
  return extras.some((addend) => countDice([addend]) === 0);
}

/** Those that the damage adds by name, as `1d8+str` does. */
export function abilitiesInDamage({ damage }: Request): Ability[] {
  const names = damage.map(
    ({ node }) => (node.kind === "group" && findTerm(characterCard, node.name ?? "")?.name) || "",
  );
  return names.filter(isAbility);
}
