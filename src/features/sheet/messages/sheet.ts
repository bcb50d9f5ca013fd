import { message, messages } from "../../../core/messages/message.ts";

export const gameNames = messages("sheet.game", {
  coc: message({ en: "CoC", "zh-CN": "CoC" }),
  dg: message({ en: "Delta Green", "zh-CN": "绿色三角洲" }),
  dnd: message({ en: "D&D", "zh-CN": "D&D" }),
});

export const sheetText = messages("sheet.show", {
  gap: message({ en: ", ", "zh-CN": "，" }),
  more: message<{ count: number }>({ en: " and {count} more", "zh-CN": "，另有 {count} 项" }),
  heading: message<{ who: string; game: string }>({ en: "{who} ({game})", "zh-CN": "{who} 的角色卡（{game}）" }),
  headingWithRule: message<{ who: string; game: string; rule: string }>({
    en: "{who} ({game}, rule {rule})",
    "zh-CN": "{who} 的角色卡（{game}，房规 {rule}）",
  }),
  empty: message({ en: "The card is empty. Store values with .st", "zh-CN": "这张卡是空的，可用 .st 录入。" }),
  base: message({ en: " (base)", "zh-CN": "（基础值）" }),
  untrained: message<{ count: number }>({
    en: "Skills at their base value are not shown ({count}).",
    "zh-CN": "另有 {count} 项技能为基础值，未列出。",
  }),
  halfProficient: message({ en: "half proficiency", "zh-CN": "半熟练" }),
  proficient: message({ en: "proficient", "zh-CN": "熟练" }),
  expert: message({ en: "expertise", "zh-CN": "专精" }),
  extra: message<{ bonus: string }>({ en: "extra {bonus}", "zh-CN": "额外 {bonus}" }),
  save: message<{ ability: string }>({ en: "{ability} save", "zh-CN": "{ability}豁免" }),
  passive: message<{ skill: string }>({ en: "Passive {skill}", "zh-CN": "被动{skill}" }),
  casting: message<{ ability: string; dc: number }>({
    en: "Casting {ability} (DC {dc})",
    "zh-CN": "施法属性 {ability}（DC {dc}）",
  }),
  majorWound: message({ en: "Has a major wound.", "zh-CN": "身受重伤。" }),
  deathSaves: message<{ successes: number; failures: number }>({
    en: "Death saves: {successes} passed, {failures} failed",
    "zh-CN": "死亡豁免：成功 {successes} 次，失败 {failures} 次",
  }),
});
