import { message, messages } from "../../core/messages/message.ts";

export const deskApiText = messages("api.desk", {
  spentPass: message<{ minutes: number }>({
    en: "That link or code is used, replaced, or over {minutes} minutes old. Send .web for a new one.",
    "zh-CN": "这个链接或登录码已用过、已被替换，或已超过 {minutes} 分钟。请发送 .web 重新获取。",
  }),
  banned: message({ en: "This bot's operator has shut you out.", "zh-CN": "你已被骰主禁用。" }),
  noSuchPlace: message({
    en: "You have no seat in that place. Send .web there first.",
    "zh-CN": "你不在那个群里。请先在那里发送 .web",
  }),
  unplaced: message({
    en: "Send /web in that channel once, so that the page learns which server it is in.",
    "zh-CN": "请先在那个频道发送一次 /web，网页才知道它属于哪个服务器。",
  }),
  notKeeper: message({
    en: "You are not the keeper there. Take the seat with .kp in that group.",
    "zh-CN": "你不是那里的 KP。可在那个群里发送 .kp 担任。",
  }),
  tooLarge: message({ en: "That is too much to send at once.", "zh-CN": "一次发送的内容太多了。" }),
});
