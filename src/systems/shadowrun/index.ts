import type { GameSystem } from "../../core/game-system.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { MAX_BASE_DICE } from "../../dice/limits.ts";
import { against, DIFFICULTY_WORDS, FAILURE, outcomeGame, SUCCESS, showFaces } from "../outcomes/index.ts";
import { text } from "./messages.ts";
import { odds, type Plan, type Roll, roll, SIDES } from "./rules.ts";

function describe({ pool, limit, difficulty, edge }: Plan, voice: Voice): string {
  const dice = `${pool}d6${edge ? "!" : ""}`;
  return against(limit === undefined ? dice : voice.say(text.limit, { dice, limit }), difficulty, voice);
}

/** A glitch may still succeed, which its name does not say. */
function notes({ hits, total, outcome }: Roll, { difficulty }: Plan, voice: Voice): string[] {
  return [
    ...(hits > total ? [voice.say(text.limited, { count: hits })] : []),
    ...(outcome === "glitch" && difficulty !== undefined
      ? [voice.say(total >= difficulty ? text.met : text.missed)]
      : []),
  ];
}

export const shadowrun: GameSystem = outcomeGame({
  word: "sr",
  names: ["sr5", "shadowrun", "暗影狂奔"],
  defaultDie: SIDES,
  text,
  messages: [text],
  outcomes: {
    success: SUCCESS,
    failure: FAILURE,
    glitch: { name: text.glitch, level: "failure" },
    "critical-glitch": { name: text.criticalGlitch, level: "fumble" },
  },
  grammar: {
    amount: { min: 1, max: MAX_BASE_DICE },
    poolDice: ["d6"],
    unapplied: /[e!]$/y,
    numbers: {
      limit: { words: ["limit", "l", "上限", "界限"], min: 1, max: 99 },
      difficulty: { words: [...DIFFICULTY_WORDS, "threshold", "t", "阈值"], min: 1, max: 50 },
    },
    flags: { edge: ["edge", "极限"] },
  },
  plan: ({ amount, numbers, flags }): Plan => ({ pool: amount, ...numbers, edge: flags.has("edge") }),
  roll,
  odds,
  usualDifficulties: [1, 2, 3, 4, 6, 8],
  describe,
  showDice: ({ faces, added }): string => showFaces(faces) + (added.length === 0 ? "" : ` + ${showFaces(added)}`),
  showTotal: ({ total }, _plan, voice): string => voice.say(text.hits, { count: total }),
  notes,
});
