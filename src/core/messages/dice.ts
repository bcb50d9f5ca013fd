import type { DiceError, DiceErrorCode } from "../../dice/error.ts";
import {
  MAX_BASE_DICE,
  MAX_BONUS_DICE,
  MAX_EXPANSION,
  MAX_EXTRA_DICE,
  MAX_LENGTH,
  MAX_NAME_DEPTH,
  MAX_ROLLS,
  MAX_ROUNDS,
  MAX_SIDES,
} from "../../dice/limits.ts";
import type { RollWords } from "../../dice/render.ts";
import type { Caution, Hint } from "../../dice/syntax.ts";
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
  cautions: {
    rerollsAgain: message<{ typed: string; suggestion: string }>({
      en: "{typed} rerolled exactly that face, as often as it came up. To reroll once, write {suggestion}",
      "zh-CN": "{typed} 只重掷这一个点数，直到不再出现。只重掷一次请写 {suggestion}",
    }),
    explodesAgain: message<{ typed: string; suggestion: string }>({
      en: "{typed} was read as {suggestion}: added dice can explode too, and a bare number means exactly that face.",
      "zh-CN": "{typed} 按 {suggestion} 处理：追加的骰子也会继续爆炸；只写数字时指恰好这个点数。",
    }),
    countsSuccesses: message<{ typed: string; suggestion: string }>({
      en: "{typed} counted successes, as in Foundry. In Roll20 it only highlights: leave it out for the sum.",
      "zh-CN": "{typed} 按 Foundry 的用法数了成功个数。Roll20 里它只作高亮，要总点数请去掉它。",
    }),
    signedDie: message<{ typed: string; suggestion: string }>({
      en: "{typed} is one die with a sign. For what it means in Dice Maiden, write {suggestion}",
      "zh-CN": "{typed} 只是带正负号的一个骰子。要 Dice Maiden 的优劣势请写 {suggestion}",
    }),
    spacedBang: message<{ typed: string; suggestion: string }>({
      en: "The {typed} made the dice explode. If it only begins a comment, leave it out.",
      "zh-CN": "{typed} 让骰子爆炸了。如果只是想写原因，请去掉它。",
    }),
    keepsOnlyDie: message<{ typed: string; suggestion: string }>({
      en: "{typed} rolled only one die. To keep one of two, write {suggestion}",
      "zh-CN": "{typed} 只掷了一个骰子。要二取一请写 {suggestion}",
    }),
    edgeOnOtherDie: message<{ typed: string; suggestion: string }>({
      en: "{typed} applied to the die just before it. For the d20, write {suggestion}",
      "zh-CN": "{typed} 用在了紧挨着它的骰子上。要用于 d20 请写 {suggestion}",
    }),
    onlyReason: message<{ typed: string; suggestion: string }>({
      en: "“{typed}” was read as the reason, and changed no die.",
      "zh-CN": "“{typed}”被当作理由，没有影响掷骰。",
    }),
    roundsEachStep: message<{ typed: string; suggestion: string }>({
      en: "In {typed}, each division was rounded down at once, before the rest was worked out.",
      "zh-CN": "{typed} 里的每次除法都先向下取整，再继续计算。",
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
    en: "A failure condition needs a success condition, as in 10d6>=5f=1.",
    "zh-CN": "失败条件要和成功条件一起用，如 10d6>=5f=1。",
  }),
  endless: message({
    en: "Every face would be rolled again, so this could never stop.",
    "zh-CN": "每一面都会再掷，永远停不下来。",
  }),
  unknownName: message({
    en: "This name is not a value on the card or a saved roll.",
    "zh-CN": "角色卡上没有这个属性，也没有这个名字的已存表达式。",
  }),
  unknownModifier: message<{ word: string }>({
    en: "“{word}” is not a modifier here, so nothing was rolled. .help r lists them.",
    "zh-CN": "不支持“{word}”这种修饰，没有掷骰。可用的写法见 .help r",
  }),
  unknownFunction: message<{ word: string }>({
    en: "There is no function “{word}”. There are floor, ceil, round, abs, min, max and if.",
    "zh-CN": "没有“{word}”这个函数。可用 floor、ceil、round、abs、min、max、if。",
  }),
  advantageNeedsOneD20: message({
    en: "Advantage or disadvantage here needs exactly one d20 in the roll. Else join it to its die, as in d8adv.",
    "zh-CN": "优势或劣势写在这里时，式子里须恰好有一个 d20。否则请紧跟在骰子后面，如 d8优势。",
  }),
  badClamp: message<{ most: number }>({
    en: "A die's min cannot be above its max, and neither can be above {most}.",
    "zh-CN": "骰子的下限不能高于上限，两者都不能超过 {most}。",
  }),
  clampOnMerged: message({
    en: "min and max cannot go with !!, since they could mean each throw or the merged die.",
    "zh-CN": "min、max 不能和 !! 同用：分不清是限制每一掷还是合并后的点数。",
  }),
  pooledDice: message({
    en: "A modifier after braces needs two or more totals, with commas between. The dice of one sum cannot be pooled.",
    "zh-CN": "花括号后带修饰时，里面须有两个以上用逗号分开的式子。不支持把一个式子里的骰子混在一起取舍。",
  }),
  oneArgument: message({
    en: "floor, ceil, round and abs take one value, as in ceil(8d6/2).",
    "zh-CN": "floor、ceil、round、abs 只接受一个值，如 ceil(8d6/2)。",
  }),
  secondDivision: message({
    en: "ceil and round can hold only one division.",
    "zh-CN": "ceil 和 round 里只能有一次除法。",
  }),
  buriedDivision: message({
    en: "Inside ceil or round, divide last, as in ceil(2d6*3/2).",
    "zh-CN": "ceil 和 round 里的除法要放在最后一步，如 ceil(2d6*3/2)。",
  }),
  tooManyRolls: message<{ most: number }>({
    en: "Semicolons can separate at most {most} rolls.",
    "zh-CN": "用分号最多分开掷 {most} 次。",
  }),
  misplacedRolls: message({
    en: "Rolls that ; separates cannot be part of a sum. Roll them by themselves with .r",
    "zh-CN": "用分号分开的多次掷骰不能再参与计算，请单独用 .r 掷。",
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
  tooManyRolls: MAX_ROLLS,
  badClamp: MAX_SIDES,
  tooManyBonusDice: MAX_BONUS_DICE,
  namesTooLarge: MAX_EXPANSION,
  overflow: Number.MAX_SAFE_INTEGER,
};

/** The cause, then the source with a pointer set into it: a caret on a line below would drift in a chat font. */
export function explainDiceError({ code, position, source }: DiceError, voice: Voice): string {
  // A sentence takes only the parameters that it declares, and ignores the rest.
  const sentence = diceErrorText[code] as Message<{ most: number | undefined; depth: number; word: string }>;
  const word = /^[\p{L}\p{N}<>=]{1,24}/u.exec(source.slice(position))?.[0] ?? "";
  const cause = voice.say(sentence, { most: LIMITS[code], depth: MAX_NAME_DEPTH, word });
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
    hint: ({ kind, suggestion }: Hint): string => voice.say(diceText.hints[kind], { suggestion }),
    caution: ({ kind, typed, suggestion }: Caution): string =>
      voice.say(diceText.cautions[kind], { typed: clip(typed, EXCERPT_REACH), suggestion }),
    extraDiceRanOut: voice.say(diceText.extraDiceRanOut, { most: MAX_EXTRA_DICE }),
    detailLeftOut: voice.say(diceText.detailLeftOut),
  };
  wordsByVoice.set(voice, words);
  return words;
}
