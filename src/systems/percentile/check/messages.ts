import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";
import { signed } from "../../../text/signed.ts";

// The difficulties avoid the names of the levels, so that a reply holds no verdict but its own.
export const checkText = localized(
  {
    heading: (who: string, skill: string): string => (skill === "" ? `${who} makes a check` : `${who} checks ${skill}`),
    combined: (who: string): string => `${who} makes a combined check`,
    difficulties: {
      hard: "hard",
      extreme: "extreme",
      criticalOnly: "only the best roll passes",
      unlessFumble: "only the worst roll misses",
      certain: "always passes",
      impossible: "never passes",
    },
    value: (working: string): string => `from ${working}`,
    baseValue: (working: string): string => `base value ${working}`,
    shift: (shift: number): string => `modifier ${signed(shift)}`,
    bonusDice: (bonus: number, candidates: readonly number[]): string =>
      `${Math.abs(bonus)} ${bonus > 0 ? "bonus" : "penalty"} ${Math.abs(bonus) === 1 ? "die" : "dice"}: ${candidates.join(", ")}`,
    limited: "modifiers stop at 1 and 99",
    rule: (name: string): string => `rule ${name}`,
    tally: (passes: number, rounds: number): string => `${passes} of ${rounds} passed`,
    marked: (skills: readonly string[]): string => `Marked for growth: ${skills.join(", ")}`,
    loneCount: (letter: string, count: number): string =>
      `${count} was read as the number of dice. For a target of ${count}, write .r${letter}1 ${count}`,
    again: "Roll again",
    notSaved: "not saved",
    unreadable: (text: string): string =>
      `Could not read "${text}". Write a whole number or a skill, like .ra 70 or .ra b2 hard Listen+10`,
    oneSetOfDice: "A combined check is one roll. Give its bonus or penalty dice once: .ra b Listen, Track",
    tooLong: (most: number): string => `That is over ${most} characters.`,
    tooManyBonusDice: (most: number): string =>
      `Bonus and penalty dice go from 0 to ${most}. The target comes after a space: .rb1 70`,
    roundsOutOfRange: (most: number): string => `Rounds go from 1 to ${most}.`,
    tooManySkills: (most: number): string => `A combined check takes at most ${most} skills.`,
    tooManyResults: (most: number): string => `Rounds times skills can be at most ${most}.`,
  },
  {
    heading: (who: string, skill: string): string => `${who} 的${skill}检定`,
    combined: (who: string): string => `${who} 的联合检定`,
    difficulties: {
      hard: "困难",
      extreme: "极难",
      criticalOnly: "最高难度",
      unlessFumble: "最低难度",
      certain: "必定通过",
      impossible: "必定不过",
    },
    value: (working: string): string => `原值 ${working}`,
    baseValue: (working: string): string => `基础值 ${working}`,
    shift: (shift: number): string => `修正 ${signed(shift)}`,
    bonusDice: (bonus: number, candidates: readonly number[]): string =>
      `${Math.abs(bonus)} 个${bonus > 0 ? "奖励" : "惩罚"}骰：${candidates.join("、")}`,
    limited: "修正以 1 和 99 为限",
    rule: (name: string): string => `房规 ${name}`,
    tally: (passes: number, rounds: number): string => `${rounds} 次中通过 ${passes} 次`,
    marked: (skills: readonly string[]): string => `成长标记：${skills.join("、")}`,
    loneCount: (letter: string, count: number): string =>
      `这里的 ${count} 是骰子个数。若目标值是 ${count}，请写 .r${letter}1 ${count}`,
    again: "再掷一次",
    notSaved: "未写入角色卡",
    unreadable: (text: string): string => `看不懂“${text}”。目标值是整数或技能名，如 .ra 70、.ra b2 困难聆听+10`,
    oneSetOfDice: "联合检定只掷一次，奖惩骰请只写一处，如 .ra b 聆听，追踪",
    tooLong: (most: number): string => `指令超过了 ${most} 字。`,
    tooManyBonusDice: (most: number): string => `奖励骰和惩罚骰只能是 0 到 ${most} 个。目标值请写在空格后，如 .rb1 70`,
    roundsOutOfRange: (most: number): string => `轮数只能是 1 到 ${most}。`,
    tooManySkills: (most: number): string => `联合检定最多 ${most} 项技能。`,
    tooManyResults: (most: number): string => `轮数乘以技能数不能超过 ${most}。`,
  },
);

export const checkHelp = help(
  {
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
    notes: "Adjustments apply strictly left to right. Add @player to use their card.",
  },
  {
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
    notes: "加减乘除严格从左到右计算。加上 @玩家 可用对方的角色卡。",
  },
);

export const bonusCheckHelp = help(
  {
    summary: "Check with bonus or penalty dice",
    examples: [
      [".rb Listen", "one bonus die"],
      [".rp2 70", "two penalty dice, against 70"],
    ],
    notes: "A lone number is the count of dice. Under Delta Green each is +20 or -20 on the target instead.",
  },
  {
    summary: "带奖励骰或惩罚骰的检定",
    examples: [
      [".rb 侦查", "一个奖励骰"],
      [".rp2 70", "两个惩罚骰，目标值 70"],
    ],
    notes: "只写一个数字时，它是骰子个数。绿色三角洲房规下，每个改为目标值 +20 或 -20。",
  },
);

export const hiddenCheckHelp = help(
  {
    summary: "Check so that only you see the result",
    examples: [[".rah Psychology", "takes all that .ra takes, @player included"]],
    notes: "It earns its growth mark only once you .reveal it.",
  },
  {
    summary: "暗中检定：结果只有你看得到",
    examples: [[".rah 心理学", "写法同 .ra，也可 @玩家"]],
    notes: "用 .reveal 揭晓后才获得成长标记。",
  },
);

export const checkLabels = {
  ra: label("Check a skill or a number on d100", "检定", "技能或数值检定"),
  rah: label("Check so that only you see the result", "暗中检定", "检定，结果只有你看得到"),
  rb: label("Check with bonus dice", "奖励骰", "带奖励骰的检定"),
  rp: label("Check with penalty dice", "惩罚骰", "带惩罚骰的检定"),
  skill: label("A skill or a number; several with commas", "技能", "技能名或数值；多项用逗号分隔"),
  value: label("Use this value instead of the card's", "数值", "用这个数值代替角色卡上的"),
  bonus: label("Bonus dice; negative for penalty dice", "奖惩骰", "奖励骰个数；负数为惩罚骰"),
  dice: label("How many; 1 if left out", "个数", "骰子个数，默认 1"),
  difficulty: label("How good the roll must be", "难度", "需要达到的难度"),
  modifier: label("Added to the skill; may be negative", "调整值", "加在技能值上，可为负数"),
  rounds: label("How many times to check", "轮数", "连续检定几次"),
  reason: label("What the roll is for", "原因", "为什么掷骰"),
};

export const difficultyChoices = {
  hard: localized("Hard: half the skill", "困难：技能值的一半"),
  extreme: localized("Extreme: a fifth of the skill", "极难：技能值的五分之一"),
  大成功: localized("Needs a critical", "需要大成功"),
  大失败: localized("Fails only on a fumble", "只有大失败才不通过"),
};
