import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";
import { HOW_TO_KEEP } from "../percentile/index.ts";

export const cthulhuText = messages("coc", {
  title: message({ en: "Call of Cthulhu", "zh-CN": "克苏鲁的呼唤" }),
  shortTitle: message({ en: "CoC", "zh-CN": "CoC" }),
  cst: help({
    en: {
      summary: ".st on your CoC card, whatever is played here",
      examples: [
        [".cst STR 50 Listen 60", "store values"],
        [".cst show", "show the card"],
      ],
    },
    "zh-CN": {
      summary: "不论本群玩什么规则，对 CoC 角色卡使用 .st",
      examples: [
        [".cst 力量50 聆听60", "录入"],
        [".cst show", "查看"],
      ],
    },
  }),
});

export const investigatorText = messages("coc.investigator", {
  heading: message<{ who: string }>({ en: "{who} rolls up an investigator", "zh-CN": "{who} 的调查员属性" }),
  totals: message<{ total: number; withLuck: number }>({
    en: "Total {total}, with Luck {withLuck}",
    "zh-CN": "总计 {total}，含幸运 {withLuck}",
  }),
  help: help({
    en: {
      summary: "Roll an investigator's characteristics",
      examples: [
        [".coc", "one set, with its derived values"],
        [".coc 5", "five sets; ten at most"],
      ],
      notes: HOW_TO_KEEP.en,
    },
    "zh-CN": {
      summary: "生成调查员属性",
      examples: [
        [".coc", "一组属性及衍生值"],
        [".coc 5", "五组，最多十组"],
      ],
      notes: HOW_TO_KEEP["zh-CN"],
    },
  }),
  slash: label({ en: "Roll an investigator's characteristics", "zh-CN": ["生成调查员", "生成调查员属性"] }),
});
