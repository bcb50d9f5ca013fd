import type { Locale } from "../../core/messages/locale.ts";
import { showScores } from "./board.ts";
import { showFaces, showRoll } from "./glyphs.ts";
import { kcdText } from "./messages/play.ts";
import { kcdRefusalText } from "./messages/refusals.ts";
import type { Timeout } from "./rules/clock.ts";
import type { Game } from "./rules/game.ts";
import type { Happening, Objection } from "./rules/transition.ts";

function finalScores(game: Game, locale: Locale): string[] {
  if (game.phase === "lobby") return [];
  const ranked = game.players.toSorted((a, b) => b.score - a.score);
  return [kcdText[locale].finalScores(showScores(ranked, locale))];
}

/** Only what is past, so that it is still true if it is told late. */
export function tellTimeouts(timeouts: readonly Timeout[], locale: Locale): string[] {
  return timeouts.map(({ name, lost }) => kcdText[locale].timedOut(name, lost));
}

/** What the named player just did. What the board shows anyway gets no line. */
export function tellHappening(happening: Happening, name: string, locale: Locale): string[] {
  const say = kcdText[locale];
  switch (happening.type) {
    case "rolled":
    case "looked":
      return [];
    case "opened":
    case "joined":
    case "closed":
      return [say[happening.type](name)];
    case "left":
      return [say.left(name), ...(happening.newHost === undefined ? [] : [say.newHost(happening.newHost)])];
    case "started":
      return [say.started(say.list(happening.players.map((player) => player.name)))];
    case "busted":
      return [say.rolled(name, showRoll(happening.roll)), say.busted(happening.lost)];
    case "kept": {
      const { faces, score, points, hot } = happening;
      return [say.kept(name, showFaces(faces), score, points - score, points), ...(hot ? [say.hotDice] : [])];
    }
    case "banked":
    case "won": {
      const { points, total } = happening;
      const ending = happening.type === "won" ? [say.won(name), ...finalScores(happening.game, locale)] : [];
      return [say.banked(name, points, total - points, total), ...ending];
    }
    case "ended":
      return [say.ended(name), ...finalScores(happening.game, locale)];
  }
}

export function tellObjection(objection: Objection, locale: Locale): string {
  const say = kcdRefusalText[locale];
  switch (objection.reason) {
    case "hostStarts":
    case "hostEnds":
    case "notYourTurn":
      return say[objection.reason](objection.name);
    case "full":
      return say.full(objection.most);
    case "noSuchDie":
      return say.noSuchDie(objection.position, objection.hand);
    case "twice":
      return say.twice(objection.position);
    case "notScoring":
      return say.notScoring(showRoll(objection.roll, objection.positions));
    default:
      return say[objection.reason];
  }
}
