import { message, messages } from "../messages/message.ts";

export const unreadText = messages("unread", {
  inReason: message<{ part: string }>({
    en: "Note: “{part}” was read as part of the reason, and did not count.",
    "zh-CN": "注意：“{part}”被当作理由，没有计入。",
  }),
  inName: message<{ part: string }>({
    en: "Note: “{part}” was read as part of the name, and did not count.",
    "zh-CN": "注意：“{part}”被当作名字的一部分，没有计入。",
  }),
  ignored: message<{ part: string }>({
    en: "Note: “{part}” was not used.",
    "zh-CN": "注意：“{part}”没有用到。",
  }),
  cut: message<{ most: number }>({
    en: "Note: the reason was cut to {most} characters.",
    "zh-CN": "注意：理由超过 {most} 字，已截断。",
  }),
});
