import type { Card } from "../../../cards/card.ts";
import type { CardRules, Consequence, ValueChange } from "../../../cards/card-rules.ts";
import { derivedFrom, sameAs, setOrDerived } from "../../../cards/derived.ts";
import { HP, MAX_HP } from "../../../cards/vocabulary.ts";
import { phrase } from "../../../core/messages/voice.ts";
import * as agent from "../rules/agent.ts";
import { dayAfter, SHOCKING_LOSS } from "../rules/sanity.ts";
import { sanityText } from "../sanity/messages.ts";
import { DELTA_GREEN } from "./agent-terms.ts";
import { agentLayout } from "./layout.ts";
import { percentileCardText as text } from "./messages.ts";
import { PERCENTILE_RULES, PERCENTILE_STRINGS, sanityLeftBy } from "./shared.ts";
import { fromTimesFive } from "./times-five.ts";
import { BREAKING_POINT, DB, MAX_SAN, SAN } from "./values.ts";

const POW = "意志";

const meleeBonus = derivedFrom(["力量"], agent.meleeBonus);

function afterHpChange({ after, by = 0 }: ValueChange): Consequence {
  const falls = by < 0 && after <= agent.UNCONSCIOUS_HP;
  const warnings = falls ? [phrase(after === 0 ? text.agentDead : text.agentUnconscious)] : [];
  return { warnings, state: { majorWound: undefined } };
}

/** A loss made by hand counts as one from a Sanity check does. */
function afterSanityLoss(card: Card, { before, after }: ValueChange): Consequence {
  const state = { sanityDay: dayAfter(card.sanityDay, before, before - after) };
  if (after === 0) return { warnings: [phrase(sanityText.permanent)], state };
  const shock = before - after >= SHOCKING_LOSS ? [phrase(sanityText.agentShock)] : [];
  const point = setOrDerived(card, BREAKING_POINT);
  if (point === undefined || after > point) return { warnings: shock, state };
  const pow = card.values.get(POW);
  if (pow === undefined) return { warnings: [...shock, phrase(sanityText.brokeWithoutPow, { point })], state };
  const next = agent.breakingPoint(after, pow);
  return { warnings: [...shock, phrase(sanityText.broke, { point, next })], values: [[BREAKING_POINT, next]], state };
}

function afterChange(card: Card, change: ValueChange): Consequence | undefined {
  const { name, before, after, by } = change;
  if (name === HP) return afterHpChange(change);
  return name === SAN && by !== undefined && after < before ? afterSanityLoss(card, change) : undefined;
}

export const agentCard: CardRules = {
  ...PERCENTILE_RULES,
  game: "dg",
  glossary: DELTA_GREEN,
  formulas: new Map([
    [MAX_HP, derivedFrom(["力量", "体质"], agent.hitPoints)],
    [HP, sameAs(MAX_HP)],
    ["毅力上限", sameAs(POW)],
    ["毅力", sameAs("毅力上限")],
    [MAX_SAN, sanityLeftBy("非自然知识")],
    [SAN, derivedFrom([POW, MAX_SAN], (pow, most) => Math.min(agent.startingSanity(pow), most))],
    [BREAKING_POINT, derivedFrom([SAN, POW], agent.breakingPoint)],
  ]),
  // The Breaking Point stays where it was while SAN moves, until SAN reaches it. POW gives only the starting SAN.
  pins: new Map([
    [SAN, [BREAKING_POINT]],
    [POW, [SAN, BREAKING_POINT]],
  ]),
  bonusRolls: [{ name: DB, derive: (card: Card): string | undefined => meleeBonus(card)?.toString() }],
  strings: { ...PERCENTILE_STRINGS, revise: fromTimesFive },
  layout: agentLayout,
  afterChange,
};
