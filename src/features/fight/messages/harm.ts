import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const harmText = messages("fight.harm", {
  summary: message<{ what: string; health: string }>({ en: "{what}, {health}", "zh-CN": "{what}，{health}" }),
  damage: message<{ damage: number }>({ en: "{damage} damage", "zh-CN": "受到 {damage} 点伤害" }),
  absorbed: message<{ points: number }>({ en: "armour stopped {points}", "zh-CN": "护甲挡下 {points} 点" }),
  partlyStopped: message({ en: "armour stopped some of it", "zh-CN": "护甲挡下了一部分" }),
  stopped: message({ en: "armour stopped all of it", "zh-CN": "伤害全被护甲挡下" }),
  killed: message({ en: "killed outright", "zh-CN": "当场致死" }),
  healed: message<{ amount: number }>({ en: "healed for {amount}", "zh-CN": "治疗 {amount} 点" }),
  temporary: message<{ points: number }>({ en: "{points} temporary HP", "zh-CN": "临时生命值 {points} 点" }),
  keepsTemporary: message<{ points: number }>({
    en: "keeps the {points} temporary HP that they had, since these never add up",
    "zh-CN": "临时生命值不叠加，保留原有的 {points} 点",
  }),
  noTemporary: message({
    en: "This game has no temporary hit points, so nothing changed.",
    "zh-CN": "当前规则没有临时生命值，未作改动。",
  }),
  noHitPoints: message({
    en: "no hit points are recorded, so no damage was taken off",
    "zh-CN": "没有录入生命值，未扣除伤害",
  }),
  unknownHealth: message({ en: "no hit points are recorded", "zh-CN": "没有录入生命值" }),
  cardLacksHitPoints: message<{ name: string }>({
    en: "{name} has no card with hit points here, so nothing changed. They can set them with .st hp12",
    "zh-CN": "{name} 在这里还没有带生命值的角色卡，未作改动。可用 .st hp12 录入。",
  }),
  entryLacksHitPoints: message<{ name: string }>({
    en: "{name} has no hit points, so nothing changed. Set them first: .hp {name} =15",
    "zh-CN": "{name} 还没有生命值，未作改动。请先设置，如 .hp {name} =15",
  }),
  oneAmount: message<{ typed: string }>({
    en: '"{typed}" must come to one number, as 2d6+3 does.',
    "zh-CN": "“{typed}”必须只得出一个数，如 2d6+3",
  }),
  tooLarge: message<{ most: number }>({
    en: "Hit points can change by at most {most} at a time.",
    "zh-CN": "生命值一次最多变动 {most} 点。",
  }),
  usage: message({
    en: "Give the target, then a sign and the amount: .hp goblin1 -7 harms, +1d8 heals, and =12 sets.",
    "zh-CN": "请先写目标，再写符号和数值：.hp 邪教徒1 -7 是伤害，+1d8 是治疗，=12 是设为。",
  }),
  help: help({
    en: {
      summary: "Harm or heal someone in the fight",
      examples: [
        [".hp goblin1 -7", "Damage. With a type, as in -2d6[fire], resistances count"],
        [".hp @player +1d8+2", "Healing. Values such as wis are yours"],
        [".hp goblin2 =5", "Set the hit points"],
        [".hp", "Everyone's health. The keeper is sent the numbers"],
      ],
      notes: "+5 temp gives temporary HP. Only the keeper harms another player. Take a change back with .init undo",
    },
    "zh-CN": {
      summary: "对战斗中的角色造成伤害或治疗",
      examples: [
        [".hp 哥布林1 -7", "伤害，不减护甲。写上类型如 -2d6[火焰] 则计算抗性"],
        [".hp @玩家 +1d3", "治疗，式子里的属性用你自己的"],
        [".hp 哥布林2 =5", "直接设定生命值"],
        [".hp", "查看所有人的伤势，数值私聊发给 KP"],
      ],
      notes: "+5 临时 是 D&D 的临时生命值。只有 KP 可以伤害其他玩家。写错了用 .init undo 撤销。",
    },
  }),
});

export const hpLabels = messages("fight.harm.slash", {
  command: label({
    en: "Harm or heal someone, or see their health",
    "zh-CN": ["生命值", "造成伤害、治疗，或查看伤势"],
  }),
  change: label({
    en: "-7 harms, +1d8+wis heals, =12 sets, +5 temp",
    "zh-CN": ["变动", "-7 是伤害，+1d8 是治疗，=12 是设为"],
  }),
});
