import { message, messages, wording } from "../../core/messages/message.ts";

export const experimentPageText = messages("page.experiment", {
  trials: message({ en: "Number of rolls", "zh-CN": "掷多少次" }),
  badTrials: message<{ most: number }>({
    en: "Give a whole number from 1 to {most, number}.",
    "zh-CN": "请输入 1 到 {most, number} 之间的整数。",
  }),
  compact: message<{ count: number }>({
    en: "{count, number, ::compact-short}",
    "zh-CN": "{count, number, ::compact-short}",
  }),
  run: message({ en: "Run", "zh-CN": "开始" }),
  watch: message({ en: "Watch it build up", "zh-CN": "逐步显示过程" }),
  guess: message({ en: "Make a guess, then press Run.", "zh-CN": "先猜一猜，再点“开始”。" }),
  stop: message({ en: "Stop", "zh-CN": "停止" }),
  nothing: message({
    en: "Pick a lesson or type an expression, make a guess, then run it.",
    "zh-CN": "选一个课例，或自己输入表达式。先猜一猜，再点“开始”。",
  }),
  progress: message({ en: "Progress", "zh-CN": "进度" }),
  rolling: message<{ done: number; trials: number }>({
    en: "Rolling: {done, number} of {trials, number}",
    "zh-CN": "正在掷：{done, number} / {trials, number}",
  }),
  finished: message<{ done: number }>({
    en: "{done, number} {done, plural, one {roll} other {rolls}}",
    "zh-CN": "共掷 {done, number} 次",
  }),
  stopped: message<{ done: number }>({
    en: "Stopped after {done, number} {done, plural, one {roll} other {rolls}}",
    "zh-CN": "已停止，共掷 {done, number} 次",
  }),
  exportRolls: message({ en: "Export the rolls as CSV", "zh-CN": "导出原始数据 CSV" }),
  counter: message({ en: "roll", "zh-CN": "序号" }),
  observed: message({ en: "observed", "zh-CN": "实测" }),
  exact: message({ en: "exact", "zh-CN": "理论" }),
  histogram: message({
    en: "Chart of how often each result came up, against its exact chance. The table below has the counts.",
    "zh-CN": "各结果的实测频率与理论概率对照图，次数见下方表格。",
  }),
  pictures: {
    histogram: message({ en: "How often each result came up", "zh-CN": "各结果的频率" }),
    runningMean: message({ en: "The running mean", "zh-CN": "累计平均值" }),
    runningShare: message({ en: "The share of heads so far", "zh-CN": "正面的累计比例" }),
    streaks: message({ en: "After a run of heads", "zh-CN": "连续正面之后" }),
  },
  runningMeanChart: message({
    en: "Chart of the mean so far, against the exact mean.",
    "zh-CN": "累计平均值与理论平均值对照图。",
  }),
  axes: {
    heads: message({ en: "Number of heads", "zh-CN": "正面的枚数" }),
    result: message({ en: "Result", "zh-CN": "结果" }),
  },
  rollsSoFar: message({ en: "Rolls so far (logarithmic scale)", "zh-CN": "已掷次数（对数刻度）" }),
  counts: message({ en: "Counts", "zh-CN": "频数表" }),
  countColumns: wording({
    en: ["Observed", "Expected"],
    "zh-CN": ["实测次数", "理论次数"],
  }),
  seen: message({ en: "Seen", "zh-CN": "实测范围" }),
  successes: message({ en: "Successes", "zh-CN": "成功频率" }),
  results: {
    inside: message({ en: "Inside the circle", "zh-CN": "在圆内" }),
    outside: message({ en: "Outside the circle", "zh-CN": "在圆外" }),
    heads: message({ en: "Heads", "zh-CN": "正面" }),
    tails: message({ en: "Tails", "zh-CN": "反面" }),
  },
  answers: {
    theory: message<{ value: string }>({ en: "In theory: {value}", "zh-CN": "理论值：{value}" }),
    heads: message<{ heads: number; coins: number }>({
      en: "Exactly {heads} {heads, plural, one {head} other {heads}} in {coins}",
      "zh-CN": "{coins} 枚中恰好 {heads} 枚正面",
    }),
    commonest: message({ en: "Commonest total", "zh-CN": "最常见的和" }),
    both: message<{ first: string; second: string }>({ en: "{first} and {second}", "zh-CN": "{first} 和 {second}" }),
    tied: message({ en: "a tie", "zh-CN": "并列" }),
    worth: message({ en: "Points a turn, on average", "zh-CN": "平均每回合得分" }),
    pi: message({ en: "Estimate of π: 4 × the share inside", "zh-CN": "π 的估计值：圆内比例 × 4" }),
    grid: message<{ value: string; pi: string }>({
      en: "This grid tends to {value}; π is {pi}",
      "zh-CN": "这张网格趋于 {value}，π 是 {pi}",
    }),
    again: message<{ length: number }>({
      en: "Heads again, after {length} heads in a row",
      "zh-CN": "连续 {length} 次正面后，仍是正面",
    }),
    outOf: message<{ continued: number; times: number }>({
      en: "{continued, number} of {times, number} times. In theory: 50%",
      "zh-CN": "{times, number} 次中有 {continued, number} 次。理论值：50%",
    }),
  },
  pValue: message({ en: "Chi-square p", "zh-CN": "卡方检验 p 值" }),
  statistic: message<{ statistic: string; freedom: number }>({
    en: "χ² {statistic}, df {freedom}",
    "zh-CN": "χ² {statistic}，自由度 {freedom}",
  }),
  ordinary: message<{ chance: string }>({
    en: "Nothing unusual: fair dice stray this far or further in {chance} of such experiments.",
    "zh-CN": "结果正常：用公平的骰子重做实验，偏差不小于这次的概率为 {chance}。",
  }),
  surprising: message<{ chance: string }>({
    en: "Unusual: fair dice stray this far or further in only {chance} of such experiments. About 1 run in 20 gets this note by luck alone.",
    "zh-CN":
      "结果少见：用公平的骰子重做实验，偏差不小于这次的概率只有 {chance}。即使纯凭运气，大约每 20 次实验也会遇到一次这条提示。",
  }),
  noTest: message({
    en: "There is no chi-square test: it needs two groups of results that are each expected 5 times or more.",
    "zh-CN": "无法做卡方检验：至少要有两组结果的理论次数不少于 5。",
  }),
  noExact: message({
    en: "The exact odds of this cannot be worked out here, so there is nothing to test the rolls against.",
    "zh-CN": "这个表达式的精确概率无法在这里算出，所以没有理论值可供检验。",
  }),
  streak: message<{ length: number }>({
    en: "{length, plural, =1 {1 head} other {{length} heads in a row}}",
    "zh-CN": "{length, plural, =1 {1 次正面} other {连续 {length} 次正面}}",
  }),
  streakColumns: wording({
    en: ["Just after", "Tosses", "Heads again"],
    "zh-CN": ["此前", "次数", "仍是正面"],
  }),
  lessonsTitle: message({ en: "Lessons", "zh-CN": "课例" }),
  explain: message({ en: "Explanation", "zh-CN": "看讲解" }),
  lessons: {
    coins: {
      name: message({ en: "Ten coins", "zh-CN": "十枚硬币" }),
      question: message({
        en: "Toss ten coins and count the heads (each d2 is a coin, and 1 is heads). How often are there exactly five?",
        "zh-CN": "抛十枚硬币，数正面的个数（d2 就是硬币，1 为正面）。恰好五枚正面的机会有多大？",
      }),
      answer: message({
        en: "Only about 1 time in 4. Of the 1,024 equally likely ways for ten coins to fall, 252 have five heads: 24.61%. Try 100d2=1: exactly half is rarer still, yet the share of heads keeps closer to a half.",
        "zh-CN":
          "只有大约四分之一。十枚硬币有 1024 种等可能的结果，其中 252 种恰有五枚正面，占 24.61%。再试试 100d2=1：恰好一半更少见，但正面的比例反而更接近一半。",
      }),
    },
    sums: {
      name: message({ en: "2d6 against 3d6", "zh-CN": "2d6 对 3d6" }),
      question: message({
        en: "One die gives every face the same chance. With two dice, which total is commonest, and what shape do the totals make? And with three?",
        "zh-CN": "一个骰子的每一面机会均等。两个骰子的点数之和，哪个最常见？分布是什么形状？三个呢？",
      }),
      answer: message({
        en: "Two dice make a triangle: 6 of the 36 pairs total 7, and only one totals 2. Three dice round it towards a bell, with its top at 10 and 11. Each die adds 3.5 to the mean. Try 20d6.",
        "zh-CN":
          "两个骰子是三角形：36 种组合里，和为 7 的有 6 种，和为 2 的只有 1 种。三个骰子就开始接近钟形，最高点在 10 和 11。每多一个骰子，平均值增加 3.5。再试试 20d6。",
      }),
    },
    expectation: {
      name: message({ en: "Expected value", "zh-CN": "期望值" }),
      question: message({
        en: "Roll a d20. On 10 or more you gain 100 points; otherwise you lose 50. What is one turn worth, on average?",
        "zh-CN": "掷一个 d20：不小于 10 得 100 分，否则扣 50 分。平均每回合能得多少分？",
      }),
      answer: message({
        en: "11 faces of the 20 gain and 9 lose: 0.55 × 100 − 0.45 × 50 = 32.5. No turn ever gives 32.5, but watch the running mean settle there. Then run only 100 turns, several times.",
        "zh-CN":
          "20 个面里 11 个得分、9 个扣分：0.55 × 100 − 0.45 × 50 = 32.5。没有哪一回合会得 32.5 分，但累计平均值会稳定在那里。再把次数改成 100，多做几遍看看。",
      }),
    },
    pi: {
      name: message({ en: "Estimating π", "zh-CN": "估算 π" }),
      question: message({
        en: "Two d100s pick a point in a square. A quarter circle covers π/4 of that square. Can counting the points inside it find π?",
        "zh-CN": "用两个 d100 在正方形里随机取点。四分之一圆占正方形面积的 π/4。数一数圆内的点，能算出 π 吗？",
      }),
      answer: message({
        en: "Nearly. 77.54% of this grid’s points are inside, and 4 times that is 3.1016. More rolls cannot close the gap to 3.1416, as the grid is too coarse. Try a finer one: d10000^2+d10000^2<=10000^2",
        "zh-CN":
          "差一点。这张网格有 77.54% 的点在圆内，乘以 4 是 3.1016。网格太粗，掷再多次也到不了 3.1416。换一张更细的试试：d10000^2+d10000^2<=10000^2",
      }),
    },
    fallacy: {
      name: message({ en: "The gambler’s fallacy", "zh-CN": "赌徒谬误" }),
      question: message({
        en: "A coin (a d2, where 1 is heads) has come up heads five times in a row. Is tails now due?",
        "zh-CN": "一枚硬币（d2，1 为正面）已经连续五次正面。下一次是不是“该出”反面了？",
      }),
      answer: message({
        en: "No. A coin has no memory: after a run of any length, about half of the next tosses are heads again. Long runs are rare, so their rows in the table wobble more. The share of heads settles because early luck is outnumbered, not paid back.",
        "zh-CN":
          "不是。硬币没有记忆：无论已经连出几次，下一次仍有一半是正面。连得越长越少见，所以表里靠后的几行波动更大。正面的比例趋于稳定，是因为早先的运气被冲淡了，而不是被补偿了。",
      }),
    },
  },
});
