import { message, messages } from "../core/messages/message.ts";

export const backupText = messages("backup", {
  notBackup: message({
    en: "This is not an edgedice backup, which is a .jsonl file. If it is compressed, unpack it first.",
    "zh-CN": "这不是 edgedice 的备份（备份是 .jsonl 文件）。如果是压缩包，请先解压。",
  }),
  incomplete: message({
    en: "This backup is incomplete: its end is missing. Copy it again, or make another.",
    "zh-CN": "这份备份不完整，缺少结尾。请重新复制，或重新备份。",
  }),
  damaged: message<{ line: number }>({
    en: "This backup is damaged, or was edited, at line {line}.",
    "zh-CN": "这份备份的第 {line} 行已损坏或被改动过。",
  }),
  newer: message({
    en: "This backup is from a newer edgedice. Upgrade, then restore it.",
    "zh-CN": "这份备份来自更新版本的 edgedice，请先升级再恢复。",
  }),
  lacksColumn: message<{ column: string }>({
    en: "This backup lacks values for {column}.",
    "zh-CN": "这份备份缺少 {column} 的值。",
  }),
  hasData: message({
    en: "The bot already has data, and replacing it was not chosen.",
    "zh-CN": "骰子里已有数据，而且没有选择替换。",
  }),
  superseded: message({
    en: "This restore was given up, or another has taken its place.",
    "zh-CN": "这次恢复已被放弃，或被另一次恢复取代。",
  }),
  stillRestoring: message({
    en: "A restore is unfinished, so a backup would be incomplete. Finish it, or give it up in the page's Backup tab.",
    "zh-CN": "有一次恢复尚未完成，此时备份会不完整。请先完成它，或在网页的“备份”页放弃它。",
  }),
  holds: message<{ when: string; rows: number }>({
    en: "The backup of {when} is whole, and holds {rows, plural, one {# row} other {# rows}}.",
    "zh-CN": "这是 {when} 的备份，内容完整，共 {rows, number} 行。",
  }),
  replaces: message<{ rows: number }>({
    en: "The bot already has {rows, plural, one {# row} other {# rows}} of data. Restoring deletes all of it, so back it up first.",
    "zh-CN": "骰子里已有 {rows, number} 行数据。恢复会把它们全部删除，请先备份。",
  }),
  resumes: message<{ done: number; pages: number }>({
    en: "It is partly restored, and goes on after page {done} of {pages}.",
    "zh-CN": "它已恢复了 {done}/{pages} 页，将从中断处继续。",
  }),
  takesDays: message<{ writes: number; daily: number; days: number }>({
    en: "It needs up to {writes, number} writes, and Cloudflare's free plan allows {daily, number} a day. There it would take up to {days} days: each day it stops, the bot can save nothing until 00:00 UTC, and you restore the same file again. A paid plan or your own machine has no such limit.",
    "zh-CN":
      "恢复最多要写入 {writes, number} 行，而 Cloudflare 免费套餐每天只能写 {daily, number} 行，最多需要 {days} 天：每天额度用完就会暂停，骰子在北京时间 8:00 前无法保存任何内容，之后要用同一个文件继续恢复。付费版和本机运行没有这个限制。",
  }),
  restoreStopped: message({
    en: "The restore is incomplete. Restore the same file again, and it goes on where it stopped. If the free plan's writes are spent, wait until 00:00 UTC.",
    "zh-CN": "恢复尚未完成。再用同一个文件恢复一次，会从中断处继续。如果是免费额度用完了，请等到北京时间 8:00。",
  }),
  nothingWritten: message({ en: "Nothing was changed.", "zh-CN": "数据没有任何改动。" }),
  saved: message<{ rows: number; name: string }>({
    en: "The backup is complete: {rows, plural, one {# row} other {# rows}} in {name}. It holds hidden rolls and logs, so keep it private.",
    "zh-CN": "备份完成：共 {rows, number} 行，已存为 {name}。里面有暗骰和日志，请勿外传。",
  }),
  restored: message<{ rows: number }>({
    en: "The restore is complete: {rows, plural, one {# row} other {# rows}}.",
    "zh-CN": "恢复完成，共 {rows, number} 行。",
  }),
  rowsSoFar: message<{ rows: number }>({ en: "Rows so far: {rows, number}", "zh-CN": "已备份 {rows, number} 行" }),
  clearing: message({ en: "Deleting the old data…", "zh-CN": "正在删除旧数据……" }),
  pagesSoFar: message<{ done: number; pages: number }>({
    en: "Restored page {done} of {pages}",
    "zh-CN": "已恢复 {done}/{pages} 页",
  }),
});
