import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const groupLabels = messages("group.label", {
  group: label({ en: "The bot in this server", "zh-CN": ["群管理", "骰子在本服务器的事务"] }),
  operator: label({ en: "For whoever runs the bot", "zh-CN": ["骰主", "骰主专用"] }),
  ping: label({ en: "See whether the bot is listening", "zh-CN": ["在线", "看看骰子是否在线"] }),
  userId: label({ en: "Show the ids of a person and of this server", "zh-CN": ["账号", "查看个人和本服务器的 ID"] }),
  send: label({ en: "Write to whoever runs the bot", "zh-CN": ["留言", "给骰主留言"] }),
  dismiss: label({ en: "Make the bot leave this server", "zh-CN": ["退群", "让骰子退出本服务器"] }),
  botList: label({ en: "Ignore other bots", "zh-CN": ["机器人名单", "忽略其他机器人"] }),
  welcome: label({
    en: "The greeting for new members, which only OneBot can give",
    "zh-CN": ["迎新", "入群欢迎词，仅 OneBot 会发出"],
  }),
  ban: label({ en: "Ban or trust people and groups", "zh-CN": ["黑名单", "拉黑或信任个人和群"] }),
  inbox: label({ en: "Messages, invitations and friend requests", "zh-CN": ["收件箱", "留言、入群邀请和好友请求"] }),
  action: label({ en: "What to do", "zh-CN": ["操作", "要做什么"] }),
  text: label({ en: "The text", "zh-CN": ["内容", "文字内容"] }),
  id: label({
    en: 'An id such as QQ:12345, or "here" for this server',
    "zh-CN": ["对象", "QQ:12345 这样的 ID，或“本群”"],
  }),
  reason: label({ en: "Why, for the list", "zh-CN": ["理由", "记在名单上的理由"] }),
  item: label({
    en: "The number of a message, or the id in a request",
    "zh-CN": ["编号", "留言的编号，或请求里的群号、QQ 号"],
  }),
});

export const actionNames = messages("group.action", {
  list: message({ en: "list", "zh-CN": "列表" }),
  add: message({ en: "add", "zh-CN": "添加" }),
  del: message({ en: "remove", "zh-CN": "移除" }),
  rm: message({ en: "take off the list", "zh-CN": "移出名单" }),
  trust: message({ en: "trust", "zh-CN": "信任" }),
  silence: message({ en: "silence", "zh-CN": "静默" }),
  query: message({ en: "query", "zh-CN": "查询" }),
  show: message({ en: "show", "zh-CN": "查看" }),
  on: message({ en: "on", "zh-CN": "开启" }),
  off: message({ en: "off", "zh-CN": "关闭" }),
  set: message({ en: "set", "zh-CN": "设置" }),
  reset: message({ en: "reset", "zh-CN": "重置" }),
  reply: message({ en: "reply", "zh-CN": "回复" }),
  accept: message({ en: "accept", "zh-CN": "同意" }),
  decline: message({ en: "decline", "zh-CN": "拒绝" }),
  friends: message({ en: "friends", "zh-CN": "好友请求" }),
  invitations: message({ en: "invitations", "zh-CN": "入群邀请" }),
});
