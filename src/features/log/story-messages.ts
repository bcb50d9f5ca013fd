import { help } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

/** What an export says that nobody typed. */
export const storyText = messages("log.story", {
  bot: message({ en: "Dice", "zh-CN": "骰子" }),
  paused: message<{ name: string }>({ en: "{name} paused the log", "zh-CN": "{name} 暂停了记录" }),
  resumed: message<{ name: string }>({ en: "{name} resumed the log", "zh-CN": "{name} 继续了记录" }),
  renamed: message<{ old: string; name: string }>({ en: "{old} is now {name}", "zh-CN": "{old} 改名为 {name}" }),
  spectator: message<{ name: string }>({ en: "{name} (spectator)", "zh-CN": "{name}（旁观）" }),
  recalled: message({ en: "[recalled]", "zh-CN": "[已撤回]" }),
  media: {
    picture: message({ en: "[picture]", "zh-CN": "[图片]" }),
    emoji: message({ en: "[emoji]", "zh-CN": "[表情]" }),
    voice: message({ en: "[voice]", "zh-CN": "[语音]" }),
    video: message({ en: "[video]", "zh-CN": "[视频]" }),
    file: message({ en: "[file]", "zh-CN": "[文件]" }),
  },
});

export const recapText = messages("log.recap", {
  heading: message<{ name: string; entries: number }>({
    en: 'Recap of "{name}" ({entries, plural, one {{entries} entry} other {{entries} entries}})',
    "zh-CN": "“{name}”回顾（{entries} 条）",
  }),
  best: message<{ roll: string }>({ en: "Best: {roll}", "zh-CN": "最佳：{roll}" }),
  worst: message<{ roll: string }>({ en: "Worst: {roll}", "zh-CN": "最差：{roll}" }),
  highest: message<{ name: string; sides: number; face: number; typed: string }>({
    en: "Highest D{sides}: {name}, {face} ({typed})",
    "zh-CN": "D{sides} 最高：{name} {face}（{typed}）",
  }),
  lowest: message<{ name: string; sides: number; face: number; typed: string }>({
    en: "Lowest D{sides}: {name}, {face} ({typed})",
    "zh-CN": "D{sides} 最低：{name} {face}（{typed}）",
  }),
  rolled: message<{ dice: number }>({
    en: "{dice, plural, one {{dice} die} other {{dice} dice}} rolled",
    "zh-CN": "掷了 {dice} 颗骰子",
  }),
  lost: message<{ pool: string; lost: number }>({ en: "{pool} lost {lost}", "zh-CN": "{pool} 损失 {lost}" }),
  grew: message<{ skills: readonly string[] }>({ en: "Grew: {skills}", "zh-CN": "成长：{skills}" }),
  others: message<{ count: number }>({ en: "…and {count} more", "zh-CN": "……另有 {count} 人" }),
  fairness: message<{ command: string }>({ en: "Are the dice fair? {command}", "zh-CN": "骰子是否公平：{command}" }),
  usage: message({ en: "Use .stat log, or .stat log NAME", "zh-CN": "用法：.stat log 或 .stat log 名称" }),
  help: help({
    en: {
      summary: "A log's recap, as .log stat gives it",
      examples: [
        [".log new", "start a log first"],
        [".stat log", "the latest log's recap"],
      ],
    },
    "zh-CN": {
      summary: "日志回顾，同 .log stat",
      examples: [
        [".log new", "先开一份日志"],
        [".stat log", "最近一份日志的回顾"],
      ],
    },
  }),
});
