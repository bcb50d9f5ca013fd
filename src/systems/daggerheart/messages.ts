import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("dh", {
  title: message({ en: "Daggerheart", "zh-CN": "匕首之心" }),
  usage: message({
    en: "Usage: .dh +2 dc15 (a modifier from -99 to 99, difficulty 1 to 99; adv or dis)",
    "zh-CN": "用法：.dh +2 难度15（调整值 -99 到 99，难度 1 到 99；可加 优势 或 劣势）",
  }),
  slash: label({ en: "Daggerheart, such as +2 dc15 adv", "zh-CN": ["匕首之心", "匕首之心，如 +2 dc15 优势"] }),
  dice: message<{ hope: number; fear: number }>({
    en: "Hope [{hope}] + Fear [{fear}]",
    "zh-CN": "希望 [{hope}] + 恐惧 [{fear}]",
  }),
  withHope: message({ en: "with Hope", "zh-CN": "带希望" }),
  withFear: message({ en: "with Fear", "zh-CN": "带恐惧" }),
  outcomes: {
    critical: message({ en: "Critical success", "zh-CN": "关键成功" }),
    successHope: message({ en: "Success with Hope", "zh-CN": "希望成功" }),
    successFear: message({ en: "Success with Fear", "zh-CN": "恐惧成功" }),
    failureHope: message({ en: "Failure with Hope", "zh-CN": "希望失败" }),
    failureFear: message({ en: "Failure with Fear", "zh-CN": "恐惧失败" }),
  },
  help: help({
    en: {
      summary: "Roll Daggerheart's duality dice",
      examples: [
        [".dh +2 dc15", "Hope and Fear, +2, against 15"],
        [".dh +2 adv", "add a d6; dis takes one off"],
        [".odds dh +2 dc15", "the exact chance of each outcome"],
        [".st agility 2", "after .set dh, store a trait"],
        [".dh agility dc12", "the trait from the card"],
      ],
      notes:
        "Matching dice are a critical success. Hope, Fear and Stress are left to you, since a reaction roll gives none.",
    },
    "zh-CN": {
      summary: "匕首之心的二元骰",
      examples: [
        [".dh +2 难度15", "希望骰加恐惧骰再加 2，难度 15"],
        [".dh +2 优势", "加一颗 d6；劣势则减去"],
        [".odds dh +2 dc15", "每种结果的精确概率"],
        [".st 敏捷2", "在 .set dh 之后录入特质"],
        [".dh 敏捷 难度12", "用卡上的特质"],
      ],
      notes: "两颗点数相同即为关键成功。反应掷骰不产生希望和恐惧，所以这些请自行记录。",
    },
  }),
});
