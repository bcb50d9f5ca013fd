import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const fightText = messages("dnd.fight", {
  onRoller: message<{ condition: string; effect: string }>({
    en: "{condition}: {effect}",
    "zh-CN": "{condition}：{effect}",
  }),
  onTarget: message<{ condition: string; effect: string }>({
    en: "target {condition}: {effect}",
    "zh-CN": "目标{condition}：{effect}",
  }),
  bearings: message<{ all: readonly string[]; reach: boolean }>({
    en: "Conditions · {all}{reach, select, true { (the distance was guessed: say melee or ranged)} other {}}",
    "zh-CN": "状态 · {all}{reach, select, true {（距离是推测的，可写明“近战”或“远程”）} other {}}",
  }),
  effects: {
    advantage: message({ en: "advantage", "zh-CN": "优势" }),
    disadvantage: message({ en: "disadvantage", "zh-CN": "劣势" }),
    fails: message({ en: "the save fails", "zh-CN": "豁免自动失败" }),
    critical: message({ en: "a hit is critical", "zh-CN": "命中即重击" }),
  },
  immune: message<{ type: string; mundane: boolean }>({
    en: "immune to {type}{mundane, select, true { that is not labelled magical} other {}}",
    "zh-CN": "免疫{mundane, select, true {未标注“魔法”的} other {}}{type}",
  }),
  resistant: message<{ type: string; mundane: boolean }>({
    en: "resists {type}{mundane, select, true { that is not labelled magical} other {}}",
    "zh-CN": "对{mundane, select, true {未标注“魔法”的} other {}}{type}有抗性",
  }),
  vulnerable: message<{ type: string }>({ en: "vulnerable to {type}", "zh-CN": "对{type}易伤" }),
  untyped: message({
    en: "with no type such as [fire], no resistance was counted",
    "zh-CN": "未标注类型（如 [火焰]），未计抗性",
  }),
  petrified: message({ en: "petrified, so resists all damage", "zh-CN": "石化，对所有伤害有抗性" }),
  temporary: message<{ points: number }>({ en: "{points} temporary", "zh-CN": "临时生命 {points}" }),
  states: {
    dying: message<{ successes: number; failures: number }>({
      en: "dying, {successes}✓ {failures}✗",
      "zh-CN": "濒死，{successes}✓ {failures}✗",
    }),
    stable: message<{ successes: number; failures: number }>({ en: "stable", "zh-CN": "伤势稳定" }),
    dead: message<{ successes: number; failures: number }>({ en: "dead", "zh-CN": "死亡" }),
  },
  deathSaveDue: message<{ successes: number; failures: number }>({
    en: "Dying (successes {successes}/3, failures {failures}/3). Roll a death save with .ds",
    "zh-CN": "濒死（成功 {successes}/3，失败 {failures}/3），请用 .ds 进行死亡豁免。",
  }),
  deathSaveButton: message({ en: "Death save", "zh-CN": "死亡豁免" }),
  staleDeathSave: message({
    en: "That death save is someone else's, or has been rolled already.",
    "zh-CN": "这次死亡豁免不是你的，或者已经掷过了。",
  }),
  noDeathSaves: message({ en: "A non-player makes no death saves.", "zh-CN": "NPC 不做死亡豁免。" }),
  areaSave: message({
    en: "Give one ability and its DC, as in .aoe 8d6 dex dc15 half -t goblin1",
    "zh-CN": "请写一项属性和 DC，如 .aoe 8d6 敏捷 dc15 半伤 -t 哥布林1",
  }),
  spellDc: message({ en: "spell save DC", "zh-CN": "法术豁免 DC" }),
  assumed: message({ en: "not on its card, so assumed", "zh-CN": "卡上缺少数值，按默认计" }),
  noArmourClass: message({
    en: "no AC is recorded, so nothing was applied. Add one to the attack, as in ac13",
    "zh-CN": "没有录入 AC，未结算。可在攻击里写上，如 ac13",
  }),
  noFight: message({
    en: "The turn order is empty, so -t named no target and no damage was taken off.",
    "zh-CN": "先攻列表是空的，-t 没有指向任何目标，未扣除伤害。",
  }),
  hiddenOdds: message<{ name: string }>({
    en: "The AC of {name} is hidden, and the odds would give it away. Try a guess in place of -t, such as ac15",
    "zh-CN": "{name} 的 AC 未公开，算出概率就会泄露。可以去掉 -t，假设一个，如 ac15",
  }),
});

export const fightLabels = messages("dnd.fight.slash", {
  ranged: label({
    en: "From over five feet, which matters if the target is prone or helpless",
    "zh-CN": ["远程", "距离超过 5 尺，目标倒地或无助时有影响"],
  }),
});

export const conditionNames = messages("dnd.condition", {
  blinded: message({ en: "blinded", "zh-CN": "目盲" }),
  charmed: message({ en: "charmed", "zh-CN": "魅惑" }),
  deafened: message({ en: "deafened", "zh-CN": "耳聋" }),
  exhaustion: message({ en: "exhausted", "zh-CN": "力竭" }),
  exhaustion3: message({ en: "very exhausted", "zh-CN": "重度力竭" }),
  frightened: message({ en: "frightened", "zh-CN": "恐慌" }),
  grappled: message({ en: "grappled", "zh-CN": "受擒" }),
  incapacitated: message({ en: "incapacitated", "zh-CN": "失能" }),
  invisible: message({ en: "invisible", "zh-CN": "隐形" }),
  paralyzed: message({ en: "paralyzed", "zh-CN": "麻痹" }),
  petrified: message({ en: "petrified", "zh-CN": "石化" }),
  poisoned: message({ en: "poisoned", "zh-CN": "中毒" }),
  prone: message({ en: "prone", "zh-CN": "倒地" }),
  restrained: message({ en: "restrained", "zh-CN": "束缚" }),
  stunned: message({ en: "stunned", "zh-CN": "震慑" }),
  unconscious: message({ en: "unconscious", "zh-CN": "昏迷" }),
});
