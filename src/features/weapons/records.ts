import * as v from "valibot";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Change, defineRecord, type Placement, type Slot } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { weaponText } from "./messages/armoury.ts";
import type { Additions } from "./rules/armoury.ts";
import { RANGES } from "./rules/weapon.ts";
import type { WeaponRules } from "./weapon-rules.ts";

const MOST_ADDITIONS = 100;

const AliasSchema = v.object({ name: v.string(), target: v.string(), range: v.optional(v.picklist(RANGES)) });

/** Every game's additions are one kind of record, but each game checks its own weapons' traits. */
function additionsSlot(channel: string, rules: WeaponRules): Slot<Additions> {
  return defineRecord<Additions, [channel: string, game: string]>({
    kind: "weapons",
    format: 1,
    schema: v.object({ weapons: v.array(rules.schema), aliases: v.array(AliasSchema) }),
    place: (): Placement => ({ channel }),
  }).at(channel, rules.id);
}

export function weaponReads({ channel }: Origin, list: readonly WeaponRules[]): Reads {
  return { slots: list.map((rules) => additionsSlot(channel, rules)) };
}

export function additionsOf({ records, channel }: Context, rules: WeaponRules): Additions {
  return records.get(additionsSlot(channel, rules)) ?? { weapons: [], aliases: [] };
}

export function saveAdditions({ channel }: Context, rules: WeaponRules, { weapons, aliases }: Additions): Change {
  const slot = additionsSlot(channel, rules);
  const count = weapons.length + aliases.length;
  if (count > MOST_ADDITIONS) throw refusal(weaponText.full, { most: MOST_ADDITIONS, word: rules.word });
  return count === 0 ? slot.remove() : slot.put({ weapons, aliases });
}
