import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const poolText = messages("pools", {
  mean: message<{ mean: string }>({ en: "Mean {mean}", "zh-CN": "平均值 {mean}" }),
  atLeast: message<{ total: number; chance: string }>({
    en: "{total} or more: {chance}",
    "zh-CN": "不低于 {total}：{chance}",
  }),
  notExact: message<{ dice: string }>({
    en: "So many dice may roll again that the odds cannot be exact. For an estimate with its margin: .odds {dice}",
    "zh-CN": "可能追加的骰子太多，无法算出精确概率。要看估计值及其误差，请用 .odds {dice}",
  }),
});

export const darknessText = messages("ww", {
  title: message({ en: "World of Darkness pools", "zh-CN": "黑暗世界骰池" }),
  usage: message({
    en: "Usage: .ww 5a8 (1 to 200 d10s; a from 2 to 11 rolls again; k is the lowest success, 8 if left out)",
    "zh-CN": "用法：.ww 5a8（1 到 200 颗 d10；a 为加骰线，2 到 11；k 为成功线，默认 8）",
  }),
  slash: label({ en: "World of Darkness pools, such as 5a8", "zh-CN": ["黑暗世界", "黑暗世界骰池，如 5a8"] }),
  help: help({
    en: {
      summary: "Roll a pool of d10s that roll again",
      examples: [
        [".ww 5", "five dice: 8 or more succeeds, and a 10 rolls again"],
        [".ww 5a8+2", "8 or more rolls again, and two successes are added"],
        [".odds ww 5a8", "the chance of each number of successes"],
      ],
    },
    "zh-CN": {
      summary: "黑暗世界、无限规则的加骰骰池",
      examples: [
        [".ww 5", "五颗骰子：8 及以上成功，10 加骰"],
        [".ww 5a8+2", "8 及以上加骰，另加两个附加成功"],
        [".odds ww 5a8", "各成功数的概率"],
      ],
    },
  }),
});

export const doubleCrossText = messages("dx", {
  title: message({ en: "Double Cross", "zh-CN": "双重十字" }),
  usage: message({
    en: "Usage: .dx 4c8+2 (1 to 200 d10s; c from 2 to 11 is the critical value)",
    "zh-CN": "用法：.dx 4c8+2（1 到 200 颗 d10；c 为暴击值，2 到 11）",
  }),
  slash: label({ en: "Double Cross, such as 4c8+2", "zh-CN": ["双重十字", "双重十字，如 4c8+2"] }),
  fumble: message({ en: "Fumble", "zh-CN": "大失败" }),
  help: help({
    en: {
      summary: "Roll a Double Cross check",
      examples: [
        [".dx 4c8+2", "four dice, critical on 8 or more, +2"],
        [".odds dx 4c8+2", "the chance of each total"],
      ],
      notes: "All 1s are a fumble, which is 0 whatever the modifier.",
    },
    "zh-CN": {
      summary: "双重十字检定",
      examples: [
        [".dx 4c8+2", "四颗骰子，暴击值 8，加 2"],
        [".odds dx 4c8+2", "各达成值的概率"],
      ],
      notes: "全是 1 为大失败，不论加值多少都是 0。",
    },
  }),
});
