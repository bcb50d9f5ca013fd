import { nameKey } from "../../../text/fold.ts";

export const RANGES = ["near", "middle", "far"] as const;

export type Range = (typeof RANGES)[number];

export interface Weapon {
  /** A built-in weapon's Chinese name, or a custom weapon's only one. */
  readonly name: string;
  readonly english?: string;
  /** What players call it at the table. These find it, and are not shown. */
  readonly everyday?: readonly string[];
  /** The damage is text that `readDamage` takes. It is empty for a weapon that does its harm by some other rule. */
  readonly damage: string;
}

/**
 * Translations write calibres and models every which way, so `45自动手枪`, `.45(11.43mm)自动手枪` and `AK47` must be
 * found too. 散 is how most people type the 霰 of 霰弹枪.
 */
export function weaponKey(name: string): string {
  return nameKey(name)
    .replace(/\([\d.]+mm\)|[-.,/·]/g, "")
    .replaceAll("霰", "散");
}

/** A built-in name such as `手斧/镰刀` or `AK-47或AKM` is also each of its parts. */
export function spellingsOf(name: string): string[] {
  return [...new Set([name, ...name.split(/[/或]/)])];
}
