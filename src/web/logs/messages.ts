import { message, messages } from "../../core/messages/message.ts";

export const logsText = messages("page.logs", {
  none: message({
    en: "No log has you in it yet. Start one in chat with .log new, and it will be here.",
    "zh-CN": "还没有你参与的日志。在群里发送 .log new 开始记录，之后就能在这里看到。",
  }),
  allLogs: message({ en: "All logs", "zh-CN": "全部日志" }),
  open: message({ en: "not ended", "zh-CN": "未结束" }),
  entries: message<{ count: number }>({
    en: "{count, plural, one {# entry} other {# entries}}",
    "zh-CN": "{count, plural, other {# 条}}",
  }),
  tabs: {
    story: message({ en: "Story", "zh-CN": "正文" }),
    charts: message({ en: "Charts", "zh-CN": "图表" }),
    speakers: message({ en: "Speakers", "zh-CN": "发言人" }),
    export: message({ en: "Export", "zh-CN": "导出" }),
  },
  newer: message<{ count: number }>({
    en: "{count, plural, one {Load # new entry} other {Load # new entries}}",
    "zh-CN": "{count, plural, other {载入新增的 # 条}}",
  }),
  partly: message({ en: "Only part has arrived", "zh-CN": "尚未载入完" }),
  search: message({ en: "Search the log", "zh-CN": "搜索日志" }),
  found: message<{ count: number }>({
    en: "{count, plural, =0 {No line matches.} one {# line matches.} other {# lines match.}}",
    "zh-CN": "{count, plural, =0 {没有找到。} other {找到 # 条。}}",
  }),
  showInStory: message({ en: "Show in the story →", "zh-CN": "查看上下文 →" }),
  shown: message({ en: "What is shown", "zh-CN": "显示的内容" }),
  filters: {
    commands: message({ en: "Commands", "zh-CN": "指令" }),
    rolls: message({ en: "Replies", "zh-CN": "骰子回复" }),
    asides: message({ en: "(Out of character)", "zh-CN": "（场外发言）" }),
    spectators: message({ en: "Spectators", "zh-CN": "旁观者" }),
  },
  nothingShown: message({ en: "There is nothing to show.", "zh-CN": "没有可显示的内容。" }),
  previous: message({ en: "Previous", "zh-CN": "上一页" }),
  next: message({ en: "Next", "zh-CN": "下一页" }),
  page: message({ en: "Page", "zh-CN": "页码" }),
  player: message({ en: "Player", "zh-CN": "玩家" }),
  successes: message({ en: "Luck: checks that succeeded", "zh-CN": "手气：检定成功率" }),
  average: message<{ sides: number }>({ en: "Average D{sides}", "zh-CN": "D{sides} 平均出目" }),
  fairAverage: message({ en: "Expected", "zh-CN": "期望值" }),
  diceRolled: message({ en: "Dice", "zh-CN": "骰数" }),
  nothingToChart: message({ en: "This log holds no results to chart.", "zh-CN": "这份日志里没有可供统计的结果。" }),
  busiestOnly: message<{ most: number }>({
    en: "Only the {most} busiest players are shown.",
    "zh-CN": "只显示最活跃的 {most} 人。",
  }),
  looksShared: message({
    en: "The names and colours that you choose show for everyone who reads this log here.",
    "zh-CN": "你设定的名字和颜色，对所有在网页上阅读这份日志的人生效。",
  }),
  looksOwn: message({
    en: "The names and colours that you choose show in this browser and in your exports.",
    "zh-CN": "你设定的名字和颜色，只在这个浏览器和你导出的文件中生效。",
  }),
  newName: message({ en: "Another name", "zh-CN": "改名为" }),
  nameFor: message<{ name: string }>({ en: "Name for {name}", "zh-CN": "{name} 的名字" }),
  colourFor: message<{ name: string }>({ en: "Colour for {name}", "zh-CN": "{name} 的颜色" }),
  saveFile: message({ en: "Save a file", "zh-CN": "保存为文件" }),
  aboutExport: message({
    en: "It holds what the filters show, with the names and colours chosen here.",
    "zh-CN": "文件只含上面选中的内容，并使用这里设定的名字和颜色。",
  }),
  formats: {
    html: message({ en: "Coloured page", "zh-CN": "染色网页" }),
    txt: message({ en: "Text", "zh-CN": "纯文本" }),
    csv: message({ en: "Spreadsheet (CSV)", "zh-CN": "表格（CSV）" }),
    json: message({ en: "story-painter (JSON)", "zh-CN": "染色器（JSON）" }),
  },
  publicLink: message({ en: "Public link", "zh-CN": "公开链接" }),
  aboutLink: message({
    en: "Anyone who has the link can read the whole log, later entries too, until you withdraw it. It shows names, but no account numbers.",
    "zh-CN": "撤回之前，拿到链接的人都能阅读整份日志，包括之后记下的内容。链接里只有名字，没有账号。",
  }),
  makeLink: message({ en: "Make a link", "zh-CN": "生成链接" }),
  copy: message({ en: "Copy", "zh-CN": "复制" }),
  withdraw: message({ en: "Withdraw the link", "zh-CN": "撤回链接" }),
});
