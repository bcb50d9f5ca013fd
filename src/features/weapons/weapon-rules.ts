import type * as v from "valibot";
import type { Context } from "../../core/context.ts";
import type { Help, Label } from "../../core/messages/label.ts";
import type { Message, MessageCatalogue } from "../../core/messages/message.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Setting } from "../../core/settings/setting.ts";
import type { SlashForm } from "../../core/slash.ts";
import type { Counts } from "./reading.ts";
import type { Report } from "./report.ts";
import type { Found } from "./rules/armoury.ts";
import type { Weapon } from "./rules/weapon.ts";

export interface WeaponGroup<Own extends Weapon = Weapon> {
  readonly name: Message;
  readonly weapons: readonly Own[];
}

/** The command that adds a weapon. Its word is the armoury's, followed by `new`. */
export interface NewWeaponSyntax<Own extends Weapon> {
  readonly help: Help;
  readonly slash: SlashForm<Own>;
  /** Makes a weapon of the fields that were typed, or throws a refusal. */
  read(fields: readonly string[]): Own;
}

/** One game's weapons. `Own` adds that game's traits to a weapon, and the rules are only ever handed their own. */
export interface WeaponRules<Own extends Weapon = Weapon> {
  /** A channel's additions are stored under it, so it never changes. */
  readonly id: string;
  /** What replies call the game. */
  readonly title: Message;
  /** The command that lists its weapons and gives them aliases. */
  readonly word: string;
  readonly help: Help;
  readonly label: Label;
  readonly table: readonly WeaponGroup<Own>[];
  /** A custom weapon as it is stored. */
  readonly schema: v.GenericSchema<unknown, Own>;
  readonly newWeapon: NewWeaponSyntax<Own>;
  readonly messages: readonly MessageCatalogue[];
  readonly settings?: readonly Setting[];
  /** Whether the caller's damage rolls use these weapons. */
  appliesTo(context: Context): boolean;
  /** What a listing says of a weapon after its damage. */
  traitsOf(weapon: Own, voice: Voice): readonly string[];
  /** Throws a refusal for counts that the game has no rule for. */
  rollDamage(context: Context, found: Found<Own>, counts: Counts): Report;
}

/** Undefined where the game being played has no weapon table. */
export function rulesInForce(list: readonly WeaponRules[], context: Context): WeaponRules | undefined {
  return list.find((rules) => rules.appliesTo(context));
}
