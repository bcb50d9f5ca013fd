import { blankCard, type Card } from "../../cards/card.ts";
import { findTerm, termsOf } from "../../cards/vocabulary.ts";
import type { Context } from "../../core/context.ts";
import { playerText } from "../../core/messages/player.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import { gameInForce, type Player } from "../../core/player.ts";
import { Refusal, refusal, storageDown } from "../../core/refusal.ts";
import { targetText } from "./check/target-messages.ts";
import { isStat } from "./rules/agent-stat.ts";
import type { HouseRule } from "./rules/house-rule.ts";

/** The card that percentile rules read: the player's own, or else one with nothing but base values. */
export function percentileCard(context: Context, { card }: Player): Card {
  if (card !== undefined && card.game !== "dnd") return card;
  return blankCard("", gameInForce(context) === "dg" ? "dg" : "coc");
}

/** Refuses where a stand-in from `percentileCard` would pass base values off as the player's own. */
export function requireReadableCard({ offline, settings }: Context): void {
  if (offline) throw storageDown();
  if (settings.game === "dnd") throw refusal(targetText.playingD20);
}

/** The subject's own card, for a command that would change it. */
export function requireCard(context: Context, { card }: Player): Card {
  requireReadableCard(context);
  if (card === undefined || card.game === "dnd") throw refusal(playerText.noCard);
  return card;
}

/** Whether this value of the named characteristic is a Delta Green stat, which is checked at five times. */
export function isAgentStat(card: Card, name: string, value: number, rule: HouseRule): boolean {
  const onAgent = card.game === "dg";
  if (rule !== "DG" && !onAgent) return false;
  if ((findTerm(card.game, name) ?? findTerm("dg", name))?.kind !== "characteristic") return false;
  const characteristics = termsOf(card.game).flatMap((term) =>
    term.kind === "characteristic" ? (card.values.get(term.name) ?? []) : [],
  );
  return isStat(value, characteristics, onAgent);
}

/** With several cards in play, a refusal has to say whose is at fault. */
export function withNameInRefusal<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal((voice) => labelled(voice, name, error.explain(voice)), error.code);
  }
}
