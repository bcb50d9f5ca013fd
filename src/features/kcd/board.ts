import type { Voice } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { controlsOf } from "./controls.ts";
import { showRoll } from "./glyphs.ts";
import { kcdText } from "./messages/play.ts";
import { HINTS } from "./rules/hint-table.ts";
import { type Contestant, currentPlayer, hostOf, type Lobby, type Match, type StartedMatch } from "./rules/match.ts";
import { choicesOf } from "./rules/scoring.ts";

export interface View {
  readonly voice: Voice;
  /** Whether to show the scores in the middle of a turn. They are always shown at its start. */
  readonly scores: boolean;
  /** The lines above the board already give the turn's points. */
  readonly pointsTold: boolean;
  /** Whether to notify the player whose turn has yet to begin. */
  readonly notify: boolean;
}

export function showScores(players: readonly Contestant[]): string[] {
  return players.map(({ name, score }) => `${name} ${score}`);
}

function lobbyLines(lobby: Lobby, voice: Voice): string[] {
  const { players, rules } = lobby;
  const prompt = players.length < rules.players ? kcdText.lobbyPrompt : kcdText.fullLobbyPrompt;
  const names = players.map(({ name }) => name);
  return [
    voice.say(kcdText.lobby, { names, count: players.length, most: rules.players, target: rules.target }),
    voice.say(prompt, { host: hostOf(lobby).name }),
    ...(players.length === 1 ? [voice.say(kcdText.alonePrompt)] : []),
  ];
}

function hintLines(match: StartedMatch, voice: Voice): string[] {
  const { hand, points } = match.turn;
  const hint = HINTS.get(hand);
  if (!match.rules.hints || hint === undefined) return [];
  const wins = currentPlayer(match).score + points >= match.rules.target;
  const bank = points >= hint.bankFrom;
  const advice = voice.say(bank ? kcdText.hintToBank : kcdText.hintToRoll, { percent: (hint.bust * 100).toFixed(1) });
  return wins ? [advice, voice.say(bank ? kcdText.bankToWin : kcdText.bankToWinAnyway)] : [advice];
}

function midTurnLines(match: StartedMatch, { voice, pointsTold }: View): string[] {
  const { name } = currentPlayer(match);
  const { roll, hand, points } = match.turn;
  const soFar = points > 0 && !pointsTold ? [voice.say(kcdText.turnPoints, { name, points })] : [];
  if (roll === undefined) return [...soFar, ...hintLines(match, voice), voice.say(kcdText.decidePrompt, { hand })];
  const example = choicesOf(roll)[0]?.positions ?? [];
  return [
    voice.say(kcdText.rolled, { name, dice: showRoll(roll) }),
    ...soFar,
    voice.say(kcdText.keepPrompt, { example: example.join(" ") }),
  ];
}

function turnBoard(
  match: StartedMatch,
  view: View,
): { readonly lines: readonly string[]; readonly ping?: Reply["ping"] } {
  const { voice } = view;
  const { id, name } = currentPlayer(match);
  const scores = voice.say(kcdText.scores, { scores: showScores(match.players), target: match.rules.target });
  if (match.phase === "paused") return { lines: [scores, voice.say(kcdText.paused, { next: name })] };
  if (match.turn.roll !== undefined || match.turn.points > 0) {
    return { lines: [...(view.scores ? [scores] : []), ...midTurnLines(match, view)] };
  }
  if (!view.notify) return { lines: [scores, voice.say(kcdText.turnBegins, { name })] };
  return { lines: [scores, voice.say(kcdText.turnBegins, { name: `@${name}` })], ping: { id, name } };
}

/** The news, then where the match stands and what to do next, both as text and as controls. */
export function board(news: readonly string[], match: Match | undefined, view: View): Reply {
  const { voice } = view;
  const controls = controlsOf(match, voice);
  if (match === undefined) return { text: [...news, voice.say(kcdText.overPrompt)].join("\n"), controls };
  if (match.phase === "lobby") return { text: [...news, ...lobbyLines(match, voice)].join("\n"), controls };
  const { lines, ping } = turnBoard(match, view);
  return { text: [...news, ...lines].join("\n"), controls, ping };
}
