import type { Card } from "../../../cards/card.ts";
import type { CardRules, Consequence, ValueChange } from "../../../cards/card-rules.ts";
import { derivedFrom, sameAs, setOrDerived } from "../../../cards/derived.ts";
import { HP, MAX_HP } from "../../../cards/vocabulary.ts";
import { type Phrase, phrase } from "../../../core/messages/voice.ts";
import * as investigator from "../rules/investigator.ts";
import { dailyLimit, dayAfter, SHOCKING_LOSS } from "../rules/sanity.ts";
import { sanityText } from "../sanity/messages.ts";
import { COC } from "./investigator-terms.ts";
import { investigatorLayout } from "./layout.ts";
import { percentileCardText as text } from "./messages.ts";
import { BUILD, PERCENTILE_RULES, PERCENTILE_STRINGS, sanityLeftBy } from "./shared.ts";
import { DB, MAX_SAN, SAN } from "./values.ts";

const OWN_LANGUAGE = "母语";

const build = derivedFrom(["力量", "体型"], investigator.build);

function moveRate(card: Card): number | undefined {
  const age = card.values.get("年龄");
  return derivedFrom(["力量", "敏捷", "体型"], (str, dex, siz) => investigator.moveRate(str, dex, siz, age))(card);
}

function damageBonus(card: Card): string | undefined {
  const value = build(card);
  return value === undefined ? undefined : investigator.damageBonusOfBuild(value);
}

/** Only a subtraction is a blow. Setting HP lower wounds nobody. */
function afterHpChange(card: Card, { before, after, by = 0 }: ValueChange): Consequence {
  const damage = Math.max(0, -by);
  const max = setOrDerived(card, MAX_HP);
  if (damage === 0 && card.majorWound && after > before && after * 2 >= (max ?? Number.POSITIVE_INFINITY)) {
    return { warnings: [phrase(text.woundHealed)], state: { majorWound: undefined } };
  }
  const wound = max === undefined ? "minor" : investigator.woundOf(damage, max);
  if (wound === "fatal") return { warnings: [phrase(text.killed)], state: { majorWound: true } };
  const majorWound = wound === "major" || card.majorWound;
  const warnings: Phrase[] = wound === "major" ? [phrase(text.majorWound)] : [];
  if (max === undefined && damage > 0 && damage * 2 >= before && before > 0) {
    warnings.push(phrase(text.maybeMajorWound, { most: damage * 2 }));
  }
  if (after === 0 && (damage > 0 || before > 0)) warnings.push(phrase(majorWound ? text.dying : text.unconscious));
  return { warnings, state: { majorWound } };
}

/** A loss made by hand counts as one from a Sanity check does. */
function afterSanityLoss(card: Card, { before, after }: ValueChange): Consequence {
  const sanityDay = dayAfter(card.sanityDay, before, before - after);
  if (after === 0) return { warnings: [phrase(sanityText.permanent)], state: { sanityDay } };
  const warnings = [
    ...(before - after >= SHOCKING_LOSS ? [phrase(sanityText.shock)] : []),
    ...(sanityDay.lost >= dailyLimit(sanityDay.start) ? [phrase(sanityText.indefinite, sanityDay)] : []),
  ];
  return { warnings, state: { sanityDay } };
}

function afterChange(card: Card, change: ValueChange): Consequence | undefined {
  const { name, before, after, by } = change;
  if (name === HP) return afterHpChange(card, change);
  return name === SAN && by !== undefined && after < before ? afterSanityLoss(card, change) : undefined;
}

export const investigatorCard: CardRules = {
  ...PERCENTILE_RULES,
  game: "coc",
  glossary: COC,
  formulas: new Map([
    [MAX_HP, derivedFrom(["体质", "体型"], investigator.hitPoints)],
    [HP, sameAs(MAX_HP)],
    ["魔法值上限", derivedFrom(["意志"], investigator.magicPoints)],
    ["魔法值", sameAs("魔法值上限")],
    [MAX_SAN, sanityLeftBy("克苏鲁神话")],
    [SAN, derivedFrom(["意志", MAX_SAN], Math.min)],
    [BUILD, build],
    ["移动力", moveRate],
    ["闪避", derivedFrom(["敏捷"], investigator.dodge)],
    [OWN_LANGUAGE, sameAs("教育")],
  ]),
  // POW gives only the starting SAN.
  pins: new Map([["意志", [SAN]]]),
  bonusRolls: [{ name: DB, derive: damageBonus }],
  strings: { ...PERCENTILE_STRINGS, untagged: true, signed: [BUILD], qualified: [OWN_LANGUAGE] },
  layout: investigatorLayout,
  afterChange,
};
