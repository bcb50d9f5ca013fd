import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const opposedText = messages("coc.opposed", {
  heading: message<{ caller: string }>({ en: "{caller} calls an opposed check", "zh-CN": "{caller} 发起对抗检定" }),
  opponent: message({ en: "Opponent", "zh-CN": "对手" }),
  wins: {
    level: message<{ name: string }>({ en: "{name} wins.", "zh-CN": "{name} 胜出。" }),
    skill: message<{ name: string }>({
      en: "{name} wins on the higher skill.",
      "zh-CN": "{name} 凭更高的技能值胜出。",
    }),
    roll: message<{ name: string }>({ en: "{name} wins on the higher roll.", "zh-CN": "{name} 凭更高的点数胜出。" }),
  },
  melee: {
    hit: message<{ attacker: string; defender: string }>({
      en: "Melee: {attacker} wins, and hits {defender}.",
      "zh-CN": "近战：{attacker} 胜出，命中 {defender}。",
    }),
    dodge: message<{ attacker: string; defender: string }>({
      en: "Melee: {defender} wins, and dodges the blow.",
      "zh-CN": "近战：{defender} 胜出，闪开了攻击。",
    }),
    fightBack: message<{ attacker: string; defender: string }>({
      en: "Melee: {defender} wins, and strikes back at {attacker}.",
      "zh-CN": "近战：{defender} 胜出，反击命中 {attacker}。",
    }),
  },
  nobodyHit: message({ en: "Melee: neither passed, so nobody is hit.", "zh-CN": "近战：双方都未通过，无人受伤。" }),
  meleeOdds: message<{ attacker: string }>({
    en: "Judged as melee, with {attacker} attacking.",
    "zh-CN": "按近战判定，{attacker} 为攻击方。",
  }),
  tie: message({ en: "It is a tie.", "zh-CN": "平局。" }),
  nobody: message({ en: "Neither passed, so nobody wins.", "zh-CN": "双方都未通过，不分高下。" }),
  bothMissed: message({ en: "Neither passed. ", "zh-CN": "双方都未通过，" }),
  dodgeNote: message({ en: "In melee, an equal level is enough to dodge.", "zh-CN": "若是近战，等级相同即算闪开。" }),
  needsTwo: message({
    en: "An opposed check needs two sides: .rav Brawl Dodge @player, or a number for the other side: .rav Brawl 50",
    "zh-CN": "对抗需要双方：.rav 斗殴 闪避 @玩家，或直接写对手的数值：.rav 斗殴 50",
  }),
  twoAtMost: message({
    en: "An opposed check has two sides, so mention at most two players.",
    "zh-CN": "对抗只有两方，最多 @ 两位玩家。",
  }),
  oneOpponent: message({
    en: "An opposed check has two sides, so name one opponent.",
    "zh-CN": "对抗只有两方，请只写一个对手。",
  }),
  meleeOnly: message<{ name: string }>({
    en: "Players can oppose only the Dodge or Fighting of {name}. The keeper rolls its other values with .as",
    "zh-CN": "玩家只能对抗 {name} 的闪避或格斗。其他数值请守秘人用 .as 来掷。",
  }),
  againstSelf: message({ en: "Mention someone else as the opponent.", "zh-CN": "请 @ 另一位玩家作为对手。" }),
  noDifficulty: message({
    en: "An opposed check takes no difficulty. Give a side bonus or penalty dice: .rav b Brawl p Dodge @player",
    "zh-CN": "对抗检定不设难度。可以给一方奖励骰或惩罚骰：.rav b 斗殴 p 闪避 @玩家",
  }),
});

export const opposedHelp = messages("coc.opposed.help", {
  rav: help({
    en: {
      summary: "Opposed check",
      examples: [
        [".rav Brawl 50", "your Brawl against an opponent's 50"],
        [".rav b 60 p 45", "numbers, with a bonus die and a penalty die"],
      ],
      notes:
        "Against a player: .rav Brawl Dodge @player, or one skill for both. Against someone in the turn order: .rav Brawl Dodge -t cultist1. Mention two to set them against each other. The higher level wins, then the higher skill. Fighting against Dodge or Fighting is melee, with you attacking.",
    },
    "zh-CN": {
      summary: "对抗检定",
      examples: [
        [".rav 斗殴 50", "你的斗殴对抗对手的 50"],
        [".rav b 60 p 45", "直接写数值，各带奖励骰和惩罚骰"],
      ],
      notes:
        "对抗玩家：.rav 斗殴 闪避 @玩家；对抗战斗中的 NPC：.rav 斗殴 闪避 邪教徒1；只写一项技能则双方通用；@ 两人则由他们对抗。先比成功等级，再比技能值。格斗对闪避或格斗按近战判定，由你攻击。",
    },
  }),
});

export const opposedLabels = messages("coc.opposed.slash", {
  command: label({ en: "Opposed check", "zh-CN": ["对抗", "对抗检定"] }),
  skill: label({ en: "Your skill, or a number", "zh-CN": ["技能", "你的技能名或数值"] }),
  opponent: label({ en: "The player you oppose", "zh-CN": ["对手", "与你对抗的玩家"] }),
  against: label({
    en: "Their skill, or a number; the same skill if left out",
    "zh-CN": ["对手技能", "对手的技能名或数值；不填则同你的技能"],
  }),
  theirBonus: label({
    en: "Their bonus dice; negative for penalty dice",
    "zh-CN": ["对手奖惩骰", "对手的奖励骰个数；负数为惩罚骰"],
  }),
});
