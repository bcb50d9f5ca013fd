import type { Card } from "../../../cards/card.ts";
import type { Difficulty } from "../rules/difficulty.ts";
import { readSteps, type Step } from "../rules/steps.ts";
import type { Cursor } from "./cursor.ts";
import { readFormula } from "./read-formula.ts";
import { knownNameEnd, readName } from "./read-name.ts";
import { numbersAThing, readNumber } from "./read-number.ts";
import type { TargetSpec } from "./target.ts";

export const DEFAULT_TARGET = 50;

/** One thing to check, as it was asked for. */
export type CheckEntry = TargetSpec & { readonly difficulty: Difficulty };

const DIFFICULTIES: readonly (readonly [RegExp, Difficulty])[] = [
  [/困难(?:成功|难度)?|hard/y, "hard"],
  [/极[难限](?:成功|难度)?|extreme/y, "extreme"],
  [/大成功/y, "criticalOnly"],
  [/大失败/y, "unlessFumble"],
  [/自动成功/y, "certain"],
  [/自动失败/y, "impossible"],
];

/** The difficulty word there, unless it is only the start of a longer English word. */
export function difficultyAt(
  cursor: Cursor,
  card: Card,
  start = cursor.at,
): { readonly difficulty: Difficulty; readonly end: number } | undefined {
  for (const [pattern, difficulty] of DIFFICULTIES) {
    const end = cursor.endOf(pattern, start);
    if (end === undefined) continue;
    const runsOn =
      cursor.follows(/[a-z]/, end) && cursor.peek(/[a-z]/y, end) && knownNameEnd(cursor, card, end) === undefined;
    return runsOn ? undefined : { difficulty, end };
  }
  return undefined;
}

function takeSteps(cursor: Cursor): readonly Step[] {
  const { steps, end } = readSteps(cursor.folded, cursor.at, true);
  cursor.at = end;
  return steps;
}

/** `困难侦查60+10`, of which any part may be missing. Undefined if there is no part at all. */
export function readEntry(cursor: Cursor, card: Card, spacedNumber = true): CheckEntry | undefined {
  cursor.skipSpaces();
  const asked = knownNameEnd(cursor, card) === undefined ? difficultyAt(cursor, card) : undefined;
  cursor.at = asked?.end ?? cursor.at;
  cursor.skipSpaces();
  const difficulty = asked?.difficulty ?? "regular";
  const formula = readFormula(cursor, card);
  if (formula !== undefined) return { formula, steps: takeSteps(cursor), difficulty };
  const name = readName(cursor, card);
  const number = name !== undefined && numbersAThing(cursor) ? undefined : readNumber(cursor, spacedNumber);
  if (name === undefined && number === undefined) return asked && { number: DEFAULT_TARGET, difficulty };
  return { name, number, steps: takeSteps(cursor), difficulty };
}
