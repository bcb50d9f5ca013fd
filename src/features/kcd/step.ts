import type { Locale } from "../../core/messages/locale.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import type { Dice } from "../../dice/dice.ts";
import { board } from "./board.ts";
import { isStale } from "./controls.ts";
import { type FollowOn, followOn, passTime, resultOf } from "./follow-on.ts";
import { kcdText } from "./messages/play.ts";
import { tellHappening, tellObjection, tellTimeouts } from "./narrate.ts";
import { type Attempt, act } from "./rules/act.ts";
import { resume, type Timeout } from "./rules/clock.ts";
import { currentPlayer, isPlaying, type Match, type StartedMatch } from "./rules/match.ts";
import { type Happening, type Objection, refuse } from "./rules/transition.ts";
import type { MatchResult } from "./standings.ts";

/** What a command asks of the channel's match. It crosses into a Durable Object, so it is plain data. */
export interface MatchRequest extends Attempt {
  readonly locale: Locale;
  /** The stamp of the control that was pressed, if one was. */
  readonly stamp: string | undefined;
}

export interface MatchState {
  readonly match: Match | undefined;
  /** Timeouts that the channel has not heard of. The step's reply tells them all. */
  readonly untold: readonly Timeout[];
}

export interface Step {
  readonly match: Match | undefined;
  readonly reply: Reply;
  readonly result?: MatchResult;
}

const BEGINS_A_TURN: readonly Happening["type"][] = ["started", "busted", "banked"];
/** Under the news of a timeout or a resumption, the board says these better. */
const SHOWN_BY_BOARD: readonly Objection["reason"][] = ["stale", "noGame", "notYourTurn", "rollFirst"];

function fullBoard(news: readonly string[], match: Match | undefined, voice: Voice): Reply {
  return board(news, match, { voice, scores: true, pointsTold: false, notify: true });
}

/** What the bot says unprompted. */
export function announcement({ match, untold }: MatchState, voice: Voice): Reply {
  return fullBoard(tellTimeouts(untold, voice), match, voice);
}

/** A reply that is already made, with timeouts put in front of it. It is then neither private nor an edit. */
export function withTimeoutsFirst({ match, untold }: MatchState, reply: Reply, voice: Voice): Reply {
  const { text, controls, ping, refusal } = reply;
  const news = [...tellTimeouts(untold, voice), text];
  return refusal ? fullBoard(news, match, voice) : { text: news.join("\n"), controls, ping };
}

function refused(lead: readonly string[], objection: Objection, match: Match | undefined, voice: Voice): Reply {
  const reason = tellObjection(objection, voice);
  if (lead.length === 0) return { text: reason, refusal: true };
  // The lead is for the whole channel, and a refusal may be shown to its sender alone.
  return fullBoard(SHOWN_BY_BOARD.includes(objection.reason) ? lead : [...lead, reason], match, voice);
}

function accepted(
  lead: readonly string[],
  happening: Happening,
  { match, lines }: FollowOn,
  request: MatchRequest,
): Reply {
  const { player, stamp } = request;
  const voice = voiceOf(request.locale);
  const news = [...lead, ...tellHappening(happening, player.name, voice), ...lines];
  const pressed = stamp !== undefined;
  const notify = BEGINS_A_TURN.includes(happening.type) || lead.length > 0;
  const scores = pressed || happening.type === "looked";
  const reply = board(news, match, { voice, scores, pointsTold: happening.type === "kept", notify });
  // An edit notifies nobody, so a new turn gets a new message. The old one is left as it is:
  // only one answer to a press is sure to arrive, and it must be the one that holds the next move.
  return pressed && !notify ? { ...reply, replaces: true } : reply;
}

/** A request that itself finds the last timeout only reports the pause, unless it plays the next turn. */
function wakes(paused: StartedMatch, { action, player }: MatchRequest, justPaused: boolean): boolean {
  if (!justPaused) return isPlaying(paused, player.id);
  return action.type === "roll" && currentPlayer(paused).id === player.id;
}

/** One request against a channel's match: the clock, the move, then the computer's turn. It sends and writes nothing. */
export function step(state: MatchState, request: MatchRequest, dice: Dice, now: number): Step {
  const { action, player, stamp } = request;
  const voice = voiceOf(request.locale);
  const { match: current, timeout, result: wonMeanwhile } = passTime(state.match, dice, now, voice);
  const stale = stamp !== undefined && isStale(stamp, current, action);
  const resumes = current?.phase === "paused" && !stale && wakes(current, request, timeout !== undefined);
  // A match that is being ended gives the computer no last turn.
  const woken = resumes && action.type !== "end" ? followOn(resume(current, now), dice, now, voice) : undefined;
  const match = woken ? woken.match : resumes ? resume(current, now) : current;
  const outcome = stale ? refuse({ reason: "stale" }) : act(match, request, dice, now);
  const lead = tellTimeouts([...state.untold, ...(timeout === undefined ? [] : [timeout])], voice);
  if (resumes && (!outcome.ok || outcome.match !== undefined)) lead.push(voice.say(kcdText.resumed));
  lead.push(...(woken?.lines ?? []));
  const earlier = wonMeanwhile ?? woken?.result;
  if (!outcome.ok) return { match, reply: refused(lead, outcome.objection, match, voice), result: earlier };

  const { happening } = outcome;
  const after = followOn(outcome.match, dice, now, voice);
  const result = earlier ?? resultOf(happening, player.id) ?? after.result;
  return { match: after.match, reply: accepted(lead, happening, after, request), result };
}
