import { message, messages } from "../../core/messages/message.ts";

export const logApiText = messages("api.logs", {
  noSuchLog: message({
    en: "That log is gone, or you did not speak in it. Its keeper can make a link that anyone may read.",
    "zh-CN": "这份日志已删除，或你没有在其中发过言。KP 可以生成人人可读的链接。",
  }),
  mayNotManage: message({
    en: "Only the log's starter or its keeper can do that.",
    "zh-CN": "只有日志的创建者或 KP 可以这样做。",
  }),
  deadLink: message({
    en: "This link has been withdrawn, or is not whole. Ask the keeper for a new one.",
    "zh-CN": "这个链接已被撤回，或复制得不完整。请向 KP 要一个新的。",
  }),
});
