import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";
import { HOW_TO_KEEP } from "../percentile/index.ts";

export const deltaGreenText = messages("dg", {
  title: message({ en: "Delta Green", "zh-CN": "绿色三角洲" }),
});

export const agentText = messages("dg.agent", {
  heading: message<{ who: string }>({ en: "{who} rolls up an agent", "zh-CN": "{who} 的特工属性" }),
  help: help({
    en: {
      summary: "Roll a Delta Green agent's stats",
      examples: [
        [".dg", "one set, with its derived values"],
        [".dg 5", "five sets; ten at most"],
      ],
      notes: HOW_TO_KEEP.en,
    },
    "zh-CN": {
      summary: "生成绿色三角洲特工属性",
      examples: [
        [".dg", "一组属性及衍生值"],
        [".dg 5", "五组，最多十组"],
      ],
      notes: HOW_TO_KEEP["zh-CN"],
    },
  }),
  slash: label({ en: "Roll a Delta Green agent's stats", "zh-CN": ["生成特工", "生成绿色三角洲特工属性"] }),
});
