import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("sw", {
  title: message({ en: "Savage Worlds", "zh-CN": "狂野世界" }),
  dieAlone: message<{ part: string }>({
    en: '"{part}" was not stored. Store the die alone, and type its modifier in each check.',
    "zh-CN": "未录入「{part}」：请只录入骰子，调整值在每次检定时写。",
  }),
  usage: message({
    en: "Usage: .sw d8+1 tn4 (d4, d6, d8, d10 or d12; target 1 to 99; extra for no wild die)",
    "zh-CN": "用法：.sw d8+1 tn4（d4、d6、d8、d10 或 d12；目标值 1 到 99；龙套不掷百搭骰，请加 extra）",
  }),
  slash: label({ en: "Savage Worlds, such as d8+1 tn4", "zh-CN": ["狂野世界", "狂野世界，如 d8+1 tn4"] }),
  raise: message({ en: "Success with a raise", "zh-CN": "加成成功" }),
  raises: message<{ count: number }>({ en: "{count} raises", "zh-CN": "{count} 次加成" }),
  wild: message<{ trait: string; wild: string }>({ en: "{trait}, wild {wild}", "zh-CN": "{trait}，百搭骰 {wild}" }),
  help: help({
    en: {
      summary: "Make a Savage Worlds trait roll",
      examples: [
        [".sw d8+1", "a d8 and the wild die, against 4"],
        [".sw d6 tn6 extra", "an Extra has no wild die"],
        [".odds sw d8+1 tn6", "the exact chance of each outcome"],
        [".st fighting 8", "after .set sw, store a die's size"],
        [".sw fighting-2", "the card's die, with a modifier"],
      ],
      notes: "Each die rolls again and adds on its top face. Every full 4 over the target is a raise.",
    },
    "zh-CN": {
      summary: "狂野世界特质检定",
      examples: [
        [".sw d8+1", "d8 和百搭骰，目标值 4"],
        [".sw d6 tn6 extra", "龙套没有百搭骰"],
        [".odds sw d8+1 tn6", "每种结果的精确概率"],
        [".st 格斗8", "在 .set sw 之后录入骰子面数"],
        [".sw 格斗-2", "用卡上的骰子，带调整值"],
      ],
      notes: "掷出最大点数时再掷并相加。每超出目标值 4 点算一次加成。",
    },
  }),
});
