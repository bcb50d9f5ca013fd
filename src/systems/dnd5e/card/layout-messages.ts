import { message, messages } from "../../../core/messages/message.ts";

export const characterLayoutText = messages("dnd.layout", {
  abilities: message({ en: "Abilities", "zh-CN": "属性" }),
  saves: message({ en: "Saving throws", "zh-CN": "豁免" }),
  ownValues: message({ en: "Your own values", "zh-CN": "自定义数值" }),
  untrained: message({ en: "not proficient", "zh-CN": "不熟练" }),
  trainingIn: message<{ name: string }>({ en: "{name} proficiency", "zh-CN": "{name}熟练" }),
  trainingHint: message({
    en: "The circle is proficiency, and the box is any extra bonus. A total with ? lacks its score or your level.",
    "zh-CN": "圆圈是熟练，方框里填额外加值。总值带 ? 表示还没填属性或等级。",
  }),
  successes: message({ en: "Death saves passed", "zh-CN": "死亡豁免成功" }),
  failures: message({ en: "Death saves failed", "zh-CN": "死亡豁免失败" }),
  hitDice: message<{ sides: number }>({ en: "Hit dice d{sides}", "zh-CN": "生命骰 d{sides}" }),
  slots: message<{ level: number }>({ en: "Level {level} slots", "zh-CN": "{level} 环法术位" }),
  noResources: message({
    en: "Hit dice and spell slots appear here once you set them in chat, with .hd and .ss",
    "zh-CN": "在群里用 .hd 和 .ss 设好生命骰和法术位后，它们会显示在这里。",
  }),
  buffed: message<{ buffs: string }>({
    en: "{buffs}. The boxes hold the values without these. Change them with .buff",
    "zh-CN": "{buffs}。方框里的数值不含这些，可用 .buff 修改。",
  }),
  spellDc: message({ en: "Spell DC", "zh-CN": "法术 DC" }),
  spellAttack: message({ en: "Spell attack", "zh-CN": "法术攻击" }),
});
