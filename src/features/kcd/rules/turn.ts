import type { Dice } from "../../../dice/dice.ts";
import { currentPlayer, nextTurn, type StartedMatch, withPlayer, withTurn } from "./match.ts";
import { appraise, facesAt, handAfter, isBust } from "./scoring.ts";
import { accept, type Objection, refuse, type Transition } from "./transition.ts";

function passTurn(match: StartedMatch, now: number): StartedMatch {
  return withTurn({ ...match, timeouts: 0 }, nextTurn(match), now);
}

export function rollHand(match: StartedMatch, dice: Dice, now: number): Transition {
  const { turn } = match;
  if (turn.roll !== undefined) return refuse({ reason: "keepFirst" });
  const roll = Array.from({ length: turn.hand }, () => dice.roll(6));
  if (isBust(roll)) return accept(passTurn(match, now), { type: "busted", roll, lost: turn.points });
  return accept(withTurn(match, { ...turn, roll }, now), { type: "rolled" });
}

function misplaced(positions: readonly number[], hand: number): Objection | undefined {
  if (positions.length === 0) return { reason: "noPositions" };
  const outside = positions.find((position) => position < 1 || position > hand);
  if (outside !== undefined) return { reason: "noSuchDie", position: outside, hand };
  const repeated = positions.find((position, index) => positions.indexOf(position) < index);
  return repeated === undefined ? undefined : { reason: "twice", position: repeated };
}

export function keep(match: StartedMatch, positions: readonly number[], now: number): Transition {
  const { seat, points, roll } = match.turn;
  if (roll === undefined) return refuse({ reason: points > 0 ? "alreadyKept" : "rollFirst" });
  const objection = misplaced(positions, roll.length);
  if (objection !== undefined) return refuse(objection);
  const faces = facesAt(roll, positions);
  const { score, idle } = appraise(faces);
  if (idle.length > 0) {
    const useless = positions.filter((position) => idle.some((face) => face === roll[position - 1]));
    return refuse({ reason: "notScoring", roll, positions: useless });
  }
  const turn = { seat, points: points + score, hand: handAfter(roll.length, faces.length) };
  const hot = faces.length === roll.length;
  return accept(withTurn(match, turn, now), { type: "kept", faces, score, points: turn.points, hot });
}

export function bank(match: StartedMatch, now: number): Transition {
  const { seat, points, roll } = match.turn;
  if (roll !== undefined) return refuse({ reason: "keepFirst" });
  if (points === 0) return refuse({ reason: "rollFirst" });
  const player = currentPlayer(match);
  const total = player.score + points;
  const scored = withPlayer(match, seat, { ...player, score: total, bestTurn: Math.max(player.bestTurn, points) });
  if (total >= match.rules.target) return accept(undefined, { type: "won", points, total, match: scored });
  return accept(passTurn(scored, now), { type: "banked", points, total });
}
