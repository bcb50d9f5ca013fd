import * as v from "valibot";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { playerOf, ruleInForce } from "../../core/player.ts";
import { type Change, defineRecord, type Placement } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { gameOfRule } from "../../systems/percentile/rules/house-rule.ts";
import { weaponText } from "./messages/armoury.ts";
import type { Additions } from "./rules/armoury.ts";
import { RANGES, type WeaponGame } from "./rules/weapon.ts";

const MOST_ADDITIONS = 100;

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
  return gameOfRule(ruleInForce(context, playerOf(context).card));
}

export function additionsOf({ records, channel }: Context, game: WeaponGame): Additions {
  return records.get(additions.at(channel, game)) ?? { weapons: [], aliases: [] };
}

export function saveAdditions(context: Context, game: WeaponGame, { weapons, aliases }: Additions): Change {
  const slot = additions.at(context.channel, game);
  const count = weapons.length + aliases.length;
  if (count > MOST_ADDITIONS) throw refusal(weaponText.full, { most: MOST_ADDITIONS, word: WORDS[game] });
  return count === 0 ? slot.remove() : slot.put({ weapons, aliases });
}
