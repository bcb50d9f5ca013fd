import type { GameSystem } from "../../core/game-system.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Dice } from "../../dice/dice.ts";
import { signed } from "../../text/signed.ts";
import {
  type Arguments,
  against,
  DIFFICULTY_WORDS,
  MODIFIER,
  type OutcomeChance,
  oddsOfEveryRoll,
  outcomeGame,
  showFaces,
  withModifier,
} from "../outcomes/index.ts";
import { text } from "./messages.ts";

const SIDES = 12;
const SIGNS = { advantage: 1, disadvantage: -1 } as const;

type Outcome = "critical" | `${"success" | "failure"}-${"hope" | "fear"}`;

interface Plan {
  readonly modifier: number;
  readonly edge: Arguments["edge"];
  readonly difficulty?: number;
}

interface Roll {
  readonly hope: number;
  readonly fear: number;
  /** The d6, negative with disadvantage and 0 with neither. */
  readonly extra: number;
  readonly total: number;
  readonly outcome?: Outcome;
}

function outcomeOf(hopeLead: number, total: number, difficulty: number | undefined): Outcome | undefined {
  if (hopeLead === 0) return "critical";
  if (difficulty === undefined) return undefined;
  if (total >= difficulty) return hopeLead > 0 ? "success-hope" : "success-fear";
  return hopeLead > 0 ? "failure-hope" : "failure-fear";
}

function roll({ modifier, edge, difficulty }: Plan, dice: Dice): Roll {
  const [hope, fear] = [dice.roll(SIDES), dice.roll(SIDES)];
  const extra = edge === undefined ? 0 : SIGNS[edge] * dice.roll(6);
  const total = hope + fear + extra + modifier;
  return { hope, fear, extra, total, outcome: outcomeOf(hope - fear, total, difficulty) };
}

function describe({ modifier, edge, difficulty }: Plan, voice: Voice): string {
  const dice = edge === undefined ? "2d12" : `2d12${signed(SIGNS[edge])}d6`;
  return against(withModifier(dice, modifier), difficulty, voice);
}

export const daggerheart: GameSystem = outcomeGame({
  word: "dh",
  names: ["daggerheart", "dheart", "匕首之心"],
  defaultDie: SIDES,
  text,
  messages: [text],
  outcomes: {
    critical: { name: text.outcomes.critical, level: "critical" },
    "success-hope": { name: text.outcomes.successHope, level: "success" },
    "success-fear": { name: text.outcomes.successFear, level: "success" },
    "failure-hope": { name: text.outcomes.failureHope, level: "failure" },
    "failure-fear": { name: text.outcomes.failureFear, level: "failure" },
  },
  grammar: {
    amount: MODIFIER,
    ownDice: ["2d12"],
    numbers: { difficulty: { words: DIFFICULTY_WORDS, min: 1, max: 99 } },
    advantage: true,
  },
  plan: ({ amount, edge, numbers }): Plan => ({ modifier: amount, edge, difficulty: numbers.difficulty }),
  roll,
  odds: (plan): OutcomeChance<Outcome>[] => oddsOfEveryRoll((dice) => roll(plan, dice)),
  usualDifficulties: [5, 10, 15, 20, 25, 30],
  describe,
  showDice({ hope, fear, extra }, { modifier }, voice): string {
    const sixSided = extra === 0 ? "" : ` ${extra > 0 ? "+" : "-"} ${showFaces([Math.abs(extra)])}`;
    return withModifier(voice.say(text.dice, { hope, fear }) + sixSided, modifier);
  },
  notes: ({ hope, fear, outcome }, _plan, voice): string[] =>
    outcome === undefined ? [voice.say(hope > fear ? text.withHope : text.withFear)] : [],
});
