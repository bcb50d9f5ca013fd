import { blankCard, type Card } from "../../cards/card.ts";
import { displayName } from "../../cards/vocabulary.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { byline, type Player, subjectOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { d20Text } from "./check/messages.ts";

/** Whose D&D card a command reads. */
export interface Sheet {
  /** The request as a D&D channel would see it, for saving the card. */
  readonly context: Context;
  readonly player: Player;
  /** What the reply calls them. */
  readonly who: string;
  /** Blank if they have none. */
  readonly card: Card;
  /** The id of their D&D card, if they have one. */
  readonly cardId: string | undefined;
  /** They have no D&D card, and `.st` would not make one, since the channel plays something else. */
  readonly needsGame: boolean;
}

/** In any channel it is the D&D card that counts: a percentile DEX of 70 must never become +30. */
export function sheetOf(asked: Context, person?: Person): Sheet {
  const context: Context = { ...asked, settings: { ...asked.settings, game: "dnd", die: 20 } };
  const player = subjectOf(context, person);
  const record = player.card?.game === "dnd" ? player.record : undefined;
  return {
    context,
    player,
    who: byline(context, player),
    card: record?.card ?? blankCard("", "dnd"),
    cardId: record?.id,
    needsGame: record === undefined && asked.settings.game !== "dnd",
  };
}

/** For a command that can do nothing without a value from the card. */
export function requireGame({ needsGame }: Sheet): void {
  if (needsGame) throw refusal(d20Text.needsGame);
}

export function nameIn(voice: Voice, name: string): string {
  return displayName("dnd", name, voice);
}
