import { type Mark, markUp, type Span } from "../text/spans.ts";
import { type Die, DROPPED, unpack } from "./die.ts";
import type { Outcome, PercentileOutcome, PoolOutcome, Rolled } from "./outcome.ts";
import { type RollWords, showRound } from "./render.ts";
import { showDie } from "./render-dice.ts";

const D20 = 20;

/** Only a d20 has naturals. Marking every 1 and 6 of a fireball would leave nothing standing out. */
export function naturalMark(face: number, sides: number = D20): Mark | undefined {
  if (sides !== D20) return undefined;
  if (face === D20) return "high";
  return face === 1 ? "low" : undefined;
}

function markOf({ kept, face, sides }: Die): Mark | undefined {
  return kept ? naturalMark(face, sides) : "dropped";
}

/** What is shown inside the outcome, in its order. */
function partsOf(outcome: Outcome): readonly Outcome[] {
  switch (outcome.kind) {
    case "constant":
    case "pool":
    case "percentile":
    case "waves":
      return [];
    case "computed":
      return [outcome.howMany, outcome.faces, outcome.pool];
    case "set":
      return outcome.members;
    case "call":
    case "negate":
      return [outcome.operand];
    case "arithmetic":
    case "compare":
      return [outcome.left, outcome.right];
    case "min":
    case "max":
      return outcome.operands;
    case "if":
      return [outcome.test, outcome.branch];
    case "group":
      return [outcome.inner];
  }
}

/** An opening bracket and the dice, as the text lists them. */
function markGroup(group: PoolOutcome | PercentileOutcome, dropped: boolean): Span[] {
  const [sides, trails] = group.kind === "pool" ? [group.node.sides, group.trails] : [100, undefined];
  const spans: Span[] = [];
  for (const [index, die] of group.dice.entries()) {
    const trail = trails?.[index];
    const mark = dropped ? "dropped" : markOf(unpack(die, sides, trail));
    spans.push({ text: index === 0 ? "[" : ", " }, { text: showDie(die, trail), mark });
  }
  return spans;
}

/** A stretch for each group of dice in the outcome, for `markUp` to find in its text. Waves have nothing to mark. */
export function diceMarks(outcome: Outcome): Span[][] {
  const stretches: Span[][] = [];
  const visit = (part: Outcome, dropped: boolean): void => {
    if (part.kind === "pool" || part.kind === "percentile") stretches.push(markGroup(part, dropped));
    for (const [index, inner] of partsOf(part).entries())
      visit(inner, dropped || (part.kind === "set" && !part.kept[index]));
  };
  visit(outcome, false);
  return stretches;
}

/** Most rolls drop no die and have no d20, and their dice need not be looked for in the text. */
function mayBeMarked(outcome: Outcome): boolean {
  if (outcome.kind === "pool") return outcome.node.sides === D20 || outcome.dice.some((die) => die & DROPPED);
  return outcome.kind === "percentile" || outcome.kind === "set" || partsOf(outcome).some(mayBeMarked);
}

function markRound(round: Outcome, words: RollWords): Span[] {
  const text = showRound(round, words);
  const total = String(round.value);
  const working = text.slice(0, -total.length);
  if (working.includes("[")) {
    const dice = mayBeMarked(round) ? markUp(working, diceMarks(round)) : [{ text: working }];
    return [...dice, { text: total, mark: "strong" }];
  }
  // A lone die is shown only as the total.
  const natural = round.kind === "pool" ? naturalMark(round.value, round.node.sides) : undefined;
  return [{ text: working }, { text: total, mark: natural ?? "strong" }];
}

/** A stretch for each round of the roll as `render` shows it in full. */
export function rollMarks({ rounds }: Rolled, words: RollWords): Span[][] {
  return rounds.map((round) => markRound(round, words));
}
