import { type Actor, type Contestant, freshTurn, type Game, hostOf, isPlaying, type Rules, withTurn } from "./game.ts";
import { accept, refuse, type Transition } from "./transition.ts";

const LOBBY_LIFE_MS = 30 * 60 * 1000;
const FEWEST_PLAYERS = 2;

function newcomer({ id, name }: Actor): Contestant {
  return { id, name, score: 0, bestTurn: 0 };
}

export function open(id: string, rules: Rules, host: Actor, now: number): Transition {
  const deadline = now + LOBBY_LIFE_MS;
  return accept({ phase: "lobby", id, revision: 0, rules, players: [newcomer(host)], deadline }, { type: "opened" });
}

export function join(game: Game, actor: Actor): Transition {
  if (isPlaying(game, actor.id)) return refuse({ reason: "alreadyJoined" });
  if (game.phase !== "lobby") return refuse({ reason: "tooLateToJoin" });
  if (game.players.length >= game.rules.players) return refuse({ reason: "full", most: game.rules.players });
  const players: Game["players"] = [...game.players, newcomer(actor)];
  return accept({ ...game, revision: game.revision + 1, players }, { type: "joined" });
}

export function leave(game: Game, actor: Actor): Transition {
  if (!isPlaying(game, actor.id)) return refuse({ reason: "notJoined" });
  if (game.phase !== "lobby") return refuse({ reason: "tooLateToLeave" });
  const [host, ...others] = game.players.filter(({ id }) => id !== actor.id);
  if (host === undefined) return accept(undefined, { type: "closed" });
  const newHost = host.id === hostOf(game).id ? undefined : host.name;
  return accept({ ...game, revision: game.revision + 1, players: [host, ...others] }, { type: "left", newHost });
}

export function start(game: Game, actor: Actor, now: number): Transition {
  if (game.phase !== "lobby") return refuse({ reason: "underWay" });
  if (hostOf(game).id !== actor.id) return refuse({ reason: "hostStarts", name: hostOf(game).name });
  if (game.players.length < FEWEST_PLAYERS) return refuse({ reason: "tooFew" });
  const turn = freshTurn(0);
  const match = withTurn({ ...game, phase: "playing", turn, timeouts: 0 }, turn, now);
  return accept(match, { type: "started", players: game.players });
}
