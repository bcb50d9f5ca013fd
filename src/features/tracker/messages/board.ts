import { message, messages } from "../../../core/messages/message.ts";

export const boardText = messages("tracker.board", {
  back: message({ en: "Back", "zh-CN": "上一位" }),
  damage: message({ en: "Damage", "zh-CN": "伤害" }),
  howMuch: message({ en: "How much? 7, or 2d6+3 fire", "zh-CN": "多少伤害？如 7、2d6+3" }),
  condition: message({ en: "Condition", "zh-CN": "状态" }),
  which: message({ en: "Which? prone, poisoned 3, or -prone", "zh-CN": "什么状态？如 倒地、中毒 3、-倒地" }),
});
