import { sum } from "es-toolkit/math";
import type { Dice } from "../../dice/dice.ts";
import type { OutcomeChance } from "../outcomes/index.ts";

export const TRAIT_DICE = [4, 6, 8, 10, 12];
export const RAISE = 4;
const WILD_DIE = 6;

export type Outcome = "raise" | "success" | "failure" | "critical-failure";

export interface Plan {
  readonly die: number;
  readonly modifier: number;
  readonly target: number;
  readonly wildCard: boolean;
}

export interface Roll {
  readonly trait: readonly number[];
  /** Empty for an Extra. */
  readonly wild: readonly number[];
  readonly total: number;
  readonly outcome: Outcome;
}

function rollWithAces(sides: number, dice: Dice): number[] {
  const faces = [dice.roll(sides)];
  while (faces.at(-1) === sides) {
    const next = dice.rollExtra(sides);
    if (next === undefined) break;
    faces.push(next);
  }
  return faces;
}

export function roll({ die, modifier, target, wildCard }: Plan, dice: Dice): Roll {
  const trait = rollWithAces(die, dice);
  const wild = wildCard ? rollWithAces(WILD_DIE, dice) : [];
  const total = Math.max(sum(trait), sum(wild)) + modifier;
  const byTotal = total >= target + RAISE ? "raise" : total >= target ? "success" : "failure";
  return { trait, wild, total, outcome: trait[0] === 1 && wild[0] === 1 ? "critical-failure" : byTotal };
}

/** The chance that a die with its aces comes to `least` or more. */
function chanceToReach(sides: number, least: number): number {
  const aces = Math.floor((least - 1) / sides);
  return (sides - (least - aces * sides) + 1) / sides ** (aces + 1);
}

export function odds({ die, modifier, target, wildCard }: Plan): OutcomeChance<Outcome>[] {
  const snakeEyes = wildCard ? 1 / (die * WILD_DIE) : 0;
  const reaches = (total: number): number => {
    const least = total - modifier;
    // Only two 1s leave a Wild Card with a sum of 1.
    if (least <= (wildCard ? 2 : 1)) return 1 - snakeEyes;
    const [trait, wild] = [chanceToReach(die, least), wildCard ? chanceToReach(WILD_DIE, least) : 0];
    return trait + wild - trait * wild;
  };
  const [success, raise] = [reaches(target), reaches(target + RAISE)];
  return [
    { outcome: "raise", chance: raise },
    { outcome: "success", chance: success - raise },
    { outcome: "failure", chance: 1 - snakeEyes - success },
    ...(wildCard ? [{ outcome: "critical-failure", chance: snakeEyes } as const] : []),
  ];
}
