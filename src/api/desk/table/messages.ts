import { message, messages } from "../../../core/messages/message.ts";

export const tableApiText = messages("api.table", {
  noSuchNonPlayer: message<{ name: string }>({
    en: "No non-player is saved here as “{name}”.",
    "zh-CN": "这里没有叫“{name}”的 NPC。",
  }),
  nameTaken: message<{ name: string }>({
    en: "“{name}” is saved already. Open that one to change it, or choose another name.",
    "zh-CN": "已经有“{name}”了。请打开它来修改，或换个名字。",
  }),
  changedMeanwhile: message<{ name: string }>({
    en: "“{name}” has changed since you opened it, so nothing was saved. Copy your text, and open it again.",
    "zh-CN": "“{name}”在你打开之后被改过，这次没有保存。请先复制你的文字，再重新打开。",
  }),
  saved: message<{ name: string }>({ en: "Saved {name}.", "zh-CN": "已保存{name}。" }),
  badSetting: message({ en: "That setting cannot take that value.", "zh-CN": "这项设置不能设为这个值。" }),
});
