import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";
import { MAX_BASE_DICE, MAX_ROUNDS } from "../../../dice/limits.ts";
import { MOST_HITS } from "../../../systems/coc/rules/damage.ts";

export const damageText = localized(
  {
    heading: (who: string, weapon: string, facts: readonly string[]): string =>
      `${who}: ${weapon} (${facts.join(", ")})`,
    list: (items: readonly string[]): string => items.join(", "),
    damage: "Damage",
    kinds: { normal: "Normal", maximum: "Maximum", impale: "Impale" },
    critical: "Critical",
    armour: (points: number): string => `armour ${points}`,
    floored: " (never below 0)",
    volleyOf: (bullets: number): string => `volley of ${bullets}`,
    volley: (extreme: boolean, hits: number, damage: number): string =>
      `${extreme ? "Extreme, " : ""}${hits} ${hits === 1 ? "hit" : "hits"} = ${damage}`,
    total: (damage: number): string => `Total damage = ${damage}`,
    kills: "kills",
    survives: "no kill",
    fallback: "Damage if it cannot be killed outright",
    lethalityTotal: (kills: number, others: number, all: number): string =>
      `Kills: ${kills}. Damage from the rest = ${others}\nTotal damage if it cannot be killed outright = ${all}`,
    also: (effect: string): string => `Also: ${effect}`,
    notD20: "This is the Call of Cthulhu weapon. For a D&D attack, use .atk",
    bonusOff: "DB was left out, because wp_db is off.",
    noBonus: {
      coc: "You have no STR and SIZ on a card, so DB is 0.",
      dg: "You have no Delta Green STR on a card, so the STR bonus (DB) is 0.",
    },
    burstHint: (rating: number): string => `For automatic fire (lethality ${rating}%), start with d#`,
    gunPiercing: "Take the gun's own armour piercing off the armour that you give.",
    twoReadings: (typed: string, other: string): string => `If you meant ${other}, write ${typed}`,
    usage: "Name a weapon, as in .dmg 3#2i knife. Send .help dmg for the letters.",
    several: (typed: string, names: readonly string[], more: boolean): string =>
      `Several weapons match "${typed}": ${names.join(", ")}${more ? "…" : "."} Type more of the name.`,
    usesOutOfRange: `A weapon can be used 1 to ${MAX_ROUNDS} times in one command.`,
    letterTwice: (letter: string): string => `The letter ${letter} is there twice. Give each of i, v and a once.`,
    moreThanUses: (extremes: number, uses: number): string =>
      `${extremes}i is more than the number of uses (${uses}). The uses go before the #, as in 3#2i`,
    noBullets: "A volley needs at least 1 bullet.",
    numberTooLarge: (most: number): string => `The number before a letter can be at most ${most}.`,
    tooManyHits: (hits: number): string =>
      `That is ${hits} hits. One command can have at most ${MOST_HITS} hits and ${MAX_BASE_DICE} dice.`,
    lethalityIsDeltaGreen: "d# rolls lethality, which only Delta Green has. An admin can switch with .setcoc DG",
    volleyIsCthulhu: "Delta Green has no volleys (v). For automatic fire, roll lethality: d#Long burst",
    noLethality: (weapon: string): string => `${weapon} has no lethality rating. Leave out the d.`,
    unboundedBonus: "The DB on your card has no maximum, so it cannot be used. Remove it with .st del DB",
  },
  {
    heading: (who: string, weapon: string, facts: readonly string[]): string =>
      `${who} 使用 ${weapon}（${facts.join("，")}）`,
    list: (items: readonly string[]): string => items.join("，"),
    damage: "伤害",
    kinds: { normal: "普通", maximum: "满伤", impale: "贯穿" },
    critical: "大成功",
    armour: (points: number): string => `护甲${points}`,
    floored: "（最低为 0）",
    volleyOf: (bullets: number): string => `每轮弹幕 ${bullets} 发`,
    volley: (extreme: boolean, hits: number, damage: number): string =>
      `${extreme ? "极难成功，" : ""}命中 ${hits} 发 = ${damage}`,
    total: (damage: number): string => `合计伤害 = ${damage}`,
    kills: "致死！",
    survives: "未致死",
    fallback: "若目标不会即死，伤害",
    lethalityTotal: (kills: number, others: number, all: number): string =>
      `致死 ${kills} 次，其余伤害合计 = ${others}\n若目标不会即死，合计伤害 = ${all}`,
    also: (effect: string): string => `附加：${effect}`,
    notD20: "这是 CoC 武器的伤害，D&D 攻击请用 .atk",
    bonusOff: "wp_db 已关闭，未计入 DB。",
    noBonus: {
      coc: "角色卡上缺少力量或体型，DB 按 0 计。",
      dg: "角色卡上没有绿色三角洲的力量值，力量加值（DB）按 0 计。",
    },
    burstHint: (rating: number): string => `连射时（致死 ${rating}%）请以 d# 开头。`,
    gunPiercing: "穿甲值取决于所用的枪，请先从护甲中减去再填写。",
    twoReadings: (typed: string, other: string): string => `如果指的是 ${other}，请写 ${typed}`,
    usage: "请写上武器名，如 .dmg 3#2i 手枪。各字母的含义见 .help dmg",
    several: (typed: string, names: readonly string[], more: boolean): string =>
      `有多件武器含“${typed}”：${names.join("、")}${more ? "等" : ""}。请把名字写全一些。`,
    usesOutOfRange: `一条指令里武器可使用 1 到 ${MAX_ROUNDS} 次。`,
    letterTwice: (letter: string): string => `字母 ${letter} 写了两次，i、v、a 各只能写一次。`,
    moreThanUses: (extremes: number, uses: number): string =>
      `${extremes}i 超过了使用次数（${uses} 次）。次数写在 # 前面，如 3#2i`,
    noBullets: "每轮弹幕至少 1 发。",
    numberTooLarge: (most: number): string => `字母前的数字最大为 ${most}。`,
    tooManyHits: (hits: number): string =>
      `这样会命中 ${hits} 次。一条指令最多命中 ${MOST_HITS} 次、掷 ${MAX_BASE_DICE} 个骰子。`,
    lethalityIsDeltaGreen: "d# 是致死检定，只用于绿色三角洲。管理员可用 .setcoc DG 切换。",
    volleyIsCthulhu: "绿色三角洲没有弹幕（v）。连射请用致死检定，如 d#长点射",
    noLethality: (weapon: string): string => `${weapon} 没有致死等级，请去掉 d。`,
    unboundedBonus: "角色卡上的 DB 没有最大值，无法使用。可用 .st del DB 删去。",
  },
);

export const damageHelp = help(
  {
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
  {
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
);

export const damageLabels = {
  command: label("Roll a weapon's damage", "伤害", "掷武器伤害"),
  weapon: label("The weapon, or part of its name", "武器", "武器名，或名字的一部分"),
  uses: label("How many times it is used", "次数", "使用几次"),
  extreme: label(
    "How many uses are extreme (Delta Green: critical)",
    "极难",
    "其中几次是极难成功（绿色三角洲：大成功）",
  ),
  volley: label("Bullets in each volley", "弹幕", "每轮弹幕的子弹数"),
  armour: label("The target's armour", "护甲", "目标的护甲值"),
  range: label("A shotgun's range", "距离", "霰弹枪的射击距离"),
  lethality: label("Roll lethality (Delta Green)", "致死", "进行致死检定（绿色三角洲）"),
};

export const rangeChoices = {
  near: localized("Near", "近距离"),
  middle: localized("Middle", "中距离"),
  far: localized("Far", "远距离"),
};
