import { label } from "./label.ts";
import { localized } from "./locale.ts";

export const playerText = localized(
  {
    nameless: (tail: string): string => `Player ${tail}`,
    onBehalf: (name: string, owner: string, caller: string): string =>
      name === owner ? `${name} (by ${caller})` : `${name} (${owner}'s card, by ${caller})`,
    oneAtATime: "Mention one player at a time.",
    notAMention:
      "That @name did not arrive as a mention. Pick the player from the app's @ list, or let them send the command.",
    noCard: "You have no card here yet. Make one with .st, for example .st STR 50 DEX 60",
    noCardHere: (name: string): string => `${name} has not used a card in this channel. They can make one with .st`,
    keeperOnly: (name: string): string =>
      `Only the keeper (.kp) or an admin can change ${name}'s card. Nothing changed.`,
    cardTooLarge: (kilobytes: number): string =>
      `The card would pass ${kilobytes} KB, so nothing changed. Make room with .st del`,
  },
  {
    nameless: (tail: string): string => `玩家${tail}`,
    onBehalf: (name: string, owner: string, caller: string): string =>
      name === owner ? `${name}（${caller} 代）` : `${name}（${caller} 代 ${owner}）`,
    oneAtATime: "一次只能 @ 一位玩家。",
    notAMention: "没有收到有效的 @。请从 @ 列表里选人，或请对方自己发指令。",
    noCard: "你在这里还没有角色卡。先用 .st 录入，如 .st 力量50 敏捷60",
    noCardHere: (name: string): string => `${name} 还没在这里用过角色卡，请先让对方用 .st 录入。`,
    keeperOnly: (name: string): string => `只有守秘人（.kp）或管理员能改 ${name} 的角色卡，未作改动。`,
    cardTooLarge: (kilobytes: number): string => `角色卡会超过 ${kilobytes} KB，未作改动。可用 .st del 删去一些。`,
  },
);

export const playerLabel = label("Use this player's card instead of yours", "玩家", "改用这位玩家的角色卡");
