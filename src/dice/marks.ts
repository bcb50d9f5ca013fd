import { type Mark, markUp, type Span } from "../text/spans.ts";
import { type Die, unpack } from "./die.ts";
import type { Outcome, PercentileOutcome, PoolOutcome, Rolled, WavesOutcome } from "./outcome.ts";
import { type RollWords, showRound } from "./render.ts";
import { showDie } from "./render-dice.ts";

const D20 = 20;

type DiceGroup = PoolOutcome | PercentileOutcome | WavesOutcome;

/** Only a d20 has naturals. Marking every 1 and 6 of a fireball would leave nothing standing out. */
export function naturalMark(face: number, sides: number = D20): Mark | undefined {
  if (sides !== D20) return undefined;
  if (face === D20) return "high";
  return face === 1 ? "low" : undefined;
}

function markOf({ kept, face, sides }: Die): Mark | undefined {
  return kept ? naturalMark(face, sides) : "dropped";
}

/** Each group of dice in the order shown, and whether it is in a member of a set that does not count. */
function groupsOf(outcome: Outcome, dropped: boolean): (readonly [DiceGroup, dropped: boolean])[] {
  const within = (...parts: readonly Outcome[]): ReturnType<typeof groupsOf> =>
    parts.flatMap((part) => groupsOf(part, dropped));
  switch (outcome.kind) {
    case "constant":
      return [];
    case "pool":
    case "percentile":
    case "waves":
      return [[outcome, dropped]];
    case "computed":
      return within(outcome.howMany, outcome.faces, outcome.pool);
    case "set":
      return outcome.members.flatMap((member, index) => groupsOf(member, dropped || !outcome.kept[index]));
    case "call":
    case "negate":
      return within(outcome.operand);
    case "arithmetic":
    case "compare":
      return within(outcome.left, outcome.right);
    case "min":
    case "max":
      return within(...outcome.operands);
    case "if":
      return within(outcome.test, outcome.branch);
    case "group":
      return within(outcome.inner);
  }
}

/** An opening bracket and the dice, as the text lists them. Waves have no dropped dice and no naturals. */
function markGroup(group: DiceGroup, dropped: boolean): Span[] {
  if (group.kind === "waves") return [];
  const [sides, trails] = group.kind === "pool" ? [group.node.sides, group.trails] : [100, undefined];
  return group.dice.flatMap((die, index): Span[] => [
    { text: index === 0 ? "[" : ", " },
    { text: showDie(die, trails?.[index]), mark: dropped ? "dropped" : markOf(unpack(die, sides, trails?.[index])) },
  ]);
}

/** A stretch for each group of dice in the outcome, for `markUp` to find in its text. */
export function diceMarks(outcome: Outcome): Span[][] {
  return groupsOf(outcome, false).map(([group, dropped]) => markGroup(group, dropped));
}

function markRound(round: Outcome, words: RollWords): Span[] {
  const text = showRound(round, words);
  const total = String(round.value);
  const working = text.slice(0, -total.length);
  if (working.includes("[")) return [...markUp(working, diceMarks(round)), { text: total, mark: "strong" }];
  // A lone die is shown only as the total.
  const natural = round.kind === "pool" ? naturalMark(round.value, round.node.sides) : undefined;
  return [{ text: working }, { text: total, mark: natural ?? "strong" }];
}

/** A stretch for each round of the roll as `render` shows it in full. */
export function rollMarks({ rounds }: Rolled, words: RollWords): Span[][] {
  return rounds.map((round) => markRound(round, words));
}
