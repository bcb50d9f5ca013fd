import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const logText = messages("log", {
  usage: message({
    en: "Use .log new NAME, .log on, off, end or list, .log get NAME, .log stat, .log note TEXT or .log del NAME",
    "zh-CN": "用法：.log new 名称、.log on、off、end、list、.log get 名称、.log stat、.log note 文字、.log del 名称",
  }),
  started: message<{ name: string; entries: number; megabytes: number }>({
    en: 'Log "{name}" started. It holds up to {entries} entries or {megabytes} MB.',
    "zh-CN": "日志“{name}”开始记录，上限 {entries} 条或 {megabytes} MB。",
  }),
  kept: {
    always: message({
      en: "It keeps everyone's chat, commands and public replies. To leave chat out: .config log.chat off",
      "zh-CN": "会记下大家的聊天、指令和公开回复。不想记聊天：.config log.chat off",
    }),
    ifAllowed: message({
      en: "It keeps commands and public replies, and chat too if the group lets the bot read every message. To leave chat out: .config log.chat off",
      "zh-CN": "会记下指令和公开回复；群主允许机器人接收全部消息时，聊天也会记下。不想记聊天：.config log.chat off",
    }),
    chatOff: message({
      en: "It keeps commands and public replies. To keep chat too: .config log.chat on",
      "zh-CN": "只记指令和公开回复。想记聊天：.config log.chat on",
    }),
    commands: message({
      en: "It keeps commands and public replies, never ordinary chat.",
      "zh-CN": "只记指令和公开回复，不记普通聊天。",
    }),
  },
  chatSetting: message({ en: "whether a log keeps ordinary chat", "zh-CN": "日志是否记录普通聊天" }),
  resumed: message<{ name: string; entries: number }>({
    en: 'Log "{name}" is recording ({entries, plural, one {{entries} entry} other {{entries} entries}} so far).',
    "zh-CN": "日志“{name}”正在记录（已有 {entries} 条）。",
  }),
  paused: message<{ name: string; entries: number }>({
    en: 'Log "{name}" paused at {entries, plural, one {{entries} entry} other {{entries} entries}}. .log on resumes it.',
    "zh-CN": "日志“{name}”已暂停，共 {entries} 条。发送 .log on 继续。",
  }),
  ended: message<{ name: string; entries: number }>({
    en: 'Log "{name}" ended with {entries, plural, one {{entries} entry} other {{entries} entries}}. Take it home with .log get {name}',
    "zh-CN": "日志“{name}”已结束，共 {entries} 条。导出：.log get {name}",
  }),
  endedWithFile: message<{ name: string; entries: number }>({
    en: 'Log "{name}" ended with {entries, plural, one {{entries} entry} other {{entries} entries}}. Its coloured file opens in a browser.\nRecap: .log stat\nFor story-painter: .log get {name} json',
    "zh-CN":
      "日志“{name}”已结束，共 {entries} 条。染色文件可用浏览器打开。\n回顾：.log stat\n染色器格式：.log get {name} json",
  }),
  inReader: message({ en: "Read it in the browser:", "zh-CN": "在线阅读：" }),
  deleted: message<{ name: string; entries: number }>({
    en: 'Log "{name}" and its {entries, plural, one {{entries} entry} other {{entries} entries}} deleted.',
    "zh-CN": "已删除日志“{name}”及其 {entries} 条记录。",
  }),
  noted: message<{ name: string }>({ en: 'Noted in "{name}".', "zh-CN": "已记入“{name}”。" }),
  states: {
    on: message({ en: "recording", "zh-CN": "记录中" }),
    paused: message({ en: "paused", "zh-CN": "已暂停" }),
    ended: message({ en: "ended", "zh-CN": "已结束" }),
    full: message({ en: "full", "zh-CN": "已满" }),
  },
  listed: message<{ name: string; entries: number; state: string }>({
    en: "{name}: {entries, plural, one {{entries} entry} other {{entries} entries}}, {state}",
    "zh-CN": "{name}：{entries} 条，{state}",
  }),
  nearlyFull: message<{ name: string; percent: number }>({
    en: 'Log "{name}" is {percent}% full. Soon, .log end it and start another.',
    "zh-CN": "日志“{name}”已用 {percent}%，请尽快 .log end 再新建一份。",
  }),
  full: message<{ name: string }>({
    en: 'Log "{name}" is full and records no more. Rolls still work; .log new NAME starts another.',
    "zh-CN": "日志“{name}”已满，不再记录。掷骰不受影响；可用 .log new 名称 新建。",
  }),
  storageLow: message({
    en: "The bot's storage is nearly full, so logs have stopped. Rolls work and cards still save. Free some with .log del NAME, or tell the bot's operator.",
    "zh-CN": "骰子的存储空间快满了，日志已停止记录。掷骰和角色卡不受影响。可用 .log del 名称 删除旧日志，或联系骰主。",
  }),
  noLog: message({
    en: "No log is open here. Start one with .log new NAME, or see old ones with .log list",
    "zh-CN": "这里没有打开的日志。用 .log new 名称 新建，或用 .log list 查看旧日志。",
  }),
  notRecording: message({
    en: "No log is recording. Use .log new NAME or .log on",
    "zh-CN": "现在没有在记录。请用 .log new 名称 或 .log on",
  }),
  hasEnded: message<{ name: string }>({
    en: 'Log "{name}" has ended. Start another with .log new NAME, or reopen it with .log on {name}',
    "zh-CN": "日志“{name}”已结束。可用 .log new 名称 新建，或用 .log on {name} 重新打开。",
  }),
  busy: message<{ name: string }>({
    en: 'Log "{name}" is still recording. Send .log end or .log off first.',
    "zh-CN": "日志“{name}”还在记录，请先 .log end 或 .log off",
  }),
  exists: message<{ name: string }>({
    en: 'There is already a log "{name}". Continue it with .log on {name}',
    "zh-CN": "已经有日志“{name}”了。继续记录：.log on {name}",
  }),
  unknown: message<{ name: string }>({
    en: 'There is no log "{name}" here. .log list shows them.',
    "zh-CN": "这里没有日志“{name}”。发送 .log list 查看全部。",
  }),
  badName: message<{ longest: number }>({
    en: "A log's name is 1 to {longest} characters.",
    "zh-CN": "日志名称须为 1 到 {longest} 个字。",
  }),
  badNote: message<{ longest: number }>({
    en: "A note is 1 to {longest} characters, as in .log note The door creaks open.",
    "zh-CN": "旁白须为 1 到 {longest} 个字，如 .log note 门吱呀一声开了",
  }),
  tooMany: message<{ most: number }>({
    en: "A channel keeps at most {most} logs. Export one and .log del it first.",
    "zh-CN": "每个群最多保留 {most} 份日志。请先导出一份，再用 .log del 删除。",
  }),
  nameToDelete: message({ en: "Name the log to delete: .log del NAME", "zh-CN": "请写明要删除的日志：.log del 名称" }),
  mayNotDelete: message({
    en: "Only the person who started a log, the keeper or an admin can delete it.",
    "zh-CN": "只有日志的创建者、守秘人或管理员能删除它。",
  }),
  olderThanKeeper: message({
    en: "That log is from before you took the keeper's seat. Its starter or an admin can delete it.",
    "zh-CN": "这份日志早于你就任守秘人，请让它的创建者或管理员删除。",
  }),
  mayNotRun: message({
    en: "Only the keeper, the person who started the log or an admin can pause, end or reopen it.",
    "zh-CN": "只有守秘人、日志的创建者或管理员能暂停、结束或继续它。",
  }),
  badFormat: message<{ name: string }>({
    en: "The formats are txt, csv, json and html, as in .log get {name} html",
    "zh-CN": "可导出 txt、csv、json 或 html，如 .log get {name} html",
  }),
  emptyPage: message({ en: "The entries on this page were removed.", "zh-CN": "这一页的记录已被移除。" }),
  day: message<{ date: string; zone: string }>({ en: "{date} ({zone})", "zh-CN": "{date}（{zone}）" }),
  empty: message<{ name: string }>({ en: 'Log "{name}" has no entries yet.', "zh-CN": "日志“{name}”还没有记录。" }),
  exported: message<{ name: string; entries: number }>({
    en: 'Log "{name}", {entries, plural, one {{entries} entry} other {{entries} entries}}.',
    "zh-CN": "日志“{name}”，共 {entries} 条。",
  }),
  fileHeading: message<{ name: string; zone: string }>({
    en: 'Log "{name}" (times in {zone})',
    "zh-CN": "日志“{name}”（时间为 {zone}）",
  }),
  columns: {
    number: message({ en: "Entry", "zh-CN": "序号" }),
    time: message<{ zone: string }>({ en: "Time ({zone})", "zh-CN": "时间（{zone}）" }),
    name: message({ en: "Name", "zh-CN": "名字" }),
    command: message({ en: "Command", "zh-CN": "指令" }),
    text: message({ en: "Reply or note", "zh-CN": "回复或旁白" }),
  },
  noFiles: message({
    en: "Files cannot be sent here, so this is the log as pages of text.",
    "zh-CN": "这里不能发文件，改为分页显示。",
  }),
  pageHeading: message<{ name: string; page: number; pages: number; zone: string }>({
    en: 'Log "{name}", page {page} of {pages} ({zone})',
    "zh-CN": "日志“{name}” 第 {page}/{pages} 页（{zone}）",
  }),
  nextPage: message<{ name: string; page: number }>({
    en: "Next: .log get {name} p{page}",
    "zh-CN": "下一页：.log get {name} p{page}",
  }),
  pageHint: message<{ name: string; page: number }>({
    en: "For a page, write .log get {name} p{page}",
    "zh-CN": "要翻页，请写 .log get {name} p{page}",
  }),
  noSuchPage: message<{ name: string; pages: number }>({
    en: 'Log "{name}" has pages 1 to {pages}.',
    "zh-CN": "日志“{name}”只有第 1 到 {pages} 页。",
  }),
  statHeading: message<{ name: string; entries: number }>({
    en: 'Statistics of "{name}" ({entries, plural, one {{entries} entry} other {{entries} entries}})',
    "zh-CN": "“{name}”的统计（{entries} 条）",
  }),
  noRolls: message({ en: "No dice have been rolled in it yet.", "zh-CN": "还没有掷过骰。" }),
  betweenCounts: message({ en: ", ", "zh-CN": "，" }),
  dieFigures: message<{ sides: number; rolls: number; mean: string; expected: number; verdict: string }>({
    en: "D{sides} ×{rolls}, mean {mean} (expected {expected}), {verdict}",
    "zh-CN": "D{sides} ×{rolls}，均值 {mean}（期望 {expected}），{verdict}",
  }),
  tooFew: message({ en: "too few to test", "zh-CN": "次数太少，无法检验" }),
  fair: message({ en: "looks fair", "zh-CN": "未见异常" }),
  suspicious: message({ en: "⚠ suspicious", "zh-CN": "⚠ 可疑" }),
  wholeTable: message({ en: "Whole table", "zh-CN": "全桌" }),
  otherPlayers: message<{ count: number }>({
    en: "…and {count} more, counted below",
    "zh-CN": "……另有 {count} 人，已计入下方",
  }),
  pooledOnly: message({ en: "Too long to show each player's dice.", "zh-CN": "内容过长，已省略各人的骰子。" }),
  help: help({
    en: {
      summary: "Keep a record of the game",
      examples: [
        [".log new Night 1", "start recording"],
        [".log note The door creaks open.", "add narration"],
        [".log off", "pause"],
        [".log on", "resume"],
        [".log stat", "a recap: best and worst rolls, losses and growth"],
        [".log stat dice", "whether the dice look fair"],
        [".log end", "finish, and get the coloured log"],
        [".log list", "this channel's logs"],
        [".log get Night 1 html", "export as txt, csv, json (story-painter) or html; p2 shows a page"],
        [".log del Night 1", "delete it"],
      ],
    },
    "zh-CN": {
      summary: "记录跑团日志",
      examples: [
        [".log new 第一夜", "开始记录"],
        [".log note 门吱呀一声开了", "加一段旁白"],
        [".log off", "暂停"],
        [".log on", "继续"],
        [".log stat", "回顾：最佳最差、损失和成长"],
        [".log stat dice", "骰子是否公平"],
        [".log end", "结束，并发出染色日志"],
        [".log list", "这里的全部日志"],
        [".log get 第一夜 html", "导出 txt、csv、json（染色器）或 html；写 p2 看第 2 页"],
        [".log del 第一夜", "删除"],
      ],
    },
  }),
});

export const logLabels = messages("log.slash", {
  command: label({ en: "Keep a record of the game", "zh-CN": ["日志", "记录跑团日志"] }),
  new: label({ en: "Start a log", "zh-CN": ["新建", "新建日志并开始记录"] }),
  on: label({ en: "Resume a log", "zh-CN": ["继续", "继续记录"] }),
  off: label({ en: "Pause the log", "zh-CN": ["暂停", "暂停记录"] }),
  end: label({ en: "Finish the log", "zh-CN": ["结束", "结束日志"] }),
  list: label({ en: "List this channel's logs", "zh-CN": ["列表", "列出本频道的日志"] }),
  get: label({ en: "Export a log as a file", "zh-CN": ["导出", "把日志导出为文件"] }),
  del: label({ en: "Delete a log", "zh-CN": ["删除", "删除日志"] }),
  stat: label({
    en: "A recap of rolls, losses and growth",
    "zh-CN": ["统计", "回顾检定、损失和成长"],
  }),
  note: label({ en: "Add narration to the log", "zh-CN": ["旁白", "往日志里加一段旁白"] }),
  name: label({ en: "The log's name", "zh-CN": ["名称", "日志的名称"] }),
  dice: label({ en: "Test whether the dice look fair", "zh-CN": ["骰子", "检验骰子是否公平"] }),
  format: label({ en: "The kind of file", "zh-CN": ["格式", "文件格式"] }),
  text: label({ en: "The narration", "zh-CN": ["文字", "旁白的内容"] }),
});

export const logFormats = messages("log.format", {
  txt: message({ en: "Text", "zh-CN": "文本" }),
  csv: message({ en: "CSV, for a spreadsheet", "zh-CN": "CSV 表格" }),
  json: message({ en: "JSON, for story-painter", "zh-CN": "JSON，用于染色器" }),
  html: message({ en: "A coloured page", "zh-CN": "染色网页" }),
});
