import type { Dice } from "../../../dice/dice.ts";
import { type Actor, currentPlayer, type Game, hostOf, isPlaying, withPlayer } from "./game.ts";
import { join, leave, open, start } from "./lobby.ts";
import { type Action, accept, refuse, type Transition } from "./transition.ts";
import { bank, keep, rollHand } from "./turn.ts";

export interface Attempt {
  readonly action: Action;
  readonly player: Actor;
  /** An admin may end a game that they do not host. */
  readonly admin: boolean;
}

/** A player may take a new nickname or card in the middle of a game. */
function renamed(game: Game, { id, name }: Actor): Game {
  const seat = game.players.findIndex((player) => player.id === id);
  const player = game.players[seat];
  return player === undefined || player.name === name ? game : withPlayer(game, seat, { ...player, name });
}

function takeTurn(game: Game, { action, player }: Attempt, dice: Dice, now: number): Transition {
  if (game.phase === "lobby") return refuse({ reason: "notStarted" });
  if (!isPlaying(game, player.id)) return refuse({ reason: "notJoined" });
  const { id, name } = currentPlayer(game);
  if (id !== player.id) return refuse({ reason: "notYourTurn", name });
  if (action.type === "keep") return keep(game, action.positions, now);
  return action.type === "roll" ? rollHand(game, dice, now) : bank(game, now);
}

/** Applies an action to a game whose deadline has not passed. A refused action rolls no dice. */
export function act(before: Game | undefined, attempt: Attempt, dice: Dice, now: number): Transition {
  const { action, player, admin } = attempt;
  if (before === undefined) {
    return action.type === "new" ? open(action.id, action.rules, player, now) : refuse({ reason: "noGame" });
  }
  const game = renamed(before, player);
  switch (action.type) {
    case "new":
      return refuse({ reason: game.phase === "lobby" ? "lobbyOpen" : "underWay" });
    case "join":
      return join(game, player);
    case "leave":
      return leave(game, player);
    case "start":
      return start(game, player, now);
    case "status":
      return accept(game, { type: "looked" });
    case "end":
      if (admin || hostOf(game).id === player.id) return accept(undefined, { type: "ended", game });
      return refuse({ reason: "hostEnds", name: hostOf(game).name });
    case "roll":
    case "keep":
    case "bank":
      return takeTurn(game, attempt, dice, now);
  }
}
