import * as v from "valibot";
import { FULL_HAND } from "./scoring.ts";

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const OneToSix = v.pipe(Count, v.minValue(1), v.maxValue(FULL_HAND));

const RulesSchema = v.object({
  target: Count,
  /** The most players that may join. */
  players: Count,
  /** How many seconds a player has for each move. */
  timeout: Count,
  hints: v.boolean(),
});

export const ContestantSchema = v.object({
  id: v.string(),
  name: v.string(),
  score: Count,
  /** The most that they have banked in one turn. */
  bestTurn: Count,
});

const TurnSchema = v.object({
  /** An index into the match's players. */
  seat: Count,
  /** Kept but not yet banked. Above zero with no roll on the table, the player may bank. */
  points: Count,
  /** How many dice the next roll has, or the roll on the table had. */
  hand: OneToSix,
  /** The roll that waits for a choice. */
  roll: v.optional(v.pipe(v.array(OneToSix), v.minLength(1), v.maxLength(FULL_HAND))),
});

const SHARED = {
  id: v.string(),
  /** Rises with every move and timeout, so that a button can tell whether it is out of date. */
  revision: Count,
  rules: RulesSchema,
  /** The players are in the order in which they joined, and the first is the host. */
  players: v.tupleWithRest([ContestantSchema], ContestantSchema),
  /** When the turn times out, or else when the lobby or the paused match lapses. */
  deadline: v.number(),
};

const LobbySchema = v.object({ ...SHARED, phase: v.literal("lobby") });

const StartedMatchSchema = v.object({
  ...SHARED,
  phase: v.picklist(["playing", "paused"]),
  turn: TurnSchema,
  /** How many turns in a row have timed out. */
  timeouts: Count,
});

export const MatchSchema = v.pipe(
  v.variant("phase", [LobbySchema, StartedMatchSchema]),
  v.check((match) => match.phase === "lobby" || match.turn.seat < match.players.length),
);

export type Rules = Readonly<v.InferOutput<typeof RulesSchema>>;
export type Contestant = Readonly<v.InferOutput<typeof ContestantSchema>>;
export type Turn = Readonly<v.InferOutput<typeof TurnSchema>>;
export type Lobby = Readonly<v.InferOutput<typeof LobbySchema>>;
/** A match that has started. */
export type StartedMatch = Readonly<v.InferOutput<typeof StartedMatchSchema>>;
export type Match = Lobby | StartedMatch;

export type Actor = Pick<Contestant, "id" | "name">;

/** The id of the computer player. No platform gives a person an id with a space in it. */
export const COMPUTER = "kcd computer";

export function hostOf(match: Match): Contestant {
  return match.players[0];
}

export function currentPlayer(match: StartedMatch): Contestant {
  return match.players[match.turn.seat] ?? hostOf(match);
}

export function isPlaying(match: Match, id: string): boolean {
  return match.players.some((player) => player.id === id);
}

/** It ignores the deadline, so that a choice which comes too late is told so. */
export function awaitsChoice(match: Match | undefined, id: string): boolean {
  return match?.phase === "playing" && match.turn.roll !== undefined && currentPlayer(match).id === id;
}

export function withPlayer<Kind extends Match>(match: Kind, seat: number, player: Contestant): Kind {
  return { ...match, players: match.players.with(seat, player) };
}

export function freshTurn(seat: number): Turn {
  return { seat, points: 0, hand: FULL_HAND };
}

export function nextTurn({ turn, players }: StartedMatch): Turn {
  return freshTurn((turn.seat + 1) % players.length);
}

/** The match goes on with this turn, and its player has a full clock. */
export function withTurn(match: StartedMatch, turn: Turn, now: number): StartedMatch {
  return { ...match, phase: "playing", turn, revision: match.revision + 1, deadline: now + match.rules.timeout * 1000 };
}
