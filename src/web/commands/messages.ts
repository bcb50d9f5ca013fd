import { message, messages } from "../../core/messages/message.ts";

export const commandsPageText = messages("page.commands", {
  search: message({ en: "Search, such as ra or sanity", "zh-CN": "搜索，如 ra 或 理智" }),
  matches: message({ en: "Best matches first", "zh-CN": "按相关程度排列" }),
  all: message({ en: "All", "zh-CN": "全部" }),
  count: message<{ count: number }>({
    en: "{count, plural, =0 {No command matches.} one {{count} command} other {{count} commands}}",
    "zh-CN": "{count, plural, =0 {没有找到相关指令。} other {共 {count} 条指令}}",
  }),
  slash: message<{ names: string }>({ en: "On Discord: {names}", "zh-CN": "Discord：{names}" }),
});
