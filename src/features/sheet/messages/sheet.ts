import { message, messages } from "../../../core/messages/message.ts";
import type { Phrase } from "../../../core/messages/voice.ts";

export const sheetText = messages("sheet.show", {
  gap: message({ en: ", ", "zh-CN": "，" }),
  more: message<{ count: number }>({ en: " and {count} more", "zh-CN": "，另有 {count} 项" }),
  heading: message<{ who: string; game: Phrase }>({ en: "{who} ({game})", "zh-CN": "{who} 的角色卡（{game}）" }),
  headingWithRule: message<{ who: string; game: Phrase; rule: string }>({
    en: "{who} ({game}, rule {rule})",
    "zh-CN": "{who} 的角色卡（{game}，房规 {rule}）",
  }),
  empty: message({ en: "The card is empty. Store values with .st", "zh-CN": "这张卡是空的，可用 .st 录入。" }),
  parts: {
    characteristics: message({ en: "Characteristics", "zh-CN": "属性" }),
    vitals: message({ en: "Status", "zh-CN": "状态" }),
    skills: message({ en: "Skills", "zh-CN": "技能" }),
    rolls: message({ en: "Saved rolls", "zh-CN": "已存表达式" }),
    notes: message({ en: "Notes", "zh-CN": "备注" }),
  },
  base: message({ en: " (base)", "zh-CN": "（基础值）" }),
  untrained: message<{ count: number }>({
    en: "Skills at their base value are not shown ({count}).",
    "zh-CN": "另有 {count} 项技能为基础值，未列出。",
  }),
  majorWound: message({ en: "Has a major wound.", "zh-CN": "身受重伤。" }),
  deathSaves: message<{ successes: number; failures: number }>({
    en: "Death saves: {successes} passed, {failures} failed",
    "zh-CN": "死亡豁免：成功 {successes} 次，失败 {failures} 次",
  }),
});
