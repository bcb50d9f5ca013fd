import { localized } from "../../../core/messages/locale.ts";

const titled = (name: string, kind: string, bare: string): string => (name === "" ? bare : `${name} ${kind}`);

// The words for a chance avoid the names of the verdicts, so that a failure never reads as a success at a glance.
export const d20Text = localized(
  {
    heading: (who: string, title: string): string => `${who} · ${title}`,
    titles: {
      check: (name: string): string => titled(name, "check", "Check"),
      save: (ability: string): string => titled(ability, "save", "Save"),
      attack: (ability: string): string => titled(ability, "attack", "Attack"),
      spell: "Spell attack",
      finesse: "Finesse attack",
      concentration: (damage: number | undefined): string =>
        damage === undefined ? "Concentration save" : `Concentration save after ${damage} damage`,
      death: "Death save",
    },
    parts: { proficiency: "proficiency", expertise: "expertise", halfProficiency: "half proficiency", extra: "bonus" },
    edges: { advantage: "advantage ", disadvantage: "disadvantage " },
    verdicts: {
      critical: "Natural 20, critical success",
      success: "Success",
      failure: "Failure",
      fumble: "Natural 1, critical failure",
    },
    attackVerdicts: {
      critical: "Natural 20, critical hit",
      success: "Hit",
      failure: "Miss",
      fumble: "Natural 1, miss",
    },
    forcedCritical: "Critical hit",
    chance: (chance: string, attack: boolean, several: boolean): string =>
      `${several ? "each " : ""}${chance} to ${attack ? "hit" : "pass"}`,
    noChance: "too many extra dice to work out the chance",
    tally: (passes: number, rounds: number, attack: boolean): string =>
      `${passes} of ${rounds} ${attack ? "hit" : "passed"}`,
    damage: (unsure: boolean, doubled: boolean): string =>
      `Damage${unsure ? " if it hits" : ""}${doubled ? " (dice doubled)" : ""}`,
    raisedToZero: (sum: number): string => `${sum}, which counts as 0`,
    totalDamage: (damage: number): string => `Total damage: ${damage}`,
    cancelled: "Advantage and disadvantage cancel.",
    karmic: (chance: string | undefined): string => (chance === undefined ? "karmic" : `karmic, ${chance}`),
    karmicNote: (cancelled: boolean): string =>
      `Karmic dice: advantage after two failed rolls in a row${cancelled ? ", cancelled by disadvantage" : ""}.`,
    uncounted: (word: string): string => `"${word}" was not counted. Write a bonus with its sign: +2, +1d4, +prof`,
    armourReminder: "In unproficient armor, STR and DEX rolls should have dis. It was not applied.",
    assumed: (ability: string | undefined, level: boolean): string => {
      if (ability === undefined) return "No level on the card, so proficiency counts as +2.";
      return level
        ? `No ${ability} or level on the card, so ${ability} counts as 10 and proficiency as +2.`
        : `No ${ability} on the card, so it counts as 10.`;
    },
    needsGame: "For a D&D card, switch this channel with .set dnd, then use .st",
    mayInspire: (points: number): string => `Inspiration: ${points}. Reroll with .inspire`,
    again: "Roll again",
    inspire: "Use inspiration",
  },
  {
    heading: (who: string, title: string): string => `${who} 的${title}`,
    titles: {
      check: (name: string): string => `${name}检定`,
      save: (ability: string): string => `${ability}豁免`,
      attack: (ability: string): string => `${ability}攻击`,
      spell: "法术攻击",
      finesse: "灵巧武器攻击",
      concentration: (damage: number | undefined): string =>
        damage === undefined ? "专注豁免" : `专注豁免（受到 ${damage} 点伤害）`,
      death: "死亡豁免",
    },
    parts: { proficiency: "熟练", expertise: "专精", halfProficiency: "半熟练", extra: "加值" },
    edges: { advantage: "优势", disadvantage: "劣势" },
    verdicts: { critical: "大成功", success: "成功", failure: "失败", fumble: "大失败" },
    attackVerdicts: { critical: "大成功，重击命中", success: "命中", failure: "未命中", fumble: "大失败，未命中" },
    forcedCritical: "重击命中",
    chance: (chance: string, attack: boolean, several: boolean): string =>
      `${several ? "单次" : ""}${attack ? "命中率" : "通过率"} ${chance}`,
    noChance: "附加骰太多，未计算概率",
    tally: (passes: number, rounds: number, attack: boolean): string =>
      `${rounds} 次中${attack ? "命中" : "通过"} ${passes} 次`,
    damage: (unsure: boolean, doubled: boolean): string =>
      `${unsure ? "若命中，" : ""}伤害${doubled ? "（骰数翻倍）" : ""}`,
    raisedToZero: (sum: number): string => `${sum}，按 0 计`,
    totalDamage: (damage: number): string => `总伤害：${damage}`,
    cancelled: "优势与劣势相互抵消。",
    karmic: (chance: string | undefined): string => (chance === undefined ? "业力骰" : `业力骰，${chance}`),
    karmicNote: (cancelled: boolean): string =>
      `业力骰：连续两次未通过，本次获得优势${cancelled ? "，与劣势抵消" : ""}。`,
    uncounted: (word: string): string => `“${word}”未计入结果。加值请带上正负号，如 +2、+1d4、+熟练`,
    armourReminder: "穿着非熟练护甲时，力量和敏捷的掷骰应有劣势，本次未计入。",
    assumed: (ability: string | undefined, level: boolean): string => {
      if (ability === undefined) return "卡上没有等级，熟练按默认的 +2 计。";
      return level
        ? `卡上没有${ability}和等级，${ability}按默认的 10 计，熟练按 +2 计。`
        : `卡上没有${ability}，按默认的 10 计。`;
    },
    needsGame: "要使用 D&D 角色卡，请先用 .set dnd 切换，再用 .st 录入。",
    mayInspire: (points: number): string => `还有 ${points} 点激励，可用 .inspire 重掷。`,
    again: "再掷一次",
    inspire: "使用激励",
  },
);

export const d20Refusals = localized(
  {
    unknownSkill: (name: string, near: readonly string[]): string =>
      near.length > 0
        ? `There is no skill called "${name}". Did you mean ${near.join(", ")}? To add it with a bonus of its own: .st ${name}:5`
        : `There is no skill called "${name}". Add it with its bonus (.st ${name}:5), or roll an ability: .check dex+prof ${name}`,
    unknownSave: (name: string, near: readonly string[]): string =>
      near.length > 0
        ? `There is no save called "${name}". Did you mean ${near.join(", ")}?`
        : `There is no save called "${name}". Use STR, DEX, CON, INT, WIS, CHA, concentration or death.`,
    unknownAttack: (name: string): string =>
      `"${name}" is not an ability or a saved roll. Attack with .atk str ac15 1d8, or save it first: .st &${name}=1d8+str`,
    initiative: "Roll initiative with .ri",
    passive: "A passive score is not rolled. It is 10 plus the skill's bonus, and .st show has passive Perception.",
    bonusDice: "This channel plays D&D, which has no bonus or penalty dice. Use adv or dis: .check stealth adv",
    elvenAccuracy: "Checks roll at most two d20. For Elven Accuracy, use .r 3d20kh1+5",
    seeHelp: (word: string): string => `For examples, send .help ${word}`,
    tooManyTerms: "This roll has too many terms. Add some of the numbers together.",
    attackUsage: "Attack with what? Give an ability, spell or a bonus: .atk str ac15 1d8, or .atk +7 ac15 1d8+4",
    saveUsage: "Which save? Try .save wis dc13, or .save concentration 22",
    needsDamageTaken: "Give the damage taken as a number: .save concentration 22",
    noCasting:
      "The card has no spellcasting ability. Set an ability or a class: .st casting:wis, or .st casting:wizard",
    cannotCast: "No spell can be cast in unproficient armor. Once it is off: .st unproficient armor:0",
    bareNumber: (number: string, target: string): string =>
      `What is ${number}? Write +${number} for a bonus, or ${target}${number} for the ${target.toUpperCase()}.`,
    bareDice: (dice: string): string => `The d20 is rolled for you. To add dice, give them a sign: +${dice}`,
    bonusOrDamage: (typed: string): string =>
      `Is ${typed} for the attack or the damage? Join it with + to the one it belongs to: .atk str+1d4 ac15 1d8+1d6`,
    badTarget: (typed: string): string => `Could not read "${typed}". A DC or AC is one whole number, as in dc15.`,
    unknownOption: (typed: string): string =>
      `There is no ${typed} option. These work: -b, -d, -dc, -ac, -rr, -t. For a hidden check, use .rch`,
    twoTargets: "That gives two different targets. A roll has one DC or AC.",
    deathSaveDc: "A death save is always against DC 10.",
    hiddenDeathSave: "A death save changes the card, so it cannot be hidden. Use .ds",
    unreadable: (typed: string): string =>
      `Could not read "${typed}". Write a bonus as +2 or +1d4, and a target as dc15 or ac15.`,
    roundsOutOfRange: (most: number): string => `Give the rounds once, from 1 to ${most}, as in 3#.`,
    tooLarge: (most: number): string => `A DC, an AC or the damage taken can be at most ${most}.`,
    tooLong: (most: number): string => `That is over ${most} characters.`,
  },
  {
    unknownSkill: (name: string, near: readonly string[]): string =>
      near.length > 0
        ? `没有“${name}”这项技能。你是想说 ${near.join("、")} 吗？自定义技能请先录入加值，如 .st ${name}:5`
        : `没有“${name}”这项技能。请先录入加值（如 .st ${name}:5），或用属性来掷：.check 敏捷+熟练 ${name}`,
    unknownSave: (name: string, near: readonly string[]): string =>
      near.length > 0
        ? `没有“${name}”这项豁免。你是想说 ${near.join("、")} 吗？`
        : `没有“${name}”这项豁免。可用力量、敏捷、体质、智力、感知、魅力、专注或死亡。`,
    unknownAttack: (name: string): string =>
      `“${name}”不是属性，也不是已存的表达式。可写 .atk 力量 ac15 1d8，或先存下这件武器：.st &${name}=1d8+力量`,
    initiative: "先攻请用 .ri",
    passive: "被动检定不用掷骰，数值是 10 加技能加值。被动察觉可用 .st show 查看。",
    bonusDice: "这里正在玩 D&D，没有奖励骰和惩罚骰。请用优势或劣势，如 .rc 优势 隐匿",
    elvenAccuracy: "检定最多掷两个 D20。精灵之准请用 .r 3d20kh1+5",
    seeHelp: (word: string): string => `用法和示例请发送 .help ${word}`,
    tooManyTerms: "这次掷骰的项数太多，请先合并一部分数字。",
    attackUsage: "用什么攻击？请写属性、法术或加值，如 .atk 力量 ac15 1d8 或 .atk +7 ac15 1d8+4",
    saveUsage: "要做哪项豁免？如 .save 感知 dc13 或 .save 专注 22",
    needsDamageTaken: "请写出受到的伤害点数，如 .save 专注 22",
    noCasting: "角色卡上还没有施法属性。请录入属性或职业，如 .st 施法属性:感知 或 .st 施法属性:法师",
    cannotCast: "穿着非熟练护甲时无法施法。脱下后请用 .st 非熟练护甲:0",
    bareNumber: (number: string, target: string): string =>
      `${number} 是指什么？加值请写 +${number}，${target === "ac" ? "护甲等级" : "难度"}请写 ${target}${number}。`,
    bareDice: (dice: string): string => `D20 会自动掷出。要附加骰子，请带上正负号：+${dice}`,
    bonusOrDamage: (typed: string): string =>
      `${typed} 是加在攻击上还是伤害上？请用 + 接在对应的一项后面，如 .atk 力量+1d4 ac15 1d8+1d6`,
    badTarget: (typed: string): string => `无法识别“${typed}”。DC 或 AC 须是一个整数，如 dc15。`,
    unknownOption: (typed: string): string =>
      `没有 ${typed} 这个选项。可用 -b、-d、-dc、-ac、-rr、-t；暗中检定请用 .rch`,
    twoTargets: "这里有两个不同的目标值。一次掷骰只能有一个 DC 或 AC。",
    deathSaveDc: "死亡豁免的 DC 固定为 10。",
    hiddenDeathSave: "死亡豁免会改动角色卡，不能暗骰。请用 .ds",
    unreadable: (typed: string): string => `无法识别“${typed}”。加值写成 +2 或 +1d4，目标值写成 dc15 或 ac15。`,
    roundsOutOfRange: (most: number): string => `轮数只能写一次，范围 1 到 ${most}，如 3#。`,
    tooLarge: (most: number): string => `DC、AC 和受到的伤害最大为 ${most}。`,
    tooLong: (most: number): string => `内容超过了 ${most} 个字符。`,
  },
);
