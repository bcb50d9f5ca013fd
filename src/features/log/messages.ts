import { help, label } from "../../core/messages/label.ts";
import { localized } from "../../core/messages/locale.ts";

const entriesIn = (count: number): string => `${count} ${count === 1 ? "entry" : "entries"}`;

export const logText = localized(
  {
    usage: "Use .log new NAME, .log on, off, end or list, .log get NAME, .log stat, .log note TEXT or .log del NAME",
    started: (name: string, entries: number, megabytes: number): string =>
      `Log "${name}" started. It keeps commands and public replies, never ordinary chat, up to ${entries} entries or ${megabytes} MB.`,
    resumed: (name: string, entries: number): string => `Log "${name}" is recording (${entriesIn(entries)} so far).`,
    paused: (name: string, entries: number): string =>
      `Log "${name}" paused at ${entriesIn(entries)}. .log on resumes it.`,
    ended: (name: string, entries: number): string =>
      `Log "${name}" ended with ${entriesIn(entries)}. Take it home with .log get ${name}`,
    deleted: (name: string, entries: number): string => `Log "${name}" and its ${entriesIn(entries)} deleted.`,
    noted: (name: string): string => `Noted in "${name}".`,
    states: { on: "recording", paused: "paused", ended: "ended", full: "full" },
    listed: (name: string, entries: number, state: string): string => `${name}: ${entriesIn(entries)}, ${state}`,
    nearlyFull: (name: string, percent: number): string =>
      `Log "${name}" is ${percent}% full. Soon, .log end it and start another.`,
    full: (name: string): string =>
      `Log "${name}" is full and records no more. Rolls still work; .log new NAME starts another.`,
    noLog: "No log is open here. Start one with .log new NAME, or see old ones with .log list",
    notRecording: "No log is recording. Use .log new NAME or .log on",
    hasEnded: (name: string): string =>
      `Log "${name}" has ended. Start another with .log new NAME, or reopen it with .log on ${name}`,
    busy: (name: string): string => `Log "${name}" is still recording. Send .log end or .log off first.`,
    exists: (name: string): string => `There is already a log "${name}". Continue it with .log on ${name}`,
    unknown: (name: string): string => `There is no log "${name}" here. .log list shows them.`,
    badName: (longest: number): string => `A log's name is 1 to ${longest} characters.`,
    badNote: (longest: number): string => `A note is 1 to ${longest} characters, as in .log note The door creaks open.`,
    tooMany: (most: number): string => `A channel keeps at most ${most} logs. Export one and .log del it first.`,
    nameToDelete: "Name the log to delete: .log del NAME",
    mayNotDelete: "Only the person who started a log, the keeper or an admin can delete it.",
    empty: (name: string): string => `Log "${name}" has no entries yet.`,
    exported: (name: string, entries: number): string => `Log "${name}", ${entriesIn(entries)}.`,
    fileHeading: (name: string, zone: string): string => `Log "${name}" (times in ${zone})`,
    columns: (zone: string): string[] => ["Entry", `Time (${zone})`, "Name", "Command", "Reply or note"],
    noFiles: "Files cannot be sent here, so this is the log as pages of text.",
    pageHeading: (name: string, page: number, pages: number, zone: string): string =>
      `Log "${name}", page ${page} of ${pages} (${zone})`,
    nextPage: (name: string, page: number): string => `Next: .log get ${name} p${page}`,
    pageHint: (name: string, page: number): string => `For a page, write .log get ${name} p${page}`,
    noSuchPage: (name: string, pages: number): string => `Log "${name}" has pages 1 to ${pages}.`,
    statHeading: (name: string, entries: number): string => `Statistics of "${name}" (${entriesIn(entries)})`,
    noRolls: "No dice have been rolled in it yet.",
    player: (name: string, checks: readonly string[]): string =>
      checks.length === 0 ? name : `${name}: ${checks.join(", ")}`,
    dieFigures: (sides: number, rolls: number, mean: string, fair: number): string =>
      `D${sides} ×${rolls}, mean ${mean} (expected ${fair}), `,
    tooFew: "too few to test",
    fair: "looks fair",
    suspicious: "⚠ suspicious",
    wholeTable: "Whole table",
    otherPlayers: (count: number): string => `…and ${count} more, counted below`,
    pooledOnly: "Too long to show each player's dice.",
  },
  {
    usage: "用法：.log new 名称、.log on、off、end、list、.log get 名称、.log stat、.log note 文字、.log del 名称",
    started: (name: string, entries: number, megabytes: number): string =>
      `日志“${name}”开始记录。只记指令和公开回复，不记普通聊天；上限 ${entries} 条或 ${megabytes} MB。`,
    resumed: (name: string, entries: number): string => `日志“${name}”正在记录（已有 ${entries} 条）。`,
    paused: (name: string, entries: number): string => `日志“${name}”已暂停，共 ${entries} 条。发送 .log on 继续。`,
    ended: (name: string, entries: number): string => `日志“${name}”已结束，共 ${entries} 条。导出：.log get ${name}`,
    deleted: (name: string, entries: number): string => `已删除日志“${name}”及其 ${entries} 条记录。`,
    noted: (name: string): string => `已记入“${name}”。`,
    states: { on: "记录中", paused: "已暂停", ended: "已结束", full: "已满" },
    listed: (name: string, entries: number, state: string): string => `${name}：${entries} 条，${state}`,
    nearlyFull: (name: string, percent: number): string =>
      `日志“${name}”已用 ${percent}%，请尽快 .log end 再新建一份。`,
    full: (name: string): string => `日志“${name}”已满，不再记录。掷骰不受影响；可用 .log new 名称 新建。`,
    noLog: "这里没有打开的日志。用 .log new 名称 新建，或用 .log list 查看旧日志。",
    notRecording: "现在没有在记录。请用 .log new 名称 或 .log on",
    hasEnded: (name: string): string => `日志“${name}”已结束。可用 .log new 名称 新建，或用 .log on ${name} 重新打开。`,
    busy: (name: string): string => `日志“${name}”还在记录，请先 .log end 或 .log off`,
    exists: (name: string): string => `已经有日志“${name}”了。继续记录：.log on ${name}`,
    unknown: (name: string): string => `这里没有日志“${name}”。发送 .log list 查看全部。`,
    badName: (longest: number): string => `日志名称须为 1 到 ${longest} 个字。`,
    badNote: (longest: number): string => `旁白须为 1 到 ${longest} 个字，如 .log note 门吱呀一声开了`,
    tooMany: (most: number): string => `每个群最多保留 ${most} 份日志。请先导出一份，再用 .log del 删除。`,
    nameToDelete: "请写明要删除的日志：.log del 名称",
    mayNotDelete: "只有日志的创建者、守秘人或管理员能删除它。",
    empty: (name: string): string => `日志“${name}”还没有记录。`,
    exported: (name: string, entries: number): string => `日志“${name}”，共 ${entries} 条。`,
    fileHeading: (name: string, zone: string): string => `日志“${name}”（时间为 ${zone}）`,
    columns: (zone: string): string[] => ["序号", `时间（${zone}）`, "名字", "指令", "回复或旁白"],
    noFiles: "这里不能发文件，改为分页显示。",
    pageHeading: (name: string, page: number, pages: number, zone: string): string =>
      `日志“${name}” 第 ${page}/${pages} 页（${zone}）`,
    nextPage: (name: string, page: number): string => `下一页：.log get ${name} p${page}`,
    pageHint: (name: string, page: number): string => `要翻页，请写 .log get ${name} p${page}`,
    noSuchPage: (name: string, pages: number): string => `日志“${name}”只有第 1 到 ${pages} 页。`,
    statHeading: (name: string, entries: number): string => `“${name}”的统计（${entries} 条）`,
    noRolls: "还没有掷过骰。",
    player: (name: string, checks: readonly string[]): string =>
      checks.length === 0 ? name : `${name}：${checks.join("，")}`,
    dieFigures: (sides: number, rolls: number, mean: string, fair: number): string =>
      `D${sides} ×${rolls}，均值 ${mean}（期望 ${fair}），`,
    tooFew: "次数太少，无法检验",
    fair: "未见异常",
    suspicious: "⚠ 可疑",
    wholeTable: "全桌",
    otherPlayers: (count: number): string => `……另有 ${count} 人，已计入下方`,
    pooledOnly: "内容过长，已省略各人的骰子。",
  },
);

export const logHelp = help(
  {
    summary: "Keep a record of the game",
    examples: [
      [".log new Night 1", "start recording commands and public replies"],
      [".log note The door creaks open.", "add narration"],
      [".log off", "pause"],
      [".log on", "resume"],
      [".log stat", "checks by level, and whether the dice look fair"],
      [".log end", "finish"],
      [".log list", "this channel's logs"],
      [".log get Night 1 csv", "export; a text file without csv, or one page with p2"],
      [".log del Night 1", "delete it"],
    ],
  },
  {
    summary: "记录跑团日志",
    examples: [
      [".log new 第一夜", "开始记录指令和公开回复"],
      [".log note 门吱呀一声开了", "加一段旁白"],
      [".log off", "暂停"],
      [".log on", "继续"],
      [".log stat", "各人的检定结果，以及骰子是否公平"],
      [".log end", "结束"],
      [".log list", "这里的全部日志"],
      [".log get 第一夜 csv", "导出；不写 csv 为文本，写 p2 看第 2 页"],
      [".log del 第一夜", "删除"],
    ],
  },
);

export const logLabels = {
  log: label("Keep a record of the game", "日志", "记录跑团日志"),
  new: label("Start a log", "新建", "新建日志并开始记录"),
  on: label("Resume a log", "继续", "继续记录"),
  off: label("Pause the log", "暂停", "暂停记录"),
  end: label("Finish the log", "结束", "结束日志"),
  list: label("List this channel's logs", "列表", "列出本频道的日志"),
  get: label("Export a log as a file", "导出", "把日志导出为文件"),
  del: label("Delete a log", "删除", "删除日志"),
  stat: label("Checks by level, and whether the dice look fair", "统计", "检定结果统计和骰子公平性检验"),
  note: label("Add narration to the log", "旁白", "往日志里加一段旁白"),
  name: label("The log's name", "名称", "日志的名称"),
  format: label("The kind of file", "格式", "文件格式"),
  text: label("The narration", "文字", "旁白的内容"),
};

export const logFormats = { txt: localized("Text", "文本"), csv: localized("CSV, for a spreadsheet", "CSV 表格") };
