import { message, messages } from "../../core/messages/message.ts";
import type { Phrase } from "../../core/messages/voice.ts";

export const personaText = messages("persona", {
  nameless: message({ en: "edgedice", "zh-CN": "骰娘" }),
  usage: message({
    en: "Use .persona with name, list, set, add, reset, export or import. See .help persona",
    "zh-CN": ".persona 后面写 name、list、set、add、reset、export 或 import。详见 .help persona",
  }),
  setUsage: message({
    en: "Give an id and the new words, as in .persona set level.critical The stars are right!",
    "zh-CN": "请写 ID 和新的文案，中间加空格，如 .persona set 大成功 星辰归位！",
  }),
  overview: message<{ name: string; count: number; topics: readonly string[] }>({
    en: "I am {name}, with {count, plural, =1 {# sentence} other {# sentences}} reworded.\n.persona list shows the sentences. Add a word, or a topic: {topics}",
    "zh-CN": "我是{name}，有 {count} 条自定义文案。\n用 .persona list 查看，后面可加关键词或类别：{topics}",
  }),
  listed: message<{ id: string; text: string; variants: number }>({
    en: "{id}: {text}{variants, plural, =0 {} =1 { ✎} other { ✎×#}}",
    "zh-CN": "{id}：{text}{variants, plural, =0 {} =1 { ✎} other { ✎×#}}",
  }),
  detail: message<{ id: string; own: string; offered: string; kept: boolean }>({
    en: "{id}\nUsually: {own}\nPlaceholders: {offered}{kept, select, true {\nThe usual sentence is always said too.} other {}}",
    "zh-CN": "{id}\n原文：{own}\n可用变量：{offered}{kept, select, true {\n这条的原文总会保留。} other {}}",
  }),
  nextPage: message<{ page: number; pages: number; next: string }>({
    en: "Page {page} of {pages}. Next: {next}",
    "zh-CN": "第 {page}/{pages} 页，下一页：{next}",
  }),
  noSuchPage: message<{ pages: number }>({ en: "The last page is {pages}.", "zh-CN": "一共只有 {pages} 页。" }),
  noMatch: message<{ word: string }>({
    en: "No sentence that can be reworded has “{word}”. .persona list shows them all.",
    "zh-CN": "可以改的文案里没有“{word}”。用 .persona list 查看全部。",
  }),
  unknownId: message<{ id: string; near: readonly string[]; hasNear: boolean }>({
    en: "“{id}” is not a sentence that can be reworded. Warnings, seals and privacy notices never are. {hasNear, select, true {Did you mean {near}?} other {See .persona list}}",
    "zh-CN":
      "“{id}”不是可以改的文案（警告、封印和隐私提示都不能改）。{hasNear, select, true {是不是：{near}？} other {可用 .persona list 查看。}}",
  }),
  named: message<{ name: string }>({ en: "My name is now {name}.", "zh-CN": "从现在起我叫{name}。" }),
  set: message<{ id: string; variants: number }>({
    en: "Saved {id}{variants, plural, =1 {} other {, which has # variants}}. It will read like this:",
    "zh-CN": "已保存 {id}{variants, plural, =1 {} other {（共 # 种说法）}}，效果示例：",
  }),
  followed: message<{ kept: boolean }>({
    en: "({kept, select, true {The usual sentence is always said here} other {The usual sentence follows, since yours leaves out a placeholder of it}}.)",
    "zh-CN": "（{kept, select, true {这条的原文总会保留} other {你的文案没用全原文的变量，所以后面会跟上原文}}。）",
  }),
  noDeck: message<{ names: readonly string[] }>({
    en: "Nothing can be drawn from {names} here, so that draw will be left out. See .draw keys",
    "zh-CN": "这里抽不到牌组 {names}，这一处会留空。可用 .draw keys 查看。",
  }),
  reset: message<{ id: string }>({ en: "{id} is back to its default.", "zh-CN": "{id} 已恢复默认。" }),
  resetName: message({ en: "The name is back to its default.", "zh-CN": "名字已恢复默认。" }),
  resetAll: message<{ count: number }>({
    en: "The name and {count, plural, =1 {# sentence} other {# sentences}} are back to their defaults.",
    "zh-CN": "名字和 {count} 条文案已恢复默认。",
  }),
  wiped: message({
    en: "To undo that, send this file with .persona import",
    "zh-CN": "要撤销，可随 .persona import 发送这个文件。",
  }),
  exported: message<{ count: number }>({
    en: "The file holds {count, plural, =1 {# sentence} other {# sentences}}. Send it with .persona import to load it.",
    "zh-CN": "文件里有 {count} 条文案。随 .persona import 发送即可导入。",
  }),
  nothingToExport: message({ en: "There is no persona here to export.", "zh-CN": "这里还没有自定义文案可导出。" }),
  keeperOnly: message({
    en: "Only an admin or the keeper (.kp) can manage the persona. Nothing changed.",
    "zh-CN": "只有管理员或守秘人（.kp）能管理文案，未作改动。",
  }),
  namedKeeperOnly: message({
    en: "The persona serves the whole server, so it takes a server admin, or a keeper whom an admin named. Nothing changed.",
    "zh-CN": "文案对整个服务器生效，只有服务器管理员或管理员指定的守秘人能管理，未作改动。",
  }),
  operatorOnly: message({
    en: "Only the bot's operator can manage the persona of every group. Nothing changed.",
    "zh-CN": "只有骰主能管理全局文案，未作改动。",
  }),
});

export const faultText = messages("persona.fault", {
  empty: message({ en: "The text is empty.", "zh-CN": "文案是空的。" }),
  tooLong: message<{ most: number }>({
    en: "A text can be at most {most} characters long.",
    "zh-CN": "一条文案最多 {most} 个字。",
  }),
  braces: message({
    en: "A brace has no partner. Braces go in pairs, around a placeholder.",
    "zh-CN": "花括号不成对。花括号只能成对地写在变量两边。",
  }),
  script: message({ en: "Scripts and conditions are never run.", "zh-CN": "不会执行脚本和条件判断。" }),
  unknownParam: message<{ name: string; offered: string }>({
    en: "This sentence has no {name}. It takes {offered}",
    "zh-CN": "这条文案没有变量 {name}。可用：{offered}",
  }),
  likeResult: message({
    en: "That could pass for a result or a seal. Do not join numbers with signs such as = / + or →.",
    "zh-CN": "这样写会被误认成掷骰结果或封印。请不要用 = / + → 等符号连接数字。",
  }),
  badName: message<{ most: number }>({
    en: "A name has 1 to {most} characters.",
    "zh-CN": "名字须为 1 到 {most} 个字。",
  }),
  tooManyVariants: message<{ most: number }>({
    en: "A sentence can have at most {most} variants.",
    "zh-CN": "一条文案最多 {most} 种说法。",
  }),
  full: message<{ most: number }>({
    en: "A persona holds at most {most} characters in all. Nothing changed.",
    "zh-CN": "文案总共最多 {most} 个字，未作改动。",
  }),
  tooManyDecks: message<{ most: number }>({
    en: "A persona can draw from at most {most} decks. Nothing changed.",
    "zh-CN": "文案总共最多引用 {most} 个牌组，未作改动。",
  }),
});

export const importText = messages("persona.import", {
  usage: message({
    en: "Attach one file, or paste its text: a .persona export, SealDice's exported texts or text-template.yaml, or OlivaDice's customReply.json.",
    "zh-CN":
      "请附上一个文件或粘贴其内容：.persona export 的文件、海豹导出的文案或 text-template.yaml、青果的 customReply.json。",
  }),
  unknownFile: message({
    en: "That holds no reply texts of this bot, SealDice or OlivaDice. Nothing changed.",
    "zh-CN": "这不是本骰、海豹或青果的文案文件，未作改动。",
  }),
  archive: message({
    en: "That is an archive. Unzip it, and send the file of texts inside.",
    "zh-CN": "这是压缩包。请解压后发送里面的文案文件。",
  }),
  tooLarge: message<{ kilobytes: number }>({
    en: "A file of texts can be at most {kilobytes} KB. Nothing changed.",
    "zh-CN": "文案文件最大 {kilobytes} KB，未作改动。",
  }),
  tooManyKeys: message<{ most: number }>({
    en: "The file has over {most} keys. Nothing changed.",
    "zh-CN": "文件里的条目超过 {most} 个，未作改动。",
  }),
  done: message<{ count: number; name: string; named: boolean }>({
    en: "Imported {count, plural, =1 {# sentence} other {# sentences}}{named, select, true {, and the name {name}} other {}}. See .persona list",
    "zh-CN": "已导入 {count} 条文案{named, select, true {，名字是{name}} other {}}。可用 .persona list 查看。",
  }),
  nothing: message({ en: "None of it could be used. Nothing changed.", "zh-CN": "没有可用的文案，未作改动。" }),
  skipped: message<{ count: number }>({
    en: "Skipped, wholly or in part ({count}):",
    "zh-CN": "跳过或只导入一部分的（{count} 项）：",
  }),
  skippedKeys: message<{ keys: readonly string[]; why: string }>({ en: "· {why} {keys}", "zh-CN": "· {why}{keys}" }),
  seeFile: message({ en: "The file lists them all.", "zh-CN": "完整清单见文件。" }),
  noCounterpart: message({ en: "No sentence here can take its place.", "zh-CN": "这里没有可对应的文案。" }),
  unknownVariable: message<{ name: string }>({
    en: "The variable {name} has no value here.",
    "zh-CN": "这里没有变量 {name}。",
  }),
  tooLong: message({ en: "The text is far too long.", "zh-CN": "文案太长。" }),
  shortened: message({ en: "The words after the result are left out.", "zh-CN": "结果之后的文字已略去。" }),
  inPart: message<{ why: Phrase }>({ en: "In part: {why}", "zh-CN": "部分导入：{why}" }),
});

export const topicNames = messages("persona.topic", {
  verdicts: message({ en: "Verdicts", "zh-CN": "判定" }),
  rolls: message({ en: "Rolls", "zh-CN": "掷骰" }),
  cthulhu: message({ en: "CoC", "zh-CN": "CoC" }),
  dnd: message({ en: "D&D", "zh-CN": "D&D" }),
  cards: message({ en: "Cards", "zh-CN": "角色卡" }),
  table: message({ en: "Table", "zh-CN": "跑团" }),
  manners: message({ en: "Greetings", "zh-CN": "问候" }),
});

export const sampleText = messages("persona.sample", {
  skill: message({ en: "Listen", "zh-CN": "聆听" }),
  title: message({ en: "Stealth check", "zh-CN": "隐匿检定" }),
  reason: message({ en: "the locked door", "zh-CN": "撬锁" }),
  weapon: message({ en: "Knife", "zh-CN": "小刀" }),
  team: message({ en: "the team", "zh-CN": "队伍" }),
  story: message({ en: "First night", "zh-CN": "第一夜" }),
  deck: message({ en: "tarot", "zh-CN": "塔罗牌" }),
});
