import * as v from "valibot";
import { terms } from "../../cards/term.ts";
import type { GameSystem } from "../../core/game-system.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import type { Dice } from "../../dice/dice.ts";
import { MAX_BASE_DICE } from "../../dice/limits.ts";
import { percent } from "../../odds/figures.ts";
import {
  type Arguments,
  against,
  countOf,
  DIFFICULTY_WORDS,
  FAILURE,
  type FollowUp,
  outcomeGame,
  type Played,
  SUCCESS,
  showFaces,
  showSuccesses,
} from "../outcomes/index.ts";
import { text } from "./messages.ts";
import {
  chanceWithPush,
  hasDiceToPush,
  odds,
  type Plan,
  POOLS,
  panics,
  push,
  type Roll,
  roll,
  SIDES,
  sizeOf,
} from "./rules.ts";

const POOL = { min: 0, max: MAX_BASE_DICE };
/** A card that has it, even at 0, is played under Alien's rules. */
const STRESS = "压力";
const Faces = v.array(v.number());

function plan({
  amount: base,
  further: [skill = 0, gear = 0],
  numbers,
}: Arguments<"stress" | "needed">): Plan | undefined {
  const planned = { base, skill, gear, stress: numbers.stress, needed: numbers.needed ?? 1 };
  return sizeOf(planned) >= 1 && sizeOf(planned) <= MAX_BASE_DICE ? planned : undefined;
}

const pushing: FollowUp<Plan, Roll> = {
  words: ["push", "追骰", "孤注一掷", "重掷"],
  name: text.push.name,
  schema: v.object({
    plan: v.object({
      base: v.number(),
      skill: v.number(),
      gear: v.number(),
      stress: v.optional(v.number()),
      needed: v.number(),
    }),
    roll: v.object({ faces: v.object({ base: Faces, skill: Faces, gear: Faces, stress: Faces }), total: v.number() }),
  }),
  offered: (last: Played<Plan, Roll>): boolean => !panics(last.roll) && hasDiceToPush(last),
  roll(last: Played<Plan, Roll>, dice: Dice, named: readonly number[]): Played<Plan, Roll> {
    if (named.length > 0) throw refusal(text.push.alone);
    if (panics(last.roll)) throw refusal(text.push.panicked);
    if (!hasDiceToPush(last)) throw refusal(text.push.noDice);
    return push(last, dice);
  },
};

function describe(planned: Plan, voice: Voice): string {
  const pools = POOLS.flatMap((pool) => (planned[pool] ? voice.say(text.pools[pool], { dice: planned[pool] }) : []));
  return against(pools.join(" "), planned.needed > 1 ? planned.needed : undefined, voice);
}

function showDice({ faces }: Roll, { skill }: Plan, voice: Voice): string {
  return POOLS.filter((pool) => faces[pool].length > 0)
    .map((pool) =>
      voice.say(pool === "skill" && skill < 0 ? text.negative : text.pools[pool], { dice: showFaces(faces[pool]) }),
    )
    .join(" ");
}

function notes(rolled: Roll, { stress }: Plan, voice: Voice): string[] {
  if (stress !== undefined) return panics(rolled) ? [voice.say(text.panic, { stress })] : [];
  return (["base", "gear"] as const).flatMap((pool) => {
    const count = countOf(rolled.faces[pool], 1);
    return count === 0 ? [] : voice.say(text.banes[pool], { count });
  });
}

function moreOdds(planned: Plan, voice: Voice): string[] {
  const pushed = chanceWithPush(planned);
  if (pushed !== undefined) return [voice.say(text.pushedChance, { chance: percent(pushed) })];
  if (!planned.stress) return [];
  return [
    voice.say(text.panicChance, {
      chance: percent(Math.min(1 - Number.EPSILON, 1 - (1 - 1 / SIDES) ** planned.stress)),
    }),
  ];
}

export const yearZero: GameSystem = outcomeGame({
  word: "yz",
  names: ["yze", "yearzero", "alien", "mutant", "forbiddenlands", "零年", "异形"],
  defaultDie: SIDES,
  text,
  messages: [text],
  glossary: { terms: terms("other", undefined, [STRESS, "Stress", "压力值 stresslevel"]), groups: [] },
  outcomes: { success: SUCCESS, failure: FAILURE },
  grammar: {
    amount: POOL,
    poolDice: ["d6"],
    further: [{ ...POOL, min: -POOL.max }, POOL],
    numbers: {
      stress: { words: ["stress", "s", "压力"], min: 0, max: 50, onCard: STRESS },
      needed: { words: DIFFICULTY_WORDS, min: 1, max: 50 },
    },
  },
  plan,
  roll,
  odds,
  moreOdds,
  describe,
  showDice,
  showTotal: showSuccesses,
  notes,
  followUp: pushing,
});
