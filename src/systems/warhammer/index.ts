import type { GameSystem } from "../../core/game-system.ts";
import type { Dice } from "../../dice/dice.ts";
import { FAILURE, type OutcomeChance, oddsOfEveryRoll, outcomeGame, SUCCESS, showFaces } from "../outcomes/index.ts";
import { text } from "./messages.ts";

const ALWAYS_SUCCEEDS = 5;
const ALWAYS_FAILS = 96;

type Outcome = "critical" | "success" | "failure" | "fumble";

interface Roll {
  readonly face: number;
  /** The success levels. */
  readonly total: number;
  readonly outcome: Outcome;
}

function roll(target: number, dice: Dice): Roll {
  const face = dice.roll(100);
  const levels = Math.floor(target / 10) - Math.floor(face / 10);
  const isDouble = face % 11 === 0 || face === 100;
  if (face <= ALWAYS_SUCCEEDS) return { face, total: Math.max(1, levels), outcome: "success" };
  if (face <= target && face < ALWAYS_FAILS) return { face, total: levels, outcome: isDouble ? "critical" : "success" };
  return {
    face,
    total: face >= ALWAYS_FAILS ? Math.min(-1, levels) : levels,
    outcome: isDouble ? "fumble" : "failure",
  };
}

export const warhammer: GameSystem = outcomeGame({
  word: "wfrp",
  names: ["wfrp4", "wfrp4e", "warhammer", "战锤"],
  defaultDie: 100,
  text,
  messages: [text],
  outcomes: {
    critical: { name: text.critical, level: "critical" },
    success: SUCCESS,
    failure: FAILURE,
    fumble: { name: text.fumble, level: "fumble" },
  },
  grammar: {
    amount: { min: 0, max: 300 },
    unapplied: /(?:very )?(?:easy|hard)\b|(?:average|difficult)\b|(?:非常)?(?:简单|容易|艰难)/y,
  },
  plan: ({ amount }): number => amount,
  roll,
  odds: (target): OutcomeChance<Outcome>[] => oddsOfEveryRoll((dice) => roll(target, dice)),
  describe: (target, voice): string => voice.say(text.target, { target }),
  showDice: ({ face }): string => showFaces([face]),
  showTotal({ total, outcome }, _target, voice): string {
    // A bare failure is -0, which the game tells apart from the +0 of a bare success.
    const sign = outcome === "success" || outcome === "critical" ? "+" : "-";
    return voice.say(text.levels, { levels: `${sign}${Math.abs(total)}` });
  },
});
