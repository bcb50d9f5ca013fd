import type { Voice } from "../../core/messages/voice.ts";
import { showScores } from "./board.ts";
import { showFaces, showRoll } from "./glyphs.ts";
import { kcdText } from "./messages/play.ts";
import { kcdRefusalText } from "./messages/refusals.ts";
import type { Timeout } from "./rules/clock.ts";
import type { ComputerTurn } from "./rules/computer.ts";
import type { Match } from "./rules/match.ts";
import type { Happening, Objection } from "./rules/transition.ts";

function finalScores(match: Match, voice: Voice): string[] {
  if (match.phase === "lobby") return [];
  const ranked = match.players.toSorted((a, b) => b.score - a.score);
  return [voice.say(kcdText.finalScores, { scores: showScores(ranked) })];
}

/** These lines tell only what is past, so that they are still true if they are told late. */
export function tellTimeouts(timeouts: readonly Timeout[], voice: Voice): string[] {
  return timeouts.flatMap(({ name, lost, sequel = [] }) => [
    lost > 0 ? voice.say(kcdText.timedOut, { name, lost }) : voice.say(kcdText.skipped, { name }),
    ...sequel,
  ]);
}

/** What the named player just did. What the board shows anyway gets no line. */
export function tellHappening(happening: Happening, name: string, voice: Voice): string[] {
  switch (happening.type) {
    case "rolled":
    case "looked":
      return [];
    case "opened":
    case "joined":
    case "computerJoined":
    case "closed":
      return [voice.say(kcdText[happening.type], { name })];
    case "left":
      return [
        voice.say(kcdText.left, { name }),
        ...(happening.newHost === undefined ? [] : [voice.say(kcdText.newHost, { name: happening.newHost })]),
      ];
    case "started":
      return [voice.say(kcdText.started, { order: happening.players.map((player) => player.name) })];
    case "busted":
      return [
        voice.say(kcdText.rolled, { name, dice: showRoll(happening.roll) }),
        happening.lost > 0 ? voice.say(kcdText.busted, { lost: happening.lost }) : voice.say(kcdText.bustedAtOnce),
      ];
    case "kept": {
      const { faces, score, points, hot } = happening;
      return [
        voice.say(kcdText.kept, { name, dice: showFaces(faces), score, before: points - score, after: points }),
        ...(hot ? [voice.say(kcdText.hotDice)] : []),
      ];
    }
    case "banked":
    case "won": {
      const { points, total } = happening;
      const ending =
        happening.type === "won" ? [voice.say(kcdText.won, { name }), ...finalScores(happening.match, voice)] : [];
      return [voice.say(kcdText.banked, { name, points, before: total - points, after: total }), ...ending];
    }
    case "ended":
      return [voice.say(kcdText.ended, { name }), ...finalScores(happening.match, voice)];
  }
}

export function tellComputerTurn({ name, throws, ending }: ComputerTurn, voice: Voice): string[] {
  const lines = throws.map(({ roll, kept, score }) =>
    voice.say(kcdText.computerThrow, { name, dice: showFaces(roll), kept: showFaces(kept), score }),
  );
  return [...lines, ...tellHappening(ending, name, voice)];
}

export function tellObjection(objection: Objection, voice: Voice): string {
  switch (objection.reason) {
    case "hostStarts":
    case "hostEnds":
    case "notYourTurn":
      return voice.say(kcdRefusalText[objection.reason], { name: objection.name });
    case "full":
      return voice.say(kcdRefusalText.full, { most: objection.most });
    case "noSuchDie":
      return voice.say(kcdRefusalText.noSuchDie, { position: objection.position, hand: objection.hand });
    case "twice":
      return voice.say(kcdRefusalText.twice, { position: objection.position });
    case "notScoring":
      return voice.say(kcdRefusalText.notScoring, { dice: showRoll(objection.roll, objection.positions) });
    default:
      return voice.say(kcdRefusalText[objection.reason]);
  }
}
