import { message, messages } from "./message.ts";

export const botText = messages("bot", {
  unknownCommand: message({
    en: "That is not a command here. .help shows the menu.",
    "zh-CN": "没有这条指令。发送 .help 查看菜单。",
  }),
  unheard: message({ en: "The bot is not taking this command.", "zh-CN": "骰子不受理这条指令。" }),
  asleep: message({
    en: "The bot is off in this channel. An admin can send .bot on",
    "zh-CN": "骰子在这里已关闭。管理员可发送 .bot on 开启。",
  }),
  repeated: message({ en: "That was already handled.", "zh-CN": "这条指令已经处理过了。" }),
  familyOff: message<{ family: string }>({
    en: "That command is off here. An admin can send .config {family} on",
    "zh-CN": "这类指令在这里已关闭。管理员可发送 .config {family} on 开启。",
  }),
  adminOnly: message({
    en: "Only the group's owner or an admin can change that. Nothing changed.",
    "zh-CN": "只有群主或管理员能改，未作改动。",
  }),
  roleUnknown: message<{ id: string }>({
    en: "Only an admin can change that, and the platform did not say whether you are one. The bot's operator can add {id} to SUPERUSERS.",
    "zh-CN": "只有管理员能改，但平台没有告知你的身份。骰主可把 {id} 加入 SUPERUSERS。",
  }),
  storageDown: message({
    en: "Storage is not answering, so nothing was saved. Plain rolls still work; try this again later.",
    "zh-CN": "存储暂时不可用，没有保存任何内容。普通掷骰仍可用，请稍后再试。",
  }),
  usedDefaults: message({
    en: "(Storage is not answering, so this used the default settings and no card.)",
    "zh-CN": "（存储暂时不可用，本次使用默认设置，也没有读角色卡。）",
  }),
  notKept: message({
    en: "(The roll stands, but nothing could be saved.)",
    "zh-CN": "（掷骰结果有效，但没能保存任何内容。）",
  }),
  notLogged: message({ en: "(This could not be written to the log.)", "zh-CN": "（这一条没能写入日志。）" }),
  fileTooLarge: message<{ name: string; most: string }>({
    en: "{name} is too large: the limit is {most}. Nothing changed.",
    "zh-CN": "文件 {name} 太大，上限是 {most}。未作改动。",
  }),
  fileExpired: message<{ name: string }>({
    en: "The link to {name} has expired. Nothing changed. Send the file again.",
    "zh-CN": "文件 {name} 的链接已过期，未作改动。请重新发送文件。",
  }),
  fileUnreachable: message<{ name: string }>({
    en: "{name} could not be fetched. Nothing changed. Send it again, or paste its text.",
    "zh-CN": "没能下载文件 {name}，未作改动。请重新发送，或直接粘贴内容。",
  }),
  noAttachments: message<{ part: string }>({
    en: "I cannot receive files here. Send .web to sign in to the page, and upload it under {part, select, table {Table, or paste its text after the command} other {Import}}.",
    "zh-CN":
      "我在这里收不到文件。请发送 .web 登录网页，在{part, select, table {“团务”里上传，或把文件内容粘贴在指令后面} other {“导入”里上传}}。",
  }),
  notFinished: message({
    en: "That command could not be run just now. Nothing changed. Please send it again.",
    "zh-CN": "这条指令暂时无法执行，未作改动。请再发一次。",
  }),
  replyLost: message({
    en: "That command was carried out, but its reply was lost. Check the result before you send it again.",
    "zh-CN": "这条指令已执行，但回复丢失了。请先查看结果，不要直接重发。",
  }),
  maybeFinished: message({
    en: "That command broke off, and may have been carried out. Check the result before you send it again.",
    "zh-CN": "这条指令中途断开，可能已经执行。请先查看结果，不要直接重发。",
  }),
  tooBusy: message({
    en: "Too many changes arrived at once, so nothing was saved. Please send it again.",
    "zh-CN": "同时改动的人太多，没有保存任何内容。请再发一次。",
  }),
  tooLong: message<{ most: number }>({
    en: "That message is over {most} characters. Nothing changed.",
    "zh-CN": "消息超过 {most} 字，未作改动。",
  }),
  tooManyCommands: message<{ most: number }>({
    en: "One message may hold {most} commands at most. None was run.",
    "zh-CN": "一条消息最多 {most} 条指令，本次都没有执行。",
  }),
  slowDown: message({
    en: "You are sending commands too fast. Wait a moment.",
    "zh-CN": "指令发得太快了，请稍等片刻。",
  }),
  apology: message<{ reference: string }>({
    en: "Sorry, something went wrong. The bot's operator can look up {reference}.",
    "zh-CN": "抱歉，出错了。骰主可凭编号 {reference} 查询。",
  }),
});
