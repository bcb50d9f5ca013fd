import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("blades", {
  title: message({ en: "Blades in the Dark", "zh-CN": "暗夜刀锋" }),
  shortTitle: message({ en: "Blades", "zh-CN": "暗夜刀锋" }),
  usage: message({
    en: "Usage: .blades 3, or .blades 2 resist (0 to 200 dice)",
    "zh-CN": "用法：.blades 3 或 .blades 2 抵抗（0 到 200 颗）",
  }),
  slash: label({ en: "Blades in the Dark, such as 3 or 2 resist", "zh-CN": ["暗夜刀锋", "暗夜刀锋，如 3 或 2 抵抗"] }),
  stress: message<{ stress: number }>({ en: "costs {stress} stress", "zh-CN": "承受 {stress} 点压力" }),
  relief: message({ en: "clears 1 stress", "zh-CN": "消除 1 点压力" }),
  meanStress: message<{ mean: string }>({
    en: "Stress on average, a critical counting as -1: {mean}",
    "zh-CN": "平均压力（大成功按 -1 计）：{mean}",
  }),
  help: help({
    en: {
      summary: "Roll an action or a resistance in Blades in the Dark",
      examples: [
        [".blades 3", "read the highest of three d6"],
        [".blades 2 resist", "also gives the cost in stress"],
        [".odds blades 2", "the exact chance of each outcome"],
        [".st prowl 2", "after .set blades, store a rating"],
        [".blades prowl+1", "the rating from the card, and one more die"],
      ],
      notes: "With no dice, the lower of two is read, and it cannot be a critical.",
    },
    "zh-CN": {
      summary: "暗夜刀锋的行动或抵抗检定",
      examples: [
        [".blades 3", "三颗 d6 取最高"],
        [".blades 2 抵抗", "同时给出压力代价"],
        [".odds blades 2", "每种结果的精确概率"],
        [".st 潜行2", "在 .set blades 之后录入等级"],
        [".blades 潜行+1", "用卡上的等级，再加一颗"],
      ],
      notes: "没有骰子时掷两颗取低，且不会大成功。",
    },
  }),
});
