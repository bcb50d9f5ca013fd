import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("cpr", {
  title: message({ en: "Cyberpunk RED", "zh-CN": "赛博朋克 RED" }),
  usage: message({
    en: "Usage: .cpr +10 dv15 (a bonus from -99 to 99, DV 1 to 99)",
    "zh-CN": "用法：.cpr +10 dv15（加值 -99 到 99，DV 1 到 99）",
  }),
  slash: label({ en: "Cyberpunk RED, such as +10 dv15", "zh-CN": ["赛博朋克", "赛博朋克 RED，如 +10 dv15"] }),
  tie: message({ en: "a tie with the DV fails", "zh-CN": "与 DV 持平算失败" }),
  help: help({
    en: {
      summary: "Make a Cyberpunk RED skill check",
      examples: [
        [".cpr +10 dv15", "d10+10, which must be above 15"],
        [".odds cpr +10 dv15", "the exact chance of each outcome"],
        [".st ref 7 handgun 4", "after .set cpr, store stats and skills"],
        [".cpr ref+handgun dv13", "the bonus from the card"],
      ],
      notes: "A 10 adds one more d10, and a 1 takes one off. That die never rolls on.",
    },
    "zh-CN": {
      summary: "赛博朋克 RED 技能检定",
      examples: [
        [".cpr +10 dv15", "d10+10，须大于 15"],
        [".odds cpr +10 dv15", "每种结果的精确概率"],
        [".st 反应7 手枪4", "在 .set cpr 之后录入属性和技能"],
        [".cpr 反应+手枪 dv13", "用卡上的加值"],
      ],
      notes: "掷出 10 再加一颗 d10，掷出 1 则减去一颗。追加的骰子不再追加。",
    },
  }),
});
