import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const trackerText = messages("tracker", {
  heading: message<{ round: number }>({ en: "Turn order, round {round}", "zh-CN": "行动顺序（第 {round} 轮）" }),
  holding: message<{ line: string }>({ en: "{line} ← now", "zh-CN": "{line} ← 当前" }),
  turn: message<{ round: number; who: string }>({
    en: "Round {round}. Now up: {who}",
    "zh-CN": "第 {round} 轮，轮到 {who}",
  }),
  next: message({ en: "Next turn", "zh-CN": "下一位" }),
  replaced: message<{ line: string; before: number; after: number }>({
    en: "{line} ({before} → {after})",
    "zh-CN": "{line}（{before} → {after}）",
  }),
  changed: message<{ name: string; before: number; after: number }>({
    en: "{name}'s initiative: {before} → {after}",
    "zh-CN": "{name} 的先攻：{before} → {after}",
  }),
  added: message<{ name: string; score: number }>({
    en: "{name} was not in the order, and joins it at {score}.",
    "zh-CN": "{name} 原本不在先攻列表里，已按 {score} 加入。",
  }),
  removed: message<{ names: readonly string[] }>({ en: "Removed {names}.", "zh-CN": "已移除 {names}。" }),
  vacant: message({
    en: "The one whose turn it is has left the order. Pass the turn with .init next",
    "zh-CN": "当前行动者已离场，发送 .init next 轮到下一位。",
  }),
  nowEmpty: message({ en: "The order is now empty.", "zh-CN": "先攻列表已空。" }),
  cleared: message({ en: "The order is cleared.", "zh-CN": "先攻列表已清空。" }),
  alreadyEmpty: message({ en: "The order was already empty.", "zh-CN": "先攻列表本来就是空的。" }),
  empty: message({
    en: "The turn order is empty. Join it with .ri or .fi",
    "zh-CN": "先攻列表是空的，可用 .ri 或 .fi 加入。",
  }),
  stale: message({
    en: "That turn has already been passed. See the order with .init",
    "zh-CN": "这个回合已经过去了，可用 .init 查看当前顺序。",
  }),
  firstTurn: message({
    en: "This is the first turn of the fight, so there is none to go back to.",
    "zh-CN": "现在是战斗的第一个回合，无法再往回退。",
  }),
  anothers: message<{ name: string }>({
    en: "Only the keeper changes {name}, which is someone else's entry. Nothing changed.",
    "zh-CN": "{name} 不是你加入的，只有 KP 可以修改，未作改动。",
  }),
  keeperClears: message({
    en: "Only the keeper or an admin clears the order.",
    "zh-CN": "只有 KP 或管理员可以清空先攻列表。",
  }),
  keeperUndoes: message({
    en: "Only the keeper or an admin takes back a change to the fight.",
    "zh-CN": "只有 KP 或管理员可以撤销战斗中的改动。",
  }),
  undone: message({ en: "Took back the last change to the fight.", "zh-CN": "已撤销战斗中的上一次改动。" }),
  nothingToUndo: message({
    en: "There is no change to the fight to take back.",
    "zh-CN": "战斗中没有可以撤销的改动。",
  }),
  cardMovedOn: message<{ name: string }>({
    en: "{name}'s hit points have changed again since, and were left as they are.",
    "zh-CN": "{name} 的生命值之后又有变动，保持现状。",
  }),
  usage: message({
    en: "Send .init, .init next, .init set NAME 16, .init del NAME, .init undo or .init clr",
    "zh-CN": "用法：.init、.init next、.init set 名字 16、.init del 名字、.init undo、.init clr",
  }),
  setUsage: message({
    en: "Give a name, a space and the new number: .init set goblin 16",
    "zh-CN": "请写名字和新的数值，中间加空格，如 .init set 哥布林 16",
  }),
  unknown: message<{ typed: string }>({
    en: '"{typed}" is not in the order, so nothing changed. See it with .init',
    "zh-CN": "先攻列表里没有“{typed}”，未作改动。可用 .init 查看。",
  }),
  misspelt: message<{ typed: string; near: readonly string[] }>({
    en: '"{typed}" is not in the order, so nothing changed. Did you mean {near}?',
    "zh-CN": "先攻列表里没有“{typed}”，未作改动。是不是：{near}？",
  }),
  namesakes: message<{ name: string }>({
    en: "More than one entry is called {name}. Use its number in .init, or a mention.",
    "zh-CN": "有不止一位叫 {name}，请改用 .init 里的序号，或 @ 对方。",
  }),
  twice: message<{ name: string }>({
    en: "{name} is listed twice. List each player once.",
    "zh-CN": "{name} 出现了两次，每位玩家只能写一次。",
  }),
  full: message<{ most: number }>({
    en: "There is room for {most} at most, so nothing changed.",
    "zh-CN": "最多容纳 {most} 位，未作改动。",
  }),
  badCount: message<{ most: number }>({
    en: "The number before # goes from 1 to {most}.",
    "zh-CN": "# 前的数量须为 1 到 {most}。",
  }),
  nameTooLong: message<{ most: number }>({
    en: "A name can have at most {most} characters.",
    "zh-CN": "名字最长 {most} 个字。",
  }),
  scoreTooLarge: message<{ most: number }>({ en: "A value can be at most {most}.", "zh-CN": "数值最大为 {most}。" }),
  partTooLong: message<{ most: number }>({
    en: "Each entry can be written in at most {most} characters.",
    "zh-CN": "每一项最多写 {most} 个字符。",
  }),
  tooLong: message<{ most: number }>({ en: "That is over {most} characters.", "zh-CN": "内容超过了 {most} 个字符。" }),
  help: help({
    en: {
      summary: "Show and run the turn order",
      examples: [
        [".init", "The order, with health, conditions and whose turn it is"],
        [".init set goblin 16", "Change an entry's number, or add it"],
        [".init next", "Pass the turn"],
        [".init prev", "Go back one turn"],
        [".init del goblin", "Remove entries, by name, number or mention"],
        [".init undo", "Take back the last change, damage included"],
        [".init clr", "End the fight"],
      ],
      notes: ".ri, .fi and .fic all add to this order. Once the turn has been passed, editing never moves it.",
    },
    "zh-CN": {
      summary: "查看先攻列表，推进回合",
      examples: [
        [".init", "查看顺序、伤势、状态和当前行动者"],
        [".init set 哥布林 16", "修改先攻值，不在列表里则加入"],
        [".init next", "轮到下一位"],
        [".init prev", "退回上一位"],
        [".init del 哥布林", "按名字、序号或 @ 移除"],
        [".init undo", "撤销上一次改动，包括伤害"],
        [".init clr", "结束战斗，清空列表"],
      ],
      notes: ".ri、.fi、.fic 共用这张列表。推进过回合之后，增删修改都不会改变当前行动者。",
    },
  }),
});

export const initLabels = messages("tracker.slash", {
  command: label({ en: "Show and run the turn order", "zh-CN": ["先攻列表", "查看先攻列表，推进回合"] }),
  show: label({ en: "Show the order and the round", "zh-CN": ["查看", "查看顺序和轮数"] }),
  next: label({ en: "Pass the turn", "zh-CN": ["下一位", "轮到下一位"] }),
  prev: label({ en: "Go back one turn", "zh-CN": ["上一位", "退回上一位"] }),
  set: label({ en: "Change an entry's number", "zh-CN": ["设置", "修改先攻值"] }),
  del: label({ en: "Remove an entry", "zh-CN": ["删除", "从列表里移除"] }),
  undo: label({ en: "Take back the last change, damage included", "zh-CN": ["撤销", "撤销上一次改动，包括伤害"] }),
  clear: label({ en: "End the fight and empty the order", "zh-CN": ["清空", "结束战斗，清空列表"] }),
  name: label({ en: "The entry's name or number", "zh-CN": ["名字", "名字或序号"] }),
  value: label({ en: "The new initiative", "zh-CN": ["数值", "新的先攻值"] }),
});
