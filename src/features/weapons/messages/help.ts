import { help, label } from "../../../core/messages/label.ts";
import { messages } from "../../../core/messages/message.ts";

export const armouryHelp = messages("weapon.help", {
  coc: help({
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
  dg: help({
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
});

export const newWeaponHelp = messages("weapon.newHelp", {
  coc: help({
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
  dg: help({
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

export const weaponLabels = messages("weapon.slash", {
  armoury: {
    coc: label({ en: "Call of Cthulhu weapons and their aliases", "zh-CN": ["武器", "CoC 武器和别名"] }),
    dg: label({ en: "Delta Green weapons and their aliases", "zh-CN": ["dg武器", "绿色三角洲武器和别名"] }),
  },
  create: {
    coc: label({ en: "Add a Call of Cthulhu weapon", "zh-CN": ["新武器", "添加 CoC 武器"] }),
    dg: label({ en: "Add a Delta Green weapon", "zh-CN": ["新dg武器", "添加绿色三角洲武器"] }),
  },
  alias: label({ en: "Give a weapon another name", "zh-CN": ["别名", "给武器设置别名"] }),
  list: label({ en: "List weapons", "zh-CN": ["列表", "列出武器"] }),
  show: label({ en: "Show a weapon", "zh-CN": ["查看", "查看一件武器"] }),
  del: label({ en: "Delete an alias or a custom weapon", "zh-CN": ["删除", "删除别名或自定义武器"] }),
  name: label({ en: "The new name", "zh-CN": ["名称", "新的名称"] }),
  weapon: label({ en: "The weapon", "zh-CN": ["武器", "武器名"] }),
  group: label({ en: "A built-in group, or a page number", "zh-CN": ["分类", "内置武器的分类，或页码"] }),
  damage: label({ en: "Such as 1d8+2+db", "zh-CN": ["伤害", "如 1d8+2+db"] }),
  impales: label({ en: "Whether an extreme success impales", "zh-CN": ["贯穿", "极难成功时是否贯穿"] }),
  lethality: label({ en: "Its lethality rating, if it has one", "zh-CN": ["致死等级", "致死等级，没有则不填"] }),
  piercing: label({ en: "Its armour piercing", "zh-CN": ["穿甲", "穿甲值"] }),
});
