import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const creationText = messages("coc.creation", {
  total: message<{ total: number }>({ en: "Total {total}", "zh-CN": "总计 {total}" }),
  notAnEdition: message<{ count: number }>({
    en: "{count} was read as the number of sets. These are seventh edition; the sixth is not supported.",
    "zh-CN": "这里的 {count} 是组数。以上是第七版属性，不支持第六版。",
  }),
  noSuchEdition: message<{ word: string; most: number }>({
    en: "The sixth edition is not supported. For 1 to {most} seventh-edition sets: .{word} 3",
    "zh-CN": "不支持第六版。生成 1 到 {most} 组第七版属性请用 .{word} 3",
  }),
  badCount: message<{ word: string; most: number }>({
    en: "Give a number of sets from 1 to {most}, such as .{word} 3",
    "zh-CN": "组数只能是 1 到 {most}，如 .{word} 3",
  }),
});

/** The note that ends each game's help page. */
export const HOW_TO_KEEP = {
  en: "Nothing is saved. To keep a set, paste its line of characteristics after .st",
  "zh-CN": "结果不会保存。选好后，把属性那一行粘贴到 .st 后面即可录入。",
};

export const creationLabels = messages("coc.creation.slash", {
  sets: label({ en: "How many sets; 1 if left out", "zh-CN": ["组数", "生成几组，默认 1"] }),
});
