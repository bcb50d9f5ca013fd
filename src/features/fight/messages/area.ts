import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const areaText = messages("fight.area", {
  heading: message<{ who: string }>({ en: "{who} · Area effect", "zh-CN": "{who} 的范围效果" }),
  damage: message<{ working: string }>({ en: "Damage: {working}", "zh-CN": "伤害：{working}" }),
  save: message<{ title: string; half: boolean }>({
    en: "{title}: {half, select, true {half} other {none}} on a success",
    "zh-CN": "{title}：成功则{half, select, true {伤害减半} other {不受伤害}}",
  }),
  afterSave: message<{ save: string; result: string }>({ en: "{save}; {result}", "zh-CN": "{save}；{result}" }),
  spared: message({ en: "no damage", "zh-CN": "未受伤害" }),
  halfNeedsSave: message({
    en: "half needs a save to succeed at, as in .aoe 8d6 dex dc15 half -t goblin1",
    "zh-CN": "“半伤”需要写明用什么抵抗，如 .aoe 8d6 敏捷 dc15 半伤 -t 哥布林1",
  }),
  noSaves: message({
    en: "This game has no saves that the bot can roll for each target. Give only the damage and the targets.",
    "zh-CN": "当前规则无法替每个目标掷抵抗，请只写伤害和目标。",
  }),
  usage: message({
    en: "Give the damage, any save, and then the targets: .aoe 8d6[fire] dex dc15 half -t goblin1 goblin2",
    "zh-CN": "请依次写伤害、抵抗方式（可省略）和目标，如 .aoe 4d10 闪避 半伤 -t 邪教徒1 邪教徒2",
  }),
  help: help({
    en: {
      summary: "Damage several targets at once",
      examples: [
        [".aoe 8d6[fire] dex dc15 half -t goblin1 goblin2 @player", "One damage roll, and a save for each"],
        [".aoe 2d6 con dc13 -t goblin1", "Without half, a success takes none"],
        [".aoe 3d6 -t goblin1 goblin2", "No save"],
      ],
      notes: "In Call of Cthulhu and Delta Green the save is a check, such as Dodge, and armour counts.",
    },
    "zh-CN": {
      summary: "对多个目标同时造成伤害",
      examples: [
        [".aoe 8d6[火焰] 敏捷 dc15 半伤 -t 哥布林1 哥布林2 @玩家", "伤害只掷一次，各自豁免"],
        [".aoe 2d6 体质 dc13 -t 哥布林1", "不写“半伤”则成功免伤"],
        [".aoe 3d6 -t 哥布林1 哥布林2", "不做豁免"],
      ],
      notes: "CoC 和绿色三角洲里把豁免写成检定，如 .aoe 4d10 闪避 半伤 -t 邪教徒1，护甲照常生效。",
    },
  }),
});

export const areaLabels = messages("fight.area.slash", {
  command: label({
    en: "Damage several targets, each with a save",
    "zh-CN": ["范围伤害", "对多个目标造成伤害，各自豁免"],
  }),
  damage: label({ en: "Such as 8d6[fire]", "zh-CN": ["伤害", "如 8d6[火焰]"] }),
  save: label({ en: "What each target rolls, such as dex", "zh-CN": ["豁免", "每个目标掷什么，如 敏捷"] }),
  dc: label({ en: "The DC of a D&D save", "zh-CN": ["难度", "D&D 豁免的 DC"] }),
  half: label({ en: "A success takes half, and not none", "zh-CN": ["半伤", "成功时伤害减半，而非免伤"] }),
});
