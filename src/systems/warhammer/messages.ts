import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("wfrp", {
  title: message({ en: "Warhammer Fantasy 4e", "zh-CN": "战锤奇幻 第四版" }),
  shortTitle: message({ en: "Warhammer", "zh-CN": "战锤" }),
  usage: message({
    en: "Usage: .wfrp 45, or .wfrp 45+20 (a target from 0 to 300)",
    "zh-CN": "用法：.wfrp 45 或 .wfrp 45+20（目标值 0 到 300）",
  }),
  slash: label({ en: "Warhammer Fantasy 4e, such as 45+20", "zh-CN": ["战锤", "战锤奇幻第四版，如 45+20"] }),
  target: message<{ target: number }>({ en: "d100, target {target}", "zh-CN": "d100，目标值 {target}" }),
  levels: message<{ levels: string }>({ en: "SL {levels}", "zh-CN": "成功等级 {levels}" }),
  critical: message({ en: "Critical success", "zh-CN": "暴击成功" }),
  fumble: message({ en: "Fumble", "zh-CN": "失手" }),
  help: help({
    en: {
      summary: "Make a Warhammer Fantasy 4e test",
      examples: [
        [".wfrp 45", "d100 against 45, with its success levels"],
        [".odds wfrp 45+20", "the exact chance of each outcome"],
        [".st melee 45", "after .set wfrp, store a skill"],
        [".wfrp melee+20", "the card's value, with a modifier"],
      ],
      notes:
        "1 to 5 always succeed, and 96 to 100 always fail. A double is a critical or a fumble, which matters in combat.",
    },
    "zh-CN": {
      summary: "战锤奇幻第四版检定",
      examples: [
        [".wfrp 45", "d100 对 45，给出成功等级"],
        [".odds wfrp 45+20", "每种结果的精确概率"],
        [".st 近战45", "在 .set wfrp 之后录入技能"],
        [".wfrp 近战+20", "用卡上的数值，带调整值"],
      ],
      notes: "1 到 5 必定成功，96 到 100 必定失败。对子是暴击或失手，用于战斗。",
    },
  }),
});
