import { label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const outcomesText = messages("games", {
  section: message({ en: "Games", "zh-CN": "更多规则" }),
  effects: message<{ die: number; word: string }>({
    en: "The default die is D{die}, and .ra and .check work as .{word} does. See .help {word}",
    "zh-CN": "默认骰为 D{die}，.ra 和 .check 等同于 .{word}。用法见 .help {word}",
  }),
  heading: message<{ who: string; title: string }>({ en: "{who} · {title}", "zh-CN": "{who} · {title}" }),
  chance: message<{ chance: string }>({ en: "{chance} to succeed", "zh-CN": "成功率 {chance}" }),
  judged: message<{ total: string; outcome: string }>({ en: "{total} · {outcome}", "zh-CN": "{total} · {outcome}" }),
  against: message<{ roll: string; difficulty: number }>({
    en: "{roll}, difficulty {difficulty}",
    "zh-CN": "{roll}，难度 {difficulty}",
  }),
  toMeet: message<{ difficulty: number; chance: string }>({
    en: "Difficulty {difficulty}: {chance}",
    "zh-CN": "难度 {difficulty}：{chance}",
  }),
  successes: message<{ count: number }>({
    en: "{count, plural, one {{count} success} other {{count} successes}}",
    "zh-CN": "{count} 个成功",
  }),
  outcomes: {
    criticalSuccess: message({ en: "Critical success", "zh-CN": "大成功" }),
    success: message({ en: "Success", "zh-CN": "成功" }),
    partial: message({ en: "Partial success", "zh-CN": "部分成功" }),
    failure: message({ en: "Failure", "zh-CN": "失败" }),
    criticalFailure: message({ en: "Critical failure", "zh-CN": "大失败" }),
  },
  again: message({ en: "Roll again", "zh-CN": "再掷一次" }),
  offer: message<{ name: string; command: string }>({ en: "{name}: {command}", "zh-CN": "{name}：{command}" }),
  oddsHeading: message<{ who: string; title: string }>({
    en: "{who} · {title}: exact odds",
    "zh-CN": "{who} · {title}：精确概率",
  }),
  anySuccess: message<{ chance: string }>({ en: "Chance to succeed: {chance}", "zh-CN": "总成功率：{chance}" }),
  eachRound: message<{ rounds: number }>({
    en: "These are the chances for each of the {rounds} rolls.",
    "zh-CN": "以上是 {rounds} 次中每一次的概率。",
  }),
  needsDifficulty: message({ en: "The odds need a difficulty.", "zh-CN": "算概率需要写出难度。" }),
  unreadable: message({
    en: "A number is missing, out of range or out of place. If it is part of the reason, put ; before the reason.",
    "zh-CN": "有数字缺失、超出范围或位置不对。如果它是原因的一部分，请在原因前加分号。",
  }),
  tooLong: message<{ most: number }>({
    en: "A check takes at most {most} characters.",
    "zh-CN": "一次检定最多 {most} 个字符。",
  }),
  noCard: message<{ who: string; word: string }>({
    en: "{who} has no card for this game. Type the number, or make a card with .st after .set {word}",
    "zh-CN": "{who} 没有这个规则的角色卡。请直接写数字，或在 .set {word} 之后用 .st 录入。",
  }),
  noValue: message<{ who: string; name: string }>({
    en: '{who} has no "{name}" on a card. Type the number, or set it with .st',
    "zh-CN": "{who} 的角色卡上没有“{name}”。请直接写数字，或先用 .st 录入。",
  }),
  misspelled: message<{ name: string; near: readonly string[] }>({
    en: 'The card has no "{name}". Did you mean {near}?',
    "zh-CN": "角色卡上没有“{name}”。是不是 {near}？",
  }),
  nothingToFollow: message<{ command: string }>({
    en: "You have no roll here that {command} can change. It takes your last single open roll, within an hour.",
    "zh-CN": "你在这里没有可以 {command} 的掷骰。它只作用于你一小时内最近的一次单轮明骰。",
  }),
  staleButton: message({
    en: "That button has been used, or is not for your last roll.",
    "zh-CN": "这个按钮已经用过，或者不属于你最近的一次掷骰。",
  }),
  ownRollOnly: message({ en: "Only the player who rolled can do that.", "zh-CN": "只有掷骰的玩家本人能这样做。" }),
  openOnly: message<{ command: string }>({
    en: "{command} changes an open roll, and cannot be hidden.",
    "zh-CN": "{command} 只作用于明骰，不能暗中进行。",
  }),
  noOdds: message<{ command: string }>({
    en: ".odds takes a new check, not {command}",
    "zh-CN": ".odds 只能计算新的检定，不能计算 {command}",
  }),
});

export const outcomesLabels = messages("games.slash", {
  game: label({ en: "Make a check in another game", "zh-CN": ["更多规则", "按其他规则进行检定"] }),
  check: label({ en: "What to roll, as it is typed after the game's word", "zh-CN": ["检定", "写法同文字指令"] }),
  reason: label({ en: "What the roll is for", "zh-CN": ["原因", "这次掷骰的原因"] }),
});
