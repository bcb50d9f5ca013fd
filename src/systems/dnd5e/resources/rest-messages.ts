import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const restText = messages("dnd.rest", {
  shortRest: message<{ who: string }>({ en: "{who} takes a short rest.", "zh-CN": "{who} 进行了短休。" }),
  longRest: message<{ who: string }>({ en: "{who} finishes a long rest.", "zh-CN": "{who} 完成了长休。" }),
  healed: message<{ before: number; after: number; max: number; healed: number }>({
    en: "HP {before} → {after}/{max} (+{healed})",
    "zh-CN": "生命值 {before} → {after}/{max}（+{healed}）",
  }),
  raised: message<{ working: string; healed: number }>({
    en: "{working}, which counts as {healed}",
    "zh-CN": "{working}，按 {healed} 计",
  }),
  buffsStay: message<{ buffs: string }>({
    en: "{buffs} (.buff clr ends these)",
    "zh-CN": "{buffs}（.buff clr 可结束）",
  }),
  noneSpent: message({
    en: "No hit dice were spent. To spend two: .shortrest 2",
    "zh-CN": "没有消耗生命骰。要用两个，请发送 .shortrest 2",
  }),
  noHitDice: message({
    en: "The card has no hit dice. Set them with .hd 5d10, or with .hd d10 for one at each level",
    "zh-CN": "角色卡上还没有生命骰。请用 .hd 5d10 设置，或用 .hd d10 让数量跟随等级",
  }),
  noLevel: message<{ size: number }>({
    en: "The card has no level, so say how many hit dice it has: .hd 5d{size}",
    "zh-CN": "角色卡上没有等级，请写明生命骰的数量，如 .hd 5d{size}",
  }),
  offLevel: message<{ total: number; level: number }>({
    en: "That is {total} in all, at level {level}. .hd changes them.",
    "zh-CN": "生命骰共 {total} 个，而等级是 {level}。可用 .hd 修改。",
  }),
  tooFew: message<{ left: number }>({
    en: "Hit dice left: {left}. Nothing was spent.",
    "zh-CN": "生命骰只剩 {left} 个，未作消耗。",
  }),
  outOfRange: message<{ size: number; left: number; max: number }>({
    en: "The card has {left} of {max} d{size} hit dice left, so nothing changed.",
    "zh-CN": "d{size} 生命骰剩余 {left}/{max}，未作改动。",
  }),
  unhurt: message<{ name: string }>({
    en: "{name} is at full HP, so no hit dice were spent.",
    "zh-CN": "{name} 的生命值已满，没有消耗生命骰。",
  }),
  dying: message<{ name: string }>({
    en: "{name} is dying, and must be stable before resting.",
    "zh-CN": "{name} 处于濒死状态，伤势稳定后才能休息。",
  }),
  shortRestUsage: message({
    en: "Say how many hit dice to spend, or which: .shortrest 2, or .shortrest 1d10 1d6",
    "zh-CN": "请写要消耗几个生命骰，或写明哪几个，如 .shortrest 2、.shortrest 1d10 1d6",
  }),
  hitDiceUsage: message({
    en: "Write .hd 5d10, .hd 3d10 2d6, .hd +1d10 or .hd clr. A hit die is a d6, d8, d10 or d12.",
    "zh-CN": "请写 .hd 5d10、.hd 3d10 2d6、.hd +1d10 或 .hd clr。生命骰只有 d6、d8、d10、d12。",
  }),
});

export const restLabels = messages("dnd.rest.slash", {
  rest: label({ en: "D&D rests, hit dice and spell slots", "zh-CN": ["休息", "D&D 的休息、生命骰和法术位"] }),
  shortRest: label({ en: "Take a short rest, and spend hit dice", "zh-CN": ["短休", "短休并消耗生命骰"] }),
  dice: label({ en: "How many hit dice, such as 2, or which: 1d10 1d6", "zh-CN": ["生命骰", "如 2，或 1d10 1d6"] }),
  hitDice: label({ en: "Show or set hit dice", "zh-CN": ["生命骰", "查看或设置生命骰"] }),
  change: label({ en: "5d10, 3d10 2d6, +1 or clr", "zh-CN": ["改动", "5d10、3d10 2d6、+1 或 clr"] }),
});

export const restHelp = messages("dnd.rest.help", {
  shortRest: help({
    en: {
      summary: "Short rest",
      examples: [
        [".shortrest 2", "spend two hit dice, and heal by each and CON"],
        [".shortrest", "spend none, and show them"],
      ],
      notes: "Set hit dice with .hd first. The largest go first, unless you name them: .shortrest 1d6",
    },
    "zh-CN": {
      summary: "短休",
      examples: [
        [".shortrest 2", "消耗两个生命骰回血，每个加体质调整值"],
        [".shortrest", "不消耗，只查看"],
      ],
      notes: "先用 .hd 设置生命骰。默认先用大的，也可写明：.shortrest 1d6",
    },
  }),
  hitDice: help({
    en: {
      summary: "Hit dice",
      examples: [
        [".hd 3d10 2d6", "those of two classes"],
        [".hd 5d10", "five d10"],
        [".hd", "show what is left"],
      ],
      notes: ".hd d10 gives one for each level. .hd -1 and .hd +1d6 correct what is left.",
    },
    "zh-CN": {
      summary: "生命骰",
      examples: [
        [".hd 3d10 2d6", "兼职"],
        [".hd 5d10", "5 个 d10"],
        [".hd", "查看剩余"],
      ],
      notes: ".hd d10 让数量跟随等级。.hd -1、.hd +1d6 可修正剩余数量。",
    },
  }),
});
