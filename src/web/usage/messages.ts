import { message, messages } from "../../core/messages/message.ts";

export const usagePageText = messages("page.usage", {
  tab: message({ en: "Usage", "zh-CN": "用量" }),
  today: message({ en: "Today", "zh-CN": "今天" }),
  month: message({ en: "30 days", "zh-CN": "近 30 天" }),
  refresh: message({ en: "Refresh", "zh-CN": "刷新" }),
  measures: {
    requests: message({ en: "Requests", "zh-CN": "请求" }),
    read: message({ en: "Rows read", "zh-CN": "读取行数" }),
    written: message({ en: "Rows written", "zh-CN": "写入行数" }),
    bytes: message({ en: "Storage", "zh-CN": "存储" }),
  },
  short: {
    requests: message({ en: "Requests", "zh-CN": "请求" }),
    read: message({ en: "Read", "zh-CN": "读取" }),
    written: message({ en: "Written", "zh-CN": "写入" }),
    bytes: message({ en: "Stored", "zh-CN": "存储" }),
  },
  outOf: message<{ share: string; limit: string }>({ en: "{share} of {limit}", "zh-CN": "{share}，上限 {limit}" }),
  plan: message<{ time: string }>({
    en: "Against the free plan, whose day starts at {time} your time. Cloudflare's dashboard has the billed figures.",
    "zh-CN": "对照免费套餐，它的一天从你所在时区的 {time} 开始。计费数字以 Cloudflare 控制台为准。",
  }),
  logsStopped: message({
    en: "Storage is over 90% full, so logs have stopped. Cards still save. Have old logs deleted with .log del.",
    "zh-CN": "存储已用超过 90%，日志已停止记录，角色卡仍可保存。请用 .log del 删除旧日志。",
  }),
  atAllowance: message<{ names: string }>({
    en: "Met their allowance today: {names}. Trusting someone lifts it.",
    "zh-CN": "今天用完额度的人：{names}。设为信任即可解除限制。",
  }),
  measure: message({ en: "What the chart shows", "zh-CN": "图表内容" }),
  chart: message<{ measure: string }>({
    en: "{measure}, for each of the last 30 days",
    "zh-CN": "近 30 天每天的{measure}",
  }),
  limit: message({ en: "Limit", "zh-CN": "上限" }),
  busiest: message({ en: "The busiest", "zh-CN": "用量排行" }),
  period: message({ en: "Period", "zh-CN": "时间范围" }),
  groups: message({ en: "Groups", "zh-CN": "群" }),
  people: message({ en: "People", "zh-CN": "用户" }),
  refused: message({ en: "Refused", "zh-CN": "被拒" }),
  nobody: message({ en: "Nobody has used the bot in this time.", "zh-CN": "这段时间没有人使用骰子。" }),
  allowance: message({ en: "One person's daily allowance", "zh-CN": "每人每日额度" }),
  aboutAllowance: message({
    en: "In percent of the free plan; 0 lifts a limit. Past it only plain rolls work. Superusers and whoever you trust have none.",
    "zh-CN": "以免费套餐的百分比计，填 0 表示不限。用完后只能普通掷骰。骰主和受信任的人不受限制。",
  }),
  unlimited: message({ en: "No limit", "zh-CN": "不限" }),
  fixedBy: message<{ name: string }>({ en: "Set by {name}", "zh-CN": "由 {name} 指定" }),
  save: message({ en: "Save", "zh-CN": "保存" }),
  saved: message({ en: "Saved. It holds everywhere within a minute.", "zh-CN": "已保存，一分钟内全部生效。" }),
  faults: message({ en: "Recent faults", "zh-CN": "最近的故障" }),
  aboutFaults: message({
    en: "Search the Worker's log for a reference to see the details.",
    "zh-CN": "在 Worker 的日志中搜索编号，即可看到详情。",
  }),
  noFaults: message({ en: "None.", "zh-CN": "没有故障。" }),
  reference: message({ en: "Reference", "zh-CN": "编号" }),
  event: message({ en: "What failed", "zh-CN": "事件" }),
  time: message({ en: "When", "zh-CN": "时间" }),
});
