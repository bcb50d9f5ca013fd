import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const gameText = messages("dnd", {
  title: message({ en: "D&D 5e", "zh-CN": "D&D 5e" }),
  shortTitle: message({ en: "D&D", "zh-CN": "D&D" }),
  section: message({ en: "D&D", "zh-CN": "D&D" }),
  effects: message<{ die: number }>({
    en: "The default die is D{die}, and .ra makes D20 checks.",
    "zh-CN": "默认骰为 D{die}，.ra 改作 D20 检定。",
  }),
  noDex: message<{ name: string }>({
    en: "{name} has no DEX on a card, so the modifier is +0.",
    "zh-CN": "{name} 的角色卡上没有敏捷，调整值按 +0 计。",
  }),
  settings: {
    naturals: message({ en: "where a natural 20 or 1 decides", "zh-CN": "自然 20 和 1 何时定成败" }),
    rests: message({ en: "which year's rules for hit dice", "zh-CN": "生命骰按哪一版规则" }),
    karmic: message({ en: "advantage after two failures", "zh-CN": "连败两次后给优势" }),
  },
});

export const cardHelp = messages("dnd.card.help", {
  drc: help({
    en: { summary: "A D&D check, whatever is played here", examples: [[".drc +3 dc15", "as .check does in D&D"]] },
    "zh-CN": { summary: "不论本群玩什么规则，进行 D&D 检定", examples: [[".drc +3 dc15", "与 D&D 的 .check 相同"]] },
  }),
  dst: help({
    en: {
      summary: ".st on your D&D card, whatever is played here",
      examples: [
        [".dst str16 level5 hp30 hpmax38", "store values"],
        [".dst show", "show the card"],
      ],
    },
    "zh-CN": {
      summary: "不论本群玩什么规则，对 D&D 角色卡使用 .st",
      examples: [
        [".dst 力量16 等级5 hp30 hpmax38", "录入"],
        [".dst show", "查看"],
      ],
    },
  }),
});

export const scoresText = messages("dnd.scores", {
  heading: message<{ name: string }>({
    en: "{name} rolls ability scores (4d6, lowest dropped)",
    "zh-CN": "{name} 的 D&D 属性（4d6 去掉最低）",
  }),
  total: message<{ total: number }>({ en: "Total {total}", "zh-CN": "总计 {total}" }),
  usage: message<{ most: number }>({
    en: ".dnd rolls 1 to {most} sets of scores, as in .dnd 3. To play D&D here: .set dnd",
    "zh-CN": ".dnd 可生成 1 到 {most} 组属性，如 .dnd 3。要切换到 D&D 规则，请用 .set dnd",
  }),
});

export const scoresHelp = messages("dnd.scores.help", {
  scores: help({
    en: {
      summary: "Roll D&D ability scores",
      examples: [
        [".dnd", "one set, with every die"],
        [".dnd 5", "five sets"],
      ],
    },
    "zh-CN": {
      summary: "生成 D&D 属性",
      examples: [
        [".dnd", "一组，显示每个骰子"],
        [".dnd 5", "五组"],
      ],
    },
  }),
});

export const scoresLabels = messages("dnd.scores.slash", {
  scores: label({ en: "Roll D&D ability scores", "zh-CN": ["dnd属性", "生成 D&D 属性"] }),
  sets: label({ en: "How many sets", "zh-CN": ["组数", "生成几组"] }),
});

export const spellDcText = messages("dnd.spellDc", {
  saveDc: message<{ who: string; working: string }>({
    en: "{who} · Spell save DC: {working}",
    "zh-CN": "{who} 的法术豁免 DC：{working}",
  }),
  attackBonus: message<{ bonus: string }>({ en: "Spell attack bonus: {bonus}", "zh-CN": "法术攻击加值：{bonus}" }),
  usage: message({
    en: "Send .spelldc alone, or with an ability: .spelldc cha",
    "zh-CN": "请单独发送 .spelldc，或在后面写一项属性，如 .spelldc 魅力",
  }),
});

export const spellDcHelp = messages("dnd.spellDc.help", {
  spellDc: help({
    en: {
      summary: "Spell save DC and spell attack bonus",
      examples: [
        [".spelldc", "with the card's spellcasting ability"],
        [".spelldc cha", "with another ability"],
      ],
      notes: "Set the ability with .st casting:wis, or by class: .st casting:wizard",
    },
    "zh-CN": {
      summary: "法术豁免 DC 和法术攻击加值",
      examples: [
        [".spelldc", "使用角色卡上的施法属性"],
        [".spelldc 魅力", "改用别的属性"],
      ],
      notes: "用 .st 施法属性:感知 录入，也可以写职业：.st 施法属性:法师",
    },
  }),
});

export const spellDcLabels = messages("dnd.spellDc.slash", {
  spellDc: label({
    en: "Show the spell save DC and spell attack bonus",
    "zh-CN": ["法术dc", "查看法术豁免 DC 和法术攻击加值"],
  }),
  ability: label({ en: "Use this ability instead of the card's", "zh-CN": ["属性", "改用这项属性"] }),
});

export const castingChoices = messages("dnd.spellDc.abilities", {
  int: message({ en: "Intelligence", "zh-CN": "智力" }),
  wis: message({ en: "Wisdom", "zh-CN": "感知" }),
  cha: message({ en: "Charisma", "zh-CN": "魅力" }),
});

export const inspireText = messages("dnd.inspire", {
  spent: message<{ left: number }>({
    en: "Rerolled with inspiration: {left} left.",
    "zh-CN": "已消耗激励重掷，还剩 {left} 点。",
  }),
  noneLeft: message<{ name: string }>({
    en: "{name} has no inspiration. Gain a point with .st inspiration+1",
    "zh-CN": "{name} 没有激励了。获得激励请用 .st 激励+1",
  }),
  nothingToReroll: message({
    en: "There is no failed check to reroll. It needs a DC, as in .check stealth dc15, and is rerolled only once.",
    "zh-CN": "没有可重掷的失败检定。检定须带 DC（如 .check 隐匿 dc15），且每次失败只能重掷一次。",
  }),
  otherCard: message({
    en: "That check was made with another card. Switch back to it with .pc tag",
    "zh-CN": "那次检定用的是另一张角色卡，请先用 .pc tag 换回去。",
  }),
  stale: message({
    en: "That button is not for your last failed check.",
    "zh-CN": "这个按钮对应的不是你最近一次失败的检定。",
  }),
  usage: message({
    en: "Send .inspire alone to reroll a failed check. To gain a point: .st inspiration+1",
    "zh-CN": "单独发送 .inspire 可重掷失败的检定。获得激励请用 .st 激励+1",
  }),
});

export const inspireHelp = messages("dnd.inspire.help", {
  inspire: help({
    en: {
      summary: "Spend inspiration to reroll a failed check",
      examples: [[".inspire", "your last failed .check in this channel, once"]],
      notes: "Gain a point with .st inspiration+1",
    },
    "zh-CN": {
      summary: "消耗激励，重掷失败的检定",
      examples: [[".inspire", "重掷你在这里最近一次失败的检定，限一次"]],
      notes: "获得激励：.st 激励+1",
    },
  }),
});

export const inspireLabels = messages("dnd.inspire.slash", {
  inspire: label({
    en: "Spend inspiration to reroll your last failed check",
    "zh-CN": ["激励", "消耗激励，重掷最近一次失败的检定"],
  }),
});
