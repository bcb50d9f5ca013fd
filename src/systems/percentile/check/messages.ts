import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

// The difficulties avoid the names of the levels, so that a reply holds no verdict but its own.
export const checkText = messages("coc.check", {
  heading: message<{ who: string; skill: string }>({ en: "{who} checks {skill}", "zh-CN": "{who} 的{skill}检定" }),
  plainHeading: message<{ who: string }>({ en: "{who} makes a check", "zh-CN": "{who} 的检定" }),
  combined: message<{ who: string }>({ en: "{who} makes a combined check", "zh-CN": "{who} 的联合检定" }),
  difficulties: {
    hard: message({ en: "hard", "zh-CN": "困难" }),
    extreme: message({ en: "extreme", "zh-CN": "极难" }),
    criticalOnly: message({ en: "only the best roll passes", "zh-CN": "最高难度" }),
    unlessFumble: message({ en: "only the worst roll misses", "zh-CN": "最低难度" }),
    certain: message({ en: "always passes", "zh-CN": "必定通过" }),
    impossible: message({ en: "never passes", "zh-CN": "必定不过" }),
  },
  value: message<{ working: string }>({ en: "from {working}", "zh-CN": "原值 {working}" }),
  baseValue: message<{ working: string }>({ en: "base value {working}", "zh-CN": "基础值 {working}" }),
  replaced: message<{ value: number }>({ en: "the card has {value}", "zh-CN": "卡上为 {value}" }),
  numberedName: message<{ name: string; value: number }>({
    en: 'This was read as a skill "{name}" of {value}. For a non-player, add its skill and value: {name}{value} Brawl 50',
    "zh-CN": "这里读成了技能“{name}”，数值 {value}。若是 NPC，请接着写技能和数值：{name}{value} 斗殴50",
  }),
  doubtfulValue: message<{ value: number }>({
    en: "{value} was read as the target. If it belongs to the reason, put a semicolon before it.",
    "zh-CN": "这里把 {value} 当成了目标值。若它是原因的一部分，请在前面加分号。",
  }),
  actorNeedsValue: message<{ actor: string; skill: string }>({
    en: "Give the value: .ra {actor} {skill} 50. For a saved non-player, the keeper sends .as {actor} ra {skill}",
    "zh-CN": "请写上数值，如 .ra {actor} {skill}50。已保存的 NPC 由守秘人发送 .as {actor} ra {skill}",
  }),
  shift: message<{ shift: string }>({ en: "modifier {shift}", "zh-CN": "修正 {shift}" }),
  bonusDice: message<{ count: number; candidates: readonly number[] }>({
    en: "{count} bonus {count, plural, one {die} other {dice}}: {candidates}",
    "zh-CN": "{count} 个奖励骰：{candidates}",
  }),
  penaltyDice: message<{ count: number; candidates: readonly number[] }>({
    en: "{count} penalty {count, plural, one {die} other {dice}}: {candidates}",
    "zh-CN": "{count} 个惩罚骰：{candidates}",
  }),
  betweenParts: message({ en: ", ", "zh-CN": "，" }),
  limited: message({ en: "modifiers stop at 1 and 99", "zh-CN": "修正以 1 和 99 为限" }),
  rule: message<{ name: string }>({ en: "rule {name}", "zh-CN": "房规 {name}" }),
  tally: message<{ passes: number; rounds: number }>({
    en: "{passes} of {rounds} passed",
    "zh-CN": "{rounds} 次中通过 {passes} 次",
  }),
  marked: message<{ skills: readonly string[] }>({ en: "Marked for growth: {skills}", "zh-CN": "成长标记：{skills}" }),
  markedBriefly: message({ en: "marked for growth", "zh-CN": "成长标记" }),
  subject: message<{ skill: string }>({ en: "{skill} check", "zh-CN": "{skill}检定" }),
  loneCount: message<{ letter: string; count: number }>({
    en: "{count} was read as the number of dice. For a target of {count}, write .r{letter}1 {count}",
    "zh-CN": "这里的 {count} 是骰子个数。若目标值是 {count}，请写 .r{letter}1 {count}",
  }),
  again: message({ en: "Roll again", "zh-CN": "再掷一次" }),
  notSaved: message({ en: "not saved", "zh-CN": "未写入角色卡" }),
  unreadable: message<{ text: string }>({
    en: 'Could not read "{text}". Write a whole number or a skill, like .ra 70 or .ra b2 hard Listen+10',
    "zh-CN": "看不懂“{text}”。目标值是整数或技能名，如 .ra 70、.ra b2 困难聆听+10",
  }),
  takesNoTarget: message({
    en: "This check takes no -t. Melee is .rav Brawl Dodge -t NAME, and damage .dmg handgun -t NAME",
    "zh-CN": "这条检定不用写 -t。近战用 .rav 斗殴 闪避 -t 名字，伤害用 .dmg 手枪 -t 名字",
  }),
  oneSetOfDice: message({
    en: "A combined check is one roll. Give its bonus or penalty dice once: .ra b Listen, Track",
    "zh-CN": "联合检定只掷一次，奖惩骰请只写一处，如 .ra b 聆听，追踪",
  }),
  tooLong: message<{ most: number }>({ en: "That is over {most} characters.", "zh-CN": "指令超过了 {most} 字。" }),
  tooManyBonusDice: message<{ most: number }>({
    en: "Bonus and penalty dice go from 0 to {most}. The target comes after a space: .rb1 70",
    "zh-CN": "奖励骰和惩罚骰只能是 0 到 {most} 个。目标值请写在空格后，如 .rb1 70",
  }),
  roundsOutOfRange: message<{ most: number }>({
    en: "Rounds go from 1 to {most}.",
    "zh-CN": "轮数只能是 1 到 {most}。",
  }),
  tooManySkills: message<{ most: number }>({
    en: "A combined check takes at most {most} skills.",
    "zh-CN": "联合检定最多 {most} 项技能。",
  }),
  tooManyResults: message<{ most: number }>({
    en: "Rounds times skills can be at most {most}.",
    "zh-CN": "轮数乘以技能数不能超过 {most}。",
  }),
});

export const checkHelp = messages("coc.check.help", {
  ra: help({
    en: {
      summary: "Check a skill or a number on d100",
      examples: [
        [".ra 70", "against 70"],
        [".ra Spot Hidden", "the card's value, else the base value"],
        [".ra Listen 60 at the door", "a value of your own, and a reason"],
        [".ra b2 Listen", "two bonus dice; p for penalty dice"],
        [".ra hard Climb", "half the skill; extreme is a fifth"],
        [".ra 3#Handgun", "three rounds"],
        [".ra Listen-10, Psychology+20", "one roll against both"],
      ],
      notes: "Adjustments apply strictly left to right. Add @player to use their card, or several to roll for each.",
    },
    "zh-CN": {
      summary: "技能或数值检定",
      examples: [
        [".ra70", "目标值 70"],
        [".ra 侦查", "用角色卡的数值，没有则用基础值"],
        [".ra 聆听60 门后", "临时指定数值，并附原因"],
        [".rab2 侦查", "两个奖励骰；p 为惩罚骰"],
        [".ra 困难侦查", "还有极难、大成功、大失败、自动成功、自动失败"],
        [".ra 3#手枪", "连续三次"],
        [".ra 侦查-10，心理学+20", "联合检定：一次掷骰，分别判定"],
      ],
      notes: "加减乘除严格从左到右计算。加上 @玩家 可用对方的角色卡，@ 多人则各掷一次。",
    },
  }),
  cra: help({
    en: {
      summary: "The d100 check, whatever is played here",
      examples: [[".cra 60", "against 60"]],
      notes: "It reads a card only where CoC or Delta Green is played.",
    },
    "zh-CN": {
      summary: "不论本群玩什么规则，进行 d100 检定",
      examples: [[".cra 60", "目标值 60"]],
      notes: "只有在 CoC 或绿色三角洲的群里才读取角色卡。",
    },
  }),
  rb: help({
    en: {
      summary: "Check with bonus or penalty dice",
      examples: [
        [".rb Listen", "one bonus die"],
        [".rp2 70", "two penalty dice, against 70"],
      ],
      notes: "A lone number is the count of dice. Under Delta Green each is +20 or -20 on the target instead.",
    },
    "zh-CN": {
      summary: "带奖励骰或惩罚骰的检定",
      examples: [
        [".rb 侦查", "一个奖励骰"],
        [".rp2 70", "两个惩罚骰，目标值 70"],
      ],
      notes: "只写一个数字时，它是骰子个数。绿色三角洲房规下，每个改为目标值 +20 或 -20。",
    },
  }),
  rah: help({
    en: {
      summary: "Check so that only you see the result",
      examples: [[".rah Psychology", "takes all that .ra takes, @player included"]],
      notes: "It earns its growth mark only once you .reveal it.",
    },
    "zh-CN": {
      summary: "暗中检定：结果只有你看得到",
      examples: [[".rah 心理学", "写法同 .ra，也可 @玩家"]],
      notes: "用 .reveal 揭晓后才获得成长标记。",
    },
  }),
});

export const checkLabels = messages("coc.check.slash", {
  ra: label({ en: "Check a skill or a number on d100", "zh-CN": ["检定", "技能或数值检定"] }),
  rah: label({ en: "Check so that only you see the result", "zh-CN": ["暗中检定", "检定，结果只有你看得到"] }),
  rb: label({ en: "Check with bonus dice", "zh-CN": ["奖励骰", "带奖励骰的检定"] }),
  rp: label({ en: "Check with penalty dice", "zh-CN": ["惩罚骰", "带惩罚骰的检定"] }),
  skill: label({ en: "A skill or a number; several with commas", "zh-CN": ["技能", "技能名或数值；多项用逗号分隔"] }),
  value: label({ en: "Use this value instead of the card's", "zh-CN": ["数值", "用这个数值代替角色卡上的"] }),
  bonus: label({ en: "Bonus dice; negative for penalty dice", "zh-CN": ["奖惩骰", "奖励骰个数；负数为惩罚骰"] }),
  dice: label({ en: "How many; 1 if left out", "zh-CN": ["个数", "骰子个数，默认 1"] }),
  difficulty: label({ en: "How good the roll must be", "zh-CN": ["难度", "需要达到的难度"] }),
  modifier: label({ en: "Added to the skill; may be negative", "zh-CN": ["调整值", "加在技能值上，可为负数"] }),
  rounds: label({ en: "How many times to check", "zh-CN": ["轮数", "连续检定几次"] }),
  reason: label({ en: "What the roll is for", "zh-CN": ["原因", "为什么掷骰"] }),
});

export const difficultyChoices = messages("coc.check.choices", {
  hard: message({ en: "Hard: half the skill", "zh-CN": "困难：技能值的一半" }),
  extreme: message({ en: "Extreme: a fifth of the skill", "zh-CN": "极难：技能值的五分之一" }),
  criticalOnly: message({ en: "Needs a critical", "zh-CN": "需要大成功" }),
  unlessFumble: message({ en: "Fails only on a fumble", "zh-CN": "只有大失败才不通过" }),
});
