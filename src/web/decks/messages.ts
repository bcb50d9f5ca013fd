import { message, messages } from "../../core/messages/message.ts";

export const decksPageText = messages("page.decks", {
  tab: message({ en: "Decks", "zh-CN": "牌堆" }),
  intro: message({
    en: "These decks serve every group. A file of the same name is replaced. Archives are opened in this browser, and their pictures and sounds are left out.",
    "zh-CN": "这里的牌堆对所有群生效，同名文件会被替换。压缩包在浏览器里解开，其中的图片和语音不会上传。",
  }),
  choose: message({ en: "Add JSON, YAML, TOML or .deck files", "zh-CN": "添加 JSON、YAML、TOML 或 .deck 文件" }),
  working: message({ en: "Working…", "zh-CN": "正在处理…" }),
  none: message({ en: "No decks have been added.", "zh-CN": "还没有添加牌堆。" }),
  size: message<{ entries: number; kilobytes: number }>({
    en: "{entries, plural, one {# entry} other {# entries}}, {kilobytes} KB",
    "zh-CN": "{entries} 条，{kilobytes} KB",
  }),
  remove: message({ en: "Delete", "zh-CN": "删除" }),
  confirm: message<{ name: string }>({ en: "Delete the deck {name}?", "zh-CN": "删除牌堆「{name}」？" }),
  largeUpload: message<{ megabytes: number }>({
    en: "An archive may be {megabytes} MB at most.",
    "zh-CN": "压缩包最大 {megabytes} MB。",
  }),
});
