import { help } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const superuserText = messages("superuser", {
  usage: message({
    en: "For whoever runs this bot: sign in on its Set-up page, get a code, and send .superuser with that code.",
    "zh-CN": "骰主专用：在网页的“部署”页登录并获取验证码，再发送 .superuser 验证码。",
  }),
  wrongCode: message<{ minutes: number }>({
    en: "That code is wrong, used, or over {minutes} minutes old. Get a new one from the Set-up page.",
    "zh-CN": "验证码不对、已用过，或已超过 {minutes} 分钟。请在“部署”页重新获取。",
  }),
  done: message({
    en: "You are a superuser. Within a minute you count as an admin in every group.",
    "zh-CN": "你已成为骰主，一分钟内即可在所有群里行使管理员权限。",
  }),
  help: help({
    en: { summary: "Show the bot that you are its operator", examples: [[".superuser", "see how to get a code"]] },
    "zh-CN": { summary: "向骰子证明你是骰主", examples: [[".superuser", "查看如何获取验证码"]] },
  }),
});
