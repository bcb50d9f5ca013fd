import * as v from "valibot";
import { refusal } from "../../core/refusal.ts";
import type { Dice } from "../../dice/dice.ts";
import { type FollowUp, type Played, showFaces } from "../outcomes/index.ts";
import { vampireText } from "./messages.ts";
import { facesWorthRerolling, MOST_REROLLED, type Pool, placesOf, type Roll, reroll } from "./rules.ts";

export const willpowerReroll: FollowUp<Pool, Roll> = {
  words: ["reroll", "重掷", "重骰", "重投"],
  name: vampireText.reroll.name,
  schema: v.object({
    plan: v.object({ size: v.number(), hunger: v.number(), difficulty: v.optional(v.number()) }),
    roll: v.object({ ordinary: v.array(v.number()), hunger: v.array(v.number()), total: v.number() }),
  }),
  offered: ({ roll }: Played<Pool, Roll>): boolean => facesWorthRerolling(roll).length > 0,
  roll({ plan, roll }: Played<Pool, Roll>, dice: Dice, named: readonly number[]): Played<Pool, Roll> {
    if (roll.ordinary.length === 0) throw refusal(vampireText.reroll.onlyHunger);
    const faces = named.length > 0 ? named : facesWorthRerolling(roll);
    if (faces.length === 0) throw refusal(vampireText.reroll.noneFailed);
    const places = faces.length > MOST_REROLLED ? undefined : placesOf(roll, faces);
    if (places === undefined) {
      throw refusal(vampireText.reroll.notThere, { most: MOST_REROLLED, faces: showFaces(roll.ordinary) });
    }
    return { plan, roll: reroll(plan, roll, places, dice) };
  },
};
