import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const npcText = messages("npc", {
  usage: message({
    en: "Send .npc add goblin hp7 ac15, .npc list, .npc show NAME or .npc del NAME",
    "zh-CN": "用法：.npc add 邪教徒 hp12 敏捷55、.npc list、.npc show 名字、.npc del 名字",
  }),
  needsName: message({
    en: "Give the name first, or on a stat block's first line: .npc add goblin hp7 ac15",
    "zh-CN": "请先写名字，或把名字放在数据块的第一行，如 .npc add 邪教徒 hp12 敏捷55",
  }),
  nameTooLong: message<{ name: string; most: number }>({
    en: 'The name "{name}" is over {most} characters, so nothing was saved.',
    "zh-CN": "名字“{name}”超过了 {most} 个字，未保存。",
  }),
  full: message<{ most: number; held: number; more: number }>({
    en: "There is room for {most} non-players. {held} are saved and this adds {more}, so nothing was saved.",
    "zh-CN": "最多保存 {most} 个 NPC。现有 {held} 个，这次要新增 {more} 个，未保存。",
  }),
  keeperOnly: message({
    en: "Only the keeper or an admin saves non-players.",
    "zh-CN": "只有 KP 或管理员可以保存 NPC。",
  }),
  keeperBringsIn: message<{ name: string }>({
    en: "{name} is a saved non-player, which only the keeper brings into a fight.",
    "zh-CN": "{name} 是已保存的 NPC，只有 KP 可以让它加入战斗。",
  }),
  anothersInServer: message<{ name: string }>({
    en: "{name} is someone else’s. In a server, only admins and keepers whom they name with .kp may see, use or change those.",
    "zh-CN": "{name} 是别人添加的。在服务器里，只有管理员和由管理员用 .kp 指定的 KP 可以查看、使用或修改。",
  }),
  anothers: message<{ name: string }>({
    en: "Only the keeper may see or change {name}. With no keeper seated, so may whoever added it.",
    "zh-CN": "只有 KP 可以查看或修改 {name}。没有 KP 时，添加它的人也可以。",
  }),
  saved: message<{ name: string; replaced: boolean }>({
    en: "{replaced, select, true {Replaced} other {Saved}} the non-player {name}.",
    "zh-CN": "已{replaced, select, true {覆盖} other {保存}} NPC {name}。",
  }),
  partlyRead: message({
    en: "Some of it may not have been read as meant: see the private message.",
    "zh-CN": "有些内容可能没有按原意录入，详见私聊。",
  }),
  sent: message({ en: "The numbers were sent privately.", "zh-CN": "数值已私聊发送。" }),
  undelivered: message({
    en: "The numbers could not be sent to you privately, and are not shown here.",
    "zh-CN": "数值没能私聊发给你，也不会在群里显示。",
  }),
  none: message({
    en: "No non-player is saved here. Save one with .npc add goblin hp7 ac15",
    "zh-CN": "这里还没有保存 NPC，可用 .npc add 邪教徒 hp12 敏捷55 添加。",
  }),
  noMatch: message<{ word: string }>({
    en: 'No saved non-player has "{word}" in its name.',
    "zh-CN": "没有名字里带“{word}”的 NPC。",
  }),
  seeAll: message<{ name: string }>({
    en: "{name} is stored. See all of it with .npc show {name}",
    "zh-CN": "已录入 {name}，可用 .npc show {name} 查看",
  }),
  unknown: message<{ name: string; near: readonly string[] }>({
    en: 'No non-player is saved as "{name}". See them with .npc list',
    "zh-CN": "没有叫“{name}”的 NPC，可用 .npc list 查看。",
  }),
  misspelt: message<{ name: string; near: readonly string[] }>({
    en: 'No non-player is saved as "{name}". Did you mean {near}?',
    "zh-CN": "没有叫“{name}”的 NPC。是不是：{near}？",
  }),
  heading: message<{ count: number }>({ en: "Non-players ({count})", "zh-CN": "NPC（{count} 个）" }),
  names: message<{ names: readonly string[] }>({ en: "{names}", "zh-CN": "{names}" }),
  more: message<{ count: number }>({
    en: "{count} more. Narrow the list with .npc list WORD",
    "zh-CN": "还有 {count} 个，可用 .npc list 关键词 筛选。",
  }),
  deleted: message<{ name: string }>({
    en: "Deleted the non-player {name}. Any that are in a fight stay in it.",
    "zh-CN": "已删除 NPC {name}，已在战斗中的不受影响。",
  }),
  importUsage: message({
    en: "Attach a bestiary to .npc import: JSON from Open5e, 5e-database or Foundry, or a spreadsheet. The page takes one too: .web",
    "zh-CN":
      "请把怪物文件和 .npc import 一起发送（Open5e、5e-database、Foundry 的 JSON，或表格），也可发送 .web 到网页导入。",
  }),
  noneInFile: message<{ words: readonly string[] }>({
    en: "No name in the file contains {words}, so nothing was saved.",
    "zh-CN": "文件里没有名字带“{words}”的角色，未保存。",
  }),
  imported: message<{ count: number; names: string }>({
    en: "Saved {count, plural, one {1 non-player} other {{count} non-players}}: {names}",
    "zh-CN": "已保存 {count} 个 NPC：{names}",
  }),
  alreadySaved: message<{ names: string; offers: boolean }>({
    en: "Already saved, and left as they were: {names}. {offers, select, true {To overwrite them: .npc import replace} other {Delete them first to import them again.}}",
    "zh-CN":
      "已有同名 NPC，没有改动：{names}。{offers, select, true {要覆盖请用 .npc import 覆盖} other {要重新导入，请先删除它们。}}",
  }),
  namesakes: message<{ names: string }>({
    en: "Left out for having no name, or the name of an earlier one: {names}",
    "zh-CN": "没有名字或与前面的重名，已跳过：{names}",
  }),
  help: help({
    en: {
      summary: "Save monsters and other non-players",
      examples: [
        [".npc add goblin hp7 ac15 dex14 &scimitar=1d6+2", "From a card string, or a pasted stat block"],
        [".npc list", "The names. Add a word to narrow them"],
        [".npc show goblin", "Its numbers, sent to the keeper privately"],
        [".npc del goblin", "Delete it"],
      ],
      notes:
        ".npc import takes an attached bestiary; add words to take only some. Bring saved ones into a fight with .ri 4#goblin or .fi npc:3#cultist, and run them with .as",
    },
    "zh-CN": {
      summary: "保存怪物和其他 NPC",
      examples: [
        [".npc add 邪教徒 hp12 敏捷15 &小刀=1d4+1", "写法同 .st，也可以粘贴数据块"],
        [".npc list", "列出名字，可加关键词筛选"],
        [".npc show 邪教徒", "把数值私聊发给 KP"],
        [".npc del 邪教徒", "删除"],
      ],
      notes:
        ".npc import 导入附带的怪物文件，可加关键词筛选。用 .fi npc:3#邪教徒 或 .ri 4#哥布林 让它们加入战斗，用 .as 替它们行动。",
    },
  }),
});

export const npcLabels = messages("npc.slash", {
  command: label({ en: "Save monsters and other non-players", "zh-CN": ["npc", "保存怪物和其他 NPC"] }),
  add: label({ en: "Save a non-player from a card string", "zh-CN": ["添加", "用录卡的写法保存 NPC"] }),
  paste: label({ en: "Save one from a pasted stat block", "zh-CN": ["粘贴", "粘贴数据块，保存为 NPC"] }),
  import: label({ en: "Save the monsters of a bestiary file", "zh-CN": ["导入", "从文件导入怪物"] }),
  file: label({
    en: "JSON from Open5e, 5e-database or Foundry, or a spreadsheet",
    "zh-CN": ["文件", "Open5e、5e-database、Foundry 的 JSON，或表格"],
  }),
  actions: label({ en: "Open5e's CreatureAction.json", "zh-CN": ["动作文件", "Open5e 的 CreatureAction.json"] }),
  only: label({
    en: "Only names that contain this, such as goblin, wolf",
    "zh-CN": ["筛选", "只导入名字带这些词的，用逗号分隔"],
  }),
  replace: label({ en: "Overwrite saved ones of the same name", "zh-CN": ["覆盖", "覆盖已保存的同名 NPC"] }),
  list: label({ en: "List the saved non-players", "zh-CN": ["列表", "列出已保存的 NPC"] }),
  show: label({ en: "See a non-player's numbers, privately", "zh-CN": ["查看", "私下查看 NPC 的数值"] }),
  del: label({ en: "Delete a saved non-player", "zh-CN": ["删除", "删除已保存的 NPC"] }),
  name: label({ en: "The non-player's name", "zh-CN": ["名字", "NPC 的名字"] }),
  values: label({ en: "Such as hp7 ac15 dex14 &scimitar=1d6+2", "zh-CN": ["数值", "如 hp12 敏捷55 &小刀=1d4+1"] }),
  block: label({ en: "The stat block, with its name first", "zh-CN": ["数据块", "数据块，第一行是名字"] }),
  word: label({ en: "A part of the name", "zh-CN": ["关键词", "名字的一部分"] }),
});
