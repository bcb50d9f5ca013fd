import type { Card } from "../../../cards/card.ts";
import { lookUp, withValue } from "../../../cards/values.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import { agentCard } from "../card/agent.ts";
import { BREAKING_POINT, MAX_SAN, SAN } from "../card/values.ts";
import { isAgentStat } from "../percentile-card.ts";
import { breakingPoint, STAT_MULTIPLIER, startingSanity } from "../rules/agent.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { dayAfter } from "../rules/sanity.ts";

const POW = "意志";

/** What a loss of SAN leaves. */
export interface AfterLoss {
  readonly card: Card;
  /** Set if an agent reached the Breaking Point. With no POW on the card, the next one is unknown. */
  readonly broke: { readonly at: number; readonly next: number | undefined } | undefined;
}

/** POW on Delta Green's scale. A card may come to a table from either game, with its POW on either scale. */
function agentPower(card: Card): number | undefined {
  const pow = card.values.get(POW);
  return pow === undefined || isAgentStat(card, POW, pow, "DG") ? pow : Math.floor(pow / STAT_MULTIPLIER);
}

/** An investigator's card has no such term, so there it is found under any of Delta Green's names for it. */
function breakingPointName(card: Card): string {
  return [...card.values.keys()].find((name) => findTerm(agentCard, name)?.name === BREAKING_POINT) ?? BREAKING_POINT;
}

/** `lost` is more than 0, and no more than `sanity`. */
export function loseSanity(card: Card, sanity: number, lost: number, rule: HouseRule): AfterLoss {
  const left = sanity - lost;
  const lowered = { ...withValue(card, SAN, left), sanityDay: dayAfter(card.sanityDay, sanity, lost) };
  if (rule !== "DG") return { card: lowered, broke: undefined };
  const name = breakingPointName(card);
  const pow = agentPower(card);
  const pointFrom = (value: number): number | undefined => (pow === undefined ? undefined : breakingPoint(value, pow));
  const at = card.values.get(name) ?? pointFrom(sanity);
  if (at === undefined) return { card: lowered, broke: undefined };
  const broke = left <= at ? { at, next: pointFrom(left) } : undefined;
  return { card: withValue(lowered, name, broke?.next ?? at), broke };
}

export function highestSanity(card: Card): number {
  return lookUp(card, MAX_SAN)?.value ?? 0;
}

/** The card's SAN, else what its POW starts it at. */
export function sanityOf(card: Card, rule: HouseRule): number | undefined {
  const pow = card.values.get(POW);
  if (card.values.has(SAN) || pow === undefined) return card.values.get(SAN);
  return Math.min(highestSanity(card), isAgentStat(card, POW, pow, rule) ? startingSanity(pow) : pow);
}
