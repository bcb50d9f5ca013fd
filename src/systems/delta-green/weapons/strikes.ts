import type { Dice } from "../../../dice/dice.ts";
import { type Bonus, type Formula, type Part, rollParts, totalOf } from "../../../features/weapons/index.ts";

export interface Strikes {
  readonly uses: number;
  /** How many of the uses are critical. They come last. */
  readonly criticals: number;
  readonly armour: number;
  readonly piercing: number;
}

export interface Wound {
  readonly critical: boolean;
  /** After doubling and armour, and possibly below 0. */
  readonly net: number;
  readonly damage: number;
}

export interface DamageRoll extends Wound {
  readonly parts: readonly Part[];
}

/** Its damage is the fallback, worked out even on a kill: some things cannot be killed outright. */
export interface LethalityRoll extends Wound {
  readonly roll: number;
  readonly rating: number;
  readonly kills: boolean;
  /** The tens and the units, with 0 read as 10. */
  readonly digits: readonly [number, number];
}

export function armourLeft({ armour, piercing }: Strikes): number {
  return Math.max(0, armour - piercing);
}

function woundOf(rolled: number, critical: boolean, strikes: Strikes): Wound {
  const net = rolled * (critical ? 2 : 1) - armourLeft(strikes);
  return { critical, net, damage: Math.max(0, net) };
}

function criticalsOf({ uses, criticals }: Strikes): boolean[] {
  return Array.from({ length: uses }, (_, use) => use >= uses - criticals);
}

export function rollDamage(formula: Formula, bonus: Bonus | undefined, strikes: Strikes, dice: Dice): DamageRoll[] {
  return criticalsOf(strikes).map((critical) => {
    const parts = rollParts(formula, bonus, dice);
    return { parts, ...woundOf(totalOf(parts), critical, strikes) };
  });
}

export function rollLethality(lethality: number, strikes: Strikes, dice: Dice): LethalityRoll[] {
  return criticalsOf(strikes).map((critical) => {
    const roll = dice.roll(100);
    const rating = critical ? lethality * 2 : lethality;
    const digits = [Math.floor(roll / 10) || 10, roll % 10 || 10] as const;
    return { roll, rating, kills: roll <= rating, digits, ...woundOf(digits[0] + digits[1], critical, strikes) };
  });
}
