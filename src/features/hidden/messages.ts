import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const hiddenText = messages("hidden", {
  result: message<{ number: number; result: string }>({
    en: "Hidden roll #{number}\n{result}",
    "zh-CN": "暗骰 #{number}\n{result}",
  }),
  sealed: message<{ name: string; number: number; seal: string }>({
    en: "{name} made hidden roll #{number}.\nSeal: {seal}",
    "zh-CN": "{name} 掷了暗骰 #{number}\n封印：{seal}",
  }),
  undelivered: message<{ number: number }>({
    en: "Hidden roll #{number} could not be sent privately. Send .peek to the bot in a private chat to see it; if it is not there, use .link first.",
    "zh-CN": "暗骰 #{number} 没能私聊送达。请私聊骰子发送 .peek 查看；查不到就先用 .link 关联。",
  }),
  forSpectator: message<{ name: string; number: number; result: string }>({
    en: "Hidden roll #{number} by {name}, for spectators\n{result}",
    "zh-CN": "旁观：{name} 的暗骰 #{number}\n{result}",
  }),
  shared: message({ en: "The spectators get it too.", "zh-CN": "结果也会发给旁观者。" }),
  spectatorUnreached: message<{ name: string }>({
    en: "It could not be sent privately to the spectator {name}.",
    "zh-CN": "没能私聊发给旁观者 {name}。",
  }),
  tooLong: message({
    en: "That result is too long to seal. Roll fewer rounds.",
    "zh-CN": "结果太长，无法封印。请减少轮数。",
  }),
  revealed: message<{ number: number; result: string; salt: string; seal: string }>({
    en: "Hidden roll #{number} revealed\n{result}\nSalt: {salt}\nSeal: {seal}",
    "zh-CN": "暗骰 #{number} 揭晓\n{result}\n盐值：{salt}\n封印：{seal}",
  }),
  revealButton: message({ en: "Reveal", "zh-CN": "揭晓" }),
  staleButton: message<{ number: number }>({
    en: "That button has been used or is out of date. To see the proof again, send .reveal {number}",
    "zh-CN": "这个按钮已用过或已过期。要再看一次凭据，请发送 .reveal {number}",
  }),
  marked: message<{ skills: readonly string[] }>({ en: "Marked for growth: {skills}", "zh-CN": "成长标记：{skills}" }),
  noneHere: message<{ days: number }>({
    en: "You have made no hidden roll here in the last {days} days.",
    "zh-CN": "你最近 {days} 天没有在这里掷过暗骰。",
  }),
  noSuch: message<{ number: number; days: number }>({
    en: "There is no hidden roll #{number} here. They are kept for {days} days.",
    "zh-CN": "这里没有暗骰 #{number}。暗骰只保留 {days} 天。",
  }),
  notYours: message<{ number: number }>({
    en: "Only the person who made hidden roll #{number} can reveal it.",
    "zh-CN": "暗骰 #{number} 只能由掷骰的人揭晓。",
  }),
  badNumber: message({
    en: "Give the hidden roll's number, as in .reveal 3, or nothing for your latest.",
    "zh-CN": "请写暗骰的编号，如 .reveal 3；不写则揭晓你最近的一次。",
  }),
  peekInPrivate: message({
    en: "Send .peek to the bot in a private chat, so that nobody else sees it.",
    "zh-CN": "请私聊骰子发送 .peek，以免别人看到。",
  }),
  peekAlone: message({ en: ".peek takes nothing after it.", "zh-CN": ".peek 后面不用加内容。" }),
  nothingToPeek: message({
    en: "You have no recent hidden rolls. If you made them in a group where your id differs, join the two with .link",
    "zh-CN": "你最近没有暗骰。如果是在群里掷的，而群里和私聊的身份不同，请先用 .link 关联。",
  }),
  peekHeading: message({ en: "Your latest hidden rolls:", "zh-CN": "你最近的暗骰：" }),
  minutesAgo: message<{ number: number; minutes: number; result: string }>({
    en: "#{number} ({minutes} min ago) {result}",
    "zh-CN": "#{number}（{minutes} 分钟前）{result}",
  }),
  hoursAgo: message<{ number: number; hours: number; result: string }>({
    en: "#{number} ({hours} h ago) {result}",
    "zh-CN": "#{number}（{hours} 小时前）{result}",
  }),
});

export const hiddenHelp = messages("hidden.help", {
  roll: help({
    en: {
      summary: "Roll so that only you see the result",
      examples: [
        [".rh", "the default die, hidden"],
        [".rh 2d6 wandering monsters", "any expression, with a reason"],
      ],
      notes: "The channel sees a number and a seal, which prove later that the result was not changed.",
    },
    "zh-CN": {
      summary: "暗骰：结果只有你看得到",
      examples: [
        [".rh", "暗掷默认骰"],
        [".rh 2d6 遭遇", "任意表达式，可加原因"],
      ],
      notes: "群里只看到编号和封印，事后可凭封印证明结果没被改过。",
    },
  }),
  reveal: help({
    en: {
      summary: "Publish one of your hidden rolls",
      examples: [
        [".reveal", "your latest one here"],
        [".reveal 3", "hidden roll #3"],
      ],
      notes: "The seal is the first 32 hex digits of SHA-256 over the salt, a line feed and the result line.",
    },
    "zh-CN": {
      summary: "揭晓自己的暗骰",
      examples: [
        [".reveal", "你在这里最近的一次"],
        [".reveal 3", "暗骰 #3"],
      ],
      notes: "封印是对“盐值、换行符、结果行”做 SHA-256 所得的前 32 位十六进制数。",
    },
  }),
  peek: help({
    en: {
      summary: "See your latest hidden rolls, in private",
      examples: [[".peek", "for when the private message did not arrive"]],
    },
    "zh-CN": { summary: "私聊查看自己最近的暗骰", examples: [[".peek", "没收到私聊结果时用"]] },
  }),
});

export const hiddenLabels = messages("hidden.slash", {
  roll: label({ en: "Roll so that only you see the result", "zh-CN": ["暗骰", "掷骰，结果只有你看得到"] }),
  reveal: label({ en: "Publish one of your hidden rolls", "zh-CN": ["揭晓", "公开自己的一次暗骰"] }),
  number: label({ en: "Its number; your latest if left out", "zh-CN": ["编号", "暗骰编号；不填则为最近一次"] }),
  peek: label({ en: "See your latest hidden rolls", "zh-CN": ["查看暗骰", "查看自己最近的暗骰"] }),
});
