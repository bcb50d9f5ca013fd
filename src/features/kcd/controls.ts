import type { Locale } from "../../core/messages/locale.ts";
import type { Button, Menu, Reply } from "../../core/reply.ts";
import { showFaces } from "./glyphs.ts";
import { kcdText } from "./messages/play.ts";
import type { Game } from "./rules/game.ts";
import { choicesOf, facesAt } from "./rules/scoring.ts";
import type { Action } from "./rules/transition.ts";

/** Changed whenever a control comes to mean something else, which makes all those already posted stale. */
const STAMP_FORMAT = "k1";

/** These mean the same whatever has happened since, so one person's press does not spoil another's. */
const LASTING: readonly Action["type"][] = ["join", "leave", "start", "status"];

function gameStamp({ id }: Game): string {
  return `${STAMP_FORMAT}-${id}-`;
}

function stampOf(game: Game): string {
  return `${gameStamp(game)}${game.revision}`;
}

export function isStale(stamp: string, game: Game | undefined, { type }: Action): boolean {
  if (game === undefined) return true;
  return LASTING.includes(type) ? !stamp.startsWith(gameStamp(game)) : stamp !== stampOf(game);
}

function button(type: Action["type"], label: string, stamp?: string, style?: Button["style"]): Button {
  return { kind: "button", label, command: `.kcd ${type}`, stamp, style };
}

/** No roll has more choices than the 25 that a menu may hold. */
function menuOf(roll: readonly number[], stamp: string, locale: Locale): Menu {
  const say = kcdText[locale];
  const choices = choicesOf(roll).map(({ positions, score }) => ({
    label: say.choice(showFaces(facesAt(roll, positions).sort()), score),
    description: say.choiceDetail(
      positions.map((position) => `[${position}]`).join(""),
      roll.length - positions.length,
    ),
    command: `.kcd keep ${positions.join("")}`,
  }));
  return { kind: "menu", placeholder: say.menuPlaceholder, choices, stamp };
}

/** Every move that the game now allows. */
export function controlsOf(game: Game | undefined, locale: Locale): NonNullable<Reply["controls"]> {
  const say = kcdText[locale];
  if (game === undefined) return [[button("new", say.againButton)]];
  const stamp = stampOf(game);
  if (game.phase === "lobby") {
    const join = button("join", say.joinButton, stamp, "primary");
    return [[join, button("leave", say.leaveButton, stamp), button("start", say.startButton, stamp, "success")]];
  }
  if (game.phase === "paused") return [[button("status", say.resumeButton, stamp, "primary")]];
  const { roll, hand, points } = game.turn;
  if (roll !== undefined) return [menuOf(roll, stamp, locale)];
  const bank = points > 0 ? [button("bank", say.bankButton(points), stamp, "success")] : [];
  return [[button("roll", say.rollButton(hand), stamp, "primary"), ...bank]];
}
