import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("pbta", {
  title: message({ en: "Powered by the Apocalypse", "zh-CN": "PbtA" }),
  shortTitle: message({ en: "PbtA", "zh-CN": "PbtA" }),
  usage: message({
    en: "Usage: .pbta +1 (a modifier from -99 to 99; adv or dis)",
    "zh-CN": "用法：.pbta +1（调整值 -99 到 99；可加 优势 或 劣势）",
  }),
  slash: label({ en: "Powered by the Apocalypse, such as +1 adv", "zh-CN": ["pbta", "PbtA，如 +1 优势"] }),
  miss: message({ en: "Miss", "zh-CN": "失手" }),
  help: help({
    en: {
      summary: "Roll a move in a game Powered by the Apocalypse",
      examples: [
        [".pbta +1", "2d6+1"],
        [".pbta +1 adv", "the best two of three dice; dis for the worst"],
        [".odds pbta +1", "the exact chance of each outcome"],
        [".st cool 2", "after .set pbta, store a stat"],
        [".pbta cool", "the stat from the card"],
      ],
      notes: "10 or more is a full success, 7 to 9 a partial one, and 6 or less a miss.",
    },
    "zh-CN": {
      summary: "PbtA 行动检定",
      examples: [
        [".pbta +1", "2d6+1"],
        [".pbta +1 优势", "三颗取高的两颗；劣势取低"],
        [".odds pbta +1", "每种结果的精确概率"],
        [".st 冷静2", "在 .set pbta 之后录入属性"],
        [".pbta 冷静", "用卡上的属性"],
      ],
      notes: "10 及以上完全成功，7 到 9 部分成功，6 及以下失手。",
    },
  }),
});
