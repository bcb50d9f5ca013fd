import { defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { changeSetting } from "../../../core/settings/change.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { clip } from "../../../text/clip.ts";
import { nameKey } from "../../../text/fold.ts";
import { CTHULHU } from "../messages.ts";
import { DEFAULT_HOUSE_RULE, findHouseRule, HOUSE_RULES, type HouseRule } from "../rules/house-rule.ts";
import { houseRuleHelp, houseRuleLabels, houseRuleText, ruleNames } from "./messages.ts";
import { ruleInForce, ruleSetting } from "./setting.ts";

type Request =
  | { readonly action: "show" | "list" }
  /** With no rule, the group's is cleared. */
  | { readonly action: "set"; readonly rule: HouseRule | undefined };

const LIST_WORDS = ["列表", "list", "details", "detail", "详情", "帮助", "help"];
const RESET_WORDS = ["重置", "reset", "clr", "clear"];
const LONGEST_ECHO = 24;

function parseRequest({ text }: Input): Request {
  const key = nameKey(text);
  if (key === "") return { action: "show" };
  if (LIST_WORDS.includes(key)) return { action: "list" };
  if (RESET_WORDS.includes(key)) return { action: "set", rule: undefined };
  const rule = findHouseRule(text);
  if (rule === undefined) throw refusal(houseRuleText.unknown, { name: clip(text, LONGEST_ECHO) });
  return { action: "set", rule };
}

function show(context: Context): string {
  const { card } = playerOf(context);
  const rule = ruleInForce(context, card);
  const source = context.settings.get(ruleSetting) ? "group" : card?.rule ? "card" : "default";
  const { voice } = context;
  const heading = voice.say(houseRuleText.inForce, {
    name: voice.say(ruleNames[rule]),
    source: voice.say(houseRuleText.sources[source]),
  });
  return `${heading}\n${voice.say(houseRuleText.rules[rule])}`;
}

function list(voice: Voice): string {
  const lines = HOUSE_RULES.map((rule) =>
    voice.say(houseRuleText.listed, { name: voice.say(ruleNames[rule]), rule: voice.say(houseRuleText.rules[rule]) }),
  );
  return [
    voice.say(houseRuleText.listHeading, { name: DEFAULT_HOUSE_RULE }),
    ...lines,
    voice.say(houseRuleText.listFooter),
  ].join("\n");
}

function set(context: Context, rule: HouseRule | undefined): Outcome {
  if (context.isPrivate) throw refusal(houseRuleText.notInPrivate);
  const { change, settings } = changeSetting(context, ruleSetting.key, rule);
  const now = settings.get(ruleSetting) ?? DEFAULT_HOUSE_RULE;
  const { voice } = context;
  const cleared = settings.get(ruleSetting) === undefined ? houseRuleText.cleared : houseRuleText.reset;
  const heading = voice.say(rule === undefined ? cleared : houseRuleText.set, { name: voice.say(ruleNames[now]) });
  return { reply: `${heading}\n${voice.say(houseRuleText.rules[now])}`, changes: [change] };
}

const CHOICES = { ...ruleNames, list: houseRuleLabels.list, reset: houseRuleLabels.reset };

export const houseRule = defineCommand({
  words: ["骰子房规", "setcoc", "dice房规", "dice 房规"],
  section: CTHULHU,
  help: houseRuleHelp.setcoc,
  joins: true,
  ownHelp: true,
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
  keeperMay: (): boolean => true,
  worksOffline: ({ action }: Request): boolean => action === "list",
  run(request: Request, context: Context): Outcome {
    if (request.action === "set") return set(context, request.rule);
    return { reply: request.action === "list" ? list(context.voice) : show(context) };
  },
});
