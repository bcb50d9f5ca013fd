import { message, messages } from "../../core/messages/message.ts";

export const verifyText = messages("fair.verify", {
  holds: message<{ count: number }>({
    en: "{count, plural, one {The one roll follows} other {All {count} rolls follow}} from the secret, with no number missing.",
    "zh-CN": "{count} 次掷骰全部与密钥相符，没有缺号。",
  }),
  compare: message<{ hash: string; phrases: readonly string[] }>({
    en: "That proves it if the chat showed this hash before the phrases ({phrases}): {hash}",
    "zh-CN": "请再核对：群里是先发出这个哈希，之后才加入口令（{phrases}）：{hash}",
  }),
  tooLong: message({
    en: "That is over 5 MB. Check one round at a time.",
    "zh-CN": "内容超过 5 MB，请每次只验证一轮。",
  }),
  noSecret: message({
    en: "This lacks the hash or the secret, each 64 letters and digits. Include the reply to .fair reveal.",
    "zh-CN": "缺少哈希或密钥（各 64 位）。请连同 .fair reveal 的回复一起粘贴。",
  }),
  wrongSecret: message({ en: "The secret does not fit the hash.", "zh-CN": "密钥与哈希不符。" }),
  strayHash: message({
    en: "There is a second hash here that the secret does not fit. Either the secret was changed, or this holds part of another round.",
    "zh-CN": "这里还有一个与密钥不符的哈希：要么密钥被换过，要么混入了另一轮的内容。",
  }),
  severalRounds: message({
    en: "This holds more than one round. Check one at a time.",
    "zh-CN": "这里不止一轮，请每次只验证一轮。",
  }),
  noCount: message({
    en: "The number of rolls is missing. Include the whole reply to .fair reveal.",
    "zh-CN": "缺少掷骰总数。请粘贴 .fair reveal 的完整回复。",
  }),
  noRolls: message({
    en: "No roll was made in this round, so there is nothing to check.",
    "zh-CN": "这一轮没有掷骰，无可验证。",
  }),
  phraseMissing: message<{ number: number }>({
    en: "Phrase {number} is missing.",
    "zh-CN": "缺少第 {number} 条口令。",
  }),
  phraseChanged: message<{ number: number }>({
    en: "Phrase {number} is given in two different ways.",
    "zh-CN": "第 {number} 条口令前后不一致。",
  }),
  missing: message<{ count: number; numbers: readonly number[] }>({
    en: "{count, plural, one {A roll is missing} other {{count} rolls are missing, among them}}: {numbers}",
    "zh-CN": "缺少 {count} 次掷骰，编号有：{numbers}",
  }),
  beyond: message<{ number: number; count: number }>({
    en: "Roll #{number} is not among the {count} that the round reports.",
    "zh-CN": "本轮只报告了 {count} 次掷骰，其中没有 #{number}。",
  }),
  reused: message<{ number: number }>({
    en: "The number #{number} was used for two different rolls.",
    "zh-CN": "编号 #{number} 被用于两次不同的掷骰。",
  }),
  unreadable: message<{ number: number }>({
    en: "The dice of roll #{number} cannot be read.",
    "zh-CN": "看不懂 #{number} 的骰子。",
  }),
  wrongFace: message<{ number: number; place: number; sides: number; shown: number; due: number }>({
    en: "Roll #{number}, die {place}: the d{sides} shows {shown}, but the secret gives {due}.",
    "zh-CN": "#{number} 的第 {place} 颗骰子（d{sides}）显示 {shown}，按密钥应为 {due}。",
  }),
});
