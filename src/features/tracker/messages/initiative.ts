import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const initiativeText = localized(
  {
    heading: "Initiative",
    noDex: (name: string): string => `${name} has no DEX on a card, so the modifier is +0.`,
    orderIsByDex: "Call of Cthulhu and Delta Green act in order of DEX. For that, use .fi",
    edgeNeedsSign: "Advantage and disadvantage go with a modifier that has a sign: .ri adv+2",
    unreadable: (typed: string): string =>
      `Could not read "${typed}". Put the number before the name, and commas between entries: .ri +2 Aria, 12 orc, +1 4#goblin`,
  },
  {
    heading: "先攻",
    noDex: (name: string): string => `${name} 的角色卡上没有敏捷，调整值按 +0 计。`,
    orderIsByDex: "CoC 和绿色三角洲按敏捷排行动顺序，可改用 .fi",
    edgeNeedsSign: "优势和劣势要配带正负号的调整值，如 .ri 优势+2",
    unreadable: (typed: string): string =>
      `看不懂“${typed}”。数值写在名字前面，多位之间用逗号隔开，如 .ri +2 甲，12 乙，+1 4#哥布林`,
  },
);

export const initiativeHelp = help(
  {
    summary: "Roll initiative and join the turn order",
    examples: [
      [".ri", "d20 plus your card's DEX modifier"],
      [".ri adv+2", "With advantage, and +2 as the whole modifier"],
      [".ri 12 Aria", "A number with no sign is fixed, not rolled"],
      [".ri +2 wolf, +1 orc", "Several at once"],
      [".ri +2 4#goblin", "Four goblins, each rolled"],
    ],
    notes: "Whoever adds an entry is mentioned when its turn comes. See the order with .init",
  },
  {
    summary: "掷先攻，加入先攻列表",
    examples: [
      [".ri", "d20 加角色卡上的敏捷调整值"],
      [".ri 优势+2", "带优势，调整值共 +2"],
      [".ri 12 艾莉", "不带正负号的数字是固定值，不掷骰"],
      [".ri +2 甲，+1 乙", "一次加入多位"],
      [".ri +2 4#哥布林", "四只哥布林，各掷一次"],
    ],
    notes: "轮到某一位时，会 @ 添加它的人。用 .init 查看顺序。",
  },
);

export const initiativeLabels = {
  command: label("Roll initiative and join the turn order", "先攻", "掷先攻，加入先攻列表"),
  modifier: label("Added to the d20, in place of your DEX modifier", "调整值", "加在 d20 上，代替敏捷调整值"),
  roll: label("Advantage or disadvantage", "优劣势", "优势或劣势"),
  name: label("Who it is for, if not your own character", "名字", "不是自己的角色时，写上名字"),
  count: label("How many of that name, each rolled", "数量", "同名的数量，各掷一次"),
  fixed: label("Use this number and roll nothing", "固定值", "直接使用这个数值，不掷骰"),
  player: label("Roll for this player", "玩家", "替这位玩家掷"),
};

export const edgeChoices = {
  adv: localized("Advantage", "优势"),
  dis: localized("Disadvantage", "劣势"),
};
