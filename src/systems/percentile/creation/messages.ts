import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const creationText = localized(
  {
    heading: {
      coc: (who: string): string => `${who} rolls up an investigator`,
      dg: (who: string): string => `${who} rolls up an agent`,
    },
    total: (total: number): string => `Total ${total}`,
    totals: (total: number, withLuck: number): string => `Total ${total}, with Luck ${withLuck}`,
    badCount: (word: string, most: number): string => `Give a number of sets from 1 to ${most}, such as .${word} 3`,
  },
  {
    heading: {
      coc: (who: string): string => `${who} 的调查员属性`,
      dg: (who: string): string => `${who} 的特工属性`,
    },
    total: (total: number): string => `总计 ${total}`,
    totals: (total: number, withLuck: number): string => `总计 ${total}，含幸运 ${withLuck}`,
    badCount: (word: string, most: number): string => `组数只能是 1 到 ${most}，如 .${word} 3`,
  },
);

const KEEP_EN = "Nothing is saved. To keep a set, paste its line of characteristics after .st";
const KEEP_ZH = "结果不会保存。选好后，把属性那一行粘贴到 .st 后面即可录入。";

export const creationHelp = {
  coc: help(
    {
      summary: "Roll an investigator's characteristics",
      examples: [
        [".coc", "one set, with its derived values"],
        [".coc 5", "five sets; ten at most"],
      ],
      notes: KEEP_EN,
    },
    {
      summary: "生成调查员属性",
      examples: [
        [".coc", "一组属性及衍生值"],
        [".coc 5", "五组，最多十组"],
      ],
      notes: KEEP_ZH,
    },
  ),
  dg: help(
    {
      summary: "Roll a Delta Green agent's stats",
      examples: [
        [".dg", "one set, with its derived values"],
        [".dg 5", "five sets; ten at most"],
      ],
      notes: KEEP_EN,
    },
    {
      summary: "生成绿色三角洲特工属性",
      examples: [
        [".dg", "一组属性及衍生值"],
        [".dg 5", "五组，最多十组"],
      ],
      notes: KEEP_ZH,
    },
  ),
};

export const creationLabels = {
  coc: label("Roll an investigator's characteristics", "生成调查员", "生成调查员属性"),
  dg: label("Roll a Delta Green agent's stats", "生成特工", "生成绿色三角洲特工属性"),
  sets: label("How many sets; 1 if left out", "组数", "生成几组，默认 1"),
};
