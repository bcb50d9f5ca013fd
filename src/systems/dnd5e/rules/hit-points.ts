export interface DeathSaves {
  readonly successes: number;
  readonly failures: number;
}

export interface Health {
  readonly hp: number;
  /** Undefined if the card does not say. Healing then has no cap, and no blow kills outright. */
  readonly max: number | undefined;
  readonly temporary: number;
  readonly saves: DeathSaves;
}

export type Condition = "conscious" | "dying" | "stable" | "dead";

export const NO_SAVES: DeathSaves = { successes: 0, failures: 0 };

/** Three successes make a character stable, and three failures dead. */
export const DECIDING_SAVES = 3;
export const DEATH_SAVE_DC = 10;

export function conditionOf({ hp, saves }: Health): Condition {
  if (hp > 0) return "conscious";
  if (saves.failures >= DECIDING_SAVES) return "dead";
  return saves.successes >= DECIDING_SAVES ? "stable" : "dying";
}

function withFailures(health: Health, count: number): Health {
  // A stable character who is hurt starts dying afresh.
  const { successes, failures } = conditionOf(health) === "stable" ? NO_SAVES : health.saves;
  return { ...health, saves: { successes, failures: Math.min(DECIDING_SAVES, failures + count) } };
}

export interface Damaged {
  readonly health: Health;
  /** What the temporary hit points took. */
  readonly absorbed: number;
  /** The worst that the blow did. `killedOutright`: what was left after 0 HP reached the maximum. */
  readonly effect: "none" | "down" | "failedSave" | "killedOutright";
}

export function takeDamage(before: Health, damage: number, critical = false): Damaged {
  const absorbed = Math.max(0, Math.min(before.temporary, damage));
  const through = Math.max(0, damage - absorbed);
  const health = { ...before, temporary: before.temporary - absorbed, hp: Math.max(0, before.hp - through) };
  if (through === 0 || health.hp > 0 || conditionOf(before) === "dead") return { health, absorbed, effect: "none" };
  if (before.max !== undefined && through - Math.max(0, before.hp) >= before.max) {
    return {
      health: { ...health, saves: { successes: 0, failures: DECIDING_SAVES } },
      absorbed,
      effect: "killedOutright",
    };
  }
  if (before.hp > 0) return { health: { ...health, saves: NO_SAVES }, absorbed, effect: "down" };
  return { health: withFailures(health, critical ? 2 : 1), absorbed, effect: "failedSave" };
}

/** Healing stops at the maximum, but never lowers hit points that were set above it. */
export function heal(health: Health, amount: number): Health {
  if (amount <= 0) return health;
  const healed = Math.min(Math.max(0, health.hp) + amount, health.max ?? Number.POSITIVE_INFINITY);
  return { ...health, hp: Math.max(health.hp, healed), saves: NO_SAVES };
}

/** `face` is the d20 that counts, and `total` includes any bonus. */
export function afterDeathSave(health: Health, face: number, total: number): Health {
  if (face === 20) return { ...health, hp: 1, saves: NO_SAVES };
  if (face === 1) return withFailures(health, 2);
  if (total < DEATH_SAVE_DC) return withFailures(health, 1);
  return { ...health, saves: { ...health.saves, successes: health.saves.successes + 1 } };
}

export function afterLongRest(max: number): Health {
  return { hp: max, max, temporary: 0, saves: NO_SAVES };
}
