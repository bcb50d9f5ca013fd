import { message, messages } from "../../../core/messages/message.ts";

export const cardsApiText = messages("api.desk.cards", {
  noSuchCard: message({
    en: "You have no such card. It may have been deleted.",
    "zh-CN": "你没有这张角色卡，它可能已被删除。",
  }),
  noSuchGame: message({ en: "This bot has no such game.", "zh-CN": "骰子没有这个规则。" }),
  changedSince: message({
    en: "The card has changed since this page showed it, so nothing was taken back. Look at its history again.",
    "zh-CN": "角色卡刚刚又有变动，所以没有撤销。请再看一下历史。",
  }),
  noSuchCell: message({ en: "The card no longer has a place for that.", "zh-CN": "卡上已经没有这一项了。" }),
  wholeNumber: message({ en: "This takes a whole number.", "zh-CN": "这里要填整数。" }),
  noSign: message({
    en: "Type the new number itself, with no + before it.",
    "zh-CN": "请直接填新的数值，不要带 + 号。",
  }),
  onlyNotation: message<{ part: string }>({
    en: "“{part}” is not dice notation. A label goes in square brackets, as in 1d6[fire]",
    "zh-CN": "「{part}」不是骰子表达式。说明文字请写在方括号里，如 1d6[火焰]",
  }),
  range: message<{ min: number; max: number }>({
    en: "This takes a number from {min} to {max}.",
    "zh-CN": "这里应在 {min} 到 {max} 之间。",
  }),
  tooLong: message<{ most: number; length: number }>({
    en: "This takes at most {most} characters, and has {length}.",
    "zh-CN": "这里最多 {most} 个字，现在有 {length} 个。",
  }),
  badName: message<{ most: number }>({
    en: "A name needs a letter, and has at most {most} characters and no @.",
    "zh-CN": "名称要有文字，最多 {most} 个字，不能含 @。",
  }),
  notANumber: message<{ name: string }>({
    en: "{name} has a place of its own on the sheet.",
    "zh-CN": "{name}在卡上另有位置，请在那里填写。",
  }),
  nothingToAdjust: message({
    en: "There is no number to add to or take from. Type one first.",
    "zh-CN": "还没有数值可以增减，请先填一个。",
  }),
  aboveMaximum: message<{ name: string; value: number; most: number }>({
    en: "{name} {value} is above its maximum of {most}.",
    "zh-CN": "{name} {value} 高于上限 {most}。",
  }),
});
