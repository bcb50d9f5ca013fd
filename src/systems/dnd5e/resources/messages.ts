import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const slotText = messages("dnd.slots", {
  title: message<{ who: string }>({ en: "{who} · Spell slots", "zh-CN": "{who} 的法术位" }),
  row: message<{ level: number; left: number; max: number }>({
    en: "Level {level}: {left}/{max}",
    "zh-CN": "{level} 环：{left}/{max}",
  }),
  pact: message<{ count: number }>({
    en: "a short rest restores {count}",
    "zh-CN": "短休恢复 {count} 个",
  }),
  none: message({
    en: "No spell slots. Set them with .ss init 4 3 2",
    "zh-CN": "没有法术位。可用 .ss init 4 3 2 设置",
  }),
  usage: message({
    en: "Write .ss init 4 3 2, .ss set 2 4, .ss 3 +1, .ss rest or .ss clr. Levels are 1 to 9, with up to 99 slots each.",
    "zh-CN": "请写 .ss init 4 3 2、.ss set 2环 4、.ss 3环 +1、.ss rest 或 .ss clr。环数为 1 到 9，每环最多 99 个。",
  }),
  castUsage: message({ en: "Give the slot's level, 1 to 9: .cast 2", "zh-CN": "请写环数（1 到 9），如 .cast 2" }),
  outOfRange: message<{ level: number; left: number; max: number }>({
    en: "Level {level} has {left} of {max} slots left, so nothing changed. .ss set changes the maximum.",
    "zh-CN": "{level} 环法术位剩余 {left}/{max}，未作改动。可用 .ss set 修改上限。",
  }),
  casts: message<{ who: string }>({ en: "{who} casts a spell", "zh-CN": "{who} 施放了法术" }),
  spent: message<{ level: number; before: number; left: number; max: number }>({
    en: "Level {level} slots: {before} → {left}/{max}",
    "zh-CN": "{level} 环法术位：{before} → {left}/{max}",
  }),
  restored: message({ en: "Spell slots restored.", "zh-CN": "法术位已恢复。" }),
});

export const slotLabels = messages("dnd.slots.slash", {
  slots: label({ en: "Show or set spell slots", "zh-CN": ["法术位", "查看或设置法术位"] }),
  change: label({
    en: "init 4 3 2, set 2 4, pact 3 2, 3 +1, rest or clr",
    "zh-CN": ["改动", "init 4 3 2、set 2环 4、3环 +1、rest 或 clr"],
  }),
  cast: label({ en: "Spend a spell slot", "zh-CN": ["施法", "消耗一个法术位"] }),
  spell: label({ en: "The spell's name", "zh-CN": ["法术", "法术的名字"] }),
  level: label({ en: "The slot's level, 1 to 9", "zh-CN": ["环数", "法术位的环数，1 到 9"] }),
});

export const slotHelp = messages("dnd.slots.help", {
  slots: help({
    en: {
      summary: "Spell slots",
      examples: [
        [".ss init 4 3 2", "slots of levels 1, 2 and 3"],
        [".ss set 2 4", "four slots of level 2"],
        [".ss pact 3 2", "a warlock's two of level 3, which a short rest restores"],
        [".ss", "show them"],
        [".ss rest", "restore them"],
      ],
      notes: ".ss 3 +1 gives one back, and .ss clr removes them all.",
    },
    "zh-CN": {
      summary: "法术位",
      examples: [
        [".ss init 4 3 2", "设置 1、2、3 环法术位"],
        [".ss set 2环 4", "2 环设为 4 个"],
        [".ss 契约 3环 2", "2 个 3 环契约法术位，短休即恢复"],
        [".ss", "查看"],
        [".ss rest", "全部恢复"],
      ],
      notes: ".ss 3环 +1 恢复一个，.ss clr 全部清除。",
    },
  }),
  cast: help({
    en: {
      summary: "Spend a spell slot",
      examples: [
        [".cast 2", "one of level 2"],
        [".cast 1 Shield", "with the spell's name"],
      ],
    },
    "zh-CN": {
      summary: "消耗法术位",
      examples: [
        [".cast 2", "消耗一个 2 环法术位"],
        [".cast 1 护盾术", "可以写上法术名"],
      ],
    },
  }),
});
