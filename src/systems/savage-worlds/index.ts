import { sum } from "es-toolkit/math";
import type { GameSystem } from "../../core/game-system.ts";
import {
  type Arguments,
  against,
  CRITICAL_FAILURE,
  DIFFICULTY_WORDS,
  FAILURE,
  MODIFIER,
  outcomeGame,
  SUCCESS,
  showFaces,
  withModifier,
} from "../outcomes/index.ts";
import { traitsAsDice } from "./card.ts";
import { text } from "./messages.ts";
import { odds, type Plan, RAISE, roll, TRAIT_DICE } from "./rules.ts";

const USUAL_TARGET = 4;

/** With no `d8`, the first number or card value is the die, and the rest is the modifier. */
function plan({ parts, numbers, flags }: Arguments<"die" | "target", "extra">): Plan | undefined {
  const [die = 0, ...modifiers] = numbers.die === undefined ? parts : [numbers.die, ...parts];
  if (!TRAIT_DICE.includes(die)) return undefined;
  return { die, modifier: sum(modifiers), target: numbers.target ?? USUAL_TARGET, wildCard: !flags.has("extra") };
}

export const savageWorlds: GameSystem = outcomeGame({
  word: "sw",
  names: ["swade", "savageworlds", "狂野世界"],
  defaultDie: 6,
  text,
  messages: [text],
  card: { strings: { revise: traitsAsDice } },
  outcomes: {
    raise: { name: text.raise, level: "hard" },
    success: SUCCESS,
    failure: FAILURE,
    "critical-failure": CRITICAL_FAILURE,
  },
  grammar: {
    amount: MODIFIER,
    numbers: {
      die: { words: ["d", "1d"], min: 4, max: 12, takesModifier: true, isDie: true },
      target: { words: [...DIFFICULTY_WORDS, "tn", "目标", "目标值"], min: 1, max: 99 },
    },
    flags: { extra: ["extra", "龙套"] },
  },
  plan,
  roll,
  odds,
  describe: ({ die, modifier, target }, voice): string => against(withModifier(`d${die}`, modifier), target, voice),
  showDice({ trait, wild }, { modifier }, voice): string {
    const shown = (faces: readonly number[]): string => withModifier(showFaces(faces), modifier);
    return wild.length === 0 ? shown(trait) : voice.say(text.wild, { trait: shown(trait), wild: shown(wild) });
  },
  notes({ total, outcome }, { target }, voice): string[] {
    const count = Math.floor((total - target) / RAISE);
    return outcome === "raise" && count > 1 ? [voice.say(text.raises, { count })] : [];
  },
});
