import { blankCard, type Card } from "../../cards/card.ts";
import { displayName } from "../../cards/vocabulary.ts";
import type { Context } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { byline, type Player, playerOf, requireMayChange, subjectOf } from "../../core/player.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { saveCard } from "../../core/save-card.ts";
import { characterCard } from "./card/rules.ts";
import { d20Text } from "./check/messages.ts";

/** Whose D&D card a command reads. */
export interface Sheet {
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

/** It is looked up, since its own definition imports this file. */
function systemOf({ catalogue }: Context): GameSystem {
  const system = catalogue.system(characterCard.game);
  if (system === undefined) throw new Error("D&D is not in the catalogue");
  return system;
}

function characterOf({ card }: Player): Card | undefined {
  return card?.game === characterCard.game ? card : undefined;
}

/** The D&D card that the person uses here, or a blank one. Unlike `sheetOf`, it refuses nobody. */
export function characterOrBlank(context: Context, person?: Person): Card {
  return characterOf(playerOf(context, person, systemOf(context))) ?? blankCard("", characterCard);
}

/** In any channel it is the D&D card that counts: a percentile DEX of 70 must never become +30. */
export function sheetOf(context: Context, person: Person | undefined): Sheet {
  const system = systemOf(context);
  const player = subjectOf(context, person, system);
  const card = characterOf(player);
  return {
    context,
    player,
    who: byline(context, player),
    card: card ?? blankCard("", characterCard),
    cardId: card && player.record?.id,
    needsGame: card === undefined && context.settings.system !== system,
  };
}

/** For a command that can do nothing without a value from the card. */
export function requireGame({ needsGame }: Sheet): void {
  if (needsGame) throw refusal(d20Text.needsGame);
}

/** Replaces the D&D card, if the caller may. */
export function saveSheet({ context, player }: Sheet, card: Card): Change[] {
  requireMayChange(context, player);
  return saveCard(context, player, card);
}

export function nameIn(voice: Voice, name: string): string {
  return displayName(characterCard, name, voice);
}
