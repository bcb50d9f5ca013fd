import { sum } from "es-toolkit/math";
import type { GameSystem } from "../../core/game-system.ts";
import type { Dice } from "../../dice/dice.ts";
import {
  type Arguments,
  MODIFIER,
  type OutcomeChance,
  oddsOfEveryRoll,
  outcomeGame,
  PARTIAL_SUCCESS,
  SUCCESS,
  showFaces,
  withModifier,
} from "../outcomes/index.ts";
import { text } from "./messages.ts";

const FULL_SUCCESS = 10;
const PARTIAL = 7;
const NOTATION = { advantage: "3d6kh2", disadvantage: "3d6kl2" } as const;

type Outcome = "success" | "partial" | "miss";

interface Plan {
  readonly modifier: number;
  readonly edge: Arguments["edge"];
}

interface Roll {
  readonly faces: readonly number[];
  /** The place of the die that does not count, or -1. */
  readonly dropped: number;
  readonly total: number;
  readonly outcome: Outcome;
}

function roll({ modifier, edge }: Plan, dice: Dice): Roll {
  const faces = dice.rollMany(edge === undefined ? 2 : 3, 6);
  const worst = edge === "advantage" ? Math.min(...faces) : Math.max(...faces);
  const dropped = edge === undefined ? -1 : faces.indexOf(worst);
  const total = sum(faces) - (faces[dropped] ?? 0) + modifier;
  return { faces, dropped, total, outcome: total >= FULL_SUCCESS ? "success" : total >= PARTIAL ? "partial" : "miss" };
}

export const apocalypse: GameSystem = outcomeGame({
  word: "pbta",
  names: ["apocalypse", "apocalypseworld", "dungeonworld"],
  defaultDie: 6,
  text,
  messages: [text],
  outcomes: { success: SUCCESS, partial: PARTIAL_SUCCESS, miss: { name: text.miss, level: "failure" } },
  grammar: { amount: MODIFIER, advantage: true, ownDice: ["2d6"] },
  plan: ({ amount, edge }): Plan => ({ modifier: amount, edge }),
  roll,
  odds: (plan): OutcomeChance<Outcome>[] => oddsOfEveryRoll((dice) => roll(plan, dice)),
  describe: ({ modifier, edge }): string => withModifier(edge === undefined ? "2d6" : NOTATION[edge], modifier),
  showDice: ({ faces, dropped }, { modifier }): string =>
    withModifier(showFaces(faces.map((face, at) => (at === dropped ? `(${face})` : face))), modifier),
});
