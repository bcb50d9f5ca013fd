import { clamp, sum } from "es-toolkit/math";
import type { GameSystem } from "../../core/game-system.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Dice } from "../../dice/dice.ts";
import { signed } from "../../text/signed.ts";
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

const MARKS = ["-", "0", "+"];
const STYLE_MARGIN = 3;
const LOWEST_RUNG = -2;

type Outcome = "style" | "success" | "tie" | "failure";

interface Plan {
  readonly modifier: number;
  readonly difficulty?: number;
}

interface Roll {
  /** Each is -1, 0 or 1. */
  readonly faces: readonly number[];
  readonly total: number;
  readonly outcome?: Outcome;
}

function outcomeOf(margin: number): Outcome {
  if (margin > 0) return margin >= STYLE_MARGIN ? "style" : "success";
  return margin === 0 ? "tie" : "failure";
}

function roll({ modifier, difficulty }: Plan, dice: Dice): Roll {
  const faces = dice.rollMany(4, MARKS.length).map((face) => face - 2);
  const total = sum(faces) + modifier;
  return { faces, total, outcome: difficulty === undefined ? undefined : outcomeOf(total - difficulty) };
}

/** A total beyond the ladder takes the word of its nearest end. */
function showTotal({ total }: Roll, _plan: Plan, voice: Voice): string {
  const ladder = voice.pick(text.ladder);
  return `${signed(total)} ${ladder[clamp(total - LOWEST_RUNG, 0, ladder.length - 1)]}`;
}

export const fate: GameSystem = outcomeGame({
  word: "fate",
  names: ["fatecore", "fae", "fudge", "命运"],
  defaultDie: 6,
  text,
  messages: [text],
  outcomes: {
    style: { name: text.style, level: "critical" },
    success: SUCCESS,
    tie: { name: text.tie, level: "failure" },
    failure: FAILURE,
  },
  grammar: {
    amount: MODIFIER,
    ownDice: ["4df"],
    numbers: { difficulty: { words: DIFFICULTY_WORDS, min: -10, max: 99 } },
  },
  plan: ({ amount, numbers }): Plan => ({ modifier: amount, difficulty: numbers.difficulty }),
  roll,
  odds: (plan): OutcomeChance<Outcome>[] => oddsOfEveryRoll((dice) => roll(plan, dice)),
  usualDifficulties: [0, 1, 2, 3, 4, 6],
  describe: ({ modifier, difficulty }, voice): string => against(withModifier("4dF", modifier), difficulty, voice),
  showDice: ({ faces }, { modifier }): string =>
    withModifier(showFaces(faces.map((face) => MARKS[face + 1] ?? "")), modifier),
  showTotal,
});
