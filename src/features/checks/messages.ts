import { help } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";
import type { Phrase } from "../../core/messages/voice.ts";

export const checksText = messages("checks", {
  noCheck: message<{ game: Phrase }>({
    en: "This channel plays {game}, which has no check. Roll dice with .r, or change the game with .set",
    "zh-CN": "这里正在玩 {game}，它没有检定。掷骰请用 .r，更换规则请用 .set",
  }),
});

export const checksHelp = messages("checks.help", {
  open: help({
    en: {
      summary: "A check under this channel's game",
      examples: [[".check", "followed by what the game's own command takes"]],
      notes: "For its chances, put .odds before it.",
    },
    "zh-CN": {
      summary: "按当前规则进行检定",
      examples: [[".check", "后面的写法与该规则自己的指令相同"]],
      notes: "在前面加上 .odds 可以算概率。",
    },
  }),
  hidden: help({
    en: {
      summary: "A hidden check under this channel's game",
      examples: [[".hcheck", "as .check, but only you see the result"]],
    },
    "zh-CN": { summary: "按当前规则进行暗中检定", examples: [[".hcheck", "写法同 .check，只有你能看到结果"]] },
  }),
});
