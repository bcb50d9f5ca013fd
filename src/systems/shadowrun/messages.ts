import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("sr", {
  title: message({ en: "Shadowrun 5", "zh-CN": "暗影狂奔 第五版" }),
  shortTitle: message({ en: "Shadowrun", "zh-CN": "暗影狂奔" }),
  usage: message({
    en: "Usage: .sr 12 limit5 dc3 (1 to 200 dice, limit 1 to 99, threshold 1 to 50; edge)",
    "zh-CN": "用法：.sr 12 上限5 难度3（1 到 200 颗，上限 1 到 99，难度 1 到 50；可加 edge）",
  }),
  slash: label({ en: "Shadowrun 5, such as 12 limit5 dc3", "zh-CN": ["暗影狂奔", "暗影狂奔第五版，如 12 limit5 dc3"] }),
  limit: message<{ dice: string; limit: number }>({ en: "{dice}, limit {limit}", "zh-CN": "{dice}，上限 {limit}" }),
  hits: message<{ count: number }>({
    en: "{count, plural, one {1 hit} other {{count} hits}}",
    "zh-CN": "{count} 个成功",
  }),
  limited: message<{ count: number }>({ en: "{count} before the limit", "zh-CN": "上限前为 {count} 个" }),
  met: message({ en: "the threshold is met", "zh-CN": "达到难度" }),
  missed: message({ en: "the threshold is missed", "zh-CN": "未达难度" }),
  glitch: message({ en: "Glitch", "zh-CN": "失误" }),
  criticalGlitch: message({ en: "Critical glitch", "zh-CN": "严重失误" }),
  help: help({
    en: {
      summary: "Roll a Shadowrun 5 pool",
      examples: [
        [".sr 12 limit5 dc3", "twelve dice, at most 5 hits, needing 3"],
        [".sr 9 edge", "each 6 rolls another die"],
        [".odds sr 12 limit5 dc3", "the exact chance of each outcome"],
        [".st agility 5 pistols 4", "after .set sr, fill in a card"],
        [".sr agility+pistols", "the pool from the card"],
      ],
      notes:
        "A 5 or a 6 is a hit. It is a glitch if over half of the pool shows 1. A limit that you type always applies, so leave it out when Edge lifts it.",
    },
    "zh-CN": {
      summary: "暗影狂奔第五版骰池",
      examples: [
        [".sr 12 上限5 难度3", "十二颗，至多 5 个成功，需要 3 个"],
        [".sr 9 edge", "每个 6 再掷一颗"],
        [".odds sr 12 limit5 dc3", "每种结果的精确概率"],
        [".st 敏捷5 手枪4", "在 .set sr 之后录入角色卡"],
        [".sr 敏捷+手枪", "骰池取自角色卡"],
      ],
      notes: "5 和 6 算成功。骰池中过半是 1 即为失误。写了上限就一定生效，极限点解除上限时请不要写。",
    },
  }),
});
