import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const opposedText = localized(
  {
    heading: (caller: string): string => `${caller} calls an opposed check`,
    opponent: "Opponent",
    wins: {
      level: (name: string): string => `${name} wins.`,
      skill: (name: string): string => `${name} wins on the higher skill.`,
      roll: (name: string): string => `${name} wins on the higher roll.`,
    },
    tie: "It is a tie.",
    nobody: "Neither passed, so nobody wins.",
    bothMissed: "Neither passed. ",
    dodgeNote: "In melee, an equal level is enough to dodge.",
    needsTwo:
      "An opposed check needs two sides: .rav Brawl Dodge @player, or a number for the other side: .rav Brawl 50",
    twoAtMost: "An opposed check has two sides, so mention at most two players.",
    againstSelf: "Mention someone else as the opponent.",
    noDifficulty:
      "An opposed check takes no difficulty. Give a side bonus or penalty dice: .rav b Brawl p Dodge @player",
  },
  {
    heading: (caller: string): string => `${caller} 发起对抗检定`,
    opponent: "对手",
    wins: {
      level: (name: string): string => `${name} 胜出。`,
      skill: (name: string): string => `${name} 凭更高的技能值胜出。`,
      roll: (name: string): string => `${name} 凭更高的点数胜出。`,
    },
    tie: "平局。",
    nobody: "双方都未通过，不分高下。",
    bothMissed: "双方都未通过，",
    dodgeNote: "若是近战，等级相同即算闪开。",
    needsTwo: "对抗需要双方：.rav 斗殴 闪避 @玩家，或直接写对手的数值：.rav 斗殴 50",
    twoAtMost: "对抗只有两方，最多 @ 两位玩家。",
    againstSelf: "请 @ 另一位玩家作为对手。",
    noDifficulty: "对抗检定不设难度。可以给一方奖励骰或惩罚骰：.rav b 斗殴 p 闪避 @玩家",
  },
);

export const opposedHelp = help(
  {
    summary: "Opposed check",
    examples: [
      [".rav Brawl 50", "your Brawl against an opponent's 50"],
      [".rav b 60 p 45", "numbers, with a bonus die and a penalty die"],
    ],
    notes:
      "Against a player: .rav Brawl Dodge @player, or one skill for both. Mention two to set them against each other. The higher level wins, then the higher skill.",
  },
  {
    summary: "对抗检定",
    examples: [
      [".rav 斗殴 50", "你的斗殴对抗对手的 50"],
      [".rav b 60 p 45", "直接写数值，各带奖励骰和惩罚骰"],
    ],
    notes: "对抗玩家：.rav 斗殴 闪避 @玩家；只写一项技能则双方通用；@ 两人则由他们对抗。先比成功等级，再比技能值。",
  },
);

export const opposedLabels = {
  command: label("Opposed check", "对抗", "对抗检定"),
  skill: label("Your skill, or a number", "技能", "你的技能名或数值"),
  opponent: label("The player you oppose", "对手", "与你对抗的玩家"),
  against: label(
    "Their skill, or a number; the same skill if left out",
    "对手技能",
    "对手的技能名或数值；不填则同你的技能",
  ),
  theirBonus: label("Their bonus dice; negative for penalty dice", "对手奖惩骰", "对手的奖励骰个数；负数为惩罚骰"),
};
