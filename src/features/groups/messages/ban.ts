import { help } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const banText = messages("ban", {
  usage: message({
    en: "Use .ban add, rm, trust, silence or query with a mention or an id, or .ban list.",
    "zh-CN": "用法：.ban add / rm / trust / silence / query 加 @某人或 ID，或 .ban list。",
  }),
  nobody: message({
    en: "Name them first, and give any reason last: @someone, QQ:12345, QQ-Group:67890 or here. .userid shows ids.",
    "zh-CN": "请先写对象，理由放在最后：@某人、QQ:12345、群67890 或“本群”。可用 .userid 查看 ID。",
  }),
  tooMany: message<{ most: number }>({ en: "Name at most {most} at once.", "zh-CN": "一次最多指定 {most} 个。" }),
  full: message<{ most: number }>({
    en: "The list is full at {most}. Take someone off it first.",
    "zh-CN": "名单已满（{most} 个），请先移除一些。",
  }),
  isSuperuser: message<{ who: string }>({
    en: "{who} is a superuser, and cannot be banned.",
    "zh-CN": "{who} 是骰主，不能拉黑。",
  }),
  onlyGroups: message<{ who: string }>({
    en: "Only a group can be silenced, and {who} is a person. Write a group as QQ-Group:67890.",
    "zh-CN": "只有群可以静默，{who} 是个人。群请写成“群67890”。",
  }),
  banned: message<{ who: string }>({ en: "Banned {who}.", "zh-CN": "已拉黑 {who}。" }),
  trusted: message<{ who: string }>({ en: "Trusted {who}.", "zh-CN": "已信任 {who}。" }),
  silenced: message<{ who: string }>({
    en: "Silenced {who}. Only superusers are answered there.",
    "zh-CN": "已静默 {who}，在那里只回应骰主。",
  }),
  cleared: message<{ who: string }>({ en: "{who} is off the list.", "zh-CN": "已将 {who} 移出名单。" }),
  hadNone: message<{ who: string }>({ en: "{who} was not on the list.", "zh-CN": "{who} 本来就不在名单上。" }),
  line: message<{ who: string; standing: string }>({
    en: "{who}: {standing, select, banned {banned} silenced {silenced} trusted {trusted} other {not on the list}}",
    "zh-CN": "{who}：{standing, select, banned {已拉黑} silenced {已静默} trusted {已信任} other {不在名单上}}",
  }),
  empty: message({ en: "The list is empty.", "zh-CN": "名单是空的。" }),
  more: message<{ count: number }>({
    en: "…and {count} more, on the Set-up page.",
    "zh-CN": "……另有 {count} 个，见网页的“部署”页。",
  }),
  help: help({
    en: {
      summary: "For superusers: ban or trust people and groups",
      examples: [
        [".ban add QQ:12345 spam", "neither answer nor log them"],
        [".ban trust @player", "no allowance, and their invitations are accepted"],
        [".ban silence QQ-Group:67890", "stay in that group, but say nothing"],
        [".ban query QQ:12345", "see how they stand"],
        [".ban rm QQ:12345", "take them off the list"],
        [".ban list", "see the list"],
      ],
      notes: 'The bot leaves a banned group. "here" names this one.',
    },
    "zh-CN": {
      summary: "骰主专用：拉黑或信任个人和群",
      examples: [
        [".ban add QQ:12345 刷屏", "不再回应，也不记入日志"],
        [".ban trust @玩家", "不限用量，其邀请自动通过"],
        [".ban silence 群67890", "留在该群但不说话"],
        [".ban query QQ:12345", "查询状态"],
        [".ban rm QQ:12345", "移出名单"],
        [".ban list", "查看名单"],
      ],
      notes: "拉黑一个群后骰子会退群。“本群”指当前的群。",
    },
  }),
});
