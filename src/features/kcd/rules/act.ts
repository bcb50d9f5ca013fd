import type { Dice } from "../../../dice/dice.ts";
import { addComputer, join, leave, open, start } from "./lobby.ts";
import { type Actor, currentPlayer, hostOf, isPlaying, type Match, withPlayer } from "./match.ts";
import { type Action, accept, refuse, type Transition } from "./transition.ts";
import { bank, keep, rollHand } from "./turn.ts";

export interface Attempt {
  readonly action: Action;
  readonly player: Actor;
  /** An admin may end a match that they do not host. */
  readonly admin: boolean;
}

/** A player may take a new nickname or card in the middle of a match. */
function renamed(match: Match, { id, name }: Actor): Match {
  const seat = match.players.findIndex((player) => player.id === id);
  const player = match.players[seat];
  return player === undefined || player.name === name ? match : withPlayer(match, seat, { ...player, name });
}

function takeTurn(match: Match, { action, player }: Attempt, dice: Dice, now: number): Transition {
  if (match.phase === "lobby") return refuse({ reason: "notStarted" });
  if (!isPlaying(match, player.id)) return refuse({ reason: "notJoined" });
  const { id, name } = currentPlayer(match);
  if (id !== player.id) return refuse({ reason: "notYourTurn", name });
  if (action.type === "keep") return keep(match, action.positions, now);
  return action.type === "roll" ? rollHand(match, dice, now) : bank(match, now);
}

/** Applies an action to a match whose deadline has not passed. A refused action rolls no dice. */
export function act(before: Match | undefined, attempt: Attempt, dice: Dice, now: number): Transition {
  const { action, player, admin } = attempt;
  if (before === undefined) {
    if (action.type !== "new" && action.type !== "bot") return refuse({ reason: "noGame" });
    const opened = open(action.id, action.rules, player, now);
    return action.type === "bot" && opened.ok ? act(opened.match, attempt, dice, now) : opened;
  }
  const match = renamed(before, player);
  switch (action.type) {
    case "new":
      return refuse({ reason: match.phase === "lobby" ? "lobbyOpen" : "underWay" });
    case "join":
      return join(match, player);
    case "bot":
      return addComputer(match, player, action.name);
    case "leave":
      return leave(match, player);
    case "start":
      return start(match, player, now);
    case "status":
      return accept(match, { type: "looked" });
    case "end":
      if (admin || hostOf(match).id === player.id) return accept(undefined, { type: "ended", match });
      return refuse({ reason: "hostEnds", name: hostOf(match).name });
    case "roll":
    case "keep":
    case "bank":
      return takeTurn(match, attempt, dice, now);
  }
}
