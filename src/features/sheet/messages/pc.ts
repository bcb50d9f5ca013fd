import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";
import type { Phrase } from "../../../core/messages/voice.ts";

export const pcText = messages("sheet.pc", {
  usage: message({
    en: "Try .pc list, .pc new NAME, .pc tag NAME, .pc rename NAME, .pc del NAME or .pc history. More: .help pc",
    "zh-CN": "用法：.pc list、.pc new 名字、.pc tag 名字、.pc rename 名字、.pc del 名字、.pc history。详见 .help pc",
  }),
  none: message({
    en: "You have no cards yet. Make one with .st or .pc new NAME",
    "zh-CN": "你还没有角色卡。可用 .st 录入，或 .pc new 名字",
  }),
  listHeading: message<{ who: string; count: number; most: number }>({
    en: "{who}'s cards ({count}/{most}). Switch with .pc tag NUMBER",
    "zh-CN": "{who} 的角色卡（{count}/{most}），用 .pc tag 序号 切换",
  }),
  listed: message<{ number: number; name: string; game: Phrase; inUse: boolean | "loaned" }>({
    en: "{number}. {name} ({game}){inUse, select, true { ← in use here} loaned { ← on loan here} other {}}",
    "zh-CN": "{number}. {name}（{game}）{inUse, select, true {← 使用中} loaned {← 暂借中} other {}}",
  }),
  created: message<{ name: string; game: Phrase }>({
    en: "Made the {game} card {name}, now in use here. Store its values with .st",
    "zh-CN": "已新建并换上角色卡「{name}」（{game}），可用 .st 录入。",
  }),
  keptOld: message<{ name: string }>({
    en: "This is a new card. {name} is unchanged: see .pc list",
    "zh-CN": "这是一张新卡，原来的「{name}」没有改动，见 .pc list",
  }),
  freshCard: message<{ name: string }>({
    en: "You have a new, empty card here. {name} is in use elsewhere, and is unchanged.",
    "zh-CN": "已在这里换上一张空白新卡。「{name}」在别处使用，没有改动。",
  }),
  untagged: message<{ name: string }>({
    en: "{name} is put away, and you have no card here. Choose one with .pc tag NAME, or make one with .st",
    "zh-CN": "已收起角色卡「{name}」，你在这里暂时没有卡。换卡用 .pc tag 名字，新建用 .st",
  }),
  copied: message<{ original: string; name: string }>({
    en: "Saved a copy of {original} as {name}. To play the copy: .pc load {name}",
    "zh-CN": "已把「{original}」另存为「{name}」。要换上副本：.pc load {name}",
  }),
  bin: message<{ days: number; lines: string }>({
    en: "Deleted cards are kept for {days} days. Bring one back with .pc restore NUMBER\n{lines}",
    "zh-CN": "删除的卡保留 {days} 天，用 .pc restore 序号 恢复\n{lines}",
  }),
  emptyBin: message<{ days: number }>({
    en: "You have deleted no card in the last {days} days.",
    "zh-CN": "你最近 {days} 天没有删除过角色卡。",
  }),
  notInBin: message<{ typed: string }>({
    en: "No deleted card is called {typed}. See them with .pc restore",
    "zh-CN": "删除的卡里没有「{typed}」。可用 .pc restore 查看。",
  }),
  exported: message<{ count: number }>({
    en: "The file holds {count, plural, one {your card} other {your {count} cards}}. To import it, send it with .pc import, or paste its text.",
    "zh-CN": "文件里是你的 {count} 张角色卡。导入时随 .pc import 发送文件，或直接粘贴其中的文字。",
  }),
  imported: message<{ count: number; names: string }>({
    en: "Imported {count, plural, one {1 card} other {{count} cards}}: {names}. Choose one with .pc tag NAME",
    "zh-CN": "已导入 {count} 张角色卡：{names}。用 .pc tag 名字 换上。",
  }),
  importWhat: message({
    en: "Attach the file that .pc export gave, or paste its text.",
    "zh-CN": "请附上 .pc export 导出的文件，或粘贴其中的文字。",
  }),
  badLine: message<{ line: string; why: string }>({
    en: "Nothing was imported, because of the line that starts {line}\n{why}",
    "zh-CN": "没有导入任何卡，问题出在「{line}」这一行。\n{why}",
  }),
  notACard: message({
    en: "It is not a card from .pc export. Other card strings go after .st",
    "zh-CN": "这不是 .pc export 导出的卡。其他格式请用 .st 录入。",
  }),
  noRoomFor: message<{ count: number; free: number; most: number }>({
    en: "That is {count} cards, and you have room for {free} of {most}. Nothing was imported. Make room with .pc del",
    "zh-CN": "要导入 {count} 张，但只剩 {free} 个空位（最多 {most} 张），没有导入。可用 .pc del 腾出空位。",
  }),
  tagged: message<{ who: string; name: string }>({
    en: "{who} now plays {name} here.",
    "zh-CN": "{who} 在这里换上了角色卡「{name}」。",
  }),
  stillNicknamed: message<{ nick: string }>({
    en: "Replies still call you {nick}. To use the card's name: .nn clr",
    "zh-CN": "回复里仍会称你为 {nick}，想改用卡名请发 .nn clr",
  }),
  renamed: message<{ before: string; name: string }>({
    en: "Renamed the card: {before} → {name}",
    "zh-CN": "角色卡已改名：{before} → {name}",
  }),
  deleted: message<{ name: string; inUse: boolean }>({
    en: "Deleted the card {name}. Take it back with .undo{inUse, select, true {, or choose another with .pc tag} other {}}",
    "zh-CN": "已删除角色卡「{name}」。可用 .undo 撤销{inUse, select, true {，或用 .pc tag 换一张} other {}}。",
  }),
  rule: message<{ name: string; rule: string }>({
    en: "{name} has the house rule {rule}.",
    "zh-CN": "角色卡「{name}」的房规是 {rule}。",
  }),
  noRule: message<{ name: string }>({
    en: "{name} has no house rule of its own.",
    "zh-CN": "角色卡「{name}」没有自己的房规。",
  }),
  channelRuleFirst: message<{ cardRule: string; rule: string }>({
    en: "{cardRule} This channel's rule, {rule}, comes first here.",
    "zh-CN": "{cardRule}在这里以本群房规 {rule} 为准。",
  }),
  unknownRule: message<{ rules: readonly string[] }>({
    en: "The house rules are {rules}. Clear the card's with .pc rule reset",
    "zh-CN": "可选的房规：{rules}。清除用 .pc rule reset",
  }),
  noRulesHere: message<{ game: Phrase }>({
    en: "House rules judge d100 checks, and this channel plays {game}.",
    "zh-CN": "房规只用于 d100 检定，而这里在跑 {game}。",
  }),
  whichCard: message({
    en: "Give the card's name, or its number in .pc list",
    "zh-CN": "请写出卡名，或它在 .pc list 里的序号。",
  }),
  noSuchCard: message<{ typed: string }>({
    en: "You have no card {typed}. See .pc list",
    "zh-CN": "没有找到角色卡「{typed}」。可用 .pc list 查看。",
  }),
  noSuchCardButNear: message<{ typed: string; near: readonly string[] }>({
    en: "You have no card {typed}. Did you mean {near}?",
    "zh-CN": "没有找到角色卡「{typed}」。是不是：{near}？",
  }),
  sameName: message<{ name: string }>({
    en: "Several of your cards are called {name}. Use its number in .pc list",
    "zh-CN": "有不止一张卡叫「{name}」，请用 .pc list 里的序号。",
  }),
  nameNeeded: message({ en: "Give a name, as in .pc new Ada", "zh-CN": "请写上名字，如 .pc new 艾达" }),
  nameTooLong: message<{ most: number }>({
    en: "A name has at most {most} characters. Nothing changed.",
    "zh-CN": "名字最多 {most} 个字，未作改动。",
  }),
  nameWithAt: message({ en: "A name cannot hold @. Nothing changed.", "zh-CN": "名字里不能有 @，未作改动。" }),
  nameIsNumber: message({
    en: "That name would be taken for a number in .pc list. Add a letter to it.",
    "zh-CN": "这个名字会和 .pc list 的序号混淆，请加上文字。",
  }),
  nameTaken: message<{ name: string }>({
    en: "You already have a card called {name}, so nothing changed. Choose another name, or switch to it with .pc tag {name}",
    "zh-CN": "你已经有一张叫「{name}」的卡，未作改动。请换个名字，或先用 .pc tag {name} 换上它。",
  }),
  otherGame: message<{ game: Phrase; word: string }>({
    en: "That is a {game} card, which this channel's game cannot use. Switch the channel with .set {word} first.",
    "zh-CN": "这是 {game} 角色卡，和这里的规则不符。请先 .set {word}",
  }),
  tooMany: message<{ most: number }>({
    en: "You already have {most} cards, the most there can be. Delete one with .pc del",
    "zh-CN": "角色卡最多 {most} 张，请先用 .pc del 删掉一张。",
  }),
});

export const pcLabels = messages("sheet.slash.pc", {
  pc: label({ en: "Your cards", "zh-CN": ["角色卡", "管理你的角色卡"] }),
  list: label({ en: "List your cards", "zh-CN": ["列表", "列出你的角色卡"] }),
  new: label({ en: "Make a card and use it here", "zh-CN": ["新建", "新建一张卡并在这里使用"] }),
  tag: label({ en: "Use a card in this channel", "zh-CN": ["切换", "在这里换用一张卡"] }),
  show: label({ en: "Look at one of your cards", "zh-CN": ["查看", "查看你的一张卡"] }),
  rename: label({ en: "Rename the card in use", "zh-CN": ["改名", "给正在用的卡改名"] }),
  del: label({ en: "Delete a card", "zh-CN": ["删除", "删除一张卡"] }),
  untag: label({ en: "Use no card here", "zh-CN": ["解绑", "在这里不再使用角色卡"] }),
  restore: label({ en: "List deleted cards, or bring one back", "zh-CN": ["恢复", "查看或恢复删除的卡"] }),
  save: label({ en: "Save a copy of the card in use", "zh-CN": ["另存", "把正在用的卡另存一份"] }),
  load: label({ en: "Play a saved card here", "zh-CN": ["读取", "在这里换上存好的卡"] }),
  history: label({ en: "A card's last changes, and who made them", "zh-CN": ["历史", "查看最近的改动和改动人"] }),
  export: label({ en: "All your cards, or one, as a file", "zh-CN": ["导出", "把全部或一张卡导出为文件"] }),
  import: label({ en: "Add the cards of an export", "zh-CN": ["导入", "导入导出过的卡"] }),
  file: label({ en: "The file that /pc export gave", "zh-CN": ["文件", "导出的文件"] }),
  text: label({ en: "Or its text", "zh-CN": ["文字", "或文件里的文字"] }),
  rule: label({ en: "Show or set the card's own house rule", "zh-CN": ["房规", "查看或设置这张卡的房规"] }),
  card: label({ en: "Its name, or its number in the list", "zh-CN": ["角色卡", "卡名或序号"] }),
  name: label({ en: "Up to 32 characters", "zh-CN": ["名字", "最多 32 个字"] }),
  whichRule: label({ en: "Used where the channel has no rule", "zh-CN": ["房规", "群里没设房规时生效"] }),
  noRule: message({ en: "None of its own", "zh-CN": "不单独设置" }),
});
