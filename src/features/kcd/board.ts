import type { Locale } from "../../core/messages/locale.ts";
import type { Reply } from "../../core/reply.ts";
import { controlsOf } from "./controls.ts";
import { showRoll } from "./glyphs.ts";
import { kcdText } from "./messages/play.ts";
import { type Contestant, currentPlayer, type Game, hostOf, type Lobby, type Match } from "./rules/game.ts";
import { HINTS } from "./rules/hint-table.ts";
import { choicesOf } from "./rules/scoring.ts";

export interface View {
  readonly locale: Locale;
  /** Whether to show the scores in the middle of a turn. They are always shown at its start. */
  readonly scores: boolean;
  /** The lines above the board already give the turn's points. */
  readonly pointsTold: boolean;
  /** Whether to notify the player whose turn has yet to begin. */
  readonly notify: boolean;
}

export function showScores(players: readonly Contestant[], locale: Locale): string {
  return kcdText[locale].list(players.map(({ name, score }) => `${name} ${score}`));
}

function lobbyLines(lobby: Lobby, locale: Locale): string[] {
  const say = kcdText[locale];
  const { players, rules } = lobby;
  const prompt = players.length < rules.players ? say.lobbyPrompt : say.fullLobbyPrompt;
  const names = say.list(players.map(({ name }) => name));
  return [say.lobby(names, players.length, rules.players, rules.target), prompt(hostOf(lobby).name)];
}

function hintLines(match: Match, locale: Locale): string[] {
  const say = kcdText[locale];
  const { hand, points } = match.turn;
  const hint = HINTS.get(hand);
  if (!match.rules.hints || hint === undefined) return [];
  const wins = currentPlayer(match).score + points >= match.rules.target;
  const bank = points >= hint.bankFrom;
  const advice = say.hint((hint.bust * 100).toFixed(1), bank);
  return wins ? [advice, bank ? say.bankToWin : say.bankToWinAnyway] : [advice];
}

function midTurnLines(match: Match, { locale, pointsTold }: View): string[] {
  const say = kcdText[locale];
  const { name } = currentPlayer(match);
  const { roll, hand, points } = match.turn;
  const soFar = points > 0 && !pointsTold ? [say.turnPoints(name, points)] : [];
  if (roll === undefined) return [...soFar, ...hintLines(match, locale), say.decidePrompt(hand)];
  const example = choicesOf(roll)[0]?.positions ?? [];
  return [say.rolled(name, showRoll(roll)), ...soFar, say.keepPrompt(example.join(" "))];
}

function matchBoard(match: Match, view: View): { readonly lines: readonly string[]; readonly ping?: Reply["ping"] } {
  const say = kcdText[view.locale];
  const { id, name } = currentPlayer(match);
  const scores = say.scores(showScores(match.players, view.locale), match.rules.target);
  if (match.phase === "paused") return { lines: [scores, say.paused(name)] };
  if (match.turn.roll !== undefined || match.turn.points > 0) {
    return { lines: [...(view.scores ? [scores] : []), ...midTurnLines(match, view)] };
  }
  if (!view.notify) return { lines: [scores, say.turnBegins(name)] };
  return { lines: [scores, say.turnBegins(`@${name}`)], ping: { id, name } };
}

/** The news, then where the game stands and what to do next, both as text and as controls. */
export function board(news: readonly string[], game: Game | undefined, view: View): Reply {
  const controls = controlsOf(game, view.locale);
  if (game === undefined) return { text: [...news, kcdText[view.locale].overPrompt].join("\n"), controls };
  if (game.phase === "lobby") return { text: [...news, ...lobbyLines(game, view.locale)].join("\n"), controls };
  const { lines, ping } = matchBoard(game, view);
  return { text: [...news, ...lines].join("\n"), controls, ping };
}
