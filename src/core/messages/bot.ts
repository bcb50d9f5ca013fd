import { localized } from "./locale.ts";

export const botText = localized(
  {
    unknownCommand: "That is not a command here. .help shows the menu.",
    asleep: "The bot is off in this channel. An admin can send .bot on",
    repeated: "That was already handled.",
    familyOff: (family: string): string => `That command is off here. An admin can send .config ${family} on`,
    adminOnly: "Only the group's owner or an admin can change that. Nothing changed.",
    roleUnknown: (id: string): string =>
      `Only an admin can change that, and the platform did not say whether you are one. The bot's operator can add ${id} to SUPERUSERS.`,
    storageDown: "Storage is not answering, so nothing was saved. Plain rolls still work; try this again later.",
    usedDefaults: "(Storage is not answering, so this used the default settings and no card.)",
    notKept: "(The roll stands, but nothing could be saved.)",
    notLogged: "(This could not be written to the log.)",
    tooBusy: "Too many changes arrived at once, so nothing was saved. Please send it again.",
    tooLong: (most: number): string => `That message is over ${most} characters. Nothing changed.`,
    slowDown: "You are sending commands too fast. Wait a moment.",
    apology: (reference: string): string => `Sorry, something went wrong. The bot's operator can look up ${reference}.`,
  },
  {
    unknownCommand: "没有这条指令。发送 .help 查看菜单。",
    asleep: "骰子在这里已关闭。管理员可发送 .bot on 开启。",
    repeated: "这条指令已经处理过了。",
    familyOff: (family: string): string => `这类指令在这里已关闭。管理员可发送 .config ${family} on 开启。`,
    adminOnly: "只有群主或管理员能改，未作改动。",
    roleUnknown: (id: string): string => `只有管理员能改，但平台没有告知你的身份。骰主可把 ${id} 加入 SUPERUSERS。`,
    storageDown: "存储暂时不可用，没有保存任何内容。普通掷骰仍可用，请稍后再试。",
    usedDefaults: "（存储暂时不可用，本次使用默认设置，也没有读角色卡。）",
    notKept: "（掷骰结果有效，但没能保存任何内容。）",
    notLogged: "（这一条没能写入日志。）",
    tooBusy: "同时改动的人太多，没有保存任何内容。请再发一次。",
    tooLong: (most: number): string => `消息超过 ${most} 字，未作改动。`,
    slowDown: "指令发得太快了，请稍等片刻。",
    apology: (reference: string): string => `抱歉，出错了。骰主可凭编号 ${reference} 查询。`,
  },
);
