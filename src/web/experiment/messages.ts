import { localized } from "../../core/messages/locale.ts";

const grouped = (count: number): string => count.toLocaleString("en");

export const experimentPageText = localized(
  {
    trials: "Number of rolls",
    badTrials: (most: number): string => `Give a whole number from 1 to ${grouped(most)}.`,
    compact: (count: number): string => count.toLocaleString("en", { notation: "compact" }),
    run: "Run",
    stop: "Stop",
    nothing: "Pick a lesson or type an expression, make a guess, then run it.",
    progress: "Progress",
    rolling: (done: number, trials: number): string => `Rolling: ${grouped(done)} of ${grouped(trials)}`,
    finished: (done: number): string => `${grouped(done)} ${done === 1 ? "roll" : "rolls"}`,
    stopped: (done: number): string => `Stopped after ${grouped(done)} rolls`,
    exportRolls: "Export the rolls as CSV",
    counter: "roll",
    observed: "observed",
    exact: "exact",

    histogram: "Chart of how often each result came up, against its exact chance. The table below has the counts.",
    runningMean: "The running mean",
    runningMeanChart: "Chart of the mean so far, against the exact mean.",
    rollsSoFar: "Rolls so far (logarithmic scale)",
    counts: "Counts",
    countColumns: ["Observed", "Expected"],
    seen: "Seen",
    successes: "Successes",
    pi: "× 4, for π",
    pValue: "Chi-square p",
    statistic: (statistic: string, freedom: number): string => `χ² ${statistic}, df ${freedom}`,
    ordinary: (chance: string): string =>
      `Nothing unusual: fair dice stray this far or further in ${chance} of such experiments.`,
    surprising: (chance: string): string =>
      `Unusual: fair dice stray this far or further in only ${chance} of such experiments. About 1 run in 20 gets this note by luck alone.`,
    noTest: "There is no chi-square test: it needs two groups of results that are each expected 5 times or more.",
    noExact: "The exact odds of this cannot be worked out here, so there is nothing to test the rolls against.",
    streaks: "After a run of heads",
    streak: (length: number): string => (length === 1 ? "1 head" : `${length} heads in a row`),
    streakColumns: ["Just after", "Tosses", "Heads again"],
    lessonsTitle: "Lessons",
    explain: "Explanation",
    lessons: {
      coins: {
        name: "Ten coins",
        question:
          "Toss ten coins and count the heads (each d2 is a coin, and 1 is heads). How often are there exactly five?",
        answer:
          "Only about 1 time in 4. Of the 1,024 equally likely ways for ten coins to fall, 252 have five heads: 24.61%. Try 100d2=1: exactly half is rarer still, yet the share of heads keeps closer to a half.",
      },
      sums: {
        name: "2d6 against 3d6",
        question: "One die gives every face the same chance. What shape do the totals of two dice make? And of three?",
        answer:
          "Two dice make a triangle: 6 of the 36 pairs total 7, and only one totals 2. Three dice round it towards a bell, with its top at 10 and 11. Each die adds 3.5 to the mean. Try 20d6.",
      },
      expectation: {
        name: "Expected value",
        question:
          "Roll a d20. On 10 or more you gain 100 points; otherwise you lose 50. What is one turn worth, on average?",
        answer:
          "11 faces of the 20 gain and 9 lose: 0.55 × 100 − 0.45 × 50 = 32.5. No turn ever gives 32.5, but watch the running mean settle there. Then run only 100 turns, several times.",
      },
      pi: {
        name: "Estimating π",
        question:
          "Two d100s pick a point in a square. A quarter circle covers π/4 of that square. Can counting the points inside it find π?",
        answer:
          "Nearly. 77.54% of this grid’s points are inside, and 4 times that is 3.1016. More rolls cannot close the gap to 3.1416, as the grid is too coarse. Try a finer one: d10000^2+d10000^2<=10000^2",
      },
      fallacy: {
        name: "The gambler’s fallacy",
        question: "A coin (a d2, where 1 is heads) has come up heads five times in a row. Is tails now due?",
        answer:
          "No. A coin has no memory: after a run of any length, about half of the next tosses are heads again. Long runs are rare, so their rows in the table wobble more. The mean settles because early luck is outnumbered, not paid back.",
      },
    },
  },
  {
    trials: "掷多少次",
    badTrials: (most: number): string => `请输入 1 到 ${most} 之间的整数。`,
    compact: (count: number): string => count.toLocaleString("zh-CN", { notation: "compact" }),
    run: "开始",
    stop: "停止",
    nothing: "选一个课例，或自己输入表达式。先猜一猜，再点“开始”。",
    progress: "进度",
    rolling: (done: number, trials: number): string => `正在掷：${grouped(done)} / ${grouped(trials)}`,
    finished: (done: number): string => `共掷 ${grouped(done)} 次`,
    stopped: (done: number): string => `已停止，共掷 ${grouped(done)} 次`,
    exportRolls: "导出原始数据 CSV",
    counter: "序号",
    observed: "实测",
    exact: "理论",

    histogram: "各结果的实测频率与理论概率对照图，次数见下方表格。",
    runningMean: "累计平均值",
    runningMeanChart: "累计平均值与理论平均值对照图。",
    rollsSoFar: "已掷次数（对数刻度）",
    counts: "频数表",
    countColumns: ["实测次数", "理论次数"],
    seen: "实测范围",
    successes: "成功频率",
    pi: "× 4，估计 π",
    pValue: "卡方检验 p 值",
    statistic: (statistic: string, freedom: number): string => `χ² ${statistic}，自由度 ${freedom}`,
    ordinary: (chance: string): string => `结果正常：用公平的骰子重做实验，偏差不小于这次的概率为 ${chance}。`,
    surprising: (chance: string): string =>
      `结果少见：用公平的骰子重做实验，偏差不小于这次的概率只有 ${chance}。即使纯凭运气，大约每 20 次实验也会遇到一次这条提示。`,
    noTest: "无法做卡方检验：至少要有两组结果的理论次数不少于 5。",
    noExact: "这个表达式的精确概率无法在这里算出，所以没有理论值可供检验。",
    streaks: "连续正面之后",
    streak: (length: number): string => (length === 1 ? "1 次正面" : `连续 ${length} 次正面`),
    streakColumns: ["此前", "次数", "仍是正面"],
    lessonsTitle: "课例",
    explain: "看讲解",
    lessons: {
      coins: {
        name: "十枚硬币",
        question: "抛十枚硬币，数正面的个数（d2 就是硬币，1 为正面）。恰好五枚正面的机会有多大？",
        answer:
          "只有大约四分之一。十枚硬币有 1024 种等可能的结果，其中 252 种恰有五枚正面，占 24.61%。再试试 100d2=1：恰好一半更少见，但正面的比例反而更接近一半。",
      },
      sums: {
        name: "2d6 对 3d6",
        question: "一个骰子的每一面机会均等。两个骰子的点数之和会是什么形状？三个呢？",
        answer:
          "两个骰子是三角形：36 种组合里，和为 7 的有 6 种，和为 2 的只有 1 种。三个骰子就开始接近钟形，最高点在 10 和 11。每多一个骰子，平均值增加 3.5。再试试 20d6。",
      },
      expectation: {
        name: "期望值",
        question: "掷一个 d20：不小于 10 得 100 分，否则扣 50 分。平均每回合能得多少分？",
        answer:
          "20 个面里 11 个得分、9 个扣分：0.55 × 100 − 0.45 × 50 = 32.5。没有哪一回合会得 32.5 分，但累计平均值会稳定在那里。再把次数改成 100，多做几遍看看。",
      },
      pi: {
        name: "估算 π",
        question: "用两个 d100 在正方形里随机取点。四分之一圆占正方形面积的 π/4。数一数圆内的点，能算出 π 吗？",
        answer:
          "差一点。这张网格有 77.54% 的点在圆内，乘以 4 是 3.1016。网格太粗，掷再多次也到不了 3.1416。换一张更细的试试：d10000^2+d10000^2<=10000^2",
      },
      fallacy: {
        name: "赌徒谬误",
        question: "一枚硬币（d2，1 为正面）已经连续五次正面。下一次是不是“该出”反面了？",
        answer:
          "不是。硬币没有记忆：无论已经连出几次，下一次仍有一半是正面。连得越长越少见，所以表里靠后的几行波动更大。平均值趋于稳定，是因为早先的运气被冲淡了，而不是被补偿了。",
      },
    },
  },
);
