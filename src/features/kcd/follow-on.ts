import type { Voice } from "../../core/messages/voice.ts";
import type { Dice } from "../../dice/dice.ts";
import { tellComputerTurn } from "./narrate.ts";
import { type Expiry, expire } from "./rules/clock.ts";
import { playComputer } from "./rules/computer.ts";
import { COMPUTER, type Match } from "./rules/match.ts";
import type { Happening } from "./rules/transition.ts";
import type { MatchResult } from "./standings.ts";

export interface FollowOn {
  readonly match: Match | undefined;
  readonly lines: readonly string[];
  readonly result?: MatchResult;
}

export function resultOf(happening: Happening, winner: string): MatchResult | undefined {
  if (happening.type !== "won") return undefined;
  const { id, players } = happening.match;
  return { id, winner, players: players.filter((player) => player.id !== COMPUTER) };
}

/** Whenever the turn passes to the computer, it plays at once, so no stored match is ever waiting for it. */
export function followOn(match: Match | undefined, dice: Dice, now: number, voice: Voice): FollowOn {
  const turn = playComputer(match, dice, now);
  if (turn === undefined) return { match, lines: [] };
  return { match: turn.match, lines: tellComputerTurn(turn, voice), result: resultOf(turn.ending, COMPUTER) };
}

/** The match as it stands at `now`: a timeout if one is due, and the computer's turn if that follows it. */
export function passTime(
  before: Match | undefined,
  dice: Dice,
  now: number,
  voice: Voice,
): Expiry & Omit<FollowOn, "lines"> {
  const expired = expire(before, now);
  if (expired.timeout === undefined) return expired;
  const { match, lines, result } = followOn(expired.match, dice, now, voice);
  return { match, result, timeout: lines.length === 0 ? expired.timeout : { ...expired.timeout, sequel: lines } };
}
