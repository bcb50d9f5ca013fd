import { blankCard, type Card } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import { findTerm, termsOf } from "../../cards/vocabulary.ts";
import type { Context } from "../../core/context.ts";
import { playerText } from "../../core/messages/player.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import { phrase } from "../../core/messages/voice.ts";
import type { Player } from "../../core/player.ts";
import { Refusal, refusal, storageDown } from "../../core/refusal.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { agentCard } from "./card/agent.ts";
import { investigatorCard } from "./card/investigator.ts";
import { targetText } from "./check/target-messages.ts";
import { isStat } from "./rules/agent.ts";
import type { HouseRule } from "./rules/house-rule.ts";

/** Call of Cthulhu and Delta Green can read each other's cards, so they share this seat. */
export const SEAT = "d100";

export function playsPercentile({ system }: Settings): boolean {
  return system.seat === SEAT;
}

export function atPercentileTable({ settings }: Context): boolean {
  return playsPercentile(settings);
}

export function isPercentile(card: Card | undefined): card is Card {
  return card?.rules === investigatorCard || card?.rules === agentCard;
}

/** The game whose skills and weapons go with a house rule. */
export function cardRulesUnder(rule: HouseRule): CardRules {
  return rule === "DG" ? agentCard : investigatorCard;
}

/** The card that percentile rules read: the player's own, or else one with nothing but base values. */
export function percentileCard({ settings }: Context, { card }: Player): Card {
  if (isPercentile(card)) return card;
  return blankCard("", playsPercentile(settings) ? settings.system.card : investigatorCard);
}

/** Refuses where a stand-in from `percentileCard` would pass base values off as the player's own. */
export function requireReadableCard({ offline, settings }: Context): void {
  if (offline) throw storageDown();
  if (playsPercentile(settings)) return;
  const { shortTitle, title } = settings.system;
  throw refusal(targetText.otherGame, { game: phrase(shortTitle ?? title) });
}

/** The subject's own card, for a command that would change it. */
export function requireCard(context: Context, { card }: Player): Card {
  requireReadableCard(context);
  if (!isPercentile(card)) throw refusal(playerText.noCard);
  return card;
}

/** Whether this value of the named characteristic is a Delta Green stat, which is checked at five times. */
export function isAgentStat(card: Card, name: string, value: number, rule: HouseRule): boolean {
  const onAgent = card.rules === agentCard;
  if (rule !== "DG" && !onAgent) return false;
  if ((findTerm(card.rules, name) ?? findTerm(agentCard, name))?.kind !== "characteristic") return false;
  const characteristics = termsOf(card.rules).flatMap((term) =>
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
