import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const oddsText = messages("odds", {
  title: message<{ subject: string }>({ en: "Odds of {subject}", "zh-CN": "{subject} 的概率" }),
  chance: message<{ subject: string; chance: string }>({
    en: "Chance of {subject}: {chance}",
    "zh-CN": "{subject} 的概率：{chance}",
  }),
  span: message<{ low: number; high: number }>({ en: "{low}–{high}", "zh-CN": "{low}~{high}" }),
  /** A dash beside a minus sign is hard to read. */
  spanFromNegative: message<{ low: number; high: number }>({ en: "{low} to {high}", "zh-CN": "{low}~{high}" }),
  moments: message<{ mean: string; deviation: string }>({
    en: "Mean {mean}, standard deviation {deviation}",
    "zh-CN": "平均值 {mean}，标准差 {deviation}",
  }),
  always: message<{ value: number }>({ en: "Always {value}", "zh-CN": "结果总是 {value}" }),
  range: message<{ min: string; max: string }>({ en: "Range {min} to {max}", "zh-CN": "范围 {min} 到 {max}" }),
  within: message<{ min: string; max: string }>({
    en: "Always within {min} to {max}",
    "zh-CN": "结果不会超出 {min} 到 {max}",
  }),
  meanInterval: message<{ low: string; high: string }>({
    en: "95% interval of the mean: {low} to {high}",
    "zh-CN": "平均值的 95% 置信区间：{low} 到 {high}",
  }),
  estimate: message<{ chance: string; low: string; high: string }>({
    en: "{chance} (95% interval {low} to {high})",
    "zh-CN": "{chance}（95% 置信区间 {low} 到 {high}）",
  }),
  rollsSum: message<{ rolls: number }>({
    en: "These are the odds of the sum of all {rolls} rolls.",
    "zh-CN": "这是 {rolls} 次掷骰总和的概率。",
  }),
  roundsSum: message<{ rounds: number }>({
    en: "This is the sum of all {rounds} rounds.",
    "zh-CN": "以下是 {rounds} 轮的总和。",
  }),
  roundsCount: message<{ rounds: number }>({
    en: "This is how many of the {rounds} rounds succeed.",
    "zh-CN": "以下是 {rounds} 轮中成功的轮数。",
  }),
  higher: message<{ side: string; chance: string }>({
    en: "{side} is higher: {chance}",
    "zh-CN": "{side} 更大：{chance}",
  }),
  equal: message<{ chance: string }>({ en: "Equal: {chance}", "zh-CN": "相等：{chance}" }),
  simulated: {
    budget: message<{ trials: number }>({
      en: "Too large to work out exactly here, so simulated with {trials} trials.",
      "zh-CN": "计算量太大，无法在这里精确计算，以下是模拟 {trials} 次的估计。",
    }),
    extraDice: message<{ trials: number; limit: number }>({
      en: "This can hit the limit of {limit} extra dice, so it was simulated with {trials} trials, limit included.",
      "zh-CN": "它可能达到 {limit} 个追加骰的上限，以下是按此上限模拟 {trials} 次的估计。",
    }),
    asked: message<{ trials: number }>({
      en: "Simulated with {trials} trials. The exact figures are too large for chat.",
      "zh-CN": "以下是模拟 {trials} 次的估计，精确值无法在聊天中算出。",
    }),
  },
  rolled: message<{ subject: string; trials: number }>({
    en: "Rolled {subject} {trials} {trials, plural, one {time} other {times}}",
    "zh-CN": "{subject} 实掷 {trials} 次",
  }),
  fewerTrials: message<{ asked: string }>({
    en: "{asked} rolls do not fit in one reply. The web page can do a million.",
    "zh-CN": "一条回复掷不完 {asked} 次，网页版最多可掷一百万次。",
  }),
  beside: message<{ rolled: string; exact: string }>({
    en: "{rolled} (exact {exact})",
    "zh-CN": "{rolled}（理论 {exact}）",
  }),
  seen: message<{ low: number; high: number }>({
    en: "Lowest {low}, highest {high}",
    "zh-CN": "最小 {low}，最大 {high}",
  }),
  columns: message({ en: "Result, rolled, exact:", "zh-CN": "结果、实掷、理论：" }),
  succeeded: message<{ times: number; chance: string }>({
    en: "Succeeded {times} {times, plural, one {time} other {times}}: {chance}",
    "zh-CN": "成功 {times} 次：{chance}",
  }),
  needsExpression: message({
    en: "Which odds? Try .odds 3d6, .odds 1d20+5>=15, .odds 2d6 vs 1d12 or .odds ra 70.",
    "zh-CN": "要算什么概率？试试 .odds 3d6、.odds 1d20+5>=15、.odds 2d6 vs 1d12 或 .odds ra 70。",
  }),
  simNeedsExpression: message({
    en: "Say how many times to roll, and what: .sim 1000 3d6",
    "zh-CN": "请写明次数和表达式，如 .sim 1000 3d6",
  }),
  needsTwoSides: message({
    en: "vs compares two expressions, as in .odds 2d6 vs 1d12.",
    "zh-CN": "vs 两边各要一个表达式，如 .odds 2d6 vs 1d12。",
  }),
  leftOver: message<{ words: string }>({
    en: "“{words}” is not part of the expression. Write a target as d20+5>=15. To compare two, put vs between them.",
    "zh-CN": "“{words}”不是表达式的一部分。目标值写成 d20+5>=15；比较两个表达式用 vs 连接。",
  }),
  ignored: message<{ words: string }>({
    en: "“{words}” is not dice notation, and was not counted.",
    "zh-CN": "“{words}”不是骰子表达式，没有计入。",
  }),
  versusNeedsDice: message({
    en: "Neither side has dice. For an opposed check, write .odds rav 60 50",
    "zh-CN": "两边都没有骰子。要算对抗检定，请写 .odds rav 60 50",
  }),
  mentionNeedsCheck: message({
    en: "@player works only with a check, as in .odds ra Listen @player",
    "zh-CN": "@玩家 只能用于检定，如 .odds ra 聆听 @玩家",
  }),
  simNeedsDice: message({
    en: "This rolls expressions, such as .sim 1000 d100<=70. For a check, write .odds ra 70",
    "zh-CN": "这里只能掷表达式，如 .sim 1000 d100<=70。要算检定的概率，请写 .odds ra 70",
  }),
  noTrials: message({ en: "Roll it at least once: .sim 1000 3d6", "zh-CN": "次数至少为 1，如 .sim 1000 3d6" }),
  tooCostly: message({
    en: "This is too much work for chat. The web page can do it.",
    "zh-CN": "计算量太大，无法在聊天中完成，请使用网页版。",
  }),
  canFail: message({
    en: "Some rolls of this would fail, so it has no odds.",
    "zh-CN": "这个表达式有可能掷出错误，因此无法计算概率。",
  }),
});

export const oddsHelp = messages("odds.help", {
  odds: help({
    en: {
      summary: "The exact odds of a roll or a check",
      examples: [
        [".odds 4d6kh3", "mean, range and a chart"],
        [".odds 1d20+5>=15", "the chance of success"],
        [".odds 2d6 vs 1d12", "which is higher"],
        [".odds ra 70", "each success level, under this channel's rule"],
        [".odds rav 60 50", "who wins an opposed check"],
        [".odds check +5 dc15", "plain, with advantage and with disadvantage"],
      ],
      notes: "What is too large to work out exactly is simulated, and the reply says so.",
    },
    "zh-CN": {
      summary: "计算掷骰或检定的精确概率",
      examples: [
        [".odds 4d6kh3", "平均值、范围和分布图"],
        [".odds 1d20+5>=15", "成功的概率"],
        [".odds 2d6 vs 1d12", "比较谁更大"],
        [".odds ra 70", "按本群房规，各成功等级的概率"],
        [".odds rav 60 50", "对抗检定双方的胜率"],
        [".odds check +5 dc15", "普通、优势和劣势下的成功率"],
      ],
      notes: "也可以写 .概率。计算量太大时改用模拟，并会在回复中注明。",
    },
  }),
  sim: help({
    en: {
      summary: "Roll many times, and compare with the exact odds",
      examples: [
        [".sim 1000 3d6", "roll 3d6 a thousand times"],
        [".sim 500 if(d20>=10,3d6,1d6)", "any expression works"],
      ],
      notes: "It rolls as many times as fit in one reply. These dice are left out of a log's fairness test.",
    },
    "zh-CN": {
      summary: "实掷多次，并与理论概率对照",
      examples: [
        [".sim 1000 3d6", "把 3d6 掷一千次"],
        [".sim 500 if(d20>=10,3d6,1d6)", "任何表达式都可以"],
      ],
      notes: "次数太多时，只掷一条回复来得及掷的次数。这些骰子不计入日志的公平性检验。",
    },
  }),
});

export const oddsLabels = messages("odds.slash", {
  odds: label({ en: "The exact odds of a roll or a check", "zh-CN": ["概率", "计算掷骰或检定的精确概率"] }),
  question: label({
    en: "Such as 4d6kh3, 1d20+5>=15, ra 70 or check +5 dc15",
    "zh-CN": ["表达式", "如 4d6kh3、1d20+5>=15、ra 70 或 check +5 dc15"],
  }),
  versus: label({ en: "Another expression to compare it with", "zh-CN": ["对比", "用来比较大小的另一个表达式"] }),
  sim: label({
    en: "Roll many times, and compare with the exact odds",
    "zh-CN": ["模拟", "实掷多次，并与理论概率对照"],
  }),
  expression: label({ en: "What to roll, such as 3d6", "zh-CN": ["表达式", "要掷的表达式，如 3d6"] }),
  trials: label({ en: "How many times to roll it", "zh-CN": ["次数", "要掷多少次"] }),
});
