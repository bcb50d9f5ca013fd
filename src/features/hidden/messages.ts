import { help, label } from "../../core/messages/label.ts";
import { localized } from "../../core/messages/locale.ts";

export const hiddenText = localized(
  {
    result: (number: number, result: string): string => `Hidden roll #${number}\n${result}`,
    sealed: (name: string, number: number, seal: string): string =>
      `${name} made hidden roll #${number}.\nSeal: ${seal}`,
    undelivered: (number: number): string =>
      `Hidden roll #${number} could not be sent privately. Send .peek to the bot in a private chat to see it; if it is not there, use .link first.`,
    tooLong: "That result is too long to seal. Roll fewer rounds.",
    revealed: (number: number, result: string, salt: string, seal: string): string =>
      `Hidden roll #${number} revealed\n${result}\nSalt: ${salt}\nSeal: ${seal}`,
    marked: (skills: readonly string[]): string => `Marked for growth: ${skills.join(", ")}`,
    noneHere: (days: number): string => `You have made no hidden roll here in the last ${days} days.`,
    noSuch: (number: number, days: number): string =>
      `There is no hidden roll #${number} here. They are kept for ${days} days.`,
    notYours: (number: number): string => `Only the person who made hidden roll #${number} can reveal it.`,
    badNumber: "Give the hidden roll's number, as in .reveal 3, or nothing for your latest.",
    peekInPrivate: "Send .peek to the bot in a private chat, so that nobody else sees it.",
    peekAlone: ".peek takes nothing after it.",
    nothingToPeek:
      "You have no recent hidden rolls. If you made them in a group where your id differs, join the two with .link",
    peekHeading: "Your latest hidden rolls:",
    peekLine: (number: number, minutes: number, result: string): string =>
      `#${number} (${minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`} ago) ${result}`,
  },
  {
    result: (number: number, result: string): string => `暗骰 #${number}\n${result}`,
    sealed: (name: string, number: number, seal: string): string => `${name} 掷了暗骰 #${number}\n封印：${seal}`,
    undelivered: (number: number): string =>
      `暗骰 #${number} 没能私聊送达。请私聊骰子发送 .peek 查看；查不到就先用 .link 关联。`,
    tooLong: "结果太长，无法封印。请减少轮数。",
    revealed: (number: number, result: string, salt: string, seal: string): string =>
      `暗骰 #${number} 揭晓\n${result}\n盐值：${salt}\n封印：${seal}`,
    marked: (skills: readonly string[]): string => `成长标记：${skills.join("、")}`,
    noneHere: (days: number): string => `你最近 ${days} 天没有在这里掷过暗骰。`,
    noSuch: (number: number, days: number): string => `这里没有暗骰 #${number}。暗骰只保留 ${days} 天。`,
    notYours: (number: number): string => `暗骰 #${number} 只能由掷骰的人揭晓。`,
    badNumber: "请写暗骰的编号，如 .reveal 3；不写则揭晓你最近的一次。",
    peekInPrivate: "请私聊骰子发送 .peek，以免别人看到。",
    peekAlone: ".peek 后面不用加内容。",
    nothingToPeek: "你最近没有暗骰。如果是在群里掷的，而群里和私聊的身份不同，请先用 .link 关联。",
    peekHeading: "你最近的暗骰：",
    peekLine: (number: number, minutes: number, result: string): string =>
      `#${number}（${minutes < 120 ? `${minutes} 分钟` : `${Math.floor(minutes / 60)} 小时`}前）${result}`,
  },
);

export const hiddenRollHelp = help(
  {
    summary: "Roll so that only you see the result",
    examples: [
      [".rh", "the default die, hidden"],
      [".rh 2d6 wandering monsters", "any expression, with a reason"],
    ],
    notes: "The channel sees a number and a seal, which prove later that the result was not changed.",
  },
  {
    summary: "暗骰：结果只有你看得到",
    examples: [
      [".rh", "暗掷默认骰"],
      [".rh 2d6 遭遇", "任意表达式，可加原因"],
    ],
    notes: "群里只看到编号和封印，事后可凭封印证明结果没被改过。",
  },
);

export const revealHelp = help(
  {
    summary: "Publish one of your hidden rolls",
    examples: [
      [".reveal", "your latest one here"],
      [".reveal 3", "hidden roll #3"],
    ],
    notes: "The seal is the first 32 hex digits of SHA-256 over the salt, a line feed and the result line.",
  },
  {
    summary: "揭晓自己的暗骰",
    examples: [
      [".reveal", "你在这里最近的一次"],
      [".reveal 3", "暗骰 #3"],
    ],
    notes: "封印是对“盐值、换行符、结果行”做 SHA-256 所得的前 32 位十六进制数。",
  },
);

export const peekHelp = help(
  {
    summary: "See your latest hidden rolls, in private",
    examples: [[".peek", "for when the private message did not arrive"]],
  },
  { summary: "私聊查看自己最近的暗骰", examples: [[".peek", "没收到私聊结果时用"]] },
);

export const hiddenLabels = {
  roll: label("Roll so that only you see the result", "暗骰", "掷骰，结果只有你看得到"),
  reveal: label("Publish one of your hidden rolls", "揭晓", "公开自己的一次暗骰"),
  number: label("Its number; your latest if left out", "编号", "暗骰编号；不填则为最近一次"),
  peek: label("See your latest hidden rolls", "查看暗骰", "查看自己最近的暗骰"),
};
