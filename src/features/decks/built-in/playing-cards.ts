import { wording } from "../../../core/messages/message.ts";
import type { BuiltInDeck } from "./deck.ts";

export const playingCards = wording<BuiltInDeck>({
  en: {
    names: { cards: ["cards", "playing cards", "poker"], jokers: ["cards with jokers"] },
    description: "The 52 playing cards, or 54 with the jokers.",
    groups: {
      suits: ["♠", "♥", "♦", "♣"],
      ranks: ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"],
      extras: ["Black joker", "Red joker"],
    },
  },
  "zh-CN": {
    names: { cards: ["扑克牌", "扑克"], jokers: ["带王扑克牌"] },
    description: "52 张扑克牌，带大小王则是 54 张。",
    groups: {
      suits: ["黑桃", "红桃", "方块", "梅花"],
      ranks: ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"],
      extras: ["小王", "大王"],
    },
  },
});
