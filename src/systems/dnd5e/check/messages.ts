import { message, messages } from "../../../core/messages/message.ts";

// The words for a chance avoid the names of the verdicts, so that a failure never reads as a success at a glance.
export const d20Text = messages("dnd.check", {
  heading: message<{ who: string; title: string }>({ en: "{who} · {title}", "zh-CN": "{who} 的{title}" }),
  titles: {
    check: message<{ name: string }>({ en: "{name} check", "zh-CN": "{name}检定" }),
    save: message<{ name: string }>({ en: "{name} save", "zh-CN": "{name}豁免" }),
    attack: message<{ name: string }>({ en: "{name} attack", "zh-CN": "{name}攻击" }),
    spell: message({ en: "Spell attack", "zh-CN": "法术攻击" }),
    finesse: message({ en: "Finesse attack", "zh-CN": "灵巧武器攻击" }),
    concentration: message({ en: "Concentration save", "zh-CN": "专注豁免" }),
    concentrationAfter: message<{ damage: number }>({
      en: "Concentration save after {damage} damage",
      "zh-CN": "专注豁免（受到 {damage} 点伤害）",
    }),
    death: message({ en: "Death save", "zh-CN": "死亡豁免" }),
  },
  bareTitles: {
    check: message({ en: "Check", "zh-CN": "检定" }),
    save: message({ en: "Save", "zh-CN": "豁免" }),
    attack: message({ en: "Attack", "zh-CN": "攻击" }),
  },
  parts: {
    proficiency: message({ en: "proficiency", "zh-CN": "熟练" }),
    expertise: message({ en: "expertise", "zh-CN": "专精" }),
    halfProficiency: message({ en: "half proficiency", "zh-CN": "半熟练" }),
    extra: message({ en: "bonus", "zh-CN": "加值" }),
    buff: message({ en: "temporary", "zh-CN": "临时" }),
    attack: message({ en: "to hit", "zh-CN": "命中加值" }),
  },
  edges: {
    advantage: message({ en: "advantage ", "zh-CN": "优势" }),
    disadvantage: message({ en: "disadvantage ", "zh-CN": "劣势" }),
  },
  verdicts: {
    critical: message({ en: "Natural 20, critical success", "zh-CN": "大成功" }),
    success: message({ en: "Success", "zh-CN": "成功" }),
    failure: message({ en: "Failure", "zh-CN": "失败" }),
    fumble: message({ en: "Natural 1, critical failure", "zh-CN": "大失败" }),
  },
  attackVerdicts: {
    critical: message({ en: "Natural 20, critical hit", "zh-CN": "大成功，重击命中" }),
    success: message({ en: "Hit", "zh-CN": "命中" }),
    failure: message({ en: "Miss", "zh-CN": "未命中" }),
    fumble: message({ en: "Natural 1, miss", "zh-CN": "大失败，未命中" }),
  },
  forcedCritical: message({ en: "Critical hit", "zh-CN": "重击命中" }),
  passChance: message<{ chance: string; several: boolean }>({
    en: "{several, select, true {each } other {}}{chance} to pass",
    "zh-CN": "{several, select, true {单次} other {}}通过率 {chance}",
  }),
  hitChance: message<{ chance: string; several: boolean }>({
    en: "{several, select, true {each } other {}}{chance} to hit",
    "zh-CN": "{several, select, true {单次} other {}}命中率 {chance}",
  }),
  noChance: message({ en: "too many extra dice to work out the chance", "zh-CN": "附加骰太多，未计算概率" }),
  passTally: message<{ passes: number; rounds: number }>({
    en: "{passes} of {rounds} passed",
    "zh-CN": "{rounds} 次中通过 {passes} 次",
  }),
  hitTally: message<{ passes: number; rounds: number }>({
    en: "{passes} of {rounds} hit",
    "zh-CN": "{rounds} 次中命中 {passes} 次",
  }),
  damage: message<{ unsure: boolean; doubled: boolean }>({
    en: "Damage{unsure, select, true { if it hits} other {}}{doubled, select, true { (dice doubled)} other {}}",
    "zh-CN": "{unsure, select, true {若命中，} other {}}伤害{doubled, select, true {（骰数翻倍）} other {}}",
  }),
  raisedToZero: message<{ sum: number }>({ en: "{sum}, which counts as 0", "zh-CN": "{sum}，按 0 计" }),
  totalDamage: message<{ damage: number }>({ en: "Total damage: {damage}", "zh-CN": "总伤害：{damage}" }),
  takesAll: message<{ damage: number }>({ en: "Damage to take: {damage}", "zh-CN": "应受伤害：{damage}" }),
  takesHalf: message<{ damage: number; whole: number }>({
    en: "Damage to take: {damage} (half of {whole})",
    "zh-CN": "应受伤害：{damage}（{whole} 减半）",
  }),
  setAside: message<{ name: string }>({
    en: "The bonus given took the place of the one saved for {name}. To add to that, write -b 2",
    "zh-CN": "本次用所写的加值代替了{name}已存的命中加值。要额外加上，请写 -b 2",
  }),
  cancelled: message({ en: "Advantage and disadvantage cancel.", "zh-CN": "优势与劣势相互抵消。" }),
  karmic: message({ en: "karmic", "zh-CN": "业力骰" }),
  karmicChance: message<{ chance: string }>({ en: "karmic, {chance}", "zh-CN": "业力骰，{chance}" }),
  karmicNote: message<{ cancelled: boolean }>({
    en: "Karmic dice: advantage after two failed rolls in a row{cancelled, select, true {, cancelled by disadvantage} other {}}.",
    "zh-CN": "业力骰：连续两次未通过，本次获得优势{cancelled, select, true {，与劣势抵消} other {}}。",
  }),
  uncounted: message<{ word: string }>({
    en: '"{word}" was not counted. Write a bonus with its sign: +2, +1d4, +prof',
    "zh-CN": "“{word}”未计入结果。加值请带上正负号，如 +2、+1d4、+熟练",
  }),
  armourReminder: message({
    en: "In unproficient armor, STR and DEX rolls should have dis. It was not applied.",
    "zh-CN": "穿着非熟练护甲时，力量和敏捷的掷骰应有劣势，本次未计入。",
  }),
  assumed: {
    level: message({
      en: "No level on the card, so proficiency counts as +2.",
      "zh-CN": "卡上没有等级，熟练按默认的 +2 计。",
    }),
    ability: message<{ ability: string }>({
      en: "No {ability} on the card, so it counts as 10.",
      "zh-CN": "卡上没有{ability}，按默认的 10 计。",
    }),
    both: message<{ ability: string }>({
      en: "No {ability} or level on the card, so {ability} counts as 10 and proficiency as +2.",
      "zh-CN": "卡上没有{ability}和等级，{ability}按默认的 10 计，熟练按 +2 计。",
    }),
  },
  needsGame: message({
    en: "For a D&D card, switch this channel with .set dnd, then use .st",
    "zh-CN": "要使用 D&D 角色卡，请先用 .set dnd 切换，再用 .st 录入。",
  }),
  mayInspire: message<{ points: number }>({
    en: "Inspiration: {points}. Reroll with .inspire",
    "zh-CN": "还有 {points} 点激励，可用 .inspire 重掷。",
  }),
  again: message({ en: "Roll again", "zh-CN": "再掷一次" }),
  inspire: message({ en: "Use inspiration", "zh-CN": "使用激励" }),
});

export const d20Refusals = messages("dnd.refusal", {
  unknownSkill: message<{ name: string }>({
    en: 'There is no skill called "{name}". Add it with its bonus (.st {name}:5), or roll an ability: .check dex+prof {name}',
    "zh-CN": "没有“{name}”这项技能。请先录入加值（如 .st {name}:5），或用属性来掷：.check 敏捷+熟练 {name}",
  }),
  nearSkill: message<{ name: string; near: readonly string[] }>({
    en: 'There is no skill called "{name}". Did you mean {near}? To add it with a bonus of its own: .st {name}:5',
    "zh-CN": "没有“{name}”这项技能。你是想说 {near} 吗？自定义技能请先录入加值，如 .st {name}:5",
  }),
  unknownSave: message<{ name: string }>({
    en: 'There is no save called "{name}". Use STR, DEX, CON, INT, WIS, CHA, concentration or death.',
    "zh-CN": "没有“{name}”这项豁免。可用力量、敏捷、体质、智力、感知、魅力、专注或死亡。",
  }),
  nearSave: message<{ name: string; near: readonly string[] }>({
    en: 'There is no save called "{name}". Did you mean {near}?',
    "zh-CN": "没有“{name}”这项豁免。你是想说 {near} 吗？",
  }),
  unknownAttack: message<{ name: string }>({
    en: '"{name}" is not an ability or a saved roll. Attack with .atk str ac15 1d8, or save it first: .st &{name}=1d8+str',
    "zh-CN": "“{name}”不是属性，也不是已存的表达式。可写 .atk 力量 ac15 1d8，或先存下这件武器：.st &{name}=1d8+力量",
  }),
  nearAttack: message<{ name: string; near: readonly string[] }>({
    en: 'There is no attack called "{name}". Did you mean {near}?',
    "zh-CN": "没有“{name}”这项攻击。你是想说 {near} 吗？",
  }),
  initiative: message({ en: "Roll initiative with .ri", "zh-CN": "先攻请用 .ri" }),
  passive: message({
    en: "A passive score is not rolled. It is 10 plus the skill's bonus, and .st show has passive Perception.",
    "zh-CN": "被动检定不用掷骰，数值是 10 加技能加值。被动察觉可用 .st show 查看。",
  }),
  bonusDice: message({
    en: "This channel plays D&D, which has no bonus or penalty dice. Use adv or dis: .check stealth adv",
    "zh-CN": "这里正在玩 D&D，没有奖励骰和惩罚骰。请用优势或劣势，如 .rc 优势 隐匿",
  }),
  elvenAccuracy: message({
    en: "Checks roll at most two d20. For Elven Accuracy, use .r 3d20kh1+5",
    "zh-CN": "检定最多掷两个 D20。精灵之准请用 .r 3d20kh1+5",
  }),
  tooManyTerms: message({
    en: "This roll has too many terms. Add some of the numbers together.",
    "zh-CN": "这次掷骰的项数太多，请先合并一部分数字。",
  }),
  attackUsage: message({
    en: "Attack with what? Give an ability, spell or a bonus: .atk str ac15 1d8, or .atk +7 ac15 1d8+4",
    "zh-CN": "用什么攻击？请写属性、法术或加值，如 .atk 力量 ac15 1d8 或 .atk +7 ac15 1d8+4",
  }),
  saveUsage: message({
    en: "Which save? Try .save wis dc13, or .save concentration 22",
    "zh-CN": "要做哪项豁免？如 .save 感知 dc13 或 .save 专注 22",
  }),
  needsDamageTaken: message({
    en: "Give the damage taken as a number: .save concentration 22",
    "zh-CN": "请写出受到的伤害点数，如 .save 专注 22",
  }),
  damageNeedsDc: message({
    en: "Damage is halved by a save against a DC, as in .save dex dc15 damage 28. It also sets a concentration save's DC.",
    "zh-CN": "伤害用于有 DC 的豁免，成功则减半，如 .save 敏捷 dc15 伤害28；也用于决定专注豁免的 DC。",
  }),
  noCasting: message({
    en: "The card has no spellcasting ability. Set an ability or a class: .st casting:wis, or .st casting:wizard",
    "zh-CN": "角色卡上还没有施法属性。请录入属性或职业，如 .st 施法属性:感知 或 .st 施法属性:法师",
  }),
  cannotCast: message({
    en: "No spell can be cast in unproficient armor. Once it is off: .st unproficient armor:0",
    "zh-CN": "穿着非熟练护甲时无法施法。脱下后请用 .st 非熟练护甲:0",
  }),
  bonusOrDc: message<{ number: string }>({
    en: "What is {number}? Write +{number} for a bonus, or dc{number} for the DC.",
    "zh-CN": "{number} 是指什么？加值请写 +{number}，难度请写 dc{number}。",
  }),
  bonusOrAc: message<{ number: string }>({
    en: "What is {number}? Write +{number} for a bonus, or ac{number} for the AC.",
    "zh-CN": "{number} 是指什么？加值请写 +{number}，护甲等级请写 ac{number}。",
  }),
  bareDice: message<{ dice: string }>({
    en: "The d20 is rolled for you. To add dice, give them a sign: +{dice}",
    "zh-CN": "D20 会自动掷出。要附加骰子，请带上正负号：+{dice}",
  }),
  bonusOrDamage: message<{ typed: string }>({
    en: "Is {typed} for the attack or the damage? Join it with + to the one it belongs to: .atk str+1d4 ac15 1d8+1d6",
    "zh-CN": "{typed} 是加在攻击上还是伤害上？请用 + 接在对应的一项后面，如 .atk 力量+1d4 ac15 1d8+1d6",
  }),
  badTarget: message<{ typed: string }>({
    en: 'Could not read "{typed}". A DC or AC is one whole number, as in dc15.',
    "zh-CN": "无法识别“{typed}”。DC 或 AC 须是一个整数，如 dc15。",
  }),
  unknownOption: message<{ typed: string }>({
    en: "There is no {typed} option. These work: -b, -d, -dc, -ac, -rr, -t. For a hidden check, use .rch",
    "zh-CN": "没有 {typed} 这个选项。可用 -b、-d、-dc、-ac、-rr、-t；暗中检定请用 .rch",
  }),
  twoTargets: message({
    en: "That gives two different targets. A roll has one DC or AC.",
    "zh-CN": "这里有两个不同的目标值。一次掷骰只能有一个 DC 或 AC。",
  }),
  deathSaveDc: message({ en: "A death save is always against DC 10.", "zh-CN": "死亡豁免的 DC 固定为 10。" }),
  hiddenDeathSave: message({
    en: "A death save changes the card, so it cannot be hidden. Use .ds",
    "zh-CN": "死亡豁免会改动角色卡，不能暗骰。请用 .ds",
  }),
  unreadable: message<{ typed: string }>({
    en: 'Could not read "{typed}". Write a bonus as +2 or +1d4, and a target as dc15 or ac15.',
    "zh-CN": "无法识别“{typed}”。加值写成 +2 或 +1d4，目标值写成 dc15 或 ac15。",
  }),
  roundsOutOfRange: message<{ most: number }>({
    en: "Give the rounds once, from 1 to {most}, as in 3#.",
    "zh-CN": "轮数只能写一次，范围 1 到 {most}，如 3#。",
  }),
  tooLarge: message<{ most: number }>({
    en: "A DC, an AC or the damage taken can be at most {most}.",
    "zh-CN": "DC、AC 和受到的伤害最大为 {most}。",
  }),
  tooLong: message<{ most: number }>({ en: "That is over {most} characters.", "zh-CN": "内容超过了 {most} 个字符。" }),
});

export const d20OddsText = messages("dnd.odds", {
  passHeading: message<{ title: string }>({ en: "{title}: chance to pass", "zh-CN": "{title}通过率" }),
  hitHeading: message<{ title: string }>({ en: "{title}: chance to hit", "zh-CN": "{title}命中率" }),
  against: message<{ roll: string; target: string }>({ en: "{roll} against {target}", "zh-CN": "{roll} 对 {target}" }),
  edges: {
    plain: message({ en: "Plain", "zh-CN": "普通" }),
    advantage: message({ en: "Advantage", "zh-CN": "优势" }),
    disadvantage: message({ en: "Disadvantage", "zh-CN": "劣势" }),
  },
  eachRound: message<{ rounds: number }>({
    en: "These are for each of the {rounds} rolls.",
    "zh-CN": "以上是 {rounds} 次中每一次的概率。",
  }),
  naturals: message({
    en: "A natural 20 always succeeds, and a natural 1 always fails.",
    "zh-CN": "已计入：掷出 20 必定成功，掷出 1 必定失败。",
  }),
  needsDc: message({ en: "Give the DC, as in .odds check +5 dc15", "zh-CN": "请写明 DC，如 .odds check +5 dc15" }),
  needsAc: message({ en: "Give the AC, as in .odds atk +5 ac15", "zh-CN": "请写明 AC，如 .odds atk +5 ac15" }),
});
