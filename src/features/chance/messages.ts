import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const chanceText = messages("chance", {
  luck: message<{ who: string; luck: number }>({
    en: "{who} · Luck of the day: {luck}",
    "zh-CN": "{who} 的今日人品：{luck}",
  }),
  names: message<{ who: string; names: readonly string[] }>({
    en: "Names for {who}: {names}",
    "zh-CN": "为 {who} 随机的名字：{names}",
  }),
  order: message<{ who: string; order: readonly string[] }>({
    en: "{who} shuffles: {order}",
    "zh-CN": "{who} 打乱后的顺序：{order}",
  }),
  nameUsage: message<{ most: number }>({
    en: "Give any of cn, en or jp, a number up to {most}, and male or female: .name en 3 female",
    "zh-CN": "可写语言（cn、en、jp）、个数（最多 {most}）和性别（男、女），如 .name jp 3 女",
  }),
  oneNickname: message({
    en: "You can take only one name. To choose among several, send .name",
    "zh-CN": "一次只能取一个名字。想多看几个请用 .name",
  }),
  shuffleUsage: message<{ most: number; longest: number }>({
    en: "Give 2 to {most} things to shuffle, within {longest} characters: .who Ann Bob Kim",
    "zh-CN": "请写 2 到 {most} 项（共 {longest} 字以内），用空格或逗号隔开，如 .who 甲 乙 丙",
  }),
});

export const originNames = messages("chance.origin", {
  cn: message({ en: "Chinese", "zh-CN": "中文" }),
  en: message({ en: "English", "zh-CN": "英文" }),
  jp: message({ en: "Japanese", "zh-CN": "日文" }),
});

export const sexNames = messages("chance.sex", {
  male: message({ en: "Male", "zh-CN": "男" }),
  female: message({ en: "Female", "zh-CN": "女" }),
});

export const chanceLabels = messages("chance.slash", {
  command: label({ en: "Names, a shuffle, and the day's luck", "zh-CN": ["随机", "随机名字、排序和今日人品"] }),
  luck: label({ en: "Your luck today, from 1 to 100", "zh-CN": ["今日人品", "1 到 100，当天不变"] }),
  names: label({ en: "Random names", "zh-CN": ["名字", "随机生成名字"] }),
  order: label({ en: "Put things in a random order", "zh-CN": ["排序", "打乱顺序"] }),
  items: label({ en: "With spaces or commas between them", "zh-CN": ["选项", "用空格或逗号隔开"] }),
  origin: label({ en: "The language of the names", "zh-CN": ["语言", "哪种语言的名字"] }),
  count: label({ en: "How many", "zh-CN": ["个数", "要几个"] }),
  sex: label({ en: "Men's or women's names", "zh-CN": ["性别", "男名或女名"] }),
});

export const chanceHelp = messages("chance.help", {
  luck: help({
    en: {
      summary: "The day's luck",
      examples: [[".jrrp", "from 1 to 100"]],
      notes: "It changes at midnight in China (UTC+8), and touches no roll.",
    },
    "zh-CN": { summary: "今日人品", examples: [[".jrrp", "1 到 100"]], notes: "北京时间零点更新，不影响掷骰。" },
  }),
  names: help({
    en: {
      summary: "Random names",
      examples: [
        [".name", "five English names"],
        [".name jp 3 female", "three Japanese women's names; cn gives Chinese ones"],
      ],
    },
    "zh-CN": {
      summary: "随机名字",
      examples: [
        [".name", "五个中文名"],
        [".name en 3 女", "三个英文女名；jp 是日文名"],
      ],
    },
  }),
  nickname: help({
    en: { summary: "Take a random name here", examples: [[".nnn en female", "as .nn with a name from .name"]] },
    "zh-CN": { summary: "随机取一个昵称", examples: [[".nnn en 女", "相当于用 .name 的结果 .nn"]] },
  }),
  shuffle: help({
    en: { summary: "Put things in a random order", examples: [[".who Ann Bob Kim", "spaces or commas between them"]] },
    "zh-CN": { summary: "随机排序", examples: [[".who 甲 乙 丙", "用空格或逗号隔开，也可以 @ 人"]] },
  }),
});
