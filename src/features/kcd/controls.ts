import type { Voice } from "../../core/messages/voice.ts";
import type { Button, Menu, Reply } from "../../core/reply.ts";
import { showFaces } from "./glyphs.ts";
import { kcdText } from "./messages/play.ts";
import { COMPUTER, isPlaying, type Match } from "./rules/match.ts";
import { choicesOf, facesAt } from "./rules/scoring.ts";
import type { Action } from "./rules/transition.ts";

/** Changed whenever a control comes to mean something else, which makes all those already posted stale. */
const STAMP_FORMAT = "k1";

/** These mean the same whatever has happened since, so one person's press does not spoil another's. */
const LASTING_ACTIONS: readonly Action["type"][] = ["join", "bot", "leave", "start", "status"];

function matchStamp({ id }: Match): string {
  return `${STAMP_FORMAT}-${id}-`;
}

function stampOf(match: Match): string {
  return `${matchStamp(match)}${match.revision}`;
}

export function isStale(stamp: string, match: Match | undefined, { type }: Action): boolean {
  if (match === undefined) return true;
  return LASTING_ACTIONS.includes(type) ? !stamp.startsWith(matchStamp(match)) : stamp !== stampOf(match);
}

function button(type: Action["type"], label: string, stamp?: string, style?: Button["style"]): Button {
  return { kind: "button", label, command: `.kcd ${type}`, stamp, style };
}

/** A lone choice is a button, which takes one tap. No roll has more choices than the 25 that a menu may hold. */
function choiceControl(roll: readonly number[], stamp: string, voice: Voice): Menu | Button[] {
  const [only, another] = choicesOf(roll);
  if (only !== undefined && another === undefined) {
    const label = voice.say(kcdText.onlyChoice, { dice: showFaces(facesAt(roll, only.positions)), score: only.score });
    return [{ kind: "button", label, command: `.kcd keep ${only.positions.join("")}`, stamp, style: "primary" }];
  }
  const choices = choicesOf(roll).map(({ positions, score }) => ({
    label: voice.say(kcdText.choice, { dice: showFaces(facesAt(roll, positions).sort()), score }),
    description: voice.say(kcdText.choiceDetail, {
      positions: positions.map((position) => `[${position}]`).join(""),
      left: roll.length - positions.length,
    }),
    command: `.kcd keep ${positions.join("")}`,
  }));
  return { kind: "menu", placeholder: voice.say(kcdText.menuPlaceholder), choices, stamp };
}

/** Every move that the match now allows. */
export function controlsOf(match: Match | undefined, voice: Voice): NonNullable<Reply["controls"]> {
  if (match === undefined) return [[button("new", voice.say(kcdText.againButton))]];
  const stamp = stampOf(match);
  if (match.phase === "lobby") {
    const join = button("join", voice.say(kcdText.joinButton), stamp, "primary");
    return [
      [
        join,
        button("leave", voice.say(kcdText.leaveButton), stamp),
        button("start", voice.say(kcdText.startButton), stamp, "success"),
        ...(isPlaying(match, COMPUTER) ? [] : [button("bot", voice.say(kcdText.computerButton), stamp)]),
      ],
    ];
  }
  if (match.phase === "paused") return [[button("status", voice.say(kcdText.resumeButton), stamp, "primary")]];
  const { roll, hand, points } = match.turn;
  if (roll !== undefined) return [choiceControl(roll, stamp, voice)];
  const bank = points > 0 ? [button("bank", voice.say(kcdText.bankButton, { points }), stamp, "success")] : [];
  return [[button("roll", voice.say(kcdText.rollButton, { hand }), stamp, "primary"), ...bank]];
}
