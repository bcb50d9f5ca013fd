import { help } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const groupText = messages("group", {
  superusersOnly: message({
    en: "Only whoever runs this bot can do that. To reach them, use .send and your message.",
    "zh-CN": "只有骰主可以这样做。可用“.send 内容”联系骰主。",
  }),
  groupsOnly: message({ en: "This is for use in a group.", "zh-CN": "这条指令只能在群里使用。" }),
  pong: message({ en: "Pong! The bot is here.", "zh-CN": "Pong！骰子在线。" }),
  personId: message<{ name: string; id: string }>({ en: "{name}: {id}", "zh-CN": "{name}：{id}" }),
  groupId: message<{ id: string }>({ en: "This group: {id}", "zh-CN": "本群：{id}" }),
  dismissUsage: message({
    en: "To make the bot leave, send .dismiss with nothing after it.",
    "zh-CN": "要让骰子退群，请只发送 .dismiss，后面不加内容。",
  }),
  serverAdminsOnly: message({
    en: "The bot would leave the whole server, which takes the Manage Server permission.",
    "zh-CN": "骰子会退出整个服务器，需要“管理服务器”权限。",
  }),
  cannotLeave: message({
    en: "The bot cannot leave by itself here. Remove it in the settings of the group, or quiet it with .bot off.",
    "zh-CN": "骰子在这里无法自行退群。请在群设置里移除它，或用 .bot off 关闭。",
  }),
  goodbye: message({
    en: "Goodbye, and good rolling. The bot is leaving.",
    "zh-CN": "再见，祝骰运昌隆。骰子即将退群。",
  }),
  greeting: message<{ mustMention: boolean; name: string; named: boolean }>({
    en: "Hello! {named, select, true {I am {name}, and } other {}}I roll dice.{mustMention, select, true { Mention me before each command.} other {}} Try .r 2d6, or .help for the rest. An admin can quiet me with .bot off.",
    "zh-CN":
      "大家好，我是{named, select, true {{name}} other {骰子}}。{mustMention, select, true {发指令前请先 @我。} other {}}试试 .r 2d6，更多用法见 .help。管理员可用 .bot off 让我安静。",
  }),
  pingHelp: help({
    en: { summary: "See whether the bot is listening", examples: [[".ping", "get a short answer"]] },
    "zh-CN": { summary: "看看骰子是否在线", examples: [[".ping", "得到一句简短的回应"]] },
  }),
  userIdHelp: help({
    en: {
      summary: "Show the ids of a person and of this group",
      examples: [
        [".userid", "your own"],
        [".userid @player", "theirs"],
      ],
    },
    "zh-CN": {
      summary: "查看个人和本群的 ID",
      examples: [
        [".userid", "自己的"],
        [".userid @玩家", "别人的"],
      ],
    },
  }),
  dismissHelp: help({
    en: {
      summary: "For admins: make the bot leave this group",
      examples: [
        [".dismiss", "say goodbye and leave"],
        [".bot bye", "the same"],
      ],
      notes: "On Discord it leaves the whole server. An official QQ bot must be removed by hand.",
    },
    "zh-CN": {
      summary: "管理员专用：让骰子退群",
      examples: [
        [".dismiss", "道别后退群"],
        [".bot bye", "同上"],
      ],
      notes: "在 Discord 上会退出整个服务器。QQ 官方机器人只能手动移除。",
    },
  }),
});

export const botListText = messages("botlist", {
  usage: message({
    en: "Use .botlist add or .botlist del with a mention or an id such as QQ:12345, or .botlist list.",
    "zh-CN": "用法：.botlist add 或 .botlist del 加 @某人或 QQ:12345，或 .botlist list。",
  }),
  notAnAccount: message<{ text: string }>({
    en: '"{text}" is neither a mention nor an id such as QQ:12345.',
    "zh-CN": "“{text}”既不是 @某人，也不是 QQ:12345 这样的 ID。",
  }),
  placeAdminsOnly: message({
    en: "The list holds for the whole server, so changing it takes the Manage Server permission.",
    "zh-CN": "这份名单对整个服务器生效，修改它需要“管理服务器”权限。",
  }),
  notABot: message({
    en: "You cannot list yourself or a superuser as a bot.",
    "zh-CN": "不能把自己或骰主标记为机器人。",
  }),
  notListed: message<{ who: string[] }>({ en: "Not listed as a bot: {who}", "zh-CN": "不在机器人名单上：{who}" }),
  full: message<{ most: number }>({
    en: "A group can list at most {most} bots.",
    "zh-CN": "每个群最多标记 {most} 个机器人。",
  }),
  added: message<{ who: string[] }>({
    en: "Listed as a bot: {who}. Their messages, and those that mention them, are ignored.",
    "zh-CN": "已标记为机器人：{who}。其消息和 @ 其的消息都会被忽略。",
  }),
  removed: message<{ who: string[] }>({ en: "Taken off the list of bots: {who}", "zh-CN": "已取消机器人标记：{who}" }),
  list: message<{ who: string[] }>({ en: "Other bots here: {who}", "zh-CN": "本群的其他机器人：{who}" }),
  empty: message({ en: "No account is listed as a bot here.", "zh-CN": "本群还没有标记任何机器人。" }),
  help: help({
    en: {
      summary: "Ignore other bots, and messages that mention them",
      examples: [
        [".botlist add QQ:12345", "list one, by id or mention (admins)"],
        [".botlist list", "see the list"],
        [".botlist del QQ:12345", "take it off"],
      ],
    },
    "zh-CN": {
      summary: "忽略其他机器人，以及 @ 它们的消息",
      examples: [
        [".botlist add QQ:12345", "标记一个，也可以直接 @（管理员）"],
        [".botlist list", "查看名单"],
        [".botlist del QQ:12345", "取消标记"],
      ],
    },
  }),
});

export const welcomeText = messages("welcome", {
  usage: message({
    en: "Use .welcome on, off, show or reset, or .welcome set and the text.",
    "zh-CN": "用法：.welcome on / off / show / reset，或 .welcome set 欢迎词。",
  }),
  tooLong: message<{ most: number }>({
    en: "A welcome can have at most {most} characters.",
    "zh-CN": "欢迎词最多 {most} 个字。",
  }),
  usual: message({
    en: "Welcome! Send .help to see what the dice can do.",
    "zh-CN": "欢迎入群！发送 .help 可以查看骰子的用法。",
  }),
  state: message<{ on: boolean; text: string }>({
    en: "The welcome is {on, select, true {on} other {off}}:\n{text}",
    "zh-CN": "入群欢迎{on, select, true {已开启} other {已关闭}}：\n{text}",
  }),
  notHere: message({
    en: "This platform does not tell the bot who joins, so nobody will be greeted here.",
    "zh-CN": "这个平台不会通知骰子有人入群，所以这里不会发出欢迎。",
  }),
  help: help({
    en: {
      summary: "Greet new members (OneBot only)",
      examples: [
        [".welcome set Hello {@}, we play on Fridays", "set the text and turn it on (admins)"],
        [".welcome show", "see it"],
        [".welcome off", "turn it off; on brings it back"],
      ],
      notes: "{@} mentions the new member. Without it, the mention comes first.",
    },
    "zh-CN": {
      summary: "欢迎新成员（仅限 OneBot）",
      examples: [
        [".welcome set 欢迎{@}，周五开团", "设置欢迎词并开启（管理员）"],
        [".welcome show", "查看"],
        [".welcome off", "关闭，用 on 重新开启"],
      ],
      notes: "{@} 处会 @ 新成员，不写则放在开头。",
    },
  }),
});
