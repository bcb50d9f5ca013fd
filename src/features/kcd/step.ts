import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import type { Dice } from "../../dice/dice.ts";
import { board } from "./board.ts";
import { isStale } from "./controls.ts";
import { kcdText } from "./messages/play.ts";
import { tellHappening, tellObjection, tellTimeouts } from "./narrate.ts";
import type { GameRequest } from "./request.ts";
import { act } from "./rules/act.ts";
import { expire, resume, type Timeout } from "./rules/clock.ts";
import { currentPlayer, type Game, isPlaying, type Match } from "./rules/game.ts";
import { type Happening, type Objection, refuse } from "./rules/transition.ts";
import type { GameResult } from "./standings.ts";

export interface GameState {
  readonly game: Game | undefined;
  /** Timeouts that the channel has not heard of. The step's reply tells them all. */
  readonly untold: readonly Timeout[];
}

export interface Step {
  readonly game: Game | undefined;
  readonly reply: Reply;
  readonly result?: GameResult;
}

const BEGINS_A_TURN: readonly Happening["type"][] = ["started", "busted", "banked"];
/** Under the news of a timeout or a resumption, the board says these better. */
const EVIDENT: readonly Objection["reason"][] = ["stale", "noGame", "notYourTurn", "rollFirst"];

function fullBoard(news: readonly string[], game: Game | undefined, voice: Voice): Reply {
  return board(news, game, { voice, scores: true, pointsTold: false, notify: true });
}

/** What the bot says unprompted. */
export function announcement({ game, untold }: GameState, voice: Voice): Reply {
  return fullBoard(tellTimeouts(untold, voice), game, voice);
}

/** A reply that is already made, with timeouts put in front of it. It is then neither private nor an edit. */
export function ledBy({ game, untold }: GameState, reply: Reply, voice: Voice): Reply {
  const { text, controls, ping, refusal } = reply;
  const news = [...tellTimeouts(untold, voice), text];
  return refusal ? fullBoard(news, game, voice) : { text: news.join("\n"), controls, ping };
}

function refused(lead: readonly string[], objection: Objection, game: Game | undefined, voice: Voice): Reply {
  const reason = tellObjection(objection, voice);
  if (lead.length === 0) return { text: reason, refusal: true };
  // The lead is for the whole channel, and a refusal may be shown to its sender alone.
  return fullBoard(EVIDENT.includes(objection.reason) ? lead : [...lead, reason], game, voice);
}

function accepted(lead: readonly string[], happening: Happening, game: Game | undefined, request: GameRequest): Reply {
  const { player, stamp } = request;
  const voice = voiceOf(request.locale);
  const news = [...lead, ...tellHappening(happening, player.name, voice)];
  const pressed = stamp !== undefined;
  const notify = BEGINS_A_TURN.includes(happening.type) || lead.length > 0;
  const scores = pressed || happening.type === "looked";
  const reply = board(news, game, { voice, scores, pointsTold: happening.type === "kept", notify });
  // An edit notifies nobody, so a new turn gets a new message. The old one is left as it is:
  // only one answer to a press is sure to arrive, and it must be the one that holds the next move.
  return pressed && !notify ? { ...reply, replaces: true } : reply;
}

/** A request that itself finds the last timeout only reports the pause, unless it plays the next turn. */
function wakes(paused: Match, { action, player }: GameRequest, justPaused: boolean): boolean {
  if (!justPaused) return isPlaying(paused, player.id);
  return action.type === "roll" && currentPlayer(paused).id === player.id;
}

/** One request against a channel's game: the clock first, then the move. It sends nothing and writes nothing. */
export function step(state: GameState, request: GameRequest, dice: Dice, now: number): Step {
  const { action, player, stamp } = request;
  const voice = voiceOf(request.locale);
  const { game: current, timeout } = expire(state.game, now);
  const stale = stamp !== undefined && isStale(stamp, current, action);
  const resumes = current?.phase === "paused" && !stale && wakes(current, request, timeout !== undefined);
  const game = resumes ? resume(current, now) : current;
  const outcome = stale ? refuse({ reason: "stale" }) : act(game, request, dice, now);
  const lead = tellTimeouts([...state.untold, ...(timeout === undefined ? [] : [timeout])], voice);
  if (resumes && (!outcome.ok || outcome.game !== undefined)) lead.push(voice.say(kcdText.resumed));
  if (!outcome.ok) return { game, reply: refused(lead, outcome.objection, game, voice) };

  const { happening } = outcome;
  const reply = accepted(lead, happening, outcome.game, request);
  if (happening.type !== "won") return { game: outcome.game, reply };
  const { id, players } = happening.game;
  return { game: undefined, reply, result: { id, winner: player.id, players } };
}
