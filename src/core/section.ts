import { type Message, message, messages } from "./messages/message.ts";

/** A group of commands in the menu, which lists the groups in the order of their first commands. */
export interface Section {
  /** `.help` takes it, as well as the name in any language. */
  readonly id: string;
  readonly name: Message;
}

export const sectionNames = messages("section", {
  dice: message({ en: "Rolling", "zh-CN": "掷骰" }),
  cards: message({ en: "Cards", "zh-CN": "角色卡" }),
  combat: message({ en: "Combat", "zh-CN": "战斗" }),
  table: message({ en: "Table", "zh-CN": "管理" }),
});

export const DICE: Section = { id: "dice", name: sectionNames.dice };
export const CARDS: Section = { id: "cards", name: sectionNames.cards };
export const COMBAT: Section = { id: "combat", name: sectionNames.combat };
export const TABLE: Section = { id: "table", name: sectionNames.table };
