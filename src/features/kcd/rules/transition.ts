import type { Contestant, Match, Rules } from "./match.ts";

export type Action =
  | { readonly type: "new"; readonly id: string; readonly rules: Rules }
  /** Adds the computer under this name, to a new lobby if none is open. */
  | { readonly type: "bot"; readonly id: string; readonly rules: Rules; readonly name: string }
  | { readonly type: "keep"; readonly positions: readonly number[] }
  | { readonly type: "join" | "leave" | "start" | "roll" | "bank" | "status" | "end" };

/** What an accepted action did. */
export type Happening =
  | { readonly type: "opened" | "joined" | "closed" | "rolled" | "looked" }
  | { readonly type: "computerJoined" }
  | { readonly type: "left"; readonly newHost: string | undefined }
  | { readonly type: "started"; readonly players: readonly Contestant[] }
  | { readonly type: "busted"; readonly roll: readonly number[]; readonly lost: number }
  | {
      readonly type: "kept";
      readonly faces: readonly number[];
      readonly score: number;
      /** The turn's points, this score included. */
      readonly points: number;
      readonly hot: boolean;
    }
  | { readonly type: "banked"; readonly points: number; readonly total: number }
  | { readonly type: "won"; readonly points: number; readonly total: number; readonly match: Match }
  | { readonly type: "ended"; readonly match: Match };

type PlainReason =
  | "noGame"
  | "lobbyOpen"
  | "underWay"
  | "alreadyJoined"
  | "notJoined"
  | "computerSeated"
  | "tooLateToJoin"
  | "tooLateToLeave"
  | "tooFew"
  | "notStarted"
  | "rollFirst"
  | "keepFirst"
  | "alreadyKept"
  | "noPositions"
  | "stale";

/** Why an action was refused. */
export type Objection =
  | { readonly reason: PlainReason }
  | { readonly reason: "hostStarts" | "hostEnds" | "notYourTurn"; readonly name: string }
  | { readonly reason: "full"; readonly most: number }
  | { readonly reason: "noSuchDie"; readonly position: number; readonly hand: number }
  | { readonly reason: "twice"; readonly position: number }
  | { readonly reason: "notScoring"; readonly roll: readonly number[]; readonly positions: readonly number[] };

/** No match after an accepted action means that it is over. */
export type Transition =
  | { readonly ok: true; readonly match: Match | undefined; readonly happening: Happening }
  | { readonly ok: false; readonly objection: Objection };

export function accept(match: Match | undefined, happening: Happening): Transition {
  return { ok: true, match, happening };
}

export function refuse(objection: Objection): Transition {
  return { ok: false, objection };
}
