import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const agentWeaponText = messages("dg.weapon", {
  game: message({ en: "Delta Green", "zh-CN": "DG" }),
  groups: {
    melee: message({ en: "melee", "zh-CN": "近战" }),
    firearms: message({ en: "firearms", "zh-CN": "枪械" }),
    automatic: message({ en: "automatic", "zh-CN": "自动武器" }),
    heavy: message({ en: "heavy", "zh-CN": "重武器" }),
  },
  newUsage: message({
    en: "Give a name, the damage, whether it has lethality, and the rating: .wpdgnew SMG, 1d6, true, 40",
    "zh-CN": "请依次写名称、伤害、是否致死、致死等级，如 .wpdgnew 冲锋枪，1d6，是，40",
  }),
  noBonus: message({
    en: "You have no Delta Green STR on a card, so the STR bonus (DB) is 0.",
    "zh-CN": "角色卡上没有绿色三角洲的力量值，力量加值（DB）按 0 计。",
  }),
  lethality: message<{ rating: number }>({ en: "lethality {rating}%", "zh-CN": "致死等级 {rating}%" }),
  burstLethality: message<{ rating: number }>({
    en: "lethality {rating}% on automatic",
    "zh-CN": "连射致死等级 {rating}%",
  }),
  piercing: message<{ points: number }>({ en: "armour piercing {points}", "zh-CN": "穿甲 {points}" }),
  gunPiercing: message({ en: "pierces as its gun does", "zh-CN": "穿甲同所用枪械" }),
  rounds: message<{ count: number }>({ en: "{count} rounds", "zh-CN": "{count} 发" }),
  radius: message<{ metres: number }>({ en: "{metres} m radius", "zh-CN": "半径 {metres} 米" }),
  badRating: message({
    en: "A lethality rating is a whole number from 1 to 100. Nothing changed.",
    "zh-CN": "致死等级须为 1 到 100 的整数，未作改动。",
  }),
  badPiercing: message<{ most: number }>({
    en: "Armour piercing is a whole number from 0 to {most}. Nothing changed.",
    "zh-CN": "穿甲值须为 0 到 {most} 的整数，未作改动。",
  }),
  noRanges: message({
    en: "Delta Green weapons have one damage for every range.",
    "zh-CN": "绿色三角洲的武器不分距离，只写一个伤害。",
  }),
  critical: message({ en: "Critical", "zh-CN": "大成功" }),
  kills: message({ en: "kills", "zh-CN": "致死！" }),
  survives: message({ en: "no kill", "zh-CN": "未致死" }),
  fallback: message({ en: "Damage if it cannot be killed outright", "zh-CN": "若目标不会即死，伤害" }),
  lethalityTotal: message<{ kills: number; others: number; all: number }>({
    en: "Kills: {kills}. Damage from the rest = {others}\nTotal damage if it cannot be killed outright = {all}",
    "zh-CN": "致死 {kills} 次，其余伤害合计 = {others}\n若目标不会即死，合计伤害 = {all}",
  }),
  burstHint: message<{ rating: number }>({
    en: "For automatic fire (lethality {rating}%), start with d#",
    "zh-CN": "连射时（致死 {rating}%）请以 d# 开头。",
  }),
  volleyIsCthulhu: message({
    en: "Delta Green has no volleys (v). For automatic fire, roll lethality: d#Long burst",
    "zh-CN": "绿色三角洲没有弹幕（v）。连射请用致死检定，如 d#长点射",
  }),
  noLethality: message<{ weapon: string }>({
    en: "{weapon} has no lethality rating. Leave out the d.",
    "zh-CN": "{weapon} 没有致死等级，请去掉 d。",
  }),
  gunPiercingHint: message({
    en: "Take the gun's own armour piercing off the armour that you give.",
    "zh-CN": "穿甲值取决于所用的枪，请先从护甲中减去再填写。",
  }),
  armouryHelp: help({
    en: {
      summary: "List Delta Green weapons, and give them aliases",
      examples: [
        [".wpdg gun=Long burst", "An alias for this channel"],
        [".wpdg list", "What has been added here, and the built-in groups"],
        [".wpdg show gun", "A weapon's damage and lethality"],
        [".wpdg del gun", "Delete an alias or a custom weapon"],
      ],
    },
    "zh-CN": {
      summary: "查看绿色三角洲武器，设置别名",
      examples: [
        [".wpdg 枪=长点射", "设置本群的别名"],
        [".wpdg list", "本群添加的武器和别名，以及内置武器的分类"],
        [".wpdg show 枪", "查看武器的伤害和致死等级"],
        [".wpdg del 枪", "删除别名或自定义武器"],
      ],
    },
  }),
  newHelp: help({
    en: {
      summary: "Add a Delta Green weapon",
      examples: [
        [".wpdgnew SMG, 1d6, true, 40", "Name, damage, whether it has lethality, and the rating"],
        [".wpdgnew Ice axe, 1d8+db, false, 0, 3", "db is the STR bonus. A fifth value is armour piercing"],
        [".wpdgnew Mine, 0, true, 20", "With damage 0 it always rolls lethality"],
      ],
    },
    "zh-CN": {
      summary: "添加绿色三角洲武器",
      examples: [
        [".wpdgnew 冲锋枪，1d6，是，40", "名称、伤害、是否致死、致死等级"],
        [".wpdgnew 冰镐，1d8+db，否，0，3", "db 是力量加值，第五项是穿甲值"],
        [".wpdgnew 地雷，0，是，20", "伤害写 0，则总是进行致死检定"],
      ],
    },
  }),
});

export const agentWeaponLabels = messages("dg.weapon.slash", {
  armoury: label({ en: "Delta Green weapons and their aliases", "zh-CN": ["dg武器", "绿色三角洲武器和别名"] }),
  create: label({ en: "Add a Delta Green weapon", "zh-CN": ["新dg武器", "添加绿色三角洲武器"] }),
  lethality: label({ en: "Its lethality rating, if it has one", "zh-CN": ["致死等级", "致死等级，没有则不填"] }),
  piercing: label({ en: "Its armour piercing", "zh-CN": ["穿甲", "穿甲值"] }),
});
