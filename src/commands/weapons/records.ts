import * as v from "valibot";
import { weaponText } from "../../i18n/weapons.ts";
import type { Additions } from "../../rules/weapons/armoury.ts";
import { RANGES, type WeaponGame, weaponKey } from "../../rules/weapons/weapon.ts";
import { fold } from "../../text/fold.ts";
import type { Context, Origin, Reads } from "../context.ts";
import { playerOf, ruleInForce } from "../player.ts";
import { type Change, defineRecord, type Placement } from "../records/record.ts";
import { refusal } from "../refusal.ts";

const MOST_ADDITIONS = 100;
const LONGEST_NAME = 32;

/** Far more than any weapon command needs, and it bounds the work of reading one. */
export const LONGEST_TEXT = 200;

/** The command that manages each game's weapons. */
export const WORDS: Readonly<Record<WeaponGame, string>> = { coc: "wp", dg: "wpdg" };

const AdditionsSchema = v.object({
  weapons: v.array(
    v.object({
      name: v.string(),
      damage: v.string(),
      impales: v.optional(v.boolean()),
      lethality: v.optional(v.number()),
      piercing: v.optional(v.union([v.number(), v.literal("gun")])),
    }),
  ),
  aliases: v.array(v.object({ name: v.string(), target: v.string(), range: v.optional(v.picklist(RANGES)) })),
});

const additions = defineRecord<Additions, [channel: string, game: WeaponGame]>({
  kind: "weapons",
  format: 1,
  schema: AdditionsSchema,
  place: ([channel]: [string, WeaponGame]): Placement => ({ channel }),
});

/** Both games', since which is in force is not known until the settings and the card have been read. */
export function weaponReads({ channel }: Origin): Reads {
  return { slots: [additions.at(channel, "coc"), additions.at(channel, "dg")] };
}

export function weaponGameOf(context: Context): WeaponGame {
  return ruleInForce(context, playerOf(context).card) === "DG" ? "dg" : "coc";
}

export function additionsOf({ records, channel }: Context, game: WeaponGame): Additions {
  return records.get(additions.at(channel, game)) ?? { weapons: [], aliases: [] };
}

export function saveAdditions(context: Context, game: WeaponGame, { weapons, aliases }: Additions): Change {
  const slot = additions.at(context.channel, game);
  const count = weapons.length + aliases.length;
  if (count > MOST_ADDITIONS) throw refusal(weaponText, (say) => say.full(MOST_ADDITIONS, WORDS[game]));
  return count === 0 ? slot.remove() : slot.put({ weapons, aliases });
}

export function isNamed(name: string): (entry: { readonly name: string }) => boolean {
  const key = weaponKey(name);
  return (entry: { readonly name: string }): boolean => weaponKey(entry.name) === key;
}

/** The name as it is stored. It may hold nothing that the weapon commands would cut it at. */
export function newName(typed: string): string {
  const name = typed.replace(/\s+/g, " ").trim();
  if (name.length > LONGEST_NAME || weaponKey(name) === "" || /[#=!,]/.test(fold(name))) {
    throw refusal(weaponText, (say) => say.badName(LONGEST_NAME));
  }
  return name;
}
