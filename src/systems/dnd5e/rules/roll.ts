import { applyOperator } from "../../../dice/arithmetic.ts";
import type { Dice } from "../../../dice/dice.ts";
import { type Addend, doubleDice, type RolledAddend, rollAddends } from "./addends.ts";
import type { Attempt } from "./chance.ts";
import { D20_SIDES, type Edge, judge, type Verdict } from "./judge.ts";

export interface D20Roll {
  readonly edge: Edge;
  /** One d20, or two with an edge. */
  readonly faces: readonly number[];
  /** The face that counts, once advantage has chosen. */
  readonly face: number;
  readonly extras: readonly RolledAddend[];
  readonly total: number;
  readonly verdict: Verdict | undefined;
}

export interface DamageRoll {
  readonly critical: boolean;
  readonly addends: readonly RolledAddend[];
  /** Penalties can take it below 0. */
  readonly sum: number;
  readonly total: number;
}

function addUp(start: number, addends: readonly RolledAddend[]): number {
  return addends.reduce((sum, { value }) => applyOperator("+", sum, value), start);
}

export function rollD20(attempt: Attempt, edge: Edge, dice: Dice): D20Roll {
  const faces = dice.rollMany(edge === "plain" ? 1 : 2, D20_SIDES);
  const face = edge === "disadvantage" ? Math.min(...faces) : Math.max(...faces);
  const extras = rollAddends(attempt.extras, dice);
  const total = addUp(face + attempt.modifier, extras);
  return { edge, faces, face, extras, total, verdict: judge(face, total, attempt) };
}

export function rollDamage(damage: readonly Addend[], modifier: number, critical: boolean, dice: Dice): DamageRoll {
  const addends = rollAddends(critical ? doubleDice(damage) : damage, dice);
  const sum = addUp(modifier, addends);
  return { critical, addends, sum, total: Math.max(0, sum) };
}
