import { message, messages } from "../../core/messages/message.ts";

export const boxText = messages("page.box", {
  tooMany: message<{ most: number }>({
    en: "At most {most} expressions are compared at once.",
    "zh-CN": "一次最多比较 {most} 个表达式。",
  }),
});
