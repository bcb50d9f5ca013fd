import { message, messages } from "../../core/messages/message.ts";
import type { Phrase } from "../../core/messages/voice.ts";

export const cardFileText = messages("card.file", {
  longList: message<{ most: number }>({
    en: "It has a list of over {most} items.",
    "zh-CN": "其中有超过 {most} 项的列表。",
  }),
  lacks: message<{ names: Phrase }>({ en: "It has no usable {names}.", "zh-CN": "缺少可用的{names}。" }),
  list: message<{ items: readonly string[] }>({ en: "{items}", "zh-CN": "{items}" }),
  doubt: message<{ name: Phrase; part: string }>({ en: "{name} ({part})", "zh-CN": "{name}（{part}）" }),
  unclear: message<{ parts: readonly string[]; count: number }>({
    en: "Not stored, since it is not clear which number is the value ({count}): {parts}",
    "zh-CN": "有 {count} 项看不出哪个数才是数值，没有录入：{parts}",
  }),
  kinds: {
    spells: message<{ count: number }>({
      en: "{count, plural, one {1 spell} other {{count} spells}}",
      "zh-CN": "{count} 个法术",
    }),
    features: message<{ count: number }>({
      en: "{count, plural, one {1 feature} other {{count} features}}",
      "zh-CN": "{count} 项特性",
    }),
    gear: message<{ count: number }>({
      en: "{count, plural, one {1 item} other {{count} items}}",
      "zh-CN": "{count} 件物品",
    }),
    tools: message<{ count: number }>({
      en: "{count, plural, one {1 tool proficiency} other {{count} tool proficiencies}}",
      "zh-CN": "{count} 项工具熟练",
    }),
  },
});
