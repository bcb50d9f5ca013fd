import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const conditionText = messages("fight.condition", {
  list: message<{ shown: readonly string[] }>({ en: "{shown}", "zh-CN": "{shown}" }),
  none: message<object>({ en: "no conditions", "zh-CN": "没有任何状态" }),
  note: message<{ shown: string }>({
    en: "{shown} (a note, which changes no roll)",
    "zh-CN": "{shown}（仅作备注，不影响掷骰）",
  }),
  removed: message<{ names: readonly string[] }>({ en: "removed {names}", "zh-CN": "已移除{names}" }),
  absent: message<{ name: string }>({ en: 'had no "{name}" to remove', "zh-CN": "本来就没有“{name}”" }),
  immune: message<{ name: string }>({ en: "immune to being {name}", "zh-CN": "免疫{name}" }),
  notInOrder: message<{ name: string }>({
    en: "{name} is not in the turn order, which is where this is kept. Join it with .ri or .fi",
    "zh-CN": "状态记在先攻列表里，而 {name} 不在其中。请先用 .ri 或 .fi 加入。",
  }),
  tooMany: message<{ most: number }>({
    en: "One entry can have at most {most} conditions, so nothing changed.",
    "zh-CN": "每位最多有 {most} 个状态，未作改动。",
  }),
  tooLong: message<{ most: number }>({
    en: "A condition can have at most {most} characters.",
    "zh-CN": "状态名最长 {most} 个字。",
  }),
  badTurns: message<{ most: number }>({
    en: "A condition lasts 1 to {most} turns. To remove one, give no number.",
    "zh-CN": "状态可持续 1 到 {most} 回合。移除状态时不用写回合数。",
  }),
  usage: message({
    en: "Give the target, the condition and any number of turns: .cond goblin1 poisoned 3. Remove it with .cond goblin1 -poisoned",
    "zh-CN": "请依次写目标、状态和回合数（可省略），如 .cond 哥布林1 中毒 3。移除写 .cond 哥布林1 -中毒",
  }),
  help: help({
    en: {
      summary: "Give or remove a condition",
      examples: [
        [".cond goblin1 poisoned 3", "For three of its turns"],
        [".cond goblin1 goblin2 prone", "Until it is removed"],
        [".cond goblin1 -poisoned", "Remove it. clr removes them all"],
      ],
      notes: "D&D's conditions give their advantage, disadvantage and failed saves. Any other word is a note.",
    },
    "zh-CN": {
      summary: "添加或移除状态",
      examples: [
        [".cond 哥布林1 中毒 3", "持续它的三个回合"],
        [".cond 哥布林1 哥布林2 倒地", "持续到被移除"],
        [".cond 哥布林1 -中毒", "移除，写 clr 则全部移除"],
      ],
      notes: "D&D 的状态会自动带来优势、劣势或豁免失败，其他词只作备注。",
    },
  }),
});

export const conditionLabels = messages("fight.condition.slash", {
  command: label({ en: "Give or remove a condition", "zh-CN": ["状态", "添加或移除状态"] }),
  condition: label({ en: "A condition, or any note", "zh-CN": ["状态", "状态名，或任意备注"] }),
  turns: label({ en: "For how many of the target's turns", "zh-CN": ["回合数", "持续目标的几个回合"] }),
  remove: label({ en: "Take it off", "zh-CN": ["移除", "移除这个状态"] }),
});

export const concentrationText = messages("fight.concentration", {
  list: message<{ shown: readonly string[] }>({ en: "{shown}", "zh-CN": "{shown}" }),
  none: message({ en: "not concentrating", "zh-CN": "没有在维持专注" }),
  asked: message<{ spell: string; dcs: readonly string[]; command: string }>({
    en: "To keep {spell}, save against DC {dcs}: {command}",
    "zh-CN": "维持{spell}需通过 DC {dcs} 的专注豁免：{command}",
  }),
  button: message<{ name: string }>({ en: "{name}: concentration", "zh-CN": "{name}：专注豁免" }),
  kept: message<{ spell: string }>({ en: "Still concentrating on {spell}.", "zh-CN": "继续专注于{spell}。" }),
  lost: message<{ spell: string }>({ en: "Concentration on {spell} has ended.", "zh-CN": "对{spell}的专注已结束。" }),
  stale: message({
    en: "That save is someone else's, or has been rolled already.",
    "zh-CN": "这次豁免不是你的，或者已经掷过了。",
  }),
  down: message<{ name: string }>({
    en: "{name} is down, and cannot concentrate.",
    "zh-CN": "{name} 已经倒下，无法专注。",
  }),
  actorOutside: message<{ name: string }>({
    en: "{name} is not in the turn order. Bring it in with .ri {name}",
    "zh-CN": "{name} 不在先攻列表里，请先用 .ri {name} 加入。",
  }),
  tooLong: message<{ most: number }>({
    en: "A spell's name can have at most {most} characters.",
    "zh-CN": "法术名最长 {most} 个字。",
  }),
  help: help({
    en: {
      summary: "Concentrate on a spell",
      examples: [
        [".conc bless", "Damage in the fight then asks for the save"],
        [".conc hold person -t goblin1", "For a non-player"],
        [".conc end", "Let it go"],
      ],
      notes: "Roll the save with .save concentration. A failure ends the spell.",
    },
    "zh-CN": {
      summary: "专注于一个法术",
      examples: [
        [".conc 祝福术", "之后在战斗中受伤会提示豁免"],
        [".conc 人类定身术 -t 哥布林1", "替 NPC 记录"],
        [".conc end", "结束专注"],
      ],
      notes: "用 .save 专注 掷豁免，失败则法术结束。",
    },
  }),
});

export const concentrationLabels = messages("fight.concentration.slash", {
  command: label({ en: "Concentrate on a spell, or stop", "zh-CN": ["专注", "开始或结束专注"] }),
  spell: label({ en: "The spell", "zh-CN": ["法术", "法术名"] }),
  end: label({ en: "Stop concentrating", "zh-CN": ["结束", "结束专注"] }),
  caster: label({ en: "Who concentrates, if not you", "zh-CN": ["施法者", "不是自己时，写上是谁"] }),
});
