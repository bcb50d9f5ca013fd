import { currentPlayer, type Game, type Match, nextTurn, withTurn } from "./game.ts";

const PAUSE_LIFE_MS = 24 * 60 * 60 * 1000;
const FEWEST_TIMEOUTS_TO_PAUSE = 3;

/** A turn that ran out of time. */
export interface Timeout {
  readonly name: string;
  readonly lost: number;
}

export interface Expiry {
  readonly game: Game | undefined;
  readonly timeout?: Timeout;
}

/**
 * The game as it stands at `now`. However late this is asked, only one turn times out and the next clock starts now:
 * after an outage, nobody has lost a turn that they were never told of.
 */
export function expire(game: Game | undefined, now: number): Expiry {
  if (game === undefined || now < game.deadline) return { game };
  if (game.phase !== "playing" || now >= game.deadline + PAUSE_LIFE_MS) return { game: undefined };
  const timeout = { name: currentPlayer(game).name, lost: game.turn.points };
  const passed = withTurn({ ...game, timeouts: game.timeouts + 1 }, nextTurn(game), now);
  if (passed.timeouts < Math.max(game.players.length, FEWEST_TIMEOUTS_TO_PAUSE)) return { game: passed, timeout };
  return { game: { ...passed, phase: "paused", deadline: now + PAUSE_LIFE_MS }, timeout };
}

export function resume(paused: Match, now: number): Match {
  return withTurn({ ...paused, timeouts: 0 }, paused.turn, now);
}
