import type { DiceError, DiceErrorCode } from "../../dice/error.ts";
import {
  MAX_BASE_DICE,
  MAX_BONUS_DICE,
  MAX_EXPANSION,
  MAX_EXTRA_DICE,
  MAX_LENGTH,
  MAX_NAME_DEPTH,
  MAX_ROUNDS,
  MAX_SIDES,
} from "../../dice/limits.ts";
import type { RollWords } from "../../dice/render.ts";
import { clip } from "../../text/clip.ts";
import { type Locale, type Localized, localized } from "./locale.ts";

export const rollWords: Localized<RollWords> = localized<RollWords>(
  {
    success: "success",
    failure: "failure",
    successes: (count: number): string => (count === 1 ? "1 success" : `${count} successes`),
    failures: (count: number): string => (count === 1 ? "1 failure" : `${count} failures`),
    allOnes: "all 1s",
    hints: {
      countsDice: (suggestion: string): string =>
        `This counted the dice that meet the condition. To compare the total, write ${suggestion}`,
      noDice: (suggestion: string): string => `No die was rolled. For a roll, write ${suggestion}`,
    },
    extraDiceRanOut: `Rolling stopped at the limit of ${MAX_EXTRA_DICE} extra dice, so this result is incomplete.`,
    detailLeftOut: "Too long to show in full: some detail is left out.",
  },
  {
    success: "成功",
    failure: "失败",
    successes: (count: number): string => `成功${count}个`,
    failures: (count: number): string => `失败${count}个`,
    allOnes: "全是1",
    hints: {
      countsDice: (suggestion: string): string => `这里数的是满足条件的骰子个数。要比较总点数，请写 ${suggestion}`,
      noDice: (suggestion: string): string => `这里没有掷骰。要掷骰，请写 ${suggestion}`,
    },
    extraDiceRanOut: `追加骰已达 ${MAX_EXTRA_DICE} 个的上限，掷骰就此停止，结果不完整。`,
    detailLeftOut: "内容过长，已省略部分细节。",
  },
);

const causes = localized<Readonly<Record<DiceErrorCode, string>>>(
  {
    empty: "There is nothing to roll. Try 2d6+3.",
    tooLong: `An expression can be at most ${MAX_LENGTH} characters long.`,
    unexpected: "This is not dice notation. If it is a reason, put a space before it.",
    expectedTerm: "A number or a die is missing.",
    expectedOperator: "An operator such as + or × is missing.",
    expectedCondition: "A condition such as =1 or <3 is missing.",
    unclosedBracket: "This bracket is never closed.",
    unopenedBracket: "This bracket was never opened.",
    fraction: "Only whole numbers can be used. For one and a half times, write ×3/2.",
    straySpace: "A space cuts the dice in two. Write them like 2d6 or 4d6kh3.",
    chainedComparison: "Only one comparison can be made at a time. Put the other in brackets.",
    tooFewArguments: "min and max need at least two values, as in max(d6,d8).",
    ifArguments: "if needs a test and two results, as in if(d20>=10,2d6,0).",
    noDice: "A group needs at least 1 die.",
    tooManyDice: `One command can roll at most ${MAX_BASE_DICE} dice.`,
    sidesOutOfRange: `A die must have 1 to ${MAX_SIDES} faces.`,
    roundsOutOfRange: `There can be 1 to ${MAX_ROUNDS} rounds.`,
    misplacedRounds: "Rounds are a plain number at the very start, as in 3#d20.",
    tooManyBonusDice: `There can be at most ${MAX_BONUS_DICE} bonus or penalty dice.`,
    bonusNeedsD100: "Bonus and penalty dice go straight after a single d100, as in d100b2.",
    advantageNeedsOneDie: "Advantage and disadvantage apply to a single die, as in d20adv.",
    keepNone: "At least 1 die must be kept.",
    duplicateModifier: "These dice already have a modifier of this kind.",
    misplacedModifier: "A modifier goes straight after plain dice, as in 4d6kh3+2 or d20adv+5.",
    failureNeedsSuccess: "A failure condition comes after a success condition, as in 10d6>=5f=1.",
    endless: "Every face would be rolled again, so this could never stop.",
    unknownName: "This name is not a value on the card or a saved roll.",
    nameCycle: "This saved roll goes round in a circle, back to a roll that it is part of.",
    namesTooLarge: `Saved rolls can nest ${MAX_NAME_DEPTH} deep and stand for ${MAX_EXPANSION} characters in all.`,
    divisionByZero: "Cannot divide by zero.",
    negativeExponent: "An exponent must be 0 or more.",
    overflow: `The number is too large. The limit is ±${Number.MAX_SAFE_INTEGER}.`,
    badRandom: "The random source gave something that is not a face of the die.",
  },
  {
    empty: "没有可掷的表达式，试试 2d6+3。",
    tooLong: `表达式最长 ${MAX_LENGTH} 个字符。`,
    unexpected: "无法识别这里的写法。如果是掷骰原因，请在前面加空格。",
    expectedTerm: "缺少数字或骰子。",
    expectedOperator: "缺少运算符，如 + 或 ×。",
    expectedCondition: "缺少条件，如 =1 或 <3。",
    unclosedBracket: "缺少右括号。",
    unopenedBracket: "多了一个右括号。",
    fraction: "只能使用整数。一倍半可以写成 ×3/2。",
    straySpace: "骰子被空格断开了，请连着写，如 2d6、4d6kh3。",
    chainedComparison: "不能连续比较，请给其中一个比较加上括号。",
    tooFewArguments: "min 和 max 至少需要两个值，如 max(d6,d8)。",
    ifArguments: "if 需要一个条件和两个结果，如 if(d20>=10,2d6,0)。",
    noDice: "骰子个数至少为 1。",
    tooManyDice: `一条指令最多掷 ${MAX_BASE_DICE} 个骰子。`,
    sidesOutOfRange: `骰子面数须在 1 到 ${MAX_SIDES} 之间。`,
    roundsOutOfRange: `轮数须在 1 到 ${MAX_ROUNDS} 之间。`,
    misplacedRounds: "轮数只能是写在最前面的数字，如 3#d20。",
    tooManyBonusDice: `奖励骰或惩罚骰最多 ${MAX_BONUS_DICE} 个。`,
    bonusNeedsD100: "奖励骰和惩罚骰只能紧跟在单个 d100 后面，如 d100b2。",
    advantageNeedsOneDie: "优势和劣势只能用于单个骰子，如 d20优势。",
    keepNone: "至少要保留 1 个骰子。",
    duplicateModifier: "这组骰子已经有同类的修饰了。",
    misplacedModifier: "修饰要紧跟在普通骰子后面，如 4d6kh3+2、d20优势+5。",
    failureNeedsSuccess: "失败条件要写在成功条件之后，如 10d6>=5f=1。",
    endless: "每一面都会再掷，永远停不下来。",
    unknownName: "角色卡上没有这个属性，也没有这个名字的已存表达式。",
    nameCycle: "已存表达式出现了循环引用。",
    namesTooLarge: `已存表达式最多嵌套 ${MAX_NAME_DEPTH} 层，展开后合计最多 ${MAX_EXPANSION} 个字符。`,
    divisionByZero: "除数不能为 0。",
    negativeExponent: "指数不能为负数。",
    overflow: `数值过大，上限是 ±${Number.MAX_SAFE_INTEGER}。`,
    badRandom: "随机源给出的不是骰子的点数。",
  },
);

const place = localized(
  (column: number, excerpt: string): string => `At character ${column}: ${excerpt}`,
  (column: number, excerpt: string): string => `第 ${column} 个字符处：${excerpt}`,
);

const CONTEXT = 24;

/** The cause, then the source with a pointer set into it: a caret on a line below would drift in a chat font. */
export function explainDiceError({ code, position, source }: DiceError, locale: Locale): string {
  const cause = causes[locale][code];
  if (source.trim() === "") return cause;
  const from = Math.max(0, position - CONTEXT);
  const before = (from > 0 ? "…" : "") + source.slice(from, position).replace(/^[\udc00-\udfff]/, "");
  const excerpt = `${before}👉${clip(source.slice(position), CONTEXT)}`.replace(/\s+/g, " ");
  return `${cause}\n${place[locale](position + 1, excerpt)}`;
}
