import { message, messages } from "../../../core/messages/message.ts";

export const deckArchiveText = messages("deck.archive", {
  brokenArchive: message({ en: "The archive is damaged, and cannot be opened.", "zh-CN": "压缩包已损坏，无法打开。" }),
  emptyArchive: message({
    en: "The archive holds no JSON, YAML or TOML deck.",
    "zh-CN": "压缩包里没有 JSON、YAML 或 TOML 牌堆。",
  }),
  largeArchive: message<{ megabytes: number; files: number }>({
    en: "An archive may unpack to {megabytes} MB of decks, in {files} files at most.",
    "zh-CN": "压缩包里的牌堆解压后最多 {megabytes} MB、{files} 个文件。",
  }),
});
