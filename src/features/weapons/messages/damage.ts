import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const damageText = messages("damage", {
  heading: message<{ who: string; weapon: string; facts: string }>({
    en: "{who}: {weapon} ({facts})",
    "zh-CN": "{who} 使用 {weapon}（{facts}）",
  }),
  damage: message({ en: "Damage", "zh-CN": "伤害" }),
  armour: message<{ points: number }>({ en: "armour {points}", "zh-CN": "护甲{points}" }),
  floored: message({ en: " (never below 0)", "zh-CN": "（最低为 0）" }),
  total: message<{ damage: number }>({ en: "Total damage = {damage}", "zh-CN": "合计伤害 = {damage}" }),
  also: message<{ effect: string }>({ en: "Also: {effect}", "zh-CN": "附加：{effect}" }),
  bonusOff: message({ en: "DB was left out, because wp_db is off.", "zh-CN": "wp_db 已关闭，未计入 DB。" }),
  twoReadings: message<{ typed: string; other: string }>({
    en: "If you meant {other}, write {typed}",
    "zh-CN": "如果指的是 {other}，请写 {typed}",
  }),
  noTable: message({
    en: "The game played here has no weapon table. Roll damage with .r",
    "zh-CN": "这里的规则没有武器表，请用 .r 掷伤害。",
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
  unboundedBonus: message({
    en: "The DB on your card has no maximum, so it cannot be used. Remove it with .st del DB",
    "zh-CN": "角色卡上的 DB 没有最大值，无法使用。可用 .st del DB 删去。",
  }),
  settings: {
    bare: message({ en: "hear #weapon with no prefix", "zh-CN": "响应不带前缀的 #武器" }),
    bonus: message({ en: "add DB to weapon damage", "zh-CN": "武器伤害计入 DB" }),
  },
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
