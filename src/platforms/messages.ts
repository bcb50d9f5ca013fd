import { label } from "../core/messages/label.ts";
import { localized } from "../core/messages/locale.ts";

export const platformText = localized(
  {
    cut: "… (too long to show in full)",
    attached: "… (the whole text is in the file)",
    undelivered: "A private message could not be delivered.",
    fileFailed: "The file could not be sent.",
    answeredBelow: "Answered below.",
    outdated: "That button or command is out of date. Type the command again, or use /do.",
    boxFull: (most: number): string =>
      `The box holds ${most} characters, so your text may have been cut. Nothing changed. Send it in two parts, or with /do.`,
    contentRefused:
      "The command was carried out, but QQ refused to show the reply. Try other wording or a shorter one.",
  },
  {
    cut: "…（太长，未能显示完）",
    attached: "…（全文见附件）",
    undelivered: "有一条私聊消息没能送达。",
    fileFailed: "文件没能发出。",
    answeredBelow: "回复见下方。",
    outdated: "这个按钮或指令已过期。请重新输入指令，或使用 /do。",
    boxFull: (most: number): string => `输入框最多 ${most} 字，内容可能被截断，未作改动。请分两次发送，或使用 /do。`,
    contentRefused: "指令已执行，但回复被 QQ 拦截了。请换个说法或缩短内容。",
  },
);

export const registrationText = localized(
  {
    failed: (cause: string): string => `The slash commands were not registered. ${cause}`,
    noId: "Set DISCORD_APPLICATION_ID to the application's id: digits only.",
    noToken: "Set DISCORD_BOT_TOKEN to the token from the application's Bot page.",
    unanswered: "Discord did not answer. Check the network, and DISCORD_API_BASE if it is set.",
    tokenRefused: "Discord refused DISCORD_BOT_TOKEN. Reset the token on the application's Bot page.",
    mismatched: (status: number): string =>
      `Discord answered ${status}. Check that DISCORD_APPLICATION_ID and DISCORD_BOT_TOKEN belong to one application.`,
    limited: (seconds: number): string => `Discord is limiting requests. Try again in ${seconds} s.`,
    answered: (status: number, code: number): string => `Discord answered ${status} (code ${code}).`,
  },
  {
    failed: (cause: string): string => `斜杠指令注册失败。${cause}`,
    noId: "DISCORD_APPLICATION_ID 应填应用的 ID，只含数字。",
    noToken: "DISCORD_BOT_TOKEN 应填应用 Bot 页面上的令牌。",
    unanswered: "Discord 没有应答。请检查网络；如果设置了 DISCORD_API_BASE，也请检查它。",
    tokenRefused: "Discord 拒绝了 DISCORD_BOT_TOKEN。请在应用的 Bot 页面重置令牌。",
    mismatched: (status: number): string =>
      `Discord 返回了 ${status}。请确认 DISCORD_APPLICATION_ID 和 DISCORD_BOT_TOKEN 属于同一个应用。`,
    limited: (seconds: number): string => `Discord 正在限流，请 ${seconds} 秒后再试。`,
    answered: (status: number, code: number): string => `Discord 返回了 ${status}（错误码 ${code}）。`,
  },
);

export const doLabels = {
  do: label("Run any command as you would type it", "指令", "像打字一样执行任意指令"),
  command: label("For example: ra 70, st hp-1d6, help", "内容", "例如：ra 侦查、st hp-1d6、help"),
};
