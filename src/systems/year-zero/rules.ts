import { sum } from "es-toolkit/math";
import type { Dice } from "../../dice/dice.ts";
import { binomial, countOf, type OutcomeChance, type Played } from "../outcomes/index.ts";

export const SIDES = 6;
/** The pools are rolled in this order. */
export const POOLS = ["base", "skill", "gear", "stress"] as const;

export type Pool = (typeof POOLS)[number];
export type Outcome = "success" | "failure";

export interface Plan {
  readonly base: number;
  /** Negative skill dice take their 6s off. */
  readonly skill: number;
  readonly gear: number;
  /** Present, even as 0, only under Alien's rules. */
  readonly stress?: number;
  readonly needed: number;
}

export type Faces = Readonly<Record<Pool, readonly number[]>>;

export interface Roll {
  readonly faces: Faces;
  readonly total: number;
  readonly outcome?: Outcome;
}

export function sizeOf(plan: Plan): number {
  return sum(POOLS.map((pool) => Math.abs(plan[pool] ?? 0)));
}

function eachPool(facesOf: (pool: Pool) => readonly number[]): Faces {
  return { base: facesOf("base"), skill: facesOf("skill"), gear: facesOf("gear"), stress: facesOf("stress") };
}

function judge(plan: Plan, faces: Faces): Roll {
  const total = Math.max(0, sum(POOLS.map((pool) => Math.sign(plan[pool] ?? 0) * countOf(faces[pool], SIDES))));
  return { faces, total, outcome: total >= plan.needed ? "success" : "failure" };
}

export function roll(plan: Plan, dice: Dice): Roll {
  return judge(
    plan,
    eachPool((pool) => dice.rollMany(Math.abs(plan[pool] ?? 0), SIDES)),
  );
}

/** A 1 on a base or gear die is a bane, which stays. Alien has no banes. */
function staysOnPush(face: number, pool: Pool, { stress }: Plan): boolean {
  return face === SIDES || (face === 1 && pool !== "skill" && stress === undefined);
}

export function panics({ faces }: Roll): boolean {
  return faces.stress.includes(1);
}

export function hasDiceToPush({ plan, roll }: Played<Plan, Roll>): boolean {
  return (
    plan.stress !== undefined || POOLS.some((pool) => roll.faces[pool].some((face) => !staysOnPush(face, pool, plan)))
  );
}

export function push({ plan: before, roll: { faces } }: Played<Plan, Roll>, dice: Dice): Played<Plan, Roll> {
  const plan = before.stress === undefined ? before : { ...before, stress: before.stress + 1 };
  const pushed = eachPool((pool) => [
    ...faces[pool].map((face) => (staysOnPush(face, pool, plan) ? face : dice.roll(SIDES))),
    ...(pool === "stress" && plan.stress !== undefined ? [dice.roll(SIDES)] : []),
  ]);
  return { plan, roll: judge(plan, pushed) };
}

export function odds(plan: Plan): OutcomeChance<Outcome>[] {
  const against = Math.max(0, -plan.skill);
  const sixes = binomial(sizeOf(plan) - against, 1 / SIDES);
  return binomial(against, 1 / SIDES).flatMap((chance, lost): OutcomeChance<Outcome>[] => [
    { outcome: "success", chance: chance * sum(sixes.slice(plan.needed + lost)) },
    { outcome: "failure", chance: chance * sum(sixes.slice(0, plan.needed + lost)) },
  ]);
}

/** The chance of one success when a failure is pushed. Undefined where stress or negative dice make that another question. */
export function chanceWithPush({ base, skill, gear, stress, needed }: Plan): number | undefined {
  if (stress !== undefined || skill < 0 || needed > 1) return undefined;
  const bane = 1 / SIDES;
  const miss = (SIDES - 1) / SIDES;
  return Math.min(1 - Number.EPSILON, 1 - (bane + (miss - bane) * miss) ** (base + gear) * (miss * miss) ** skill);
}
