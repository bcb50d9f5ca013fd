import { label } from "../core/messages/label.ts";
import { message, messages } from "../core/messages/message.ts";

export const platformText = messages("platform", {
  cut: message({ en: "… (too long to show in full)", "zh-CN": "…（太长，未能显示完）" }),
  attached: message({ en: "… (the whole text is in the file)", "zh-CN": "…（全文见附件）" }),
  undelivered: message({ en: "A private message could not be delivered.", "zh-CN": "有一条私聊消息没能送达。" }),
  fromChannel: message<{ name: string }>({ en: "From {name}:", "zh-CN": "来自群 {name}：" }),
  addFriend: message({
    en: "To get private messages, add the bot as a friend.",
    "zh-CN": "请先加骰子为好友，才能收到私聊。",
  }),
  fileFailed: message({ en: "The file could not be sent.", "zh-CN": "文件没能发出。" }),
  answeredBelow: message({ en: "Answered below.", "zh-CN": "回复见下方。" }),
  outdated: message({
    en: "That button or command is out of date. Type the command again, or use /do.",
    "zh-CN": "这个按钮或指令已过期。请重新输入指令，或使用 /do。",
  }),
  boxFull: message<{ most: number }>({
    en: "The box holds {most} characters, so your text may have been cut. Nothing changed. Send it in two parts, or with /do.",
    "zh-CN": "输入框最多 {most} 字，内容可能被截断，未作改动。请分两次发送，或使用 /do。",
  }),
  contentRefused: message({
    en: "The command was carried out, but QQ refused to show the reply. Try other wording or a shorter one.",
    "zh-CN": "指令已执行，但回复被 QQ 拦截了。请换个说法或缩短内容。",
  }),
});

export const registrationText = messages("discord.register", {
  failed: message<{ cause: string }>({
    en: "The slash commands were not registered. {cause}",
    "zh-CN": "斜杠指令注册失败。{cause}",
  }),
  noId: message({
    en: "Set DISCORD_APPLICATION_ID to the application's id: digits only.",
    "zh-CN": "DISCORD_APPLICATION_ID 应填应用的 ID，只含数字。",
  }),
  noToken: message({
    en: "Set DISCORD_BOT_TOKEN to the token from the application's Bot page.",
    "zh-CN": "DISCORD_BOT_TOKEN 应填应用 Bot 页面上的令牌。",
  }),
  unanswered: message({
    en: "Discord did not answer. Check the network, and DISCORD_API_BASE if it is set.",
    "zh-CN": "Discord 没有应答。请检查网络；如果设置了 DISCORD_API_BASE，也请检查它。",
  }),
  tokenRefused: message({
    en: "Discord refused DISCORD_BOT_TOKEN. Reset the token on the application's Bot page.",
    "zh-CN": "Discord 拒绝了 DISCORD_BOT_TOKEN。请在应用的 Bot 页面重置令牌。",
  }),
  mismatched: message<{ status: number }>({
    en: "Discord answered {status}. Check that DISCORD_APPLICATION_ID and DISCORD_BOT_TOKEN belong to one application.",
    "zh-CN": "Discord 返回了 {status}。请确认 DISCORD_APPLICATION_ID 和 DISCORD_BOT_TOKEN 属于同一个应用。",
  }),
  limited: message<{ seconds: number }>({
    en: "Discord is limiting requests. Try again in {seconds} s.",
    "zh-CN": "Discord 正在限流，请 {seconds} 秒后再试。",
  }),
  answered: message<{ status: number; code: number }>({
    en: "Discord answered {status} (code {code}).",
    "zh-CN": "Discord 返回了 {status}（错误码 {code}）。",
  }),
});

export const doLabels = messages("discord.slash", {
  do: label({ en: "Run any command as you would type it", "zh-CN": ["指令", "像打字一样执行任意指令"] }),
  command: label({ en: "For example: ra 70, st hp-1d6, help", "zh-CN": ["内容", "例如：ra 侦查、st hp-1d6、help"] }),
  file: label({ en: "A file, for a command that reads one", "zh-CN": ["文件", "供需要文件的指令读取"] }),
});
