import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const trackerText = localized(
  {
    heading: (round: number): string => `Turn order, round ${round}`,
    holding: (line: string): string => `${line} ← now`,
    turn: (round: number, who: string): string => `Round ${round}. Now up: ${who}`,
    next: "Next turn",
    replaced: (line: string, before: number, after: number): string => `${line} (${before} → ${after})`,
    changed: (name: string, before: number, after: number): string => `${name}'s initiative: ${before} → ${after}`,
    added: (name: string, score: number): string => `${name} was not in the order, and joins it at ${score}.`,
    removed: (names: readonly string[]): string => `Removed ${names.join(", ")}.`,
    vacant: "The one whose turn it is has left the order. Pass the turn with .init next",
    nowEmpty: "The order is now empty.",
    cleared: (count: number): string => (count === 0 ? "The order was already empty." : "The order is cleared."),
    empty: "The turn order is empty. Join it with .ri or .fi",
    stale: "That turn has already been passed. See the order with .init",
    usage: "Send .init, .init next, .init set NAME 16, .init del NAME or .init clr",
    setUsage: "Give a name, a space and the new number: .init set goblin 16",
    unknown: (typed: string, near: readonly string[]): string =>
      `"${typed}" is not in the order, so nothing changed. ${near.length > 0 ? `Did you mean ${near.join(", ")}?` : "See it with .init"}`,
    namesakes: (name: string): string =>
      `More than one entry is called ${name}. Use its number in .init, or a mention.`,
    twice: (name: string): string => `${name} is listed twice. List each player once.`,
    full: (most: number): string => `There is room for ${most} at most, so nothing changed.`,
    badCount: (most: number): string => `The number before # goes from 1 to ${most}.`,
    nameTooLong: (most: number): string => `A name can have at most ${most} characters.`,
    scoreTooLarge: (most: number): string => `A value can be at most ${most}.`,
    partTooLong: (most: number): string => `Each entry can be written in at most ${most} characters.`,
    tooLong: (most: number): string => `That is over ${most} characters.`,
  },
  {
    heading: (round: number): string => `行动顺序（第 ${round} 轮）`,
    holding: (line: string): string => `${line} ← 当前`,
    turn: (round: number, who: string): string => `第 ${round} 轮，轮到 ${who}`,
    next: "下一位",
    replaced: (line: string, before: number, after: number): string => `${line}（${before} → ${after}）`,
    changed: (name: string, before: number, after: number): string => `${name} 的先攻：${before} → ${after}`,
    added: (name: string, score: number): string => `${name} 原本不在先攻列表里，已按 ${score} 加入。`,
    removed: (names: readonly string[]): string => `已移除 ${names.join("、")}。`,
    vacant: "当前行动者已离场，发送 .init next 轮到下一位。",
    nowEmpty: "先攻列表已空。",
    cleared: (count: number): string => (count === 0 ? "先攻列表本来就是空的。" : "先攻列表已清空。"),
    empty: "先攻列表是空的，可用 .ri 或 .fi 加入。",
    stale: "这个回合已经过去了，可用 .init 查看当前顺序。",
    usage: "用法：.init、.init next、.init set 名字 16、.init del 名字、.init clr",
    setUsage: "请写名字和新的数值，中间加空格，如 .init set 哥布林 16",
    unknown: (typed: string, near: readonly string[]): string =>
      `先攻列表里没有“${typed}”，未作改动。${near.length > 0 ? `是不是：${near.join("、")}？` : "可用 .init 查看。"}`,
    namesakes: (name: string): string => `有不止一位叫 ${name}，请改用 .init 里的序号，或 @ 对方。`,
    twice: (name: string): string => `${name} 出现了两次，每位玩家只能写一次。`,
    full: (most: number): string => `最多容纳 ${most} 位，未作改动。`,
    badCount: (most: number): string => `# 前的数量须为 1 到 ${most}。`,
    nameTooLong: (most: number): string => `名字最长 ${most} 个字。`,
    scoreTooLarge: (most: number): string => `数值最大为 ${most}。`,
    partTooLong: (most: number): string => `每一项最多写 ${most} 个字符。`,
    tooLong: (most: number): string => `内容超过了 ${most} 个字符。`,
  },
);

export const initHelp = help(
  {
    summary: "Show and run the turn order",
    examples: [
      [".init", "The order, the round and whose turn it is"],
      [".init set goblin 16", "Change an entry's number, or add it"],
      [".init next", "Pass the turn"],
      [".init del goblin", "Remove entries, by name, number or mention"],
      [".init clr", "End the fight"],
    ],
    notes: ".ri, .fi and .fic all add to this order. Once the turn has been passed, editing never moves it.",
  },
  {
    summary: "查看先攻列表，推进回合",
    examples: [
      [".init", "查看顺序、轮数和当前行动者"],
      [".init set 哥布林 16", "修改先攻值，不在列表里则加入"],
      [".init next", "轮到下一位"],
      [".init del 哥布林", "按名字、序号或 @ 移除"],
      [".init clr", "结束战斗，清空列表"],
    ],
    notes: ".ri、.fi、.fic 共用这张列表。推进过回合之后，增删修改都不会改变当前行动者。",
  },
);

export const initLabels = {
  command: label("Show and run the turn order", "先攻列表", "查看先攻列表，推进回合"),
  show: label("Show the order and the round", "查看", "查看顺序和轮数"),
  next: label("Pass the turn", "下一位", "轮到下一位"),
  set: label("Change an entry's number", "设置", "修改先攻值"),
  del: label("Remove an entry", "删除", "从列表里移除"),
  clear: label("End the fight and empty the order", "清空", "结束战斗，清空列表"),
  name: label("The entry's name or number", "名字", "名字或序号"),
  value: label("The new initiative", "数值", "新的先攻值"),
};
