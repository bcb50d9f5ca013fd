import { message, messages } from "../../core/messages/message.ts";

export const usageText = messages("usage", {
  when: message<{ hours: number; minutes: number }>({
    en: "at 00:00 UTC, in {hours, plural, =0 {} other {# h }}{minutes} min",
    "zh-CN": "北京时间 8:00（{hours, plural, =0 {} other {# 小时 }}{minutes} 分钟后）",
  }),
  spent: message<{ what: string; when: string }>({
    en: "You have used today's allowance of {what, select, read {reading} written {saving} other {storage}}, so nothing was done. It renews {when}. Plain rolls still work{what, select, bytes {, and .log del gives storage back} other {}}.",
    "zh-CN":
      "你今天的{what, select, read {读取} written {写入} other {存储}}额度已用完，这条指令没有执行。额度将在{when}恢复。普通掷骰不受影响{what, select, bytes {，用 .log del 删除日志可以腾出额度} other {}}。",
  }),
  unsaved: message<{ when: string }>({
    en: "(Not logged or saved: your daily allowance is used up. It renews {when}.)",
    "zh-CN": "本次结果没有记录或保存：你今天的额度已用完，将在{when}恢复。",
  }),
  unlogged: message<{ name: string; when: string }>({
    en: "{name} has used today's allowance, so the log leaves out what they say until it renews {when}. The bot's operator can lift it.",
    "zh-CN": "{name} 今天的额度已用完，在{when}恢复之前，其发言不会记入日志。骰主可以解除限制。",
  }),
  tooLarge: message<{ rows: number; when: string }>({
    en: "Its {rows, number} entries are more than is left of today's allowance, so nothing was done. It renews {when}.",
    "zh-CN": "这份日志有 {rows} 条，超出了你今天剩余的额度，所以没有执行。额度将在{when}恢复。",
  }),
  neverFits: message<{ rows: number }>({
    en: "Its {rows, number} entries are more than a whole day's allowance. Read it by the page, or ask the bot's operator to lift the limit.",
    "zh-CN": "这份日志有 {rows} 条，超出了一整天的额度。可以分页查看，或请骰主解除限制。",
  }),
});

export const operatorText = messages("usage.operator", {
  noLedger: message({
    en: "Usage is not being kept, since wrangler.toml lacks the WORKSHOPS binding.",
    "zh-CN": "wrangler.toml 中缺少 WORKSHOPS 绑定，所以没有保存用量。",
  }),
  badShare: message<{ resource: string; largest: number }>({
    en: "The share of {resource, select, read {rows read} written {rows written} other {storage}} must be a percentage from 0 to {largest}, such as 5 or 2.5.",
    "zh-CN":
      "{resource, select, read {读取} written {写入} other {存储}}额度应是 0 到 {largest} 之间的百分数，例如 5 或 2.5。",
  }),
  fixed: message<{ name: string }>({
    en: "The setting {name} fixes this share.",
    "zh-CN": "这项额度由设置 {name} 指定。",
  }),
});
