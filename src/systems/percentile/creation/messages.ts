import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const creationText = messages("coc.creation", {
  heading: {
    coc: message<{ who: string }>({ en: "{who} rolls up an investigator", "zh-CN": "{who} 的调查员属性" }),
    dg: message<{ who: string }>({ en: "{who} rolls up an agent", "zh-CN": "{who} 的特工属性" }),
  },
  total: message<{ total: number }>({ en: "Total {total}", "zh-CN": "总计 {total}" }),
  totals: message<{ total: number; withLuck: number }>({
    en: "Total {total}, with Luck {withLuck}",
    "zh-CN": "总计 {total}，含幸运 {withLuck}",
  }),
  badCount: message<{ word: string; most: number }>({
    en: "Give a number of sets from 1 to {most}, such as .{word} 3",
    "zh-CN": "组数只能是 1 到 {most}，如 .{word} 3",
  }),
});

const KEEP_EN = "Nothing is saved. To keep a set, paste its line of characteristics after .st";
const KEEP_ZH = "结果不会保存。选好后，把属性那一行粘贴到 .st 后面即可录入。";

export const creationHelp = messages("coc.creation.help", {
  coc: help({
    en: {
      summary: "Roll an investigator's characteristics",
      examples: [
        [".coc", "one set, with its derived values"],
        [".coc 5", "five sets; ten at most"],
      ],
      notes: KEEP_EN,
    },
    "zh-CN": {
      summary: "生成调查员属性",
      examples: [
        [".coc", "一组属性及衍生值"],
        [".coc 5", "五组，最多十组"],
      ],
      notes: KEEP_ZH,
    },
  }),
  dg: help({
    en: {
      summary: "Roll a Delta Green agent's stats",
      examples: [
        [".dg", "one set, with its derived values"],
        [".dg 5", "five sets; ten at most"],
      ],
      notes: KEEP_EN,
    },
    "zh-CN": {
      summary: "生成绿色三角洲特工属性",
      examples: [
        [".dg", "一组属性及衍生值"],
        [".dg 5", "五组，最多十组"],
      ],
      notes: KEEP_ZH,
    },
  }),
});

export const creationLabels = messages("coc.creation.slash", {
  coc: label({ en: "Roll an investigator's characteristics", "zh-CN": ["生成调查员", "生成调查员属性"] }),
  dg: label({ en: "Roll a Delta Green agent's stats", "zh-CN": ["生成特工", "生成绿色三角洲特工属性"] }),
  sets: label({ en: "How many sets; 1 if left out", "zh-CN": ["组数", "生成几组，默认 1"] }),
});
