import { message, messages } from "../../../core/messages/message.ts";

export const checkOddsText = messages("coc.odds", {
  heading: message<{ who: string; rule: string }>({
    en: "Odds of a check by {who}, under rule {rule}",
    "zh-CN": "{who} 的检定概率（房规 {rule}）",
  }),
  target: message({ en: "Target", "zh-CN": "目标值" }),
  bonusDice: message<{ count: number }>({
    en: "{count} bonus {count, plural, one {die} other {dice}}",
    "zh-CN": "{count} 个奖励骰",
  }),
  penaltyDice: message<{ count: number }>({
    en: "{count} penalty {count, plural, one {die} other {dice}}",
    "zh-CN": "{count} 个惩罚骰",
  }),
  passes: message<{ chance: string }>({ en: "Chance to pass: {chance}", "zh-CN": "总通过率：{chance}" }),
  listed: message<{ levels: string }>({ en: "  {levels}", "zh-CN": "　{levels}" }),
  combined: message<{ every: string; some: string }>({
    en: "All pass: {every}. At least one passes: {some}",
    "zh-CN": "全部通过：{every}，至少通过一项：{some}",
  }),
  rounds: message<{ rounds: number; any: string; all: string }>({
    en: "Over {rounds} rounds, it passes at least once: {any}. Every time: {all}",
    "zh-CN": "{rounds} 次中至少通过一次：{any}，次次如此：{all}",
  }),
  combinedRounds: message<{ rounds: number; any: string; all: string }>({
    en: "Over {rounds} rounds, all pass at least once: {any}. Every time: {all}",
    "zh-CN": "{rounds} 次中至少一次全部通过：{any}，次次如此：{all}",
  }),
  loneCount: message<{ letter: string; count: number }>({
    en: "{count} was read as the number of dice. For a target of {count}, write .odds r{letter}1 {count}",
    "zh-CN": "这里的 {count} 是骰子个数。若目标值是 {count}，请写 .odds r{letter}1 {count}",
  }),
  opposedHeading: message<{ rule: string }>({
    en: "Odds of an opposed check, under rule {rule}",
    "zh-CN": "对抗检定的概率（房规 {rule}）",
  }),
  wins: message<{ who: string; chance: string }>({ en: "{who} wins: {chance}", "zh-CN": "{who} 获胜：{chance}" }),
  noWinner: message<{ chance: string }>({ en: "No winner: {chance}", "zh-CN": "不分胜负：{chance}" }),
});
