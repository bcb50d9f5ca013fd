import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const cthulhuWeaponText = messages("coc.weapon", {
  game: message({ en: "CoC", "zh-CN": "CoC" }),
  groups: {
    melee: message({ en: "melee", "zh-CN": "近战" }),
    thrown: message({ en: "thrown", "zh-CN": "投射" }),
    handguns: message({ en: "handguns", "zh-CN": "手枪" }),
    rifles: message({ en: "rifles", "zh-CN": "步枪" }),
    shotguns: message({ en: "shotguns", "zh-CN": "霰弹枪" }),
    automatic: message({ en: "automatic", "zh-CN": "自动武器" }),
    heavy: message({ en: "heavy", "zh-CN": "重武器" }),
  },
  newUsage: message({
    en: "Give a name, the damage and whether it impales: .wpnew Sabre, 1d8+1+db, true",
    "zh-CN": "请依次写名称、伤害、是否贯穿，如 .wpnew 军刀，1d8+1+db，是",
  }),
  noBonus: message({
    en: "You have no STR and SIZ on a card, so DB is 0.",
    "zh-CN": "角色卡上缺少力量或体型，DB 按 0 计。",
  }),
  effects: {
    burns: message({ en: "burns", "zh-CN": "燃烧" }),
    stuns: message({ en: "stuns", "zh-CN": "眩晕" }),
  },
  impales: message({ en: "impales", "zh-CN": "可贯穿" }),
  blunt: message({ en: "does not impale", "zh-CN": "不贯穿" }),
  kinds: {
    normal: message({ en: "Normal", "zh-CN": "普通" }),
    maximum: message({ en: "Maximum", "zh-CN": "满伤" }),
    impale: message({ en: "Impale", "zh-CN": "贯穿" }),
  },
  volleyOf: message<{ bullets: number }>({ en: "volley of {bullets}", "zh-CN": "每轮弹幕 {bullets} 发" }),
  volley: message<{ extreme: boolean; hits: number; damage: number }>({
    en: "{extreme, select, true {Extreme, } other {}}{hits, plural, one {{hits} hit} other {{hits} hits}} = {damage}",
    "zh-CN": "{extreme, select, true {极难成功，} other {}}命中 {hits} 发 = {damage}",
  }),
  tooManyHits: message<{ hits: number; mostHits: number; mostDice: number }>({
    en: "That is {hits} hits. One command can have at most {mostHits} hits and {mostDice} dice.",
    "zh-CN": "这样会命中 {hits} 次。一条指令最多命中 {mostHits} 次、掷 {mostDice} 个骰子。",
  }),
  lethalityIsDeltaGreen: message({
    en: "d# rolls lethality, which only Delta Green has. An admin can switch with .setcoc DG",
    "zh-CN": "d# 是致死检定，只用于绿色三角洲。管理员可用 .setcoc DG 切换。",
  }),
  notD20: message({
    en: "This is the Call of Cthulhu weapon. For a D&D attack, use .atk",
    "zh-CN": "这是 CoC 武器的伤害，D&D 攻击请用 .atk",
  }),
  volleySetting: message({ en: "how volley hits are counted", "zh-CN": "弹幕命中数算法" }),
  armouryHelp: help({
    en: {
      summary: "List Call of Cthulhu weapons, and give them aliases",
      examples: [
        [".wp deagle=IMI Desert Eagle", "An alias for this channel"],
        [".wp list", "What has been added here, and the built-in groups"],
        [".wp list shotguns", "One built-in group"],
        [".wp show deagle", "A weapon's damage"],
        [".wp del deagle", "Delete an alias or a custom weapon"],
      ],
    },
    "zh-CN": {
      summary: "查看 CoC 武器，设置别名",
      examples: [
        [".wp 沙鹰=IMI沙漠之鹰", "设置本群的别名"],
        [".wp list", "本群添加的武器和别名，以及内置武器的分类"],
        [".wp list 霰弹枪", "查看一类内置武器"],
        [".wp show 沙鹰", "查看武器的伤害"],
        [".wp del 沙鹰", "删除别名或自定义武器"],
      ],
    },
  }),
  newHelp: help({
    en: {
      summary: "Add a Call of Cthulhu weapon",
      examples: [
        [".wpnew Sabre, 1d8+1+db, true", "Name, damage, and whether it impales"],
        [".wpnew Hot poker, 1d6+half db+burns, false", "Text after the damage is shown with each roll"],
        [".wpnew Sawn-off, 4d6/1d6/0, false", "A shotgun's near, middle and far damage"],
      ],
    },
    "zh-CN": {
      summary: "添加 CoC 武器",
      examples: [
        [".wpnew 军刀，1d8+1+db，是", "名称、伤害、是否贯穿"],
        [".wpnew 烙铁，1d6+半db+燃烧，否", "伤害后面的文字会随结果显示"],
        [".wpnew 短管猎枪，4d6/1d6/0，否", "霰弹枪的近、中、远距离伤害"],
      ],
    },
  }),
});

export const cthulhuWeaponLabels = messages("coc.weapon.slash", {
  armoury: label({ en: "Call of Cthulhu weapons and their aliases", "zh-CN": ["武器", "CoC 武器和别名"] }),
  create: label({ en: "Add a Call of Cthulhu weapon", "zh-CN": ["新武器", "添加 CoC 武器"] }),
  impales: label({ en: "Whether an extreme success impales", "zh-CN": ["贯穿", "极难成功时是否贯穿"] }),
});
