import { message, messages } from "../../core/messages/message.ts";

export const gateText = messages("page.desk", {
  title: message({ en: "Sign in from chat", "zh-CN": "从聊天登录" }),
  noAccount: message({
    en: "There is no account to make. The bot already knows you.",
    "zh-CN": "不用注册，骰子认得你。",
  }),
  byLink: message({
    en: "Send this to the bot (on Discord, /web), and open the link that it sends you in private.",
    "zh-CN": "向骰子发送这条指令（Discord 上是 /web），再打开它私聊给你的链接。",
  }),
  noLink: message({ en: "No link arrived, or on official QQ?", "zh-CN": "收不到链接，或用的是 QQ 官方机器人？" }),
  showCode: message({ en: "Sign in with a code", "zh-CN": "用登录码登录" }),
  sendCode: message({
    en: "Send this to the bot, in the group where you play:",
    "zh-CN": "在你跑团的群里向骰子发送：",
  }),
  copy: message({ en: "Copy", "zh-CN": "复制" }),
  waiting: message({ en: "Waiting for the code…", "zh-CN": "等待登录码…" }),
  entered: message<{ name: string }>({
    en: "{name} has sent the code. Read the bot's warning, then send:",
    "zh-CN": "{name} 已发送登录码。请看过骰子的提醒后发送：",
  }),
  confirmed: message<{ name: string; id: string }>({
    en: "{name} ({id}) has confirmed in chat. Is that you?",
    "zh-CN": "{name}（{id}）已在聊天中确认。这是你本人吗？",
  }),
  itIsMe: message({ en: "Yes, sign in", "zh-CN": "是我，登录" }),
  newCode: message({ en: "New code", "zh-CN": "换一个登录码" }),
  expired: message({ en: "That code has expired.", "zh-CN": "登录码已过期。" }),
  signedInAs: message<{ name: string }>({ en: "Signed in as {name}", "zh-CN": "已登录：{name}" }),
  stillSignedIn: message<{ name: string }>({
    en: "That link is used up, and you are still signed in as {name}. Bookmark this page to come back.",
    "zh-CN": "那个链接已失效，你仍以 {name} 的身份登录着。收藏本页，下次直接打开即可。",
  }),
  signOut: message({ en: "Sign out", "zh-CN": "退出" }),
});
