import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const damageText = messages("damage", {
  heading: message<{ who: string; weapon: string; facts: string }>({
    en: "{who}: {weapon} ({facts})",
    "zh-CN": "{who} 使用 {weapon}（{facts}）",
  }),
  damage: message({ en: "Damage", "zh-CN": "伤害" }),
  kinds: {
    normal: message({ en: "Normal", "zh-CN": "普通" }),
    maximum: message({ en: "Maximum", "zh-CN": "满伤" }),
    impale: message({ en: "Impale", "zh-CN": "贯穿" }),
  },
  critical: message({ en: "Critical", "zh-CN": "大成功" }),
  armour: message<{ points: number }>({ en: "armour {points}", "zh-CN": "护甲{points}" }),
  floored: message({ en: " (never below 0)", "zh-CN": "（最低为 0）" }),
  volleyOf: message<{ bullets: number }>({ en: "volley of {bullets}", "zh-CN": "每轮弹幕 {bullets} 发" }),
  volley: message<{ extreme: boolean; hits: number; damage: number }>({
    en: "{extreme, select, true {Extreme, } other {}}{hits, plural, one {{hits} hit} other {{hits} hits}} = {damage}",
    "zh-CN": "{extreme, select, true {极难成功，} other {}}命中 {hits} 发 = {damage}",
  }),
  total: message<{ damage: number }>({ en: "Total damage = {damage}", "zh-CN": "合计伤害 = {damage}" }),
  kills: message({ en: "kills", "zh-CN": "致死！" }),
  survives: message({ en: "no kill", "zh-CN": "未致死" }),
  fallback: message({ en: "Damage if it cannot be killed outright", "zh-CN": "若目标不会即死，伤害" }),
  lethalityTotal: message<{ kills: number; others: number; all: number }>({
    en: "Kills: {kills}. Damage from the rest = {others}\nTotal damage if it cannot be killed outright = {all}",
    "zh-CN": "致死 {kills} 次，其余伤害合计 = {others}\n若目标不会即死，合计伤害 = {all}",
  }),
  also: message<{ effect: string }>({ en: "Also: {effect}", "zh-CN": "附加：{effect}" }),
  notD20: message({
    en: "This is the Call of Cthulhu weapon. For a D&D attack, use .atk",
    "zh-CN": "这是 CoC 武器的伤害，D&D 攻击请用 .atk",
  }),
  bonusOff: message({ en: "DB was left out, because wp_db is off.", "zh-CN": "wp_db 已关闭，未计入 DB。" }),
  noBonus: {
    coc: message({
      en: "You have no STR and SIZ on a card, so DB is 0.",
      "zh-CN": "角色卡上缺少力量或体型，DB 按 0 计。",
    }),
    dg: message({
      en: "You have no Delta Green STR on a card, so the STR bonus (DB) is 0.",
      "zh-CN": "角色卡上没有绿色三角洲的力量值，力量加值（DB）按 0 计。",
    }),
  },
  burstHint: message<{ rating: number }>({
    en: "For automatic fire (lethality {rating}%), start with d#",
    "zh-CN": "连射时（致死 {rating}%）请以 d# 开头。",
  }),
  gunPiercing: message({
    en: "Take the gun's own armour piercing off the armour that you give.",
    "zh-CN": "穿甲值取决于所用的枪，请先从护甲中减去再填写。",
  }),
  twoReadings: message<{ typed: string; other: string }>({
    en: "If you meant {other}, write {typed}",
    "zh-CN": "如果指的是 {other}，请写 {typed}",
  }),
  usage: message({
    en: "Name a weapon, as in .dmg 3#2i knife. Send .help dmg for the letters.",
    "zh-CN": "请写上武器名，如 .dmg 3#2i 手枪。各字母的含义见 .help dmg",
  }),
  several: message<{ typed: string; names: readonly string[]; more: boolean }>({
    en: 'Several weapons match "{typed}": {names}{more, select, true {…} other {.}} Type more of the name.',
    "zh-CN": "有多件武器含“{typed}”：{names}{more, select, true {等} other {}}。请把名字写全一些。",
  }),
  usesOutOfRange: message<{ most: number }>({
    en: "A weapon can be used 1 to {most} times in one command.",
    "zh-CN": "一条指令里武器可使用 1 到 {most} 次。",
  }),
  letterTwice: message<{ letter: string }>({
    en: "The letter {letter} is there twice. Give each of i, v and a once.",
    "zh-CN": "字母 {letter} 写了两次，i、v、a 各只能写一次。",
  }),
  moreThanUses: message<{ extremes: number; uses: number }>({
    en: "{extremes}i is more than the number of uses ({uses}). The uses go before the #, as in 3#2i",
    "zh-CN": "{extremes}i 超过了使用次数（{uses} 次）。次数写在 # 前面，如 3#2i",
  }),
  noBullets: message({ en: "A volley needs at least 1 bullet.", "zh-CN": "每轮弹幕至少 1 发。" }),
  numberTooLarge: message<{ most: number }>({
    en: "The number before a letter can be at most {most}.",
    "zh-CN": "字母前的数字最大为 {most}。",
  }),
  tooManyHits: message<{ hits: number; mostHits: number; mostDice: number }>({
    en: "That is {hits} hits. One command can have at most {mostHits} hits and {mostDice} dice.",
    "zh-CN": "这样会命中 {hits} 次。一条指令最多命中 {mostHits} 次、掷 {mostDice} 个骰子。",
  }),
  lethalityIsDeltaGreen: message({
    en: "d# rolls lethality, which only Delta Green has. An admin can switch with .setcoc DG",
    "zh-CN": "d# 是致死检定，只用于绿色三角洲。管理员可用 .setcoc DG 切换。",
  }),
  volleyIsCthulhu: message({
    en: "Delta Green has no volleys (v). For automatic fire, roll lethality: d#Long burst",
    "zh-CN": "绿色三角洲没有弹幕（v）。连射请用致死检定，如 d#长点射",
  }),
  noLethality: message<{ weapon: string }>({
    en: "{weapon} has no lethality rating. Leave out the d.",
    "zh-CN": "{weapon} 没有致死等级，请去掉 d。",
  }),
  unboundedBonus: message({
    en: "The DB on your card has no maximum, so it cannot be used. Remove it with .st del DB",
    "zh-CN": "角色卡上的 DB 没有最大值，无法使用。可用 .st del DB 删去。",
  }),
  help: help({
    en: {
      summary: "Roll a weapon's damage",
      examples: [
        [".dmg Glock", "One hit. Part of the name is enough"],
        ["3#2i Handgun", "Three uses, two of them extreme. With the whole name, .dmg is not needed"],
        ["2#i8v SMG", "Two volleys of 8 bullets, one of them extreme"],
        ["#2a 12-gauge pump far", "Against armour 2, at a shotgun's near, middle or far range"],
        ["#i !AK-47", "! ends the letters, where a name starts with one of them"],
      ],
      notes: "DB comes from your card. Under Delta Green, i is a critical hit and d# rolls lethality.",
    },
    "zh-CN": {
      summary: "掷武器伤害",
      examples: [
        [".dmg 格洛克", "命中一次，名字写一部分即可"],
        ["3#2i 手枪", "使用三次，其中两次极难成功。写全名时不必加 .dmg"],
        ["2#i8v 冲锋枪", "两轮弹幕，每轮 8 发，其中一轮极难成功"],
        ["#2a 12号泵动式霰弹枪 远", "目标护甲 2。霰弹枪可在名字后加 中 或 远"],
        ["#i ！IMI沙漠之鹰", "名字以 i、v、a 开头时，可用 ！ 隔开"],
      ],
      notes: "DB 取自你的角色卡。绿色三角洲规则下，i 是大成功，d# 是致死检定。",
    },
  }),
});

export const damageLabels = messages("damage.slash", {
  command: label({ en: "Roll a weapon's damage", "zh-CN": ["伤害", "掷武器伤害"] }),
  weapon: label({ en: "The weapon, or part of its name", "zh-CN": ["武器", "武器名，或名字的一部分"] }),
  uses: label({ en: "How many times it is used", "zh-CN": ["次数", "使用几次"] }),
  extreme: label({
    en: "How many uses are extreme (Delta Green: critical)",
    "zh-CN": ["极难", "其中几次是极难成功（绿色三角洲：大成功）"],
  }),
  volley: label({ en: "Bullets in each volley", "zh-CN": ["弹幕", "每轮弹幕的子弹数"] }),
  armour: label({ en: "The target's armour", "zh-CN": ["护甲", "目标的护甲值"] }),
  range: label({ en: "A shotgun's range", "zh-CN": ["距离", "霰弹枪的射击距离"] }),
  lethality: label({ en: "Roll lethality (Delta Green)", "zh-CN": ["致死", "进行致死检定（绿色三角洲）"] }),
});

export const rangeChoices = messages("damage.range", {
  near: message({ en: "Near", "zh-CN": "近距离" }),
  middle: message({ en: "Middle", "zh-CN": "中距离" }),
  far: message({ en: "Far", "zh-CN": "远距离" }),
});
