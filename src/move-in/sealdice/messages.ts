import { message, messages } from "../../core/messages/message.ts";

export const archiveText = messages("moveIn.archive", {
  notZip: message({
    en: "This is not a zip file. Choose SealDice's bak_….zip as it was downloaded.",
    "zh-CN": "这不是 zip 文件。请选择从海豹下载的 bak_….zip。",
  }),
  broken: message({
    en: "The zip is cut short, damaged or has a password. Download the backup again.",
    "zh-CN": "zip 不完整、已损坏或带有密码，请重新下载备份。",
  }),
  notBackup: message({
    en: "This zip is not a SealDice backup: it has no data/default/data.db.",
    "zh-CN": "这个 zip 不是海豹的备份：里面没有 data/default/data.db。",
  }),
  tooLarge: message<{ megabytes: number }>({
    en: "The zip is over {megabytes} MB. Back up again without pictures.",
    "zh-CN": "zip 超过了 {megabytes} MB。请不勾选图片，重新备份。",
  }),
  unpacksTooLarge: message<{ megabytes: number }>({
    en: "Its databases and decks unpack to over {megabytes} MB. Remove data-logs.db from the zip, and the rest can come.",
    "zh-CN": "其中的数据库和牌堆解压后超过 {megabytes} MB。从 zip 中删去 data-logs.db，即可迁入其余内容。",
  }),
  badDatabase: message<{ file: string }>({
    en: "{file} in the backup is damaged. Make a new backup.",
    "zh-CN": "备份中的 {file} 已损坏，请重新备份。",
  }),
  tooOld: message({
    en: "This backup has an older layout, with no attrs table. Update SealDice, start it once, and back up again.",
    "zh-CN": "这份备份是旧格式，没有 attrs 表。请升级海豹并启动一次，再重新备份。",
  }),
});

/** The headings under which the preview lists what has no place here. */
export const leftText = messages("moveIn.left", {
  platform: message({ en: "People and groups that have no QQ number", "zh-CN": "没有 QQ 号的用户和群（其他平台）" }),
  unreadable: message({ en: "Rows that cannot be read", "zh-CN": "无法读取的记录" }),
  variables: message({ en: "Scripts' variables", "zh-CN": "脚本变量" }),
  manyCards: message<{ most: number }>({
    en: "Cards past a person's {most} (saved characters come first, then the newest)",
    "zh-CN": "超出每人 {most} 张的角色卡（优先保留 .pc 保存的卡，其次是最近的）",
  }),
  largeCards: message({ en: "Cards that are too large", "zh-CN": "过大的角色卡" }),
  values: message({
    en: "Card values that are scripts, lists or long texts",
    "zh-CN": "角色卡上是脚本、列表或长文本的属性",
  }),
  adjusted: message({
    en: "Fractions and values out of range (these come rounded down, or at the limit)",
    "zh-CN": "小数和超出范围的属性（向下取整或按上下限迁入）",
  }),
  aliases: message({
    en: "Card values that differ from another name for the same thing",
    "zh-CN": "角色卡上与同义属性数值不同的属性",
  }),
  buffs: message({ en: "Temporary bonuses from .buff", "zh-CN": ".buff 的临时加值" }),
  nameplates: message({ en: ".sn templates with scripts", "zh-CN": "含脚本的 .sn 名片模板" }),
  games: message({
    en: "Games that are not here (their cards and groups come as Call of Cthulhu)",
    "zh-CN": "这里没有的规则（其角色卡和群按 CoC 迁入）",
  }),
  rules: message({ en: "Plug-ins' house rules (these groups get C0)", "zh-CN": "插件提供的房规（这些群改用 C0）" }),
  dice: message({
    en: "Default dice that are a formula or one player's own",
    "zh-CN": "表达式形式的默认骰，以及个人默认骰",
  }),
  welcomes: message<{ most: number }>({
    en: "Welcomes with scripts or over {most} characters",
    "zh-CN": "含脚本或超过 {most} 字的欢迎词",
  }),
  bots: message<{ most: number }>({
    en: "Listed bots past a group's {most}",
    "zh-CN": "超出每群 {most} 个的机器人名单",
  }),
  largeTeams: message<{ most: number }>({ en: "Teams of more than {most}", "zh-CN": "超过 {most} 人的队伍" }),
  warnings: message({ en: "Warnings and scores short of a ban", "zh-CN": "未到拉黑的警告和怒气值" }),
  manyLogs: message<{ most: number }>({
    en: "Logs older than a group's newest {most}",
    "zh-CN": "每群最新 {most} 份之外的旧日志",
  }),
  hidden: message({ en: "Hidden rolls' results in logs", "zh-CN": "日志里的暗骰结果" }),
  decks: message({ en: "Decks that cannot be read", "zh-CN": "无法读取的牌堆" }),
  texts: message({ en: "Reply texts, whole or in part", "zh-CN": "全部或部分无法沿用的自定义文案" }),
  files: message({
    en: "Other files: settings, logins, scripts, keyword replies, help and pictures",
    "zh-CN": "其他文件：配置、登录信息、脚本、自定义回复、帮助文档和图片",
  }),
});
