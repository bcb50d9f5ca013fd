import { defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { ruleNames } from "../../../core/messages/levels.ts";
import { type Locale, localized } from "../../../core/messages/locale.ts";
import { playerOf, ruleInForce } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { changeSetting } from "../../../core/settings/change.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { clip } from "../../../text/clip.ts";
import { nameKey } from "../../../text/fold.ts";
import { DEFAULT_HOUSE_RULE, findHouseRule, HOUSE_RULES, type HouseRule } from "../rules/house-rule.ts";
import { houseRuleHelp, houseRuleLabels, houseRuleText } from "./messages.ts";

type Request =
  | { readonly action: "show" | "list" }
  /** With no rule, the group's is cleared. */
  | { readonly action: "set"; readonly rule: HouseRule | undefined };

const LIST_WORDS = ["列表", "list", "帮助", "help"];
const RESET_WORDS = ["重置", "reset", "clr", "clear"];
const LONGEST_ECHO = 24;

function parseRequest({ text }: Input): Request {
  const key = nameKey(text);
  if (key === "") return { action: "show" };
  if (LIST_WORDS.includes(key)) return { action: "list" };
  if (RESET_WORDS.includes(key)) return { action: "set", rule: undefined };
  const rule = findHouseRule(text);
  if (rule === undefined) throw refusal(houseRuleText, (say) => say.unknown(clip(text, LONGEST_ECHO)));
  return { action: "set", rule };
}

function show(context: Context): string {
  const say = houseRuleText[context.locale];
  const { card } = playerOf(context);
  const rule = ruleInForce(context, card);
  const source = context.settings.rule ? "group" : card?.rule ? "card" : "default";
  return `${say.inForce(ruleNames[context.locale][rule], say.sources[source])}\n${say.rules[rule]}`;
}

function list(locale: Locale): string {
  const say = houseRuleText[locale];
  const lines = HOUSE_RULES.map((rule) => say.listed(ruleNames[locale][rule], say.rules[rule]));
  return [say.listHeading(DEFAULT_HOUSE_RULE), ...lines, say.listFooter].join("\n");
}

function set(context: Context, rule: HouseRule | undefined): Outcome {
  if (context.isPrivate) throw refusal(houseRuleText, (say) => say.notInPrivate);
  const say = houseRuleText[context.locale];
  const names = ruleNames[context.locale];
  const { change, settings } = changeSetting(context, "rule", rule);
  const now = settings.rule ?? DEFAULT_HOUSE_RULE;
  const cleared = settings.rule === undefined ? say.cleared(names[now]) : say.reset(names[now]);
  return { reply: `${rule === undefined ? cleared : say.set(names[now])}\n${say.rules[now]}`, changes: [change] };
}

const CHOICES = {
  ...Object.fromEntries(HOUSE_RULES.map((rule) => [rule, localized(ruleNames.en[rule], ruleNames["zh-CN"][rule])])),
  list: houseRuleLabels.list,
  reset: houseRuleLabels.reset,
};

export const houseRule = defineCommand({
  words: ["骰子房规", "setcoc", "dice房规", "dice 房规"],
  section: "coc",
  help: houseRuleHelp,
  joins: true,
  slash: [
    slashForm({
      name: "setcoc",
      label: houseRuleLabels.command,
      options: { rule: { type: "choice", label: houseRuleLabels.rule, choices: CHOICES } },
      toText: ({ rule }): string => spaced(".setcoc", rule),
    }),
  ],
  parse: parseRequest,
  adminOnly: ({ action }: Request): boolean => action === "set",
  worksOffline: ({ action }: Request): boolean => action === "list",
  run(request: Request, context: Context): Outcome {
    if (request.action === "set") return set(context, request.rule);
    return { reply: request.action === "list" ? list(context.locale) : show(context) };
  },
});
