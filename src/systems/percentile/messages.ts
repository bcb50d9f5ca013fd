import { message, messages } from "../../core/messages/message.ts";
import type { Section } from "../../core/section.ts";

export const percentileText = messages("coc.game", {
  section: message({ en: "Cthulhu", "zh-CN": "检定" }),
  effects: message<{ die: number; rule: string }>({
    en: "The default die is D{die}, and the house rule is {rule}.",
    "zh-CN": "默认骰为 D{die}，房规为 {rule}。",
  }),
  noDex: message<{ name: string }>({
    en: "{name} has no DEX on a card, so the modifier is +0.",
    "zh-CN": "{name} 的角色卡上没有敏捷，调整值按 +0 计。",
  }),
  orderIsByDex: message({
    en: "Call of Cthulhu and Delta Green act in order of DEX. For that, use .fi",
    "zh-CN": "CoC 和绿色三角洲按敏捷排行动顺序，可改用 .fi",
  }),
});

export const CTHULHU: Section = { id: "coc", name: percentileText.section };
