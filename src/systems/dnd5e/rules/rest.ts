/** The 2024 rules are kinder to a resting character than those of 2014. */
export type Edition = "2024" | "2014";

export function healedByHitDie(face: number, constitution: number, edition: Edition): number {
  return Math.max(edition === "2024" ? 1 : 0, face + constitution);
}

/** How many hit dice a long rest can give back, to a character who has this many in all. */
export function hitDiceRegained(total: number, edition: Edition): number {
  return edition === "2024" ? total : Math.max(1, Math.floor(total / 2));
}
