// Two games whose checks are the `a` and `c` dice of the notation, under the words that QQ tables use.

import type { GameSystem } from "../../core/game-system.ts";
import { rollWords } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import type { Dice } from "../../dice/dice.ts";
import { evaluate, type Rolled } from "../../dice/evaluate.ts";
import { MAX_BASE_DICE } from "../../dice/limits.ts";
import { parse } from "../../dice/parse.ts";
import { render } from "../../dice/render.ts";
import { percent } from "../../odds/figures.ts";
import { odds } from "../../odds/odds.ts";
import { MODIFIER, outcomeGame, showSuccesses, withModifier } from "../outcomes/index.ts";
import { darknessText, doubleCrossText, poolText } from "./messages.ts";

const SIDES = 10;
const POOL = { min: 1, max: MAX_BASE_DICE };
/** At 11, no die rolls again. */
const ROLLS_AGAIN = { min: 2, max: SIDES + 1, takesModifier: true };
const MOST_ROWS = 8;

interface Plan {
  readonly dice: string;
  readonly modifier: number;
}

interface Roll {
  readonly rolled: Rolled;
  readonly total: number;
  readonly outcome?: "fumble";
}

/** `fumbles` is whether a result of 0 stays 0. The rows are spread over the totals that a table is likely to see. */
function totalOdds({ dice, modifier }: Plan, fumbles: boolean, voice: Voice): string[] {
  const { mean, variance, exact, atLeast } = odds(dice);
  if (!exact) throw refusal(poolText.notExact, { dice });
  const reach = 2 * Math.sqrt(variance);
  const step = Math.max(1, Math.ceil((2 * reach) / MOST_ROWS));
  const first = Math.max(1, fumbles ? 1 - modifier : 1, Math.round(mean - reach));
  const rows = Array.from({ length: MOST_ROWS }, (_unused, row) => first + row * step).filter(
    (least) => atLeast(least) > 0,
  );
  return [
    voice.say(poolText.mean, { mean: (mean + modifier * (fumbles ? atLeast(1) : 1)).toFixed(2) }),
    ...rows.map((least) => voice.say(poolText.atLeast, { total: least + modifier, chance: percent(atLeast(least)) })),
  ];
}

function rollPool({ dice: notation, modifier }: Plan, dice: Dice): Roll {
  const rolled = evaluate(parse(notation), dice);
  return { rolled, total: rolled.total + modifier };
}

const SHARED = {
  defaultDie: SIDES,
  outcomes: { fumble: { name: doubleCrossText.fumble, level: "fumble" } },
  odds: (): [] => [],
  describe: ({ dice, modifier }: Plan): string => withModifier(dice, modifier),
  showDice: ({ rolled }: Roll, _plan: Plan, voice: Voice): string => render(rolled, rollWords(voice)),
} as const;

export const worldOfDarkness: GameSystem = outcomeGame<Plan, Roll, "again" | "success">({
  ...SHARED,
  word: "ww",
  names: ["wod", "cod", "cofd", "黑暗世界", "无限"],
  text: darknessText,
  messages: [darknessText, poolText],
  grammar: {
    amount: POOL,
    further: [MODIFIER],
    poolDice: ["d10"],
    unapplied: /\d+again\b|rote\b/y,
    numbers: {
      again: { words: ["a", "加骰"], ...ROLLS_AGAIN },
      success: { words: ["k"], min: 1, max: SIDES, takesModifier: true },
    },
  },
  plan: ({ amount, further: [modifier = 0], numbers: { again = SIDES, success } }): Plan => ({
    dice: `${amount}a${again}${success === undefined ? "" : `k${success}`}`,
    modifier,
  }),
  roll: rollPool,
  moreOdds: (plan, voice): string[] => totalOdds(plan, false, voice),
  showTotal: showSuccesses,
});

export const doubleCross: GameSystem = outcomeGame<Plan, Roll, "critical">({
  ...SHARED,
  word: "dx",
  names: ["dx3", "doublecross", "双重十字"],
  text: doubleCrossText,
  messages: [doubleCrossText],
  grammar: {
    amount: POOL,
    further: [MODIFIER],
    poolDice: ["dx", "d10"],
    numbers: { critical: { words: ["c", "dx", "暴击"], ...ROLLS_AGAIN } },
  },
  plan: ({ amount, further: [modifier = 0], numbers: { critical = SIDES } }): Plan => ({
    dice: `${amount}c${critical}`,
    modifier,
  }),
  roll(plan, dice): Roll {
    const roll = rollPool(plan, dice);
    return roll.rolled.total === 0 ? { ...roll, total: 0, outcome: "fumble" } : roll;
  },
  moreOdds: (plan, voice): string[] => totalOdds(plan, true, voice),
});
