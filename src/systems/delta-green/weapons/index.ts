import * as v from "valibot";
import type { Context } from "../../../core/context.ts";
import { phrase, type Voice } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm } from "../../../core/slash.ts";
import {
  NAME_AND_DAMAGE,
  newName,
  readYesOrNo,
  requireDamage,
  type WeaponRules,
  weaponText,
} from "../../../features/weapons/index.ts";
import { fold } from "../../../text/fold.ts";
import { ruleInForce } from "../../percentile/index.ts";
import { deltaGreenDamage } from "./damage.ts";
import { agentWeaponLabels, agentWeaponText } from "./messages.ts";
import { type AgentWeapon, DELTA_GREEN_WEAPONS } from "./table.ts";

const MOST_PIERCING = 100;
const NO_DAMAGE = ["", "0", "-", "无", "none"];

function wholeNumber(typed: string): number {
  return Number(/^(\d+)\s*%?$/.exec(fold(typed))?.[1]);
}

function checkedDamage(typed: string): string {
  if (requireDamage(typed).formulas.length === 1) return typed;
  throw refusal(weaponText.badDamage, { typed, fault: phrase(agentWeaponText.noRanges) });
}

function readWeapon(fields: readonly string[]): AgentWeapon {
  const [name = "", damage = "", flag, typedRating = "0", typedPiercing = "0", ...extra] = fields;
  if (!flag || extra.length > 0) throw refusal(agentWeaponText.newUsage);
  const lethal = readYesOrNo(flag);
  const rating = wholeNumber(typedRating);
  const piercing = wholeNumber(typedPiercing);
  if (!(rating >= (lethal ? 1 : 0) && rating <= 100)) throw refusal(agentWeaponText.badRating);
  if (!(piercing <= MOST_PIERCING)) throw refusal(agentWeaponText.badPiercing, { most: MOST_PIERCING });
  return {
    name: newName(name),
    damage: lethal && NO_DAMAGE.includes(fold(damage)) ? "" : checkedDamage(damage),
    lethality: lethal ? rating : undefined,
    piercing,
  };
}

function traitsOf({ lethality, burst, piercing, rounds, radius }: AgentWeapon, voice: Voice): string[] {
  const text = agentWeaponText;
  const traits: string[] = [];
  if (lethality) traits.push(voice.say(burst ? text.burstLethality : text.lethality, { rating: lethality }));
  if (piercing === "gun") traits.push(voice.say(text.gunPiercing));
  else if (piercing) traits.push(voice.say(text.piercing, { points: piercing }));
  if (rounds) traits.push(voice.say(text.rounds, { count: rounds }));
  if (radius) traits.push(voice.say(text.radius, { metres: radius }));
  return traits;
}

export const deltaGreenWeapons: WeaponRules<AgentWeapon> = {
  id: "dg",
  title: agentWeaponText.game,
  word: "wpdg",
  help: agentWeaponText.armouryHelp,
  label: agentWeaponLabels.armoury,
  table: DELTA_GREEN_WEAPONS,
  schema: v.object({
    name: v.string(),
    damage: v.string(),
    lethality: v.optional(v.number()),
    piercing: v.optional(v.union([v.number(), v.literal("gun")])),
  }),
  newWeapon: {
    help: agentWeaponText.newHelp,
    slash: slashForm({
      name: "wpdgnew",
      label: agentWeaponLabels.create,
      options: {
        ...NAME_AND_DAMAGE,
        lethality: { type: "integer", label: agentWeaponLabels.lethality, min: 1, max: 100 },
        piercing: { type: "integer", label: agentWeaponLabels.piercing, min: 0, max: MOST_PIERCING },
      },
      toText: ({ name, damage, lethality = 0, piercing = 0 }): string =>
        `.wpdgnew ${name},${damage},${lethality > 0},${lethality},${piercing}`,
      toArgs: ({ name, damage, lethality = 0, piercing = 0 }): AgentWeapon =>
        readWeapon([name, damage, `${lethality > 0}`, `${lethality}`, `${piercing}`]),
    }),
    read: readWeapon,
  },
  messages: [agentWeaponText, agentWeaponLabels],
  appliesTo: (context: Context): boolean => ruleInForce(context, playerOf(context).card) === "DG",
  traitsOf,
  rollDamage: deltaGreenDamage,
};
