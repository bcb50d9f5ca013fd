import { nameKey } from "../../../text/fold.ts";

export type WeaponGame = "coc" | "dg";

export type WeaponGroup = "melee" | "thrown" | "handguns" | "rifles" | "shotguns" | "firearms" | "automatic" | "heavy";

export const RANGES = ["near", "middle", "far"] as const;

export type Range = (typeof RANGES)[number];

export interface Weapon {
  /** A built-in weapon's Chinese name, or a custom weapon's only one. */
  readonly name: string;
  readonly english?: string;
  /** As `readDamage` takes it. Empty for a weapon that has only a lethality rating. */
  readonly damage: string;
  readonly impales?: boolean;
  readonly effect?: "burns" | "stuns";
  readonly lethality?: number;
  /** The rating is for automatic fire alone. */
  readonly burst?: boolean;
  /** A burst or spray pierces as the gun that fires it does. */
  readonly piercing?: number | "gun";
  readonly rounds?: number;
  /** In metres. */
  readonly radius?: number;
}

export type WeaponTable = ReadonlyMap<WeaponGroup, readonly Weapon[]>;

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
