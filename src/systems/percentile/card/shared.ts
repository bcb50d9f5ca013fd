import type { Card, CardState } from "../../../cards/card.ts";
import type { CardRules, Formula } from "../../../cards/card-rules.ts";
import { ANY_COUNT, ANY_NUMBER, type Range } from "../../../cards/limits.ts";
import type { StringRules } from "../../../cards/string/string-rules.ts";
import type { Term } from "../../../cards/term.ts";
import { findHouseRule, HOUSE_RULES } from "../rules/house-rule.ts";
import { maximumSanity } from "../rules/investigator.ts";
import { PERCENTILE_BLOCKS } from "./block.ts";
import { percentileCardText } from "./messages.ts";
import { SAN } from "./values.ts";

export const BUILD = "体格";

const SKILL: Range = { min: 0, max: 999 };
const CHARACTERISTIC: Range = { min: 0, max: 9999 };

/** The ranges are wide enough for a Great Old One, and narrow enough to catch two numbers run together. */
function rangeOf({ name, kind }: Term): Range {
  if (kind === "other") return name === BUILD ? ANY_NUMBER : ANY_COUNT;
  return kind === "skill" ? SKILL : CHARACTERISTIC;
}

function readTag(tag: string, value: string): CardState | undefined {
  if (tag === "wound") return value === "" ? { majorWound: true } : undefined;
  const rule = tag === "rule" ? findHouseRule(value) : undefined;
  if (rule !== undefined) return { rule };
  const day = tag === "day" ? /^(\d{1,9})\/(\d{1,9})$/.exec(value) : null;
  return day === null ? undefined : { sanityDay: { start: Number(day[1]), lost: Number(day[2]) } };
}

/** Maximum SAN, which falls as the named skill rises. */
export function sanityLeftBy(lore: string): Formula {
  return ({ values }: Card): number => maximumSanity(values.get(lore) ?? 0);
}

export const PERCENTILE_STRINGS: StringRules = { alternatives: [SAN], readTag };

/** What an investigator's card and an agent's have in common. */
export const PERCENTILE_RULES: Omit<CardRules, "game" | "glossary"> = {
  rangeOf,
  blocks: PERCENTILE_BLOCKS,
  // Sheets print SAN out of 99 or out of its starting value, and neither should fix its maximum.
  ceilings: new Map([[SAN, percentileCardText.tooSane]]),
  houseRules: {
    names: HOUSE_RULES,
    setting: "rule",
    keepsGame: percentileCardText.keepsGame,
    find: findHouseRule,
    gameOf: (rule: string): string | undefined => (rule === "DG" ? "dg" : undefined),
  },
};
