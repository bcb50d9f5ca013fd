import { message, messages } from "../../core/messages/message.ts";

export const layoutText = messages("card.layout", {
  status: message({ en: "Status", "zh-CN": "状态" }),
  characteristics: message({ en: "Characteristics", "zh-CN": "属性" }),
  otherValues: message({ en: "Other values", "zh-CN": "其他数值" }),
  skills: message({ en: "Skills", "zh-CN": "技能" }),
  values: message({ en: "Values", "zh-CN": "数值" }),
  rolls: message({ en: "Saved rolls", "zh-CN": "已存表达式" }),
  rollsHint: message({ en: "Roll one in chat with .r and its name.", "zh-CN": "在群里发送 .r 加上名字即可掷出。" }),
  notes: message({ en: "Notes", "zh-CN": "备注" }),
  maximumOf: message<{ name: string }>({ en: "{name} max", "zh-CN": "{name}上限" }),
  toHit: message({ en: "To hit", "zh-CN": "命中" }),
  extraToHit: message({ en: "Extra to hit", "zh-CN": "额外命中" }),
  lethality: message({ en: "Lethality %", "zh-CN": "致死率 %" }),
  no: message({ en: "No", "zh-CN": "否" }),
  yes: message({ en: "Yes", "zh-CN": "是" }),
});
