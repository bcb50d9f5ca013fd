import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("yz", {
  title: message({ en: "Year Zero", "zh-CN": "零年引擎" }),
  usage: message({
    en: "Usage: .yz 3 2 1 (base, skill and gear), .yz 5 stress2, or .yz push (1 to 200 dice in all)",
    "zh-CN": "用法：.yz 3 2 1（基础、技能、装备）、.yz 5 压力2 或 .yz 追骰（共 1 到 200 颗）",
  }),
  slash: label({ en: "Year Zero, such as 3 2 1 or 5 stress2", "zh-CN": ["零年引擎", "零年引擎，如 3 2 1 或 5 压力2"] }),
  pools: {
    base: message<{ dice: string | number }>({ en: "Base {dice}", "zh-CN": "基础 {dice}" }),
    skill: message<{ dice: string | number }>({ en: "Skill {dice}", "zh-CN": "技能 {dice}" }),
    gear: message<{ dice: string | number }>({ en: "Gear {dice}", "zh-CN": "装备 {dice}" }),
    stress: message<{ dice: string | number }>({ en: "Stress {dice}", "zh-CN": "压力 {dice}" }),
  },
  negative: message<{ dice: string }>({ en: "Negative {dice}", "zh-CN": "负技能 {dice}" }),
  banes: {
    base: message<{ count: number }>({ en: "base 1s: {count}", "zh-CN": "基础骰的 1：{count} 个" }),
    gear: message<{ count: number }>({ en: "gear 1s: {count}", "zh-CN": "装备骰的 1：{count} 个" }),
  },
  panic: message<{ stress: number }>({
    en: "a stress die shows 1: roll 1d6+{stress} for panic",
    "zh-CN": "压力骰掷出 1：请掷 1d6+{stress} 判定恐慌",
  }),
  panicChance: message<{ chance: string }>({ en: "Panic: {chance}", "zh-CN": "恐慌：{chance}" }),
  pushedChance: message<{ chance: string }>({ en: "Pushing if it fails: {chance}", "zh-CN": "失败则追骰：{chance}" }),
  push: {
    name: message({ en: "Push", "zh-CN": "追骰" }),
    panicked: message({
      en: "A stress die showed 1, so that roll cannot be pushed.",
      "zh-CN": "压力骰掷出了 1，不能追骰。",
    }),
    noDice: message({ en: "That roll has no die left to push.", "zh-CN": "那次掷骰没有可以重掷的骰子。" }),
    alone: message({
      en: "A push takes no numbers: the rules say which dice roll again.",
      "zh-CN": "追骰不用写数字，重掷哪些骰子由规则决定。",
    }),
  },
  help: help({
    en: {
      summary: "Roll a Year Zero pool: Mutant, Forbidden Lands, Alien",
      examples: [
        [".yz 3 2 1", "base, skill and gear dice; skill may be negative"],
        [".yz push", "push your last roll, once"],
        [".yz 5 stress2", "Alien's base and stress dice"],
        [".odds yz 3 2 1", "the exact chance, and that with a push"],
        [".st wits 3 scout 2", "after .set yz, fill in a card"],
        [".yz wits scout", "base and skill from the card"],
      ],
      notes:
        "Each 6 is a success; dc2 asks for two. A push keeps the 6s, and the 1s of base and gear dice. With stress it keeps only the 6s and adds a stress die.",
    },
    "zh-CN": {
      summary: "零年引擎骰池：突变纪元、禁忌之地、异形",
      examples: [
        [".yz 3 2 1", "基础、技能、装备骰；技能可为负"],
        [".yz 追骰", "对上一次掷骰追骰，限一次"],
        [".yz 5 压力2", "异形的基础骰和压力骰"],
        [".odds yz 3 2 1", "精确成功率，以及追骰后的成功率"],
        [".st 机智3 侦察2", "在 .set yz 之后录入角色卡"],
        [".yz 机智 侦察", "基础和技能取自角色卡"],
      ],
      notes:
        "每个 6 是一个成功；难度2 表示需要两个。追骰时保留 6，以及基础骰和装备骰的 1。有压力骰时只保留 6，并加一颗压力骰。",
    },
  }),
});
