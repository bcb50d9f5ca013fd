import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const aliasText = messages("alias", {
  saved: message<{ name: string; command: string; own: boolean }>({
    en: "Saved {own, select, true {for you, everywhere} other {for everyone here}}: {command}\nRun it with .a {name}",
    "zh-CN": "已保存{own, select, true {个人} other {本群}}快捷指令：{command}\n发送 .a {name} 或 .&{name} 使用",
  }),
  replaced: message<{ command: string }>({ en: "It was {command}", "zh-CN": "原来是 {command}" }),
  hidden: message<{ name: string }>({
    en: "You have a {name} of your own, which comes first for you.",
    "zh-CN": "你有同名的个人快捷指令“{name}”，你使用时以个人的为准。",
  }),
  incomplete: message({
    en: "It does not work as it stands, so give the rest when you run it.",
    "zh-CN": "这条指令还不完整，使用时请在名字后补上其余部分。",
  }),
  deleted: message<{ name: string; command: string }>({
    en: "Deleted {name}, which was {command}",
    "zh-CN": "已删除快捷指令“{name}”：{command}",
  }),
  ran: message<{ name: string; command: string }>({ en: "({name} = {command})", "zh-CN": "（{name} = {command}）" }),
  heading: message<{ own: boolean }>({
    en: "{own, select, true {Your aliases} other {Aliases here}}",
    "zh-CN": "{own, select, true {个人} other {本群}}快捷指令",
  }),
  none: message({
    en: "No aliases yet. Save one with .alias stats .r 6#4d6kh3",
    "zh-CN": "还没有快捷指令。可用 .alias 侦 .ra 侦查 保存一条",
  }),
  unknown: message<{ name: string }>({
    en: "No alias is called {name}. See .alias list",
    "zh-CN": "没有叫“{name}”的快捷指令。可用 .alias list 查看",
  }),
  nearly: message<{ name: string; near: readonly string[] }>({
    en: "No alias is called {name}. Did you mean {near}?",
    "zh-CN": "没有叫“{name}”的快捷指令。是不是：{near}？",
  }),
  usage: message({
    en: "Write .alias NAME COMMAND, .alias del NAME or .alias list. Add --my for one of your own.",
    "zh-CN": "请写 .alias 名字 指令、.alias del 名字 或 .alias list。加 --my 表示个人快捷指令。",
  }),
  callUsage: message({
    en: "Give the alias's name. To see them: .alias list",
    "zh-CN": "请写快捷指令的名字。可用 .alias list 查看",
  }),
  badName: message<{ most: number }>({
    en: "An alias's name is one word of up to {most} letters or digits, and comes before its command.",
    "zh-CN": "快捷指令的名字写在指令前面，最多 {most} 个字，不能有空格或符号。",
  }),
  tooLong: message<{ most: number }>({
    en: "A saved command has at most {most} characters.",
    "zh-CN": "保存的指令最多 {most} 字。",
  }),
  tooMany: message<{ most: number }>({
    en: "There are {most} aliases already. Delete one with .alias del",
    "zh-CN": "已有 {most} 条快捷指令，请先用 .alias del 删除一条。",
  }),
  notACommand: message<{ command: string }>({
    en: "{command} is not a command of this bot. A roll starts with .r",
    "zh-CN": "{command} 不是本骰子的指令。掷骰请以 .r 开头。",
  }),
  nested: message({
    en: "An alias cannot run or change another alias.",
    "zh-CN": "快捷指令不能调用或修改别的快捷指令。",
  }),
  notShared: message<{ word: string }>({
    en: ".{word} cannot go in an alias that others run. Add --my to keep it for yourself.",
    "zh-CN": ".{word} 不能放进大家共用的快捷指令。加 --my 可存为个人快捷指令。",
  }),
  noMentions: message({
    en: "An alias cannot hold a mention. Add the mention when you run it.",
    "zh-CN": "快捷指令里不能 @ 人，请在使用时再 @。",
  }),
  notYours: message<{ name: string }>({
    en: "Someone else saved {name}. Only they, the keeper or an admin can change it.",
    "zh-CN": "“{name}”是别人保存的，只有本人、KP 或管理员可以改动。",
  }),
});

export const aliasLabels = messages("alias.slash", {
  command: label({ en: "Saved commands", "zh-CN": ["快捷指令", "保存和使用常用指令"] }),
  run: label({ en: "Run a saved command", "zh-CN": ["使用", "使用一条快捷指令"] }),
  save: label({ en: "Save a command under a name", "zh-CN": ["保存", "给一条指令起个名字"] }),
  del: label({ en: "Delete a saved command", "zh-CN": ["删除", "删除一条快捷指令"] }),
  list: label({ en: "List the saved commands", "zh-CN": ["列表", "列出快捷指令"] }),
  alias: label({ en: "Its name", "zh-CN": ["名字", "快捷指令的名字"] }),
  saved: label({ en: "Such as: atk +5 1d8+3", "zh-CN": ["指令", "如 ra 侦查"] }),
  more: label({ en: "What to add at its end, such as adv", "zh-CN": ["附加", "接在指令后面的内容"] }),
  mine: label({ en: "For you alone, in every server", "zh-CN": ["个人", "只给自己用，各处通用"] }),
});

export const aliasHelp = messages("alias.help", {
  alias: help({
    en: {
      summary: "Save a command under a name",
      examples: [
        [".alias stats .r 6#4d6kh3", "for everyone here"],
        [".alias --my axe .r 1d12+3", "for you alone, everywhere"],
        [".alias list", "list them"],
        [".alias del stats", "delete one"],
      ],
      notes: "Run one with .a and its name.",
    },
    "zh-CN": {
      summary: "快捷指令：给常用指令起个名字",
      examples: [
        [".alias 侦 .ra 侦查", "本群共用"],
        [".alias --my 斧 .r 1d8+2", "只给自己用，各群通用"],
        [".alias list", "列出"],
        [".alias del 侦", "删除"],
      ],
      notes: "用 .a 名字 或 .&名字 使用。",
    },
  }),
  call: help({
    en: {
      summary: "Run a saved command",
      examples: [
        [".a axe", "the one saved as axe"],
        [".a axe +2", "with more at its end"],
      ],
      notes: "Save one with .alias. It runs with your own rights.",
    },
    "zh-CN": {
      summary: "使用快捷指令",
      examples: [
        [".a 斧", "使用名为“斧”的快捷指令"],
        [".&斧+2", "名字后的内容会接在指令后面"],
      ],
      notes: "用 .alias 保存。指令按使用者自己的权限执行。",
    },
  }),
});
