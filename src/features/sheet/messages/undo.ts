import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const undoText = messages("sheet.undo", {
  undone: message<{ name: string; changes: string }>({
    en: "Took back the last change to {name}: {changes}",
    "zh-CN": "已撤销对「{name}」的上一次改动：{changes}",
  }),
  undoneUnlisted: message<{ name: string }>({
    en: "Took back the last change to {name}.",
    "zh-CN": "已撤销对「{name}」的上一次改动。",
  }),
  restored: message<{ name: string }>({ en: "The card {name} is back.", "zh-CN": "已恢复角色卡「{name}」。" }),
  unmade: message<{ name: string }>({
    en: "Took back the new card {name}. To have it again: .pc restore {name}",
    "zh-CN": "已撤销新建的角色卡「{name}」。想找回：.pc restore {name}",
  }),
  unmadeForOld: message<{ name: string; old: string }>({
    en: "Took back the new card {name}. {old} is in use again. To have the new one again: .pc restore {name}",
    "zh-CN": "已撤销新建的角色卡「{name}」，换回「{old}」。想找回新卡：.pc restore {name}",
  }),
  nothing: message({
    en: "There is nothing to undo. A card's last 20 changes can be taken back, but never a roll.",
    "zh-CN": "没有可撤销的改动。每张卡可撤销最近 20 次改动，掷骰不能撤销。",
  }),
  changedSince: message({
    en: "Someone else made the last change to that card, so you cannot take it back. For your own card: .pc tag, then .undo",
    "zh-CN": "这张卡最近一次改动不是你做的，无法撤销。要撤销自己的卡：先 .pc tag，再 .undo",
  }),
  alone: message({
    en: "Try .undo for one change at a time, .undo others for what other people changed, or .undo @player as the keeper.",
    "zh-CN": "用法：.undo 每次撤销一步；.undo others 撤销别人的改动；守秘人可用 .undo @玩家",
  }),
  notKeeper: message({
    en: "Only the keeper or an admin can take back a change to someone else's card, where that card is played. Its owner always can.",
    "zh-CN": "只有现任守秘人或管理员，能在绑定了那张卡的群里撤销对它的改动。卡的主人随时可以撤销。",
  }),
  undoneOthers: message<{ name: string; count: number; changes: string }>({
    en: "Took back {count, plural, one {1 change} other {{count} changes}} by others to {name}: {changes}",
    "zh-CN": "已撤销别人对「{name}」的 {count} 次改动：{changes}",
  }),
  noOthers: message<{ name: string }>({
    en: "Nobody else has changed {name} since your own last change. See .pc history, and step back with .undo",
    "zh-CN": "在你上次改动之后，没有别人改过「{name}」。可用 .pc history 查看，用 .undo 逐步撤销。",
  }),
  history: message<{ name: string; lines: string }>({
    en: "Changes to {name}, newest first. Step back with .undo\n{lines}",
    "zh-CN": "「{name}」最近的改动（从新到旧），可用 .undo 逐步撤销\n{lines}",
  }),
  noHistory: message<{ name: string }>({
    en: "No change to {name} is on record.",
    "zh-CN": "「{name}」没有改动记录。",
  }),
  step: message<{ number: number; who: string; changes: string }>({
    en: "{number}. {who}: {changes}",
    "zh-CN": "{number}. {who}：{changes}",
  }),
  made: message({ en: "made the card", "zh-CN": "新建了这张卡" }),
  noDifference: message({ en: "no value changed", "zh-CN": "数值没有变化" }),
  someone: message({ en: "Someone else", "zh-CN": "其他人" }),
  joined: message<{ count: number }>({ en: "Others, {count} times", "zh-CN": "其他人（{count} 次）" }),
  unset: message({ en: "none", "zh-CN": "无" }),
  name: message({ en: "Name", "zh-CN": "名字" }),
  rule: message({ en: "House rule", "zh-CN": "房规" }),
  woundGone: message({ en: "No longer has a major wound.", "zh-CN": "重伤解除。" }),
  marks: message({ en: "Growth marks", "zh-CN": "成长标记" }),
  proficiency: message<{ name: string }>({ en: "{name} proficiency", "zh-CN": "{name}熟练" }),
});

export const undoLabels = messages("sheet.slash", {
  others: label({
    en: "Take back all that others changed since your last change",
    "zh-CN": ["别人的改动", "撤销你上次改动之后别人的全部改动"],
  }),
  player: label({
    en: "Take back your change to this player's card",
    "zh-CN": ["玩家", "撤销你对这位玩家角色卡的改动"],
  }),
  undo: label({ en: "Take back your last card change", "zh-CN": ["撤销", "撤销最近一次角色卡改动"] }),
});
