import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";
import type { Phrase } from "../../../core/messages/voice.ts";

export const creditText = messages("coc.credit", {
  bands: {
    penniless: message({ en: "Penniless", "zh-CN": "身无分文" }),
    poor: message({ en: "Poor", "zh-CN": "贫穷" }),
    average: message({ en: "Average", "zh-CN": "标准" }),
    wealthy: message({ en: "Wealthy", "zh-CN": "小康" }),
    rich: message({ en: "Rich", "zh-CN": "富裕" }),
    superRich: message({ en: "Super rich", "zh-CN": "豪富" }),
  },
  heading: message<{ who: string; target: number }>({
    en: "{who} raises Credit Rating to at least {target}",
    "zh-CN": "{who} 提升信用评级，目标 {target}",
  }),
  change: message<{ before: number; after: number }>({
    en: "Credit Rating: {before} → {after}",
    "zh-CN": "信用评级：{before} → {after}",
  }),
  gain: message<{ gain: number }>({ en: "+{gain}", "zh-CN": "+{gain}" }),
  capped: message<{ most: number }>({ en: "{most} is the limit", "zh-CN": "上限 {most}" }),
  standing: message<{ band: string; cash: string; assets: string; spending: string }>({
    en: "{band}. In the 1920s: cash {cash}, assets {assets}, spending level {spending}",
    "zh-CN": "生活水平：{band}。按 1920 年代计，现金 {cash}，资产 {assets}，消费水平 {spending}",
  }),
  shown: message<{ who: string; rating: number }>({
    en: "{who} has Credit Rating {rating}",
    "zh-CN": "{who} 的信用评级：{rating}",
  }),
  usage: message({
    en: "To raise it, give a number or a band: .cr 50, .cr rich",
    "zh-CN": "要提升，请写目标值或生活水平，如 .cr 50、.cr 富裕",
  }),
  alreadyThere: message<{ who: string; rating: number; target: number }>({
    en: "{who} has Credit Rating {rating}, which already reaches {target}. Nothing changed.",
    "zh-CN": "{who} 的信用评级是 {rating}，已经达到 {target}，未作改动。",
  }),
  badTarget: message<{ text: string; bands: Phrase }>({
    en: 'Could not read "{text}". Give a number from 0 to 99, or one of: {bands}',
    "zh-CN": "看不懂“{text}”。目标是 0 到 99 的整数，或{bands}之一。",
  }),
  agentsHaveNone: message({
    en: "A Delta Green card has no Credit Rating.",
    "zh-CN": "绿色三角洲的角色卡没有信用评级。",
  }),
});

export const creditHelp = messages("coc.credit.help", {
  cr: help({
    en: {
      summary: "Raise Credit Rating by d10s",
      examples: [
        [".cr 90", "roll until it reaches 90, and save it"],
        [".cr wealthy", "until it reaches that band"],
        [".cr", "show the rating, cash and assets"],
      ],
      notes: "The bands start at: poor 1, average 10, wealthy 50, rich 90, super rich 99.",
    },
    "zh-CN": {
      summary: "用 d10 提升信用评级",
      examples: [
        [".cr 90", "一直掷到不低于 90，并写入角色卡"],
        [".cr富裕", "一直掷到进入该档生活水平"],
        [".cr", "查看信用评级、现金和资产"],
      ],
      notes: "各档起点：贫穷 1、标准 10、小康 50、富裕 90、豪富 99。",
    },
  }),
});

export const creditLabels = messages("coc.credit.slash", {
  command: label({ en: "Raise Credit Rating by d10s", "zh-CN": ["信用评级", "用 d10 提升信用评级"] }),
  target: label({
    en: "A number from 0 to 99, or a band; leave it out to see the rating",
    "zh-CN": ["目标", "0 到 99 的数值或生活水平；不填则查看"],
  }),
});
