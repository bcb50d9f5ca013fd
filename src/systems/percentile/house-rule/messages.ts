import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const ruleNames = messages("coc.ruleName", {
  C0: message({ en: "C0", "zh-CN": "C0" }),
  C1: message({ en: "C1", "zh-CN": "C1" }),
  C2: message({ en: "C2", "zh-CN": "C2" }),
  C3: message({ en: "C3", "zh-CN": "C3" }),
  C4: message({ en: "C4", "zh-CN": "C4" }),
  C5: message({ en: "C5", "zh-CN": "C5" }),
  DG: message({ en: "DG Delta Green", "zh-CN": "DG 绿色三角洲" }),
  BRP: message({ en: "BRP", "zh-CN": "BRP" }),
});

export const houseRuleText = messages("coc.rule", {
  rules: {
    C0: message({
      en: "Critical on 1. Fumble on 100, or on 96-100 if the target is under 50.",
      "zh-CN": "出 1 大成功；目标值不满 50 时出 96-100 大失败，否则出 100 大失败。",
    }),
    C1: message({
      en: "Critical on 1-5 and fumble on 100. If the target is under 50: critical on 1, fumble on 96-100.",
      "zh-CN": "目标值不满 50 时出 1 大成功、96-100 大失败；否则出 1-5 大成功、100 大失败。",
    }),
    C2: message({
      en: "Critical on 1, and on 2-5 if within the target. Fumble on 100, and on 96-99 if over the target.",
      "zh-CN": "出 1，或出 2-5 且不超过目标值，大成功；出 100，或出 96-99 且超过目标值，大失败。",
    }),
    C3: message({
      en: "Critical on 1-5 and fumble on 96-100, whatever the target.",
      "zh-CN": "不论目标值，出 1-5 大成功，出 96-100 大失败。",
    }),
    C4: message({
      en: "Critical on 1-5 if within a tenth of the target. Fumble from 96 plus a tenth of the target, and always on 100.",
      "zh-CN": "出 1-5 且不超过目标值的十分之一，大成功；出 100，或达到 96 加目标值的十分之一，大失败。",
    }),
    C5: message({
      en: "Critical on 1-2 if within a fifth of the target. Fumble on 99-100, or on 96-100 if the target is under 50.",
      "zh-CN": "出 1-2 且不超过目标值的五分之一，大成功；目标值不满 50 时出 96-100 大失败，否则出 99-100 大失败。",
    }),
    DG: message({
      en: "Critical on a 1 or a double within the target. Fumble on 100 or a double over it. No hard or extreme level.",
      "zh-CN": "成功时出 1 或对子（11、22…）为大成功；出 100，或失败时出对子，为大失败。不分困难和极难。",
    }),
    BRP: message({
      en: "Special on 1 or within a fifth of the target. 96-100 always fails. Fumble from 96 at targets up to 20, then one later for every 20. No hard or extreme level.",
      "zh-CN":
        "出 1 或不超过目标值的五分之一为特殊成功；96-100 必定失败；目标值 20 以内从 96 起大失败，每多 20 推后 1 点。不分困难和极难。",
    }),
  },
  sources: {
    group: message({ en: "set for this channel", "zh-CN": "本群设置" }),
    card: message({ en: "from your card", "zh-CN": "来自你的角色卡" }),
    default: message({ en: "the default", "zh-CN": "默认" }),
  },
  inForce: message<{ name: string; source: string }>({
    en: "House rule: {name} ({source})",
    "zh-CN": "当前房规：{name}（{source}）",
  }),
  set: message<{ name: string }>({ en: "The house rule is now {name}.", "zh-CN": "房规已设为 {name}" }),
  reset: message<{ name: string }>({ en: "The house rule is back to {name}.", "zh-CN": "房规已重置为 {name}" }),
  cleared: message<{ name: string }>({
    en: "House rule cleared. Checks use the card's rule, or else {name}.",
    "zh-CN": "房规已重置。检定将使用角色卡的房规，没有则用 {name}",
  }),
  listHeading: message<{ name: string }>({
    en: "House rules (the default is {name})",
    "zh-CN": "房规列表（默认 {name}）",
  }),
  listed: message<{ name: string; rule: string }>({ en: "{name}: {rule}", "zh-CN": "{name}：{rule}" }),
  listFooter: message({
    en: "An admin sets one with .setcoc C0, and clears it with .setcoc reset",
    "zh-CN": "群主或管理员可发送“骰子房规 C0”设置，“骰子房规 重置”清除。",
  }),
  unknown: message<{ name: string }>({
    en: 'There is no house rule "{name}". Choose C0 to C5, DG or BRP; .setcoc list explains them.',
    "zh-CN": "没有“{name}”这条房规。可选 C0 到 C5、DG、BRP，详见“骰子房规 列表”。",
  }),
  meaning: message({ en: "house rule for checks", "zh-CN": "检定房规" }),
  noSettingInPrivate: message({
    en: "A private chat has no house rule. Give your card one with .pc rule",
    "zh-CN": "私聊不能设房规。可以用 .pc rule 给角色卡设定。",
  }),
  notInPrivate: message({
    en: "A private chat has no house rule of its own. Give your card one instead: .pc rule C0",
    "zh-CN": "私聊不能设置房规。可以给角色卡指定，如 .pc rule C0",
  }),
});

export const houseRuleHelp = messages("coc.rule.help", {
  setcoc: help({
    en: {
      summary: "Show or set the house rule for criticals and fumbles",
      examples: [
        [".setcoc", "the rule in force"],
        [".setcoc list", "all eight, with how they judge"],
        [".setcoc C0", "set it (admins only)"],
        [".setcoc reset", "clear it (admins only)"],
      ],
      notes: "A check uses the channel's rule, else the card's (.pc rule), else C2.",
    },
    "zh-CN": {
      summary: "查看或设置大成功、大失败的房规",
      examples: [
        ["骰子房规", "查看当前房规"],
        ["骰子房规 列表", "八条房规及其判定方法"],
        ["骰子房规 C0", "设置（限群主和管理员）"],
        ["骰子房规 重置", "清除（限群主和管理员）"],
      ],
      notes: "检定先看群房规，再看角色卡的房规（.pc rule），都没有则用 C2。",
    },
  }),
});

export const houseRuleLabels = messages("coc.rule.slash", {
  command: label({
    en: "Show or set the house rule for criticals and fumbles",
    "zh-CN": ["房规", "查看或设置大成功、大失败的房规"],
  }),
  rule: label({
    en: "The rule to set; leave it out to see the one in force",
    "zh-CN": ["房规", "要设置的房规；不填则查看当前房规"],
  }),
  list: message({ en: "List them all", "zh-CN": "列表" }),
  reset: message({ en: "Reset", "zh-CN": "重置" }),
});
