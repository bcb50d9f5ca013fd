import type { Card } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import { choiceSetting } from "../../../core/settings/setting.ts";
import { DEFAULT_HOUSE_RULE, findHouseRule, HOUSE_RULES, type HouseRule } from "../rules/house-rule.ts";
import { houseRuleText } from "./messages.ts";

/** The group's house rule. It has no initial value, so that each card's own rule counts until the group sets one. */
export const ruleSetting = choiceSetting({
  key: "rule",
  meaning: houseRuleText.meaning,
  choices: HOUSE_RULES,
  explained: houseRuleText.rules,
  read: findHouseRule,
  followsGame: true,
  notInPrivate: houseRuleText.noSettingInPrivate,
});

export function ruleInForce({ settings }: Pick<Context, "settings">, card: Card | undefined): HouseRule {
  return settings.get(ruleSetting) ?? HOUSE_RULES.find((rule) => rule === card?.rule) ?? DEFAULT_HOUSE_RULE;
}
