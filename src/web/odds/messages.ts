import { message, messages, wording } from "../../core/messages/message.ts";

export const oddsPageText = messages("page.odds", {
  measure: message({ en: "Chance of rolling", "zh-CN": "概率类型" }),
  measures: {
    exactly: message({ en: "Exactly", "zh-CN": "恰好" }),
    atLeast: message({ en: "At least", "zh-CN": "至少" }),
    atMost: message({ en: "At most", "zh-CN": "至多" }),
  },
  target: message({ en: "A result", "zh-CN": "某个点数" }),
  badTarget: message({ en: "Give a whole number.", "zh-CN": "请输入整数。" }),
  nothing: message({
    en: "Type an expression, such as 3d6, or a check, such as ra 70, to see its odds.",
    "zh-CN": "输入表达式（如 3d6）或检定（如 ra 70），即可看到概率。",
  }),
  chart: message<{ expressions: readonly string[] }>({
    en: "Chart of the odds of {expressions}. The table below has the same figures.",
    "zh-CN": "{expressions} 的概率图，数据见下方表格。",
  }),
  mean: message({ en: "Mean", "zh-CN": "平均值" }),
  deviation: message({ en: "Std. deviation", "zh-CN": "标准差" }),
  range: message({ en: "Range", "zh-CN": "范围" }),
  bounds: message({ en: "Always within", "zh-CN": "不会超出" }),
  success: message({ en: "Chance of success", "zh-CN": "成功率" }),
  failure: message({ en: "Chance of failure", "zh-CN": "失败率" }),
  outcomes: {
    success: message({ en: "Success", "zh-CN": "成功" }),
    failure: message({ en: "Failure", "zh-CN": "失败" }),
  },
  table: message({ en: "Table", "zh-CN": "概率表" }),
  result: message({ en: "Result", "zh-CN": "结果" }),
  grouped: message({
    en: "Some rows gather several results, and very thin tails are left off the chart. The CSV lists results one by one.",
    "zh-CN": "部分行合并了多个结果，概率极小的两端没有画进图里。CSV 中会逐个列出。",
  }),
  columns: wording({
    en: ["expression", "result", "exactly", "at least", "at most", "trials, if simulated"],
    "zh-CN": ["表达式", "结果", "恰好", "至少", "至多", "模拟次数（精确值留空）"],
  }),
  asker: message({ en: "you", "zh-CN": "你" }),
  examples: message({ en: "Examples", "zh-CN": "示例" }),
  restore: message({ en: "Back to what I typed", "zh-CN": "恢复我输入的内容" }),
  exampleNames: {
    abilities: message({ en: "Ability scores", "zh-CN": "属性生成" }),
    advantage: message({ en: "Advantage", "zh-CN": "优势与劣势" }),
    bonus: message({ en: "Bonus and penalty dice", "zh-CN": "奖励骰与惩罚骰" }),
    games: message({ en: "Checks in other games", "zh-CN": "各种规则的检定" }),
    weapons: message({ en: "2d6 or 1d12?", "zh-CN": "2d6 还是 1d12" }),
    exploding: message({ en: "Exploding dice", "zh-CN": "爆炸骰" }),
    pool: message({ en: "A dice pool", "zh-CN": "骰池" }),
    check: message({ en: "A check", "zh-CN": "检定" }),
  },
  experiment: message({ en: "Run as an experiment", "zh-CN": "拿去做实验" }),
});
