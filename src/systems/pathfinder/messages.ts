import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("pf2", {
  title: message({ en: "Pathfinder 2e", "zh-CN": "开拓者 第二版" }),
  shortTitle: message({ en: "Pathfinder", "zh-CN": "PF2" }),
  usage: message({
    en: "Usage: .pf2 +7 dc22 (a modifier from -99 to 99, DC 1 to 99)",
    "zh-CN": "用法：.pf2 +7 dc22（调整值 -99 到 99，DC 1 到 99）",
  }),
  slash: label({ en: "Pathfinder 2e, such as +7 dc22", "zh-CN": ["开拓者", "开拓者第二版，如 +7 dc22"] }),
  stepUp: message({ en: "natural 20: one step better", "zh-CN": "自然 20：提升一级" }),
  stepDown: message({ en: "natural 1: one step worse", "zh-CN": "自然 1：降低一级" }),
  help: help({
    en: {
      summary: "Make a Pathfinder 2e check",
      examples: [
        [".pf2 +7 dc22", "d20+7 against DC 22"],
        [".odds pf2 +7 dc22", "the exact chance of each outcome"],
        [".st athletics 7", "after .set pf2, store a bonus"],
        [".pf2 athletics+1 dc18", "the bonus from the card, and one more"],
      ],
      notes:
        "Ten over or under the DC is critical. A natural 20 then moves the result up a step, and a natural 1 down.",
    },
    "zh-CN": {
      summary: "开拓者第二版检定",
      examples: [
        [".pf2 +7 dc22", "d20+7 对 DC 22"],
        [".odds pf2 +7 dc22", "每种结果的精确概率"],
        [".st 运动7", "在 .set pf2 之后录入加值"],
        [".pf2 运动+1 dc18", "用卡上的加值，再加 1"],
      ],
      notes: "高出或低于 DC 十点为大成功或大失败。掷出 20 再升一级，掷出 1 再降一级。",
    },
  }),
});
