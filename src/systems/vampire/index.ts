import type { GameSystem } from "../../core/game-system.ts";
import { MAX_BASE_DICE } from "../../dice/limits.ts";
import { DIFFICULTY_WORDS, type OutcomeChance, outcomeGame, showSuccesses } from "../outcomes/index.ts";
import { GLOSSARY, HUNGER, layout, rangeOf } from "./card.ts";
import { vampireText as text } from "./messages.ts";
import { chancesOf } from "./odds.ts";
import { MOST_HUNGER, type Outcome, type Pool, rollPool, SIDES } from "./rules.ts";
import { describe, notes, showDice } from "./show.ts";
import { willpowerReroll } from "./willpower.ts";

const HIGHEST_DIFFICULTY = 50;

export const vampire: GameSystem = outcomeGame({
  word: "vtm",
  names: ["v5", "vtm5", "vampire", "吸血鬼"],
  defaultDie: SIDES,
  text,
  messages: [text],
  glossary: GLOSSARY,
  card: { rangeOf, layout },
  outcomes: {
    critical: { name: text.outcomes.critical, level: "critical" },
    "messy-critical": { name: text.outcomes["messy-critical"], level: "critical" },
    success: { name: text.outcomes.success, level: "success" },
    failure: { name: text.outcomes.failure, level: "failure" },
    "bestial-failure": { name: text.outcomes["bestial-failure"], level: "fumble" },
    "total-failure": { name: text.outcomes["total-failure"], level: "failure" },
  },
  grammar: {
    amount: { min: 1, max: MAX_BASE_DICE },
    poolDice: ["d10"],
    numbers: {
      hunger: { words: ["h", "hunger", "饥渴", "饥渴骰", "饥饿"], min: 0, max: MOST_HUNGER, onCard: HUNGER },
      difficulty: { words: DIFFICULTY_WORDS, min: 1, max: HIGHEST_DIFFICULTY },
    },
  },
  plan: ({ amount: size, numbers: { hunger = 0, difficulty } }): Pool => ({ size, hunger, difficulty }),
  roll: rollPool,
  odds: (pool: Pool): OutcomeChance<Outcome>[] =>
    pool.difficulty === undefined ? [] : chancesOf(pool, pool.difficulty),
  usualDifficulties: [1, 2, 3, 4, 5, 6, 7],
  describe,
  showDice,
  showTotal: showSuccesses,
  notes,
  followUp: willpowerReroll,
});
