import { sum } from "es-toolkit/math";
import type { GameSystem } from "../../core/game-system.ts";
import type { Dice } from "../../dice/dice.ts";
import {
  against,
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

const SIDES = 10;

type Outcome = "success" | "failure";

interface Plan {
  readonly modifier: number;
  readonly difficulty?: number;
}

interface Roll {
  /** The second die is negative after a 1. */
  readonly faces: readonly number[];
  readonly total: number;
  readonly outcome?: Outcome;
}

function roll({ modifier, difficulty }: Plan, dice: Dice): Roll {
  const first = dice.roll(SIDES);
  const sign = Number(first === SIDES) - Number(first === 1);
  const faces = sign === 0 ? [first] : [first, sign * dice.roll(SIDES)];
  const total = sum(faces) + modifier;
  return difficulty === undefined
    ? { faces, total }
    : { faces, total, outcome: total > difficulty ? "success" : "failure" };
}

export const cyberpunk: GameSystem = outcomeGame({
  word: "cpr",
  names: ["cyberpunk", "cyberpunkred", "赛博朋克"],
  defaultDie: SIDES,
  text,
  messages: [text],
  outcomes: { success: SUCCESS, failure: FAILURE },
  grammar: {
    amount: MODIFIER,
    ownDice: ["d10", "1d10"],
    numbers: { difficulty: { words: [...DIFFICULTY_WORDS, "dv"], min: 1, max: 99 } },
  },
  plan: ({ amount, numbers }): Plan => ({ modifier: amount, difficulty: numbers.difficulty }),
  roll,
  odds: (plan): OutcomeChance<Outcome>[] => oddsOfEveryRoll((dice) => roll(plan, dice)),
  usualDifficulties: [9, 13, 15, 17, 21, 24],
  describe: ({ modifier, difficulty }, voice): string => against(withModifier("d10", modifier), difficulty, voice),
  showDice: ({ faces }, { modifier }): string => withModifier(showFaces(faces), modifier),
  notes: ({ total }, { difficulty }, voice): string[] => (total === difficulty ? [voice.say(text.tie)] : []),
});
