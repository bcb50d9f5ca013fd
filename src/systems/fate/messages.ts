import { help, label } from "../../core/messages/label.ts";
import { message, messages, wording } from "../../core/messages/message.ts";

export const text = messages("fate", {
  title: message({ en: "Fate", "zh-CN": "命运" }),
  usage: message({
    en: "Usage: .fate +2 dc3 (a skill from -99 to 99, difficulty -10 to 99)",
    "zh-CN": "用法：.fate +2 难度3（技能 -99 到 99，难度 -10 到 99）",
  }),
  slash: label({ en: "Fate, such as +2 dc3", "zh-CN": ["命运", "命运，如 +2 dc3"] }),
  style: message({ en: "Success with style", "zh-CN": "华丽成功" }),
  tie: message({ en: "Tie", "zh-CN": "平手" }),
  ladder: wording({
    en: [
      "Terrible",
      "Poor",
      "Mediocre",
      "Average",
      "Fair",
      "Good",
      "Great",
      "Superb",
      "Fantastic",
      "Epic",
      "Legendary",
    ],
    "zh-CN": ["糟糕", "差劲", "平庸", "一般", "尚可", "良好", "优秀", "卓越", "非凡", "史诗", "传奇"],
  }),
  help: help({
    en: {
      summary: "Roll Fate dice",
      examples: [
        [".fate +2 dc3", "4dF+2 against 3"],
        [".odds fate +2 dc3", "the exact chance of each outcome"],
        [".st fight 3", "after .set fate, store a skill"],
        [".fate fight+2", "the skill from the card, with an invocation"],
      ],
      notes:
        "Matching the difficulty is a tie, which the chance to succeed leaves out. Three or more over it is a success with style.",
    },
    "zh-CN": {
      summary: "命运骰检定",
      examples: [
        [".fate +2 难度3", "4dF+2，难度 3"],
        [".odds fate +2 dc3", "每种结果的精确概率"],
        [".st 战斗3", "在 .set fate 之后录入技能"],
        [".fate 战斗+2", "用卡上的技能，再加 2"],
      ],
      notes: "与难度相等是平手，不计入成功率。超出 3 点及以上是华丽成功。",
    },
  }),
});
