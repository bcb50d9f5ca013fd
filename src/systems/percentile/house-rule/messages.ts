import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const houseRuleText = localized(
  {
    rules: {
      C0: "Critical on 1. Fumble on 100, or on 96-100 if the target is under 50.",
      C1: "Critical on 1-5 and fumble on 100. If the target is under 50: critical on 1, fumble on 96-100.",
      C2: "Critical on 1, and on 2-5 if within the target. Fumble on 100, and on 96-99 if over the target.",
      C3: "Critical on 1-5 and fumble on 96-100, whatever the target.",
      C4: "Critical on 1-5 if within a tenth of the target. Fumble from 96 plus a tenth of the target, and always on 100.",
      C5: "Critical on 1-2 if within a fifth of the target. Fumble on 99-100, or on 96-100 if the target is under 50.",
      DG: "Critical on a 1 or a double within the target. Fumble on 100 or a double over it. No hard or extreme level.",
      BRP: "Special on 1 or within a fifth of the target. 96-100 always fails. Fumble from 96 at targets up to 20, then one later for every 20. No hard or extreme level.",
    },
    sources: { group: "set for this channel", card: "from your card", default: "the default" },
    inForce: (name: string, source: string): string => `House rule: ${name} (${source})`,
    set: (name: string): string => `The house rule is now ${name}.`,
    reset: (name: string): string => `The house rule is back to ${name}.`,
    cleared: (name: string): string => `House rule cleared. Checks use the card's rule, or else ${name}.`,
    listHeading: (name: string): string => `House rules (the default is ${name})`,
    listed: (name: string, rule: string): string => `${name}: ${rule}`,
    listFooter: "An admin sets one with .setcoc C0, and clears it with .setcoc reset",
    unknown: (name: string): string =>
      `There is no house rule "${name}". Choose C0 to C5, DG or BRP; .setcoc list explains them.`,
    notInPrivate: "A private chat has no house rule of its own. Give your card one instead: .pc rule C0",
  },
  {
    rules: {
      C0: "出 1 大成功；目标值不满 50 时出 96-100 大失败，否则出 100 大失败。",
      C1: "目标值不满 50 时出 1 大成功、96-100 大失败；否则出 1-5 大成功、100 大失败。",
      C2: "出 1，或出 2-5 且不超过目标值，大成功；出 100，或出 96-99 且超过目标值，大失败。",
      C3: "不论目标值，出 1-5 大成功，出 96-100 大失败。",
      C4: "出 1-5 且不超过目标值的十分之一，大成功；出 100，或达到 96 加目标值的十分之一，大失败。",
      C5: "出 1-2 且不超过目标值的五分之一，大成功；目标值不满 50 时出 96-100 大失败，否则出 99-100 大失败。",
      DG: "成功时出 1 或对子（11、22…）为大成功；出 100，或失败时出对子，为大失败。不分困难和极难。",
      BRP: "出 1 或不超过目标值的五分之一为特殊成功；96-100 必定失败；目标值 20 以内从 96 起大失败，每多 20 推后 1 点。不分困难和极难。",
    },
    sources: { group: "本群设置", card: "来自你的角色卡", default: "默认" },
    inForce: (name: string, source: string): string => `当前房规：${name}（${source}）`,
    set: (name: string): string => `房规已设为 ${name}`,
    reset: (name: string): string => `房规已重置为 ${name}`,
    cleared: (name: string): string => `房规已重置。检定将使用角色卡的房规，没有则用 ${name}`,
    listHeading: (name: string): string => `房规列表（默认 ${name}）`,
    listed: (name: string, rule: string): string => `${name}：${rule}`,
    listFooter: "群主或管理员可发送“骰子房规 C0”设置，“骰子房规 重置”清除。",
    unknown: (name: string): string => `没有“${name}”这条房规。可选 C0 到 C5、DG、BRP，详见“骰子房规 列表”。`,
    notInPrivate: "私聊不能设置房规。可以给角色卡指定，如 .pc rule C0",
  },
);

export const houseRuleHelp = help(
  {
    summary: "Show or set the house rule for criticals and fumbles",
    examples: [
      [".setcoc", "the rule in force"],
      [".setcoc list", "all eight, with how they judge"],
      [".setcoc C0", "set it (admins only)"],
      [".setcoc reset", "clear it (admins only)"],
    ],
    notes: "A check uses the channel's rule, else the card's (.pc rule), else C2.",
  },
  {
    summary: "查看或设置大成功、大失败的房规",
    examples: [
      ["骰子房规", "查看当前房规"],
      ["骰子房规 列表", "八条房规及其判定方法"],
      ["骰子房规 C0", "设置（限群主和管理员）"],
      ["骰子房规 重置", "清除（限群主和管理员）"],
    ],
    notes: "检定先看群房规，再看角色卡的房规（.pc rule），都没有则用 C2。",
  },
);

export const houseRuleLabels = {
  command: label("Show or set the house rule for criticals and fumbles", "房规", "查看或设置大成功、大失败的房规"),
  rule: label("The rule to set; leave it out to see the one in force", "房规", "要设置的房规；不填则查看当前房规"),
  list: localized("List them all", "列表"),
  reset: localized("Reset", "重置"),
};
