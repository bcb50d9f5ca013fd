import { help, label } from "../../core/messages/label.ts";
import { localized } from "../../core/messages/locale.ts";
import { MAX_EXTRA_DICE } from "../../dice/limits.ts";

export const oddsText = localized(
  {
    title: (subject: string): string => `Odds of ${subject}`,
    chance: (subject: string, chance: string): string => `Chance of ${subject}: ${chance}`,
    span: (low: number, high: number): string => (low < 0 ? `${low} to ${high}` : `${low}–${high}`),
    moments: (mean: string, deviation: string): string => `Mean ${mean}, standard deviation ${deviation}`,
    always: (value: number): string => `Always ${value}`,
    range: (min: string, max: string): string => `Range ${min} to ${max}`,
    within: (min: string, max: string): string => `Always within ${min} to ${max}`,
    meanInterval: (low: string, high: string): string => `95% interval of the mean: ${low} to ${high}`,
    estimate: (chance: string, low: string, high: string): string => `${chance} (95% interval ${low} to ${high})`,
    roundsSum: (rounds: number): string => `This is the sum of all ${rounds} rounds.`,
    roundsCount: (rounds: number): string => `This is how many of the ${rounds} rounds succeed.`,
    higher: (side: string, chance: string): string => `${side} is higher: ${chance}`,
    equal: (chance: string): string => `Equal: ${chance}`,
    simulated: {
      budget: (trials: number): string => `Too large to work out exactly here, so simulated with ${trials} trials.`,
      extraDice: (trials: number): string =>
        `This can hit the limit of ${MAX_EXTRA_DICE} extra dice, so it was simulated with ${trials} trials, limit included.`,
      asked: (trials: number): string => `Simulated with ${trials} trials. The exact figures are too large for chat.`,
    },
    rolled: (subject: string, trials: number): string =>
      `Rolled ${subject} ${trials} ${trials === 1 ? "time" : "times"}`,
    fewerTrials: (asked: string): string => `${asked} rolls do not fit in one reply. The web page can do a million.`,
    beside: (rolled: string, exact: string): string => `${rolled} (exact ${exact})`,
    seen: (low: number, high: number): string => `Lowest ${low}, highest ${high}`,
    columns: "Result, rolled, exact:",
    held: (times: number, chance: string): string => `Succeeded ${times} ${times === 1 ? "time" : "times"}: ${chance}`,
    needsExpression: "Which odds? Try .odds 3d6, .odds 1d20+5>=15, .odds 2d6 vs 1d12 or .odds ra 70.",
    simNeedsExpression: "Say how many times to roll, and what: .sim 1000 3d6",
    needsTwoSides: "vs compares two expressions, as in .odds 2d6 vs 1d12.",
    leftOver: (words: string): string =>
      `“${words}” is not part of the expression. Write a target as d20+5>=15. To compare two, put vs between them.`,
    ignored: (words: string): string => `“${words}” is not dice notation, and was not counted.`,
    versusNeedsDice: "Neither side has dice. For an opposed check, write .odds rav 60 50",
    mentionNeedsCheck: "@player works only with a check, as in .odds ra Listen @player",
    simNeedsDice: "This rolls expressions, such as .sim 1000 d100<=70. For a check, write .odds ra 70",
    noTrials: "Roll it at least once: .sim 1000 3d6",
    tooCostly: "This is too much work for chat. The web page can do it.",
    canFail: "Some rolls of this would fail, so it has no odds.",
  },
  {
    title: (subject: string): string => `${subject} 的概率`,
    chance: (subject: string, chance: string): string => `${subject} 的概率：${chance}`,
    span: (low: number, high: number): string => `${low}~${high}`,
    moments: (mean: string, deviation: string): string => `平均值 ${mean}，标准差 ${deviation}`,
    always: (value: number): string => `结果总是 ${value}`,
    range: (min: string, max: string): string => `范围 ${min} 到 ${max}`,
    within: (min: string, max: string): string => `结果不会超出 ${min} 到 ${max}`,
    meanInterval: (low: string, high: string): string => `平均值的 95% 置信区间：${low} 到 ${high}`,
    estimate: (chance: string, low: string, high: string): string => `${chance}（95% 置信区间 ${low} 到 ${high}）`,
    roundsSum: (rounds: number): string => `以下是 ${rounds} 轮的总和。`,
    roundsCount: (rounds: number): string => `以下是 ${rounds} 轮中成功的轮数。`,
    higher: (side: string, chance: string): string => `${side} 更大：${chance}`,
    equal: (chance: string): string => `相等：${chance}`,
    simulated: {
      budget: (trials: number): string => `计算量太大，无法在这里精确计算，以下是模拟 ${trials} 次的估计。`,
      extraDice: (trials: number): string =>
        `它可能达到 ${MAX_EXTRA_DICE} 个追加骰的上限，以下是按此上限模拟 ${trials} 次的估计。`,
      asked: (trials: number): string => `以下是模拟 ${trials} 次的估计，精确值无法在聊天中算出。`,
    },
    rolled: (subject: string, trials: number): string => `${subject} 实掷 ${trials} 次`,
    fewerTrials: (asked: string): string => `一条回复掷不完 ${asked} 次，网页版最多可掷一百万次。`,
    beside: (rolled: string, exact: string): string => `${rolled}（理论 ${exact}）`,
    seen: (low: number, high: number): string => `最小 ${low}，最大 ${high}`,
    columns: "结果、实掷、理论：",
    held: (times: number, chance: string): string => `成功 ${times} 次：${chance}`,
    needsExpression: "要算什么概率？试试 .odds 3d6、.odds 1d20+5>=15、.odds 2d6 vs 1d12 或 .odds ra 70。",
    simNeedsExpression: "请写明次数和表达式，如 .sim 1000 3d6",
    needsTwoSides: "vs 两边各要一个表达式，如 .odds 2d6 vs 1d12。",
    leftOver: (words: string): string =>
      `“${words}”不是表达式的一部分。目标值写成 d20+5>=15；比较两个表达式用 vs 连接。`,
    ignored: (words: string): string => `“${words}”不是骰子表达式，没有计入。`,
    versusNeedsDice: "两边都没有骰子。要算对抗检定，请写 .odds rav 60 50",
    mentionNeedsCheck: "@玩家 只能用于检定，如 .odds ra 聆听 @玩家",
    simNeedsDice: "这里只能掷表达式，如 .sim 1000 d100<=70。要算检定的概率，请写 .odds ra 70",
    noTrials: "次数至少为 1，如 .sim 1000 3d6",
    tooCostly: "计算量太大，无法在聊天中完成，请使用网页版。",
    canFail: "这个表达式有可能掷出错误，因此无法计算概率。",
  },
);

export const checkOddsText = localized(
  {
    heading: (who: string, rule: string): string => `Odds of a check by ${who}, under rule ${rule}`,
    target: "Target",
    bonusDice: (bonus: number): string =>
      `${Math.abs(bonus)} ${bonus > 0 ? "bonus" : "penalty"} ${Math.abs(bonus) === 1 ? "die" : "dice"}`,
    passes: (chance: string): string => `Chance to pass: ${chance}`,
    listed: (levels: readonly string[]): string => `  ${levels.join(", ")}`,
    combined: (every: string, some: string): string => `All pass: ${every}. At least one passes: ${some}`,
    rounds: (rounds: number, combined: boolean, any: string, all: string): string =>
      `Over ${rounds} rounds, ${combined ? "all pass" : "it passes"} at least once: ${any}. Every time: ${all}`,
    loneCount: (letter: string, count: number): string =>
      `${count} was read as the number of dice. For a target of ${count}, write .odds r${letter}1 ${count}`,
    opposedHeading: (rule: string): string => `Odds of an opposed check, under rule ${rule}`,
    wins: (who: string, chance: string): string => `${who} wins: ${chance}`,
    noWinner: (chance: string): string => `No winner: ${chance}`,
    d20Heading: (title: string, attack: boolean): string => `${title}: chance to ${attack ? "hit" : "pass"}`,
    against: (roll: string, target: string): string => `${roll} against ${target}`,
    edges: { plain: "Plain", advantage: "Advantage", disadvantage: "Disadvantage" },
    eachRound: (rounds: number): string => `These are for each of the ${rounds} rolls.`,
    naturals: "A natural 20 always succeeds, and a natural 1 always fails.",
    needsDc: "Give the DC, as in .odds check +5 dc15",
    needsAc: "Give the AC, as in .odds atk +5 ac15",
  },
  {
    heading: (who: string, rule: string): string => `${who} 的检定概率（房规 ${rule}）`,
    target: "目标值",
    bonusDice: (bonus: number): string => `${Math.abs(bonus)} 个${bonus > 0 ? "奖励" : "惩罚"}骰`,
    passes: (chance: string): string => `总通过率：${chance}`,
    listed: (levels: readonly string[]): string => `　${levels.join("，")}`,
    combined: (every: string, some: string): string => `全部通过：${every}，至少通过一项：${some}`,
    rounds: (rounds: number, combined: boolean, any: string, all: string): string =>
      `${rounds} 次中至少${combined ? "一次全部通过" : "通过一次"}：${any}，次次如此：${all}`,
    loneCount: (letter: string, count: number): string =>
      `这里的 ${count} 是骰子个数。若目标值是 ${count}，请写 .odds r${letter}1 ${count}`,
    opposedHeading: (rule: string): string => `对抗检定的概率（房规 ${rule}）`,
    wins: (who: string, chance: string): string => `${who} 获胜：${chance}`,
    noWinner: (chance: string): string => `不分胜负：${chance}`,
    d20Heading: (title: string, attack: boolean): string => `${title}${attack ? "命中率" : "通过率"}`,
    against: (roll: string, target: string): string => `${roll} 对 ${target}`,
    edges: { plain: "普通", advantage: "优势", disadvantage: "劣势" },
    eachRound: (rounds: number): string => `以上是 ${rounds} 次中每一次的概率。`,
    naturals: "已计入：掷出 20 必定成功，掷出 1 必定失败。",
    needsDc: "请写明 DC，如 .odds check +5 dc15",
    needsAc: "请写明 AC，如 .odds atk +5 ac15",
  },
);

export const oddsHelp = help(
  {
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
  {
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
);

export const simHelp = help(
  {
    summary: "Roll many times, and compare with the exact odds",
    examples: [
      [".sim 1000 3d6", "roll 3d6 a thousand times"],
      [".sim 500 if(d20>=10,3d6,1d6)", "any expression works"],
    ],
    notes: "It rolls as many times as fit in one reply. These dice are left out of a log's fairness test.",
  },
  {
    summary: "实掷多次，并与理论概率对照",
    examples: [
      [".sim 1000 3d6", "把 3d6 掷一千次"],
      [".sim 500 if(d20>=10,3d6,1d6)", "任何表达式都可以"],
    ],
    notes: "次数太多时，只掷一条回复来得及掷的次数。这些骰子不计入日志的公平性检验。",
  },
);

export const oddsLabels = {
  odds: label("The exact odds of a roll or a check", "概率", "计算掷骰或检定的精确概率"),
  question: label(
    "Such as 4d6kh3, 1d20+5>=15, ra 70 or check +5 dc15",
    "表达式",
    "如 4d6kh3、1d20+5>=15、ra 70 或 check +5 dc15",
  ),
  versus: label("Another expression to compare it with", "对比", "用来比较大小的另一个表达式"),
  sim: label("Roll many times, and compare with the exact odds", "模拟", "实掷多次，并与理论概率对照"),
  expression: label("What to roll, such as 3d6", "表达式", "要掷的表达式，如 3d6"),
  trials: label("How many times to roll it", "次数", "要掷多少次"),
};
