import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";
import type { Phrase } from "../../../core/messages/voice.ts";

export const weaponText = messages("weapon", {
  ranges: {
    near: message({ en: "near range", "zh-CN": "近距离" }),
    middle: message({ en: "middle range", "zh-CN": "中距离" }),
    far: message({ en: "far range", "zh-CN": "远距离" }),
  },
  halfBonus: message({ en: "½DB", "zh-CN": "半DB" }),
  betweenFacts: message({ en: ", ", "zh-CN": "，" }),
  entry: message<{ name: string; facts: string }>({ en: "{name}: {facts}", "zh-CN": "{name}：{facts}" }),
  atRange: message<{ name: string; range: string }>({ en: "{name} ({range})", "zh-CN": "{name}（{range}）" }),
  rangeHint: message({
    en: "The damage is for near/middle/far range. Add middle or far after the name.",
    "zh-CN": "伤害依次为近/中/远距离，在名字后加 中 或 远 即可。",
  }),
  own: message<{ game: Phrase; page: number; pages: number }>({
    en: "{game} weapons and aliases added here{pages, plural, =1 {} other { (page {page} of {pages})}}:",
    "zh-CN": "这里自定义的 {game} 武器和别名{pages, plural, =1 {} other {（第 {page}/{pages} 页）}}：",
  }),
  noneAdded: message<{ game: Phrase; word: string }>({
    en: "No {game} weapons have been added here. Add one with .{word}new",
    "zh-CN": "这里还没有自定义的 {game} 武器，可用 .{word}new 添加。",
  }),
  nextPage: message<{ word: string; page: number }>({
    en: "More: .{word} list {page}",
    "zh-CN": "下一页：.{word} list {page}",
  }),
  builtIn: message<{ word: string; groups: readonly string[]; firstGroup: string }>({
    en: "Built in: {groups}. To see a group: .{word} list {firstGroup}",
    "zh-CN": "内置武器分为{groups}。按类查看：.{word} list {firstGroup}",
  }),
  group: message<{ game: Phrase; group: string }>({
    en: "{game} weapons, {group}:",
    "zh-CN": "{game} 内置武器（{group}）：",
  }),
  noSuchList: message<{ typed: string }>({
    en: 'There is no page or group "{typed}".',
    "zh-CN": "没有“{typed}”这一页或这一类。",
  }),
  added: message<{ game: Phrase; entry: string }>({
    en: "Added the {game} weapon {entry}",
    "zh-CN": "已添加 {game} 武器 {entry}",
  }),
  changed: message<{ name: string; before: string; after: string }>({
    en: "Changed {name}: {before} → {after}",
    "zh-CN": "已修改 {name}：{before} → {after}",
  }),
  aliased: message<{ name: string; entry: string }>({
    en: "{name} now means {entry}",
    "zh-CN": "已设别名 {name} = {entry}",
  }),
  shadows: message<{ word: string; name: string }>({
    en: "It hides the built-in weapon of that name, until you send .{word} del {name}",
    "zh-CN": "它会盖过同名的内置武器，发送 .{word} del {name} 可恢复。",
  }),
  onlyText: message<{ note: string }>({
    en: '"{note}" is shown with each roll, and adds nothing to the damage.',
    "zh-CN": "“{note}”只随结果显示，不计入伤害。",
  }),
  deleted: message<{ name: string }>({ en: "Deleted {name}.", "zh-CN": "已删除 {name}。" }),
  aliasesWent: message<{ names: readonly string[] }>({
    en: "Its aliases went with it: {names}.",
    "zh-CN": "它的别名也一并删除：{names}。",
  }),
  builtInIsBack: message({ en: "The built-in weapon of that name is back.", "zh-CN": "同名的内置武器已恢复。" }),
  otherGame: message<{ game: Phrase; word: string }>({
    en: "Your damage rolls here use {game} weapons, so they will not find it. For those, use .{word}",
    "zh-CN": "你在这里掷伤害时查的是 {game} 武器表，用不到它。那张表请用 .{word}",
  }),
  unknown: message<{ game: Phrase; typed: string; word: string }>({
    en: 'There is no {game} weapon "{typed}". See .{word} list, or add it with .{word}new',
    "zh-CN": "没有叫“{typed}”的 {game} 武器。可用 .{word} list 查看，或用 .{word}new 添加。",
  }),
  misspelt: message<{ game: Phrase; typed: string; near: readonly string[] }>({
    en: 'There is no {game} weapon "{typed}". Did you mean {near}?',
    "zh-CN": "没有叫“{typed}”的 {game} 武器。是不是：{near}？",
  }),
  needsName: message<{ typed: string }>({
    en: "Name a weapon after {typed}",
    "zh-CN": "请在 {typed} 后面写上武器名。",
  }),
  aliasUsage: message<{ word: string }>({
    en: "Write the alias, = and the weapon's name: .{word} nade=Hand grenade",
    "zh-CN": "请写成“别名=武器名”，如 .{word} 手雷=手榴弹",
  }),
  builtInStays: message<{ name: string }>({
    en: "{name} is built in, so it cannot be deleted.",
    "zh-CN": "{name} 是内置武器，不能删除。",
  }),
  selfAlias: message<{ name: string }>({
    en: "That would make {name} an alias of itself. Nothing changed.",
    "zh-CN": "这样 {name} 就成了它自己的别名，未作改动。",
  }),
  nameTaken: message<{ name: string; word: string }>({
    en: "{name} is already a custom weapon. Choose another name, or first send .{word} del {name}",
    "zh-CN": "已有叫 {name} 的自定义武器。请换个名字，或先发送 .{word} del {name}",
  }),
  badName: message<{ most: number }>({
    en: "A weapon's name has 1 to {most} characters, and no # = ! or comma. Nothing changed.",
    "zh-CN": "武器名须为 1 到 {most} 个字，且不能含 # = ！和逗号，未作改动。",
  }),
  full: message<{ most: number; word: string }>({
    en: "There are already {most} weapons and aliases here. Make room with .{word} del",
    "zh-CN": "这里的武器和别名已达 {most} 个，请先用 .{word} del 删去一些。",
  }),
  notYesOrNo: message<{ typed: string }>({
    en: '"{typed}" should be true or false. Nothing changed.',
    "zh-CN": "“{typed}”处应写 是 或 否（true 或 false），未作改动。",
  }),
  tooLong: message<{ most: number }>({
    en: "That is over {most} characters. Nothing changed.",
    "zh-CN": "内容超过了 {most} 个字符，未作改动。",
  }),
  damageTooLong: message<{ most: number }>({
    en: "The damage can be at most {most} characters. Nothing changed.",
    "zh-CN": "伤害最长 {most} 个字符，未作改动。",
  }),
  badDamage: message<{ typed: string; fault: Phrase }>({
    en: 'The damage "{typed}" cannot be used. {fault}',
    "zh-CN": "无法使用伤害“{typed}”。{fault}",
  }),
  faults: {
    unreadable: message({
      en: "Add up dice, whole numbers and one of db, 2db and half db, as in 1d8+2+db",
      "zh-CN": "伤害由骰子、整数和 db、2db、半db 之一相加而成，如 1d8+2+db",
    }),
    twoBonuses: message({ en: "It can have only one of db, 2db and half db.", "zh-CN": "db、2db、半db 只能写一个。" }),
    bonusAfterText: message({ en: "Put any text last, after db.", "zh-CN": "文字说明请放在最后，写在 db 之后。" }),
    dice: message<{ mostDice: number; mostSides: number }>({
      en: "It can have 1 to {mostDice} dice, each with 1 to {mostSides} faces.",
      "zh-CN": "骰子须为 1 到 {mostDice} 个，每个 1 到 {mostSides} 面。",
    }),
    tooLarge: message<{ largest: number }>({
      en: "Its numbers can be at most {largest}.",
      "zh-CN": "其中的数字最大为 {largest}。",
    }),
  },
});

export const weaponLabels = messages("weapon.slash", {
  alias: label({ en: "Give a weapon another name", "zh-CN": ["别名", "给武器设置别名"] }),
  list: label({ en: "List weapons", "zh-CN": ["列表", "列出武器"] }),
  show: label({ en: "Show a weapon", "zh-CN": ["查看", "查看一件武器"] }),
  del: label({ en: "Delete an alias or a custom weapon", "zh-CN": ["删除", "删除别名或自定义武器"] }),
  name: label({ en: "The new name", "zh-CN": ["名称", "新的名称"] }),
  weapon: label({ en: "The weapon", "zh-CN": ["武器", "武器名"] }),
  group: label({ en: "A built-in group, or a page number", "zh-CN": ["分类", "内置武器的分类，或页码"] }),
  damage: label({ en: "Such as 1d8+2+db", "zh-CN": ["伤害", "如 1d8+2+db"] }),
});
