import { message, messages } from "../core/messages/message.ts";
import type { Phrase } from "../core/messages/voice.ts";

/** Why the server left something out. */
export const refusedText = messages("moveIn.refused", {
  line: message<{ what: string; why: string | Phrase }>({ en: "{what}: {why}", "zh-CN": "{what}：{why}" }),
  cards: message<{ most: number }>({ en: "This person has {most} cards.", "zh-CN": "此人已有 {most} 张角色卡。" }),
  teams: message<{ most: number }>({ en: "This group has {most} teams.", "zh-CN": "该群已有 {most} 支队伍。" }),
  logs: message<{ most: number }>({ en: "This group has {most} logs.", "zh-CN": "该群已有 {most} 份日志。" }),
  fullLog: message({ en: "The log is full.", "zh-CN": "这份日志已满。" }),
  bans: message<{ most: number }>({
    en: "The list of bans and trust holds {most, number}.",
    "zh-CN": "黑白名单已有 {most, number} 条。",
  }),
  superuser: message({ en: "A superuser cannot be banned.", "zh-CN": "不能拉黑骰主。" }),
  storageLow: message({
    en: "The database is nearly full, so no more logs can be moved in.",
    "zh-CN": "数据库快满了，不能再迁入日志。",
  }),
});
