import type { GameSystem } from "../../core/game-system.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { MAX_BASE_DICE } from "../../dice/limits.ts";
import { percent } from "../../odds/figures.ts";
import {
  type Arguments,
  FAILURE,
  type OutcomeChance,
  outcomeGame,
  SUCCESS,
  showFaces,
  showSuccesses,
} from "../outcomes/index.ts";
import { text } from "./messages.ts";
import { chancesOf, countIn, type Die, isCheck, type Outcome, roll } from "./rules.ts";

const SYMBOLS = ["advantage", "threat", "triumph", "despair", "light", "dark"] as const;
const RANK = { min: 0, max: 20 };

const DIE_WORDS: Readonly<Record<Die, readonly string[]>> = {
  p: ["p", "proficiency", "熟练"],
  a: ["a", "ability", "能力"],
  b: ["b", "boost", "增益"],
  c: ["c", "challenge", "挑战"],
  d: ["d", "difficulty", "难度"],
  s: ["s", "setback", "减益"],
  f: ["f", "force", "原力"],
};

/** A skill and a characteristic come as a pair. One number alone is more likely a die that lost its letter. */
function plan({ amount, parts, further: [other], dice }: Arguments): Die[] | undefined {
  if (parts.length > 0 && other === undefined) return undefined;
  const upgraded = Math.min(amount, other ?? 0);
  const fromRanks = Array.from({ length: Math.max(amount, other ?? 0) }, (_unused, at) => (at < upgraded ? "p" : "a"));
  const pool = [...fromRanks, ...dice] as Die[];
  return pool.length === 0 || pool.length > MAX_BASE_DICE ? undefined : pool;
}

function odds(pool: readonly Die[]): OutcomeChance<Outcome>[] {
  if (!isCheck(pool)) return [];
  const [some, none] = chancesOf(pool, "success");
  return [
    { outcome: "success", chance: some },
    { outcome: "failure", chance: none },
  ];
}

function symbolOdds(pool: readonly Die[], voice: Voice): string[] {
  return SYMBOLS.flatMap((name) => {
    const [some, none] = chancesOf(pool, name);
    const chance = percent(none === 0 ? 1 : Math.min(some, 1 - Number.EPSILON));
    return some === 0 ? [] : voice.say(text.atLeast, { symbol: voice.say(text.symbols[name], { count: 1 }), chance });
  });
}

export const genesys: GameSystem = outcomeGame({
  word: "ffg",
  names: ["genesys", "starwars", "星球大战", "星战"],
  defaultDie: 100,
  text,
  messages: [text],
  outcomes: { success: SUCCESS, failure: FAILURE },
  grammar: { amount: { ...RANK, optional: true }, further: [RANK], dice: DIE_WORDS, unapplied: /[pabcdsf]+$/y },
  plan,
  roll,
  odds,
  moreOdds: symbolOdds,
  describe: (pool): string =>
    [...new Set(pool)].map((die) => pool.filter((each) => each === die).length + die).join(" "),
  showDice: ({ faces }, pool): string => showFaces(faces.map((face, at) => `${pool[at]}:${face || "–"}`)),
  showTotal: (rolled, pool, voice): string =>
    rolled.total < 0 ? voice.say(text.failures, { count: -rolled.total }) : showSuccesses(rolled, pool, voice),
  notes: ({ faces }, _pool, voice): string[] =>
    SYMBOLS.flatMap((name) => {
      const count = countIn(faces.join(""), name);
      return count > 0 ? voice.say(text.symbols[name], { count }) : [];
    }),
});
