import { message, messages } from "../../../core/messages/message.ts";
import type { Phrase } from "../../../core/messages/voice.ts";

export const fileText = messages("deck.file", {
  broken: message<{ format: string; line: number; cause: Phrase; near: string; quoted: boolean }>({
    en: "The {format} is broken at line {line}: {cause}. Nothing changed.{quoted, select, true {\nNear: {near}} other {}}",
    "zh-CN": "{format} 第 {line} 行有误：{cause}。未作改动。{quoted, select, true {\n位置：{near}} other {}}",
  }),
  noGroups: message({
    en: "It holds nothing to draw. A deck needs a named list of texts, whose name does not start with _.",
    "zh-CN": "里面没有可抽取的牌组。牌堆至少要有一个不以 _ 开头的名字，对应一列文本。",
  }),
  helpFile: message({
    en: 'That is a help file (it has "helpdoc"), not a deck.',
    "zh-CN": "这是帮助文档（含 helpdoc），不是牌堆。",
  }),
  archive: message({
    en: "That is an archive. Unzip it and send the deck inside, or ask the operator to add it on the bot’s page.",
    "zh-CN": "这是压缩包。请解压后发送里面的牌堆文件，或请骰主在网页上添加。",
  }),
  notUtf8: message({
    en: "The file is not UTF-8 text. Save it as UTF-8 and send it again.",
    "zh-CN": "文件不是 UTF-8 文本。请另存为 UTF-8 编码后再发。",
  }),
  tooLarge: message({
    en: "A deck file may be 1 MB at most.",
    "zh-CN": "牌堆文件最大 1 MB。",
  }),
  tooManyGroups: message<{ most: number }>({
    en: "A file may hold {most} groups at most.",
    "zh-CN": "一个文件最多 {most} 个牌组。",
  }),
  tooHeavy: message<{ name: string }>({
    en: 'The weights in "{name}" add up to more than 4,294,967,296.',
    "zh-CN": "“{name}”的权重合计超过了 4,294,967,296。",
  }),
  tooIntricate: message({
    en: "The file nests or repeats too much to be stored. Split it up.",
    "zh-CN": "文件的嵌套或重复太多，无法保存，请拆分后再试。",
  }),
});

export const causeText = messages("deck.cause", {
  comma: message({
    en: "a comma is missing before this",
    "zh-CN": "前面少了逗号",
  }),
  colon: message({
    en: "a colon is missing",
    "zh-CN": "少了冒号",
  }),
  bracket: message({
    en: "a bracket is not closed",
    "zh-CN": "括号没有闭合",
  }),
  quote: message({
    en: "a quotation mark is not closed",
    "zh-CN": "引号没有闭合",
  }),
  comment: message({
    en: "a comment is not closed",
    "zh-CN": "注释没有结束",
  }),
  escape: message({
    en: "a backslash must be written twice",
    "zh-CN": "反斜杠要写两个",
  }),
  value: message({
    en: "a value is missing, or lacks its quotation marks",
    "zh-CN": "少了内容，或内容没加引号",
  }),
  trailing: message({
    en: "there is more text after the end",
    "zh-CN": "结尾之后还有多余的内容",
  }),
  indent: message({
    en: "the indentation is wrong, or a text with a colon lacks quotation marks",
    "zh-CN": "缩进不对，或含冒号的文本没加引号",
  }),
  tab: message({
    en: "it is indented with a tab, not spaces",
    "zh-CN": "缩进要用空格，不能用 Tab",
  }),
  unfinished: message({
    en: "a quotation mark, bracket, colon or dash is missing",
    "zh-CN": "少了引号、括号、冒号或短横线",
  }),
  alias: message({
    en: "a * names no anchor, or is used too often",
    "zh-CN": "* 引用的锚点不存在，或引用次数太多",
  }),
  repeated: message({
    en: "a name is defined twice",
    "zh-CN": "名字重复定义",
  }),
  fullWidth: message({
    en: "a curly or full-width mark stands where a plain one belongs",
    "zh-CN": "用了中文标点，应改为英文标点",
  }),
  unexpected: message({
    en: "something unexpected stands here, perhaps text without quotation marks",
    "zh-CN": "有无法识别的内容，可能是文本没加引号",
  }),
});
