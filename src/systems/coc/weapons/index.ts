import * as v from "valibot";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm } from "../../../core/slash.ts";
import {
  NAME_AND_DAMAGE,
  newName,
  readYesOrNo,
  requireDamage,
  type WeaponRules,
} from "../../../features/weapons/index.ts";
import { ruleInForce } from "../../percentile/index.ts";
import { cthulhuDamage, volleySetting } from "./damage.ts";
import { cthulhuWeaponLabels, cthulhuWeaponText } from "./messages.ts";
import { COC_WEAPONS, type CthulhuWeapon } from "./table.ts";

/** Delta Green uses this table under another house rule. D&D has none of its own, and borrows it with a note. */
const GAMES_SERVED: readonly string[] = ["coc", "dg", "dnd"];

function readWeapon([typedName = "", damage, impales, ...extra]: readonly string[]): CthulhuWeapon {
  if (!damage || !impales || extra.length > 0) throw refusal(cthulhuWeaponText.newUsage);
  const name = newName(typedName);
  requireDamage(damage);
  return { name, damage, impales: readYesOrNo(impales) };
}

export const cthulhuWeapons: WeaponRules<CthulhuWeapon> = {
  id: "coc",
  title: cthulhuWeaponText.game,
  word: "wp",
  help: cthulhuWeaponText.armouryHelp,
  label: cthulhuWeaponLabels.armoury,
  table: COC_WEAPONS,
  schema: v.object({ name: v.string(), damage: v.string(), impales: v.optional(v.boolean()) }),
  newWeapon: {
    help: cthulhuWeaponText.newHelp,
    slash: slashForm({
      name: "wpnew",
      label: cthulhuWeaponLabels.create,
      options: { ...NAME_AND_DAMAGE, impales: { type: "flag", label: cthulhuWeaponLabels.impales, required: true } },
      toText: ({ name, damage, impales }): string => `.wpnew ${name},${damage},${impales}`,
      toArgs: ({ name, damage, impales }): CthulhuWeapon => readWeapon([name, damage, `${impales}`]),
    }),
    read: readWeapon,
  },
  messages: [cthulhuWeaponText, cthulhuWeaponLabels],
  settings: [volleySetting],
  appliesTo: (context: Context): boolean =>
    GAMES_SERVED.includes(context.settings.system.id) && ruleInForce(context, playerOf(context).card) !== "DG",
  traitsOf: ({ effect, impales }: CthulhuWeapon, voice: Voice): string[] => [
    ...(effect ? [voice.say(cthulhuWeaponText.effects[effect])] : []),
    voice.say(impales ? cthulhuWeaponText.impales : cthulhuWeaponText.blunt),
  ],
  rollDamage: cthulhuDamage,
};
