import type { GameSystem } from "../../core/game-system.ts";
import type { Dice } from "../../dice/dice.ts";
import {
  against,
  CRITICAL_FAILURE,
  CRITICAL_SUCCESS,
  DIFFICULTY_WORDS,
  FAILURE,
  MODIFIER,
  type OutcomeChance,
  oddsOfEveryRoll,
  outcomeGame,
  SUCCESS,
  showFaces,
  withModifier,
} from "../outcomes/index.ts";
import { text } from "./messages.ts";

const DEGREES = ["critical-failure", "failure", "success", "critical-success"] as const;
const CRITICAL_MARGIN = 10;

type Outcome = (typeof DEGREES)[number];

interface Plan {
  readonly modifier: number;
  readonly difficulty?: number;
}

interface Roll {
  readonly face: number;
  readonly total: number;
  readonly outcome?: Outcome;
}

function degreeOf(face: number, margin: number): Outcome | undefined {
  const byTotal = [1 - CRITICAL_MARGIN, 0, CRITICAL_MARGIN].filter((least) => margin >= least).length;
  const step = Number(face === 20) - Number(face === 1);
  return DEGREES[byTotal + step] ?? DEGREES[byTotal];
}

function roll({ modifier, difficulty }: Plan, dice: Dice): Roll {
  const face = dice.roll(20);
  const total = face + modifier;
  return { face, total, outcome: difficulty === undefined ? undefined : degreeOf(face, total - difficulty) };
}

export const pathfinder: GameSystem = outcomeGame({
  word: "pf2",
  names: ["pf2e", "pathfinder", "开拓者"],
  defaultDie: 20,
  text,
  messages: [text],
  outcomes: {
    "critical-success": CRITICAL_SUCCESS,
    success: SUCCESS,
    failure: FAILURE,
    "critical-failure": CRITICAL_FAILURE,
  },
  grammar: {
    amount: MODIFIER,
    ownDice: ["d20", "1d20"],
    unapplied: /(?:mis)?fortune\b/y,
    numbers: { difficulty: { words: [...DIFFICULTY_WORDS, "ac"], min: 1, max: 99 } },
  },
  plan: ({ amount, numbers }): Plan => ({ modifier: amount, difficulty: numbers.difficulty }),
  roll,
  odds: (plan): OutcomeChance<Outcome>[] => oddsOfEveryRoll((dice) => roll(plan, dice)),
  usualDifficulties: [10, 15, 20, 25, 30, 40],
  describe: ({ modifier, difficulty }, voice): string => against(withModifier("d20", modifier), difficulty, voice),
  showDice: ({ face }, { modifier }): string => withModifier(showFaces([face]), modifier),
  notes({ face }, _plan, voice): string[] {
    if (face === 20) return [voice.say(text.stepUp)];
    return face === 1 ? [voice.say(text.stepDown)] : [];
  },
});
