import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const vampireText = messages("vtm", {
  title: message({ en: "Vampire: The Masquerade 5e", "zh-CN": "吸血鬼：避世 第五版" }),
  shortTitle: message({ en: "Vampire", "zh-CN": "吸血鬼" }),
  usage: message({
    en: "Usage: .vtm 7 h2 dc3 (1 to 200 dice, Hunger 0 to 5, difficulty 1 to 50), or .vtm reroll",
    "zh-CN": "用法：.vtm 7 饥渴2 难度3（骰池 1 到 200，饥渴 0 到 5，难度 1 到 50），或 .vtm 重掷",
  }),
  slash: label({ en: "Vampire 5e, such as 7 h2 dc3", "zh-CN": ["吸血鬼", "吸血鬼第五版，如 7 h2 dc3"] }),
  pool: message<{ size: number; hunger: number }>({
    en: "{size, plural, one {1 die} other {{size} dice}}, Hunger {hunger}",
    "zh-CN": "骰池 {size}，饥渴 {hunger}",
  }),
  hungerDice: message<{ faces: string }>({ en: "Hunger {faces}", "zh-CN": "饥渴骰 {faces}" }),
  ifWon: message<{ outcome: string }>({ en: "if it wins: {outcome}", "zh-CN": "若达到难度则为{outcome}" }),
  ifLost: message<{ outcome: string }>({ en: "if it loses: {outcome}", "zh-CN": "若未达难度则为{outcome}" }),
  outcomes: {
    critical: message({ en: "Critical win", "zh-CN": "大成功" }),
    "messy-critical": message({ en: "Messy critical", "zh-CN": "血腥大成功" }),
    success: message({ en: "Success", "zh-CN": "成功" }),
    failure: message({ en: "Failure", "zh-CN": "失败" }),
    "bestial-failure": message({ en: "Bestial failure", "zh-CN": "兽性失败" }),
    "total-failure": message({ en: "Total failure", "zh-CN": "完全失败" }),
  },
  reroll: {
    name: message({ en: "Willpower reroll", "zh-CN": "意志力重掷" }),
    cost: message({ en: "mark the Willpower yourself", "zh-CN": "请自行扣除意志力" }),
    onlyHunger: message({
      en: "That roll had only hunger dice, which cannot be rerolled.",
      "zh-CN": "那次掷骰全是饥渴骰，不能重掷。",
    }),
    noneFailed: message({
      en: "No ordinary die failed. To reroll some anyway, name their faces, as in .vtm reroll 10",
      "zh-CN": "没有失败的普通骰。仍要重掷，请写出点数，如 .vtm 重掷 10",
    }),
    notThere: message<{ most: number; faces: string }>({
      en: "Name up to {most} of the ordinary dice by their faces: {faces}",
      "zh-CN": "请按点数指定至多 {most} 个普通骰：{faces}",
    }),
  },
  help: help({
    en: {
      summary: "Roll a Vampire 5e pool",
      examples: [
        [".vtm 7 h2 dc3", "seven dice, two of them hunger dice, against difficulty 3"],
        [".vtm reroll", "spend Willpower on up to three failed ordinary dice"],
        [".odds vtm 7 h2 dc3", "the exact chance of each outcome"],
        [".st strength 3 brawl 2 hunger 1", "after .set vtm, fill in a card"],
        [".vtm strength+brawl dc2", "the pool and Hunger from the card"],
      ],
      notes:
        "A 6 or more is a success, and each pair of 10s adds two. To choose the dice of a reroll, name their faces: .vtm reroll 10 2. A roll can be rerolled once, and the card's Willpower is left to you. The limit of three dice has not been checked against a rulebook.",
    },
    "zh-CN": {
      summary: "吸血鬼第五版骰池检定",
      examples: [
        [".vtm 7 饥渴2 难度3", "七个骰子，其中两个是饥渴骰；也可写 7 h2 dc3"],
        [".vtm 重掷", "花费意志力，重掷至多三个失败的普通骰"],
        [".odds vtm 7 h2 dc3", "每种结果的精确概率"],
        [".st 力量3 格斗2 饥渴1", "在 .set vtm 之后录入角色卡"],
        [".vtm 力量+格斗 难度2", "骰池和饥渴取自角色卡"],
      ],
      notes:
        "6 及以上算一个成功，每对 10 再加两个。要指定重掷哪些骰子，请写出点数：.vtm 重掷 10 2。每次掷骰只能重掷一次，意志力请自行扣除。至多三个骰子这一条未经规则书核对。",
    },
  }),
});
