import type { HouseRule } from "./house-rule.ts";
import { isSuccess, type Level, rankOf } from "./judge.ts";

export interface Contender {
  readonly roll: number;
  readonly skill: number;
  readonly level: Level;
}

export interface Decision {
  /** 0 for the first side, 1 for the second. */
  readonly winner: 0 | 1 | undefined;
  /** The last thing that was compared. */
  readonly by: "level" | "skill" | "roll";
}

function higher(first: number, second: number, by: Decision["by"]): Decision {
  return { winner: first === second ? undefined : first > second ? 0 : 1, by };
}

/** The higher level wins, then the higher skill. Under Delta Green only a success can win, and the higher roll does. */
export function decide(first: Contender, second: Contender, rule: HouseRule): Decision {
  if (rule === "DG" && !isSuccess(first.level) && !isSuccess(second.level)) return { winner: undefined, by: "level" };
  if (first.level !== second.level) return higher(rankOf(first.level), rankOf(second.level), "level");
  return rule === "DG" ? higher(first.roll, second.roll, "roll") : higher(first.skill, second.skill, "skill");
}

/** A blow in melee. The other side dodges it or fights back. */
export interface Melee {
  readonly attacker: 0 | 1;
  readonly defence: "dodge" | "fightBack";
}

/** Nobody is hit if both fail. Equal levels go to a dodger, and to the attacker against fighting back. */
export function decideMelee(first: Contender, second: Contender, { attacker, defence }: Melee): Decision {
  if (!isSuccess(first.level) && !isSuccess(second.level)) return { winner: undefined, by: "level" };
  const defender = attacker === 0 ? 1 : 0;
  const { winner } = higher(rankOf(first.level), rankOf(second.level), "level");
  return { winner: winner ?? (defence === "dodge" ? defender : attacker), by: "level" };
}
