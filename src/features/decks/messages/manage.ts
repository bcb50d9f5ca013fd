import { message, messages } from "../../../core/messages/message.ts";

export const manageText = messages("deck.manage", {
  added: message<{ name: string; entries: number; names: readonly string[]; replaced: boolean; everywhere: boolean }>({
    en: "{replaced, select, true {Replaced} other {Added}} the deck {name}{everywhere, select, true { for every group} other {}}, with {entries, plural, one {# entry} other {# entries}}.\nTo use with .draw: {names}",
    "zh-CN":
      "已{replaced, select, true {替换} other {添加}}{everywhere, select, true {全局} other {}}牌堆「{name}」，共 {entries} 条。\n可用 .draw 抽取：{names}",
  }),
  removed: message<{ name: string }>({
    en: "Deleted the deck {name}.",
    "zh-CN": "已删除牌堆「{name}」。",
  }),
  shadowed: message<{ names: readonly string[] }>({
    en: "An earlier file has these names too, and is the one that will be drawn: {names}",
    "zh-CN": "先添加的牌堆里也有这些名字，抽取时用的是先添加的：{names}",
  }),
  missing: message<{ names: readonly string[] }>({
    en: "It refers to decks that are not here: {names}",
    "zh-CN": "它引用了不存在的牌组：{names}",
  }),
  skipped: message<{ count: number }>({
    en: "Left out {count, plural, one {# item that is} other {# items that are}} not text. Put quotation marks around an entry to keep it.",
    "zh-CN": "有 {count} 项不是文本，已略过。给条目加上英文引号即可保留。",
  }),
  keeperOnly: message({
    en: "Only an admin or the keeper (.kp) can change the decks.",
    "zh-CN": "只有管理员或守秘人（.kp）能增删牌堆。",
  }),
  operatorOnly: message({
    en: "Only the bot’s operator can change the decks that serve every group.",
    "zh-CN": "只有骰主能增删全局牌堆。",
  }),
  addUsage: message({
    en: "Attach a JSON, YAML or TOML deck to .deck add, or paste its text after the command. For a short list: .deck new weather=sun|rain|fog",
    "zh-CN":
      "请随 .deck add 附上 JSON、YAML 或 TOML 牌堆文件，或把文件内容粘贴在指令后面。简单的牌堆可用：.deck new 天气=晴|雨|雾",
  }),
  newUsage: message({
    en: "Give a name and its entries, as in .deck new weather=sun|rain|fog",
    "zh-CN": "请写上名字和条目，如 .deck new 天气=晴|雨|雾",
  }),
  useBars: message({
    en: "Put | between the entries, as in .deck new weather=sun|rain|fog. If it is one entry, end it with |.",
    "zh-CN": "条目之间请用 | 分隔，如 .deck new 天气=晴|雨|雾。若确实只有一条，请在末尾加上 |。",
  }),
  delUsage: message({
    en: "Name the deck to delete. .deck list shows them.",
    "zh-CN": "请写上要删除的牌堆名。可用 .deck list 查看。",
  }),
  oneFile: message({
    en: "Send one file at a time. Nothing changed.",
    "zh-CN": "请一次只发一个文件，未作改动。",
  }),
  nameTooLong: message<{ most: number }>({
    en: "A deck’s name has at most {most} characters.",
    "zh-CN": "牌堆名最多 {most} 个字。",
  }),
  isAFile: message<{ name: string }>({
    en: "A file is already called {name}. Choose another name, or delete it first.",
    "zh-CN": "已有名为「{name}」的牌堆文件。请换个名字，或先删除它。",
  }),
  notHere: message<{ name: string }>({
    en: 'No deck called "{name}" was added here. .deck list shows them.',
    "zh-CN": "这里没有添加过叫“{name}”的牌堆。可用 .deck list 查看。",
  }),
  partOfFile: message<{ name: string; file: string }>({
    en: '"{name}" is one part of the file {file}. To delete all of it: .deck del {file}',
    "zh-CN": "“{name}”只是牌堆「{file}」里的一个牌组。要删除整个牌堆：.deck del {file}",
  }),
  tooManyFiles: message<{ most: number }>({
    en: "There are {most} decks already, which is the limit. Delete one first.",
    "zh-CN": "牌堆已达 {most} 个的上限，请先删除一个。",
  }),
  tooManyBytes: message<{ most: number }>({
    en: "The decks of a private chat may take {most} MB in all. Delete one first.",
    "zh-CN": "私聊里的牌堆合计最多 {most} MB，请先删除一个。",
  }),
  tooManyNames: message({
    en: "The decks would have too many names in all. Delete a file, or name fewer groups in its _export.",
    "zh-CN": "可抽取的牌组名合计太多。请删除一个牌堆，或用 _export 只导出需要的牌组。",
  }),
  noReload: message({
    en: "There is nothing to reload: a deck works as soon as it is added with .deck add.",
    "zh-CN": "无需重载：用 .deck add 添加的牌堆立即生效。",
  }),
});
