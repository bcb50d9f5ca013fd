import { MINUTE_MS } from "../../../core/durations.ts";
import {
  type Actor,
  COMPUTER,
  type Contestant,
  freshTurn,
  hostOf,
  isPlaying,
  type Match,
  type Rules,
  withTurn,
} from "./match.ts";
import { accept, refuse, type Transition } from "./transition.ts";

const LOBBY_LIFE_MS = 30 * MINUTE_MS;
const FEWEST_PLAYERS = 2;

function newcomer({ id, name }: Actor): Contestant {
  return { id, name, score: 0, bestTurn: 0 };
}

export function open(id: string, rules: Rules, host: Actor, now: number): Transition {
  const deadline = now + LOBBY_LIFE_MS;
  return accept({ phase: "lobby", id, revision: 0, rules, players: [newcomer(host)], deadline }, { type: "opened" });
}

export function join(match: Match, actor: Actor): Transition {
  if (isPlaying(match, actor.id)) return refuse({ reason: "alreadyJoined" });
  if (match.phase !== "lobby") return refuse({ reason: "tooLateToJoin" });
  if (match.players.length >= match.rules.players) return refuse({ reason: "full", most: match.rules.players });
  const players: Match["players"] = [...match.players, newcomer(actor)];
  return accept({ ...match, revision: match.revision + 1, players }, { type: "joined" });
}

export function addComputer(match: Match, actor: Actor, name: string): Transition {
  if (match.phase !== "lobby") return refuse({ reason: "underWay" });
  if (!isPlaying(match, actor.id)) return refuse({ reason: "notJoined" });
  if (isPlaying(match, COMPUTER)) return refuse({ reason: "computerSeated" });
  const joined = join(match, { id: COMPUTER, name });
  return joined.ok ? accept(joined.match, { type: "computerJoined" }) : joined;
}

export function leave(match: Match, actor: Actor): Transition {
  if (!isPlaying(match, actor.id)) return refuse({ reason: "notJoined" });
  if (match.phase !== "lobby") return refuse({ reason: "tooLateToLeave" });
  const staying = match.players.filter(({ id }) => id !== actor.id);
  const host = staying.find(({ id }) => id !== COMPUTER);
  if (host === undefined) return accept(undefined, { type: "closed" });
  const others = staying.filter((player) => player !== host);
  const newHost = host.id === hostOf(match).id ? undefined : host.name;
  return accept({ ...match, revision: match.revision + 1, players: [host, ...others] }, { type: "left", newHost });
}

export function start(match: Match, actor: Actor, now: number): Transition {
  if (match.phase !== "lobby") return refuse({ reason: "underWay" });
  if (hostOf(match).id !== actor.id) return refuse({ reason: "hostStarts", name: hostOf(match).name });
  if (match.players.length < FEWEST_PLAYERS) return refuse({ reason: "tooFew" });
  const turn = freshTurn(0);
  const started = withTurn({ ...match, phase: "playing", turn, timeouts: 0 }, turn, now);
  return accept(started, { type: "started", players: match.players });
}
