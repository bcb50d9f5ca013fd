import { DAY_MS } from "../../../core/durations.ts";
import { currentPlayer, type Match, nextTurn, type StartedMatch, withTurn } from "./match.ts";

const PAUSE_LIFE_MS = DAY_MS;
const FEWEST_TIMEOUTS_TO_PAUSE = 3;

/** A turn that ran out of time. */
export interface Timeout {
  readonly name: string;
  readonly lost: number;
  /** The lines that tell of the computer's turn, if that came next. */
  readonly sequel?: readonly string[];
}

export interface Expiry {
  readonly match: Match | undefined;
  readonly timeout?: Timeout;
}

/**
 * The match as it stands at `now`. However late this is asked, only one turn times out and the next clock starts now:
 * after an outage, nobody has lost a turn that they were never told of.
 */
export function expire(match: Match | undefined, now: number): Expiry {
  if (match === undefined || now < match.deadline) return { match };
  if (match.phase !== "playing" || now >= match.deadline + PAUSE_LIFE_MS) return { match: undefined };
  const timeout = { name: currentPlayer(match).name, lost: match.turn.points };
  const passed = withTurn({ ...match, timeouts: match.timeouts + 1 }, nextTurn(match), now);
  if (passed.timeouts < Math.max(match.players.length, FEWEST_TIMEOUTS_TO_PAUSE)) return { match: passed, timeout };
  return { match: { ...passed, phase: "paused", deadline: now + PAUSE_LIFE_MS }, timeout };
}

export function resume(paused: StartedMatch, now: number): StartedMatch {
  return withTurn({ ...paused, timeouts: 0 }, paused.turn, now);
}
