import { label } from "./label.ts";
import { localized } from "./locale.ts";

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

export const doLabels = {
  do: label("Run any command as you would type it", "指令", "像打字一样执行任意指令"),
  command: label("For example: ra 70, st hp-1d6, help", "内容", "例如：ra 侦查、st hp-1d6、help"),
};
