import { message, messages } from "../../../core/messages/message.ts";

export const drawText = messages("deck.draw", {
  heading: message<{ who: string; name: string; count: number; reason: string; hasReason: boolean }>({
    en: "{who} draws {count, plural, =1 {} other {# }}from {name}{hasReason, select, true { ({reason})} other {}}:",
    "zh-CN":
      "{who} 从「{name}」抽{count, plural, =1 {到} other {了 # 次}}{hasReason, select, true {（{reason}）} other {}}：",
  }),
  botName: message({
    en: "edgedice",
    "zh-CN": "骰娘",
  }),
  nothingToShow: message({
    en: "(This entry has no text. Pictures and sounds are left out.)",
    "zh-CN": "（这一条没有文字，图片和语音不会发送。）",
  }),
  missingGroup: message<{ name: string }>({
    en: '(no deck "{name}")',
    "zh-CN": "（缺少牌组“{name}”）",
  }),
  cut: message<{ most: number }>({
    en: "Cut short: a draw shows at most {most} characters.",
    "zh-CN": "内容太长，已截断：一次最多显示 {most} 字。",
  }),
  refilled: message<{ size: number }>({
    en: "The deck has only {size} entries, so it was reshuffled when it ran out.",
    "zh-CN": "牌组只有 {size} 条，抽完后已重新洗牌。",
  }),
  loops: message({
    en: "This deck keeps referring to itself, so the draw was stopped.",
    "zh-CN": "这个牌组不断引用自己，陷入循环，已停止抽取。",
  }),
  tooDeep: message<{ most: number }>({
    en: "This deck nests over {most} draws deep, so the draw was stopped.",
    "zh-CN": "这个牌组嵌套超过 {most} 层，已停止抽取。",
  }),
  tooManyDraws: message<{ most: number }>({
    en: "That is too much for one command, which makes at most {most} draws, nested ones included.",
    "zh-CN": "要抽的太多了：一条指令最多抽 {most} 次（含嵌套），已停止抽取。",
  }),
  tooManyDice: message<{ most: number }>({
    en: "That draw would roll over {most} dice, so it was stopped.",
    "zh-CN": "这次抽取要掷的骰子超过 {most} 个，已停止抽取。",
  }),
  badCount: message<{ most: number }>({
    en: "Give one number of draws, from 1 to {most}, as in .draw tarot 3",
    "zh-CN": "次数只写一个，范围是 1 到 {most}，如 .draw 塔罗牌 3",
  }),
  unknown: message<{ name: string }>({
    en: 'There is no deck called "{name}". .draw keys lists them.',
    "zh-CN": "没有叫“{name}”的牌组。可用 .draw keys 查看。",
  }),
  unknownNear: message<{ name: string; near: readonly string[] }>({
    en: 'There is no deck called "{name}". Did you mean: {near}?',
    "zh-CN": "没有叫“{name}”的牌组。是不是想抽：{near}？",
  }),
  unknownFile: message<{ name: string }>({
    en: 'There is no deck file called "{name}". .draw list shows them.',
    "zh-CN": "没有叫“{name}”的牌堆。可用 .draw list 查看。",
  }),
  hiddenUsage: message({
    en: "Name the deck, as in .drawh tarot",
    "zh-CN": "请写上牌组名，如 .drawh 塔罗牌",
  }),
  searchUsage: message({
    en: "Give a word to look for, as in .draw search card",
    "zh-CN": "请写上要找的词，如 .draw search 塔罗",
  }),
  describeUsage: message({
    en: "Name the deck, as in .draw desc tarot",
    "zh-CN": "请写上牌组名，如 .draw desc 塔罗牌",
  }),
  file: message<{ name: string; names: readonly string[] }>({
    en: "{name}: {names}",
    "zh-CN": "{name}：{names}",
  }),
  names: message<{ count: number; names: readonly string[] }>({
    en: "To draw ({count}): {names}",
    "zh-CN": "可抽取（{count}）：{names}",
  }),
  nextPage: message<{ page: number; pages: number; command: string }>({
    en: "Page {page} of {pages}. Next: {command}",
    "zh-CN": "第 {page}/{pages} 页，下一页：{command}",
  }),
  noSuchPage: message<{ pages: number }>({
    en: "The last page is {pages}.",
    "zh-CN": "一共只有 {pages} 页。",
  }),
  about: message<{ title: string; entries: number }>({
    en: "{title}: {entries, plural, one {# entry} other {# entries}}",
    "zh-CN": "{title}：共 {entries} 条",
  }),
  author: message<{ author: string }>({
    en: "By {author}",
    "zh-CN": "作者：{author}",
  }),
  version: message<{ version: string }>({
    en: "Version {version}",
    "zh-CN": "版本：{version}",
  }),
  licence: message<{ licence: string }>({
    en: "Licence: {licence}",
    "zh-CN": "许可：{licence}",
  }),
  sources: {
    place: message({ en: "Decks added here:", "zh-CN": "这里的牌堆：" }),
    operator: message({ en: "The operator’s decks:", "zh-CN": "骰主的牌堆：" }),
    builtIn: message({ en: "Built in:", "zh-CN": "内置牌堆：" }),
  },
});
