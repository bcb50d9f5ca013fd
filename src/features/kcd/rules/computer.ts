import type { Dice } from "../../../dice/dice.ts";
import { HINTS, type Hint } from "./hint-table.ts";
import { COMPUTER, currentPlayer, type Match, type StartedMatch } from "./match.ts";
import { type Choice, choicesOf, FULL_HAND, handAfter } from "./scoring.ts";
import type { Happening, Transition } from "./transition.ts";
import { bank, keep, rollHand } from "./turn.ts";

/** Fair dice almost never give a turn this long. The limit keeps two turns within one command's 200 dice. */
const MOST_THROWS = 15;

export interface Throw {
  readonly roll: readonly number[];
  readonly kept: readonly number[];
  readonly score: number;
}

export interface ComputerTurn {
  readonly name: string;
  /** The throws that scored. */
  readonly throws: readonly Throw[];
  /** Its bust, its bank or its win. */
  readonly ending: Happening;
  readonly match: Match | undefined;
}

function hintFor(hand: number): Hint {
  const hint = HINTS.get(hand);
  if (hint === undefined) throw new RangeError(`No hand has ${hand} dice`);
  return hint;
}

/** What a turn can expect from here. Between nothing and the point of banking, the true curve is nearly a straight line. */
function worth(points: number, hand: number): number {
  const { bankFrom, fromNothing } = hintFor(hand);
  return points >= bankFrom ? points : points + fromNothing * (1 - points / bankFrom);
}

function stillNeeded(match: StartedMatch): number {
  return match.rules.target - currentPlayer(match).score - match.turn.points;
}

export function choose(match: StartedMatch, roll: readonly number[]): Choice | undefined {
  const choices = choicesOf(roll);
  const rate = ({ score, positions }: Choice): number =>
    worth(match.turn.points + score, handAfter(roll.length, positions.length));
  return choices.find(({ score }) => score >= stillNeeded(match)) ?? choices.sort((a, b) => rate(b) - rate(a))[0];
}

/** A rival who needs no more than an average turn will probably win first, unless banking leaves the computer as near. */
export function wantsToBank(match: StartedMatch): boolean {
  const needed = stillNeeded(match);
  if (needed <= 0) return true;
  const averageTurn = hintFor(FULL_HAND).fromNothing;
  const rivalIsNear = match.players.some(
    ({ id, score }) => id !== COMPUTER && match.rules.target - score <= averageTurn,
  );
  if (rivalIsNear && needed > averageTurn) return false;
  return match.turn.points >= hintFor(match.turn.hand).bankFrom;
}

function accepted(transition: Transition): Transition & { readonly ok: true } {
  if (!transition.ok) throw new Error(`The computer's move was refused: ${transition.objection.reason}`);
  return transition;
}

function isComputersTurn(match: Match | undefined): match is StartedMatch {
  return match?.phase === "playing" && currentPlayer(match).id === COMPUTER;
}

/** Plays the computer's whole turn through the same transitions as anyone's. Undefined if the turn is not its. */
export function playComputer(before: Match | undefined, dice: Dice, now: number): ComputerTurn | undefined {
  if (!isComputersTurn(before)) return undefined;
  const throws: Throw[] = [];
  const end = ({ match, happening }: Transition & { readonly ok: true }): ComputerTurn => ({
    name: currentPlayer(before).name,
    throws,
    ending: happening,
    // Its moves are no sign that anyone is still at the table, so they do not put off the pause.
    match: match?.phase === "playing" ? { ...match, timeouts: before.timeouts } : match,
  });
  for (let match = before; ; ) {
    const rolled = accepted(rollHand(match, dice, now));
    if (rolled.happening.type === "busted") return end(rolled);
    match = rolled.match as StartedMatch;
    const { roll = [] } = match.turn;
    const kept = accepted(keep(match, choose(match, roll)?.positions ?? [], now));
    if (kept.happening.type === "kept") throws.push({ roll, kept: kept.happening.faces, score: kept.happening.score });
    match = kept.match as StartedMatch;
    if (wantsToBank(match) || throws.length === MOST_THROWS) return end(accepted(bank(match, now)));
  }
}
