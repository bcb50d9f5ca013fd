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
import { type Message, message, messages } from "./message.ts";
import type { Voice } from "./voice.ts";

export const diceText = messages("dice", {
  success: message({ en: "success", "zh-CN": "成功" }),
  failure: message({ en: "failure", "zh-CN": "失败" }),
  successes: message<{ count: number }>({
    en: "{count, plural, =1 {{count} success} other {{count} successes}}",
    "zh-CN": "成功{count}个",
  }),
  failures: message<{ count: number }>({
    en: "{count, plural, =1 {{count} failure} other {{count} failures}}",
    "zh-CN": "失败{count}个",
  }),
  allOnes: message({ en: "all 1s", "zh-CN": "全是1" }),
  hints: {
    countsDice: message<{ suggestion: string }>({
      en: "This counted the dice that meet the condition. To compare the total, write {suggestion}",
      "zh-CN": "这里数的是满足条件的骰子个数。要比较总点数，请写 {suggestion}",
    }),
    noDice: message<{ suggestion: string }>({
      en: "No die was rolled. For a roll, write {suggestion}",
      "zh-CN": "这里没有掷骰。要掷骰，请写 {suggestion}",
    }),
  },
  extraDiceRanOut: message<{ most: number }>({
    en: "Rolling stopped at the limit of {most} extra dice, so this result is incomplete.",
    "zh-CN": "追加骰已达 {most} 个的上限，掷骰就此停止，结果不完整。",
  }),
  place: message<{ column: number; excerpt: string }>({
    en: "At character {column}: {excerpt}",
    "zh-CN": "第 {column} 个字符处：{excerpt}",
  }),
  detailLeftOut: message({
    en: "Too long to show in full: some detail is left out.",
    "zh-CN": "内容过长，已省略部分细节。",
  }),
});

export const diceErrorText = messages("dice.error", {
  empty: message({ en: "There is nothing to roll. Try 2d6+3.", "zh-CN": "没有可掷的表达式，试试 2d6+3。" }),
  tooLong: message<{ most: number }>({
    en: "An expression can be at most {most} characters long.",
    "zh-CN": "表达式最长 {most} 个字符。",
  }),
  unexpected: message({
    en: "This is not dice notation. If it is a reason, put a space before it.",
    "zh-CN": "无法识别这里的写法。如果是掷骰原因，请在前面加空格。",
  }),
  expectedTerm: message({ en: "A number or a die is missing.", "zh-CN": "缺少数字或骰子。" }),
  expectedOperator: message({ en: "An operator such as + or × is missing.", "zh-CN": "缺少运算符，如 + 或 ×。" }),
  expectedCondition: message({ en: "A condition such as =1 or <3 is missing.", "zh-CN": "缺少条件，如 =1 或 <3。" }),
  unclosedBracket: message({ en: "This bracket is never closed.", "zh-CN": "缺少右括号。" }),
  unopenedBracket: message({ en: "This bracket was never opened.", "zh-CN": "多了一个右括号。" }),
  fraction: message({
    en: "Only whole numbers can be used. For one and a half times, write ×3/2.",
    "zh-CN": "只能使用整数。一倍半可以写成 ×3/2。",
  }),
  straySpace: message({
    en: "A space cuts the dice in two. Write them like 2d6 or 4d6kh3.",
    "zh-CN": "骰子被空格断开了，请连着写，如 2d6、4d6kh3。",
  }),
  chainedComparison: message({
    en: "Only one comparison can be made at a time. Put the other in brackets.",
    "zh-CN": "不能连续比较，请给其中一个比较加上括号。",
  }),
  tooFewArguments: message({
    en: "min and max need at least two values, as in max(d6,d8).",
    "zh-CN": "min 和 max 至少需要两个值，如 max(d6,d8)。",
  }),
  ifArguments: message({
    en: "if needs a test and two results, as in if(d20>=10,2d6,0).",
    "zh-CN": "if 需要一个条件和两个结果，如 if(d20>=10,2d6,0)。",
  }),
  noDice: message({ en: "A group needs at least 1 die.", "zh-CN": "骰子个数至少为 1。" }),
  tooManyDice: message<{ most: number }>({
    en: "One command can roll at most {most} dice.",
    "zh-CN": "一条指令最多掷 {most} 个骰子。",
  }),
  sidesOutOfRange: message<{ most: number }>({
    en: "A die must have 1 to {most} faces.",
    "zh-CN": "骰子面数须在 1 到 {most} 之间。",
  }),
  roundsOutOfRange: message<{ most: number }>({
    en: "There can be 1 to {most} rounds.",
    "zh-CN": "轮数须在 1 到 {most} 之间。",
  }),
  misplacedRounds: message({
    en: "Rounds are a plain number at the very start, as in 3#d20.",
    "zh-CN": "轮数只能是写在最前面的数字，如 3#d20。",
  }),
  tooManyBonusDice: message<{ most: number }>({
    en: "There can be at most {most} bonus or penalty dice.",
    "zh-CN": "奖励骰或惩罚骰最多 {most} 个。",
  }),
  bonusNeedsD100: message({
    en: "Bonus and penalty dice go straight after a single d100, as in d100b2.",
    "zh-CN": "奖励骰和惩罚骰只能紧跟在单个 d100 后面，如 d100b2。",
  }),
  advantageNeedsOneDie: message({
    en: "Advantage and disadvantage apply to a single die, as in d20adv.",
    "zh-CN": "优势和劣势只能用于单个骰子，如 d20优势。",
  }),
  keepNone: message({ en: "At least 1 die must be kept.", "zh-CN": "至少要保留 1 个骰子。" }),
  duplicateModifier: message({
    en: "These dice already have a modifier of this kind.",
    "zh-CN": "这组骰子已经有同类的修饰了。",
  }),
  misplacedModifier: message({
    en: "A modifier goes straight after plain dice, as in 4d6kh3+2 or d20adv+5.",
    "zh-CN": "修饰要紧跟在普通骰子后面，如 4d6kh3+2、d20优势+5。",
  }),
  failureNeedsSuccess: message({
    en: "A failure condition comes after a success condition, as in 10d6>=5f=1.",
    "zh-CN": "失败条件要写在成功条件之后，如 10d6>=5f=1。",
  }),
  endless: message({
    en: "Every face would be rolled again, so this could never stop.",
    "zh-CN": "每一面都会再掷，永远停不下来。",
  }),
  unknownName: message({
    en: "This name is not a value on the card or a saved roll.",
    "zh-CN": "角色卡上没有这个属性，也没有这个名字的已存表达式。",
  }),
  nameCycle: message({
    en: "This saved roll goes round in a circle, back to a roll that it is part of.",
    "zh-CN": "已存表达式出现了循环引用。",
  }),
  namesTooLarge: message<{ depth: number; most: number }>({
    en: "Saved rolls can nest {depth} deep and stand for {most} characters in all.",
    "zh-CN": "已存表达式最多嵌套 {depth} 层，展开后合计最多 {most} 个字符。",
  }),
  divisionByZero: message({ en: "Cannot divide by zero.", "zh-CN": "除数不能为 0。" }),
  negativeExponent: message({ en: "An exponent must be 0 or more.", "zh-CN": "指数不能为负数。" }),
  overflow: message<{ most: number }>({
    en: "The number is too large. The limit is ±{most}.",
    "zh-CN": "数值过大，上限是 ±{most}。",
  }),
  badRandom: message({
    en: "The random source gave something that is not a face of the die.",
    "zh-CN": "随机源给出的不是骰子的点数。",
  }),
});

const EXCERPT_REACH = 24;

/** The limit that each error of these kinds states. */
const LIMITS: Readonly<Partial<Record<DiceErrorCode, number>>> = {
  tooLong: MAX_LENGTH,
  tooManyDice: MAX_BASE_DICE,
  sidesOutOfRange: MAX_SIDES,
  roundsOutOfRange: MAX_ROUNDS,
  tooManyBonusDice: MAX_BONUS_DICE,
  namesTooLarge: MAX_EXPANSION,
  overflow: Number.MAX_SAFE_INTEGER,
};

/** The cause, then the source with a pointer set into it: a caret on a line below would drift in a chat font. */
export function explainDiceError({ code, position, source }: DiceError, voice: Voice): string {
  // A sentence takes only the parameters that it declares, and ignores the rest.
  const sentence = diceErrorText[code] as Message<{ most: number | undefined; depth: number }>;
  const cause = voice.say(sentence, { most: LIMITS[code], depth: MAX_NAME_DEPTH });
  if (source.trim() === "") return cause;
  const from = Math.max(0, position - EXCERPT_REACH);
  const before = (from > 0 ? "…" : "") + source.slice(from, position).replace(/^[\udc00-\udfff]/, "");
  const excerpt = `${before}👉${clip(source.slice(position), EXCERPT_REACH)}`.replace(/\s+/g, " ");
  return `${cause}\n${voice.say(diceText.place, { column: position + 1, excerpt })}`;
}

/** Each count is worded once. The limits on dice bound how many counts there can be. */
function counted(voice: Voice, sentence: Message<{ count: number }>): (count: number) => string {
  const said: string[] = [];
  return (count: number): string => (said[count] ??= voice.say(sentence, { count }));
}

const wordsByVoice = new WeakMap<Voice, RollWords>();

/** The words with which `render` shows a roll. */
export function rollWords(voice: Voice): RollWords {
  const known = wordsByVoice.get(voice);
  if (known !== undefined) return known;
  const words: RollWords = {
    success: voice.say(diceText.success),
    failure: voice.say(diceText.failure),
    successes: counted(voice, diceText.successes),
    failures: counted(voice, diceText.failures),
    allOnes: voice.say(diceText.allOnes),
    hints: {
      countsDice: (suggestion: string): string => voice.say(diceText.hints.countsDice, { suggestion }),
      noDice: (suggestion: string): string => voice.say(diceText.hints.noDice, { suggestion }),
    },
    extraDiceRanOut: voice.say(diceText.extraDiceRanOut, { most: MAX_EXTRA_DICE }),
    detailLeftOut: voice.say(diceText.detailLeftOut),
  };
  wordsByVoice.set(voice, words);
  return words;
}
