import { help, label } from "../../core/messages/label.ts";
import { localized } from "../../core/messages/locale.ts";

export const scoresText = localized(
  {
    heading: (name: string): string => `${name} rolls ability scores (4d6, lowest dropped)`,
    total: (total: number): string => `Total ${total}`,
    usage: (most: number): string => `.dnd rolls 1 to ${most} sets of scores, as in .dnd 3. To play D&D here: .set dnd`,
  },
  {
    heading: (name: string): string => `${name} 的 D&D 属性（4d6 去掉最低）`,
    total: (total: number): string => `总计 ${total}`,
    usage: (most: number): string => `.dnd 可生成 1 到 ${most} 组属性，如 .dnd 3。要切换到 D&D 规则，请用 .set dnd`,
  },
);

export const scoresHelp = help(
  {
    summary: "Roll D&D ability scores",
    examples: [
      [".dnd", "one set, with every die"],
      [".dnd 5", "five sets"],
    ],
  },
  {
    summary: "生成 D&D 属性",
    examples: [
      [".dnd", "一组，显示每个骰子"],
      [".dnd 5", "五组"],
    ],
  },
);

export const scoresLabels = {
  scores: label("Roll D&D ability scores", "dnd属性", "生成 D&D 属性"),
  sets: label("How many sets", "组数", "生成几组"),
};

export const spellDcText = localized(
  {
    saveDc: (who: string, working: string): string => `${who} · Spell save DC: ${working}`,
    attackBonus: (bonus: string): string => `Spell attack bonus: ${bonus}`,
    usage: "Send .spelldc alone, or with an ability: .spelldc cha",
  },
  {
    saveDc: (who: string, working: string): string => `${who} 的法术豁免 DC：${working}`,
    attackBonus: (bonus: string): string => `法术攻击加值：${bonus}`,
    usage: "请单独发送 .spelldc，或在后面写一项属性，如 .spelldc 魅力",
  },
);

export const spellDcHelp = help(
  {
    summary: "Spell save DC and spell attack bonus",
    examples: [
      [".spelldc", "with the card's spellcasting ability"],
      [".spelldc cha", "with another ability"],
    ],
    notes: "Set the ability with .st casting:wis, or by class: .st casting:wizard",
  },
  {
    summary: "法术豁免 DC 和法术攻击加值",
    examples: [
      [".spelldc", "使用角色卡上的施法属性"],
      [".spelldc 魅力", "改用别的属性"],
    ],
    notes: "用 .st 施法属性:感知 录入，也可以写职业：.st 施法属性:法师",
  },
);

export const spellDcLabels = {
  spellDc: label("Show the spell save DC and spell attack bonus", "法术dc", "查看法术豁免 DC 和法术攻击加值"),
  ability: label("Use this ability instead of the card's", "属性", "改用这项属性"),
};

export const castingChoices = {
  int: localized("Intelligence", "智力"),
  wis: localized("Wisdom", "感知"),
  cha: localized("Charisma", "魅力"),
};

export const inspireText = localized(
  {
    spent: (left: number): string => `Rerolled with inspiration: ${left} left.`,
    noneLeft: (name: string): string => `${name} has no inspiration. Gain a point with .st inspiration+1`,
    nothingToReroll:
      "There is no failed check to reroll. It needs a DC, as in .check stealth dc15, and is rerolled only once.",
    otherCard: "That check was made with another card. Switch back to it with .pc tag",
    stale: "That button is not for your last failed check.",
    usage: "Send .inspire alone to reroll a failed check. To gain a point: .st inspiration+1",
  },
  {
    spent: (left: number): string => `已消耗激励重掷，还剩 ${left} 点。`,
    noneLeft: (name: string): string => `${name} 没有激励了。获得激励请用 .st 激励+1`,
    nothingToReroll: "没有可重掷的失败检定。检定须带 DC（如 .check 隐匿 dc15），且每次失败只能重掷一次。",
    otherCard: "那次检定用的是另一张角色卡，请先用 .pc tag 换回去。",
    stale: "这个按钮对应的不是你最近一次失败的检定。",
    usage: "单独发送 .inspire 可重掷失败的检定。获得激励请用 .st 激励+1",
  },
);

export const inspireHelp = help(
  {
    summary: "Spend inspiration to reroll a failed check",
    examples: [[".inspire", "your last failed .check in this channel, once"]],
    notes: "Gain a point with .st inspiration+1",
  },
  {
    summary: "消耗激励，重掷失败的检定",
    examples: [[".inspire", "重掷你在这里最近一次失败的检定，限一次"]],
    notes: "获得激励：.st 激励+1",
  },
);

export const inspireLabel = label(
  "Spend inspiration to reroll your last failed check",
  "激励",
  "消耗激励，重掷最近一次失败的检定",
);
