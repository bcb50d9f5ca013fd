import { help } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const sendText = messages("send", {
  usage: message({
    en: "Write your message after .send, and it goes to whoever runs this bot.",
    "zh-CN": "请在 .send 后面写上要对骰主说的话。",
  }),
  tooLong: message<{ most: number }>({
    en: "A message can have at most {most} characters.",
    "zh-CN": "留言和回复最多 {most} 个字。",
  }),
  tooSoon: message<{ seconds: number }>({
    en: "You have just sent one. Wait {seconds} s before the next.",
    "zh-CN": "你刚刚留过言，请 {seconds} 秒后再试。",
  }),
  tooMany: message<{ most: number; hours: number }>({
    en: "You can send {most} messages a day. Try again in {hours} h.",
    "zh-CN": "每天最多留言 {most} 条，请 {hours} 小时后再试。",
  }),
  inboxFull: message({
    en: "The operator has had too many messages today. Try again tomorrow.",
    "zh-CN": "骰主今天收到的留言太多了，请明天再试。",
  }),
  sent: message({
    en: "Your message is saved for the operator. Any answer will come here.",
    "zh-CN": "已给骰主留言，回复会发到这里。",
  }),
  answer: message<{ who: string; quote: string; answer: string }>({
    en: 'The operator answers {who} ("{quote}"):\n{answer}',
    "zh-CN": "骰主回复 {who}（“{quote}”）：\n{answer}",
  }),
  help: help({
    en: {
      summary: "Write to whoever runs this bot",
      examples: [[".send Our log will not export", "they see your name, your id and this group"]],
    },
    "zh-CN": { summary: "给骰主留言", examples: [[".send 我们群的日志导不出来", "骰主会看到你的名字、ID 和所在的群"]] },
  }),
});

export const inboxText = messages("inbox", {
  usage: message({
    en: "Use .inbox, .inbox reply 3 TEXT, .inbox accept or decline with an id, or .inbox friends or invitations with accept, ask or decline.",
    "zh-CN":
      "用法：.inbox；.inbox reply 编号 内容；.inbox accept / decline 群号或 QQ 号；.inbox friends / invitations 加 accept、ask 或 decline。",
  }),
  counts: message<{ requests: number; letters: number }>({
    en: "Requests waiting: {requests}. Messages unanswered: {letters}.",
    "zh-CN": "待处理的请求 {requests} 个，未回复的留言 {letters} 条。",
  }),
  letter: message<{ number: string; who: string; text: string }>({
    en: "#{number} {who}: {text}",
    "zh-CN": "#{number} {who}：{text}",
  }),
  howToReply: message<{ number: string }>({
    en: "To answer: .inbox reply {number} TEXT",
    "zh-CN": "回复：.inbox reply {number} 内容",
  }),
  invitation: message<{ who: string; group: string }>({
    en: "{who} invites the bot to {group}",
    "zh-CN": "{who} 邀请骰子加入 {group}",
  }),
  friendRequest: message<{ who: string }>({ en: "{who} asks to be a friend", "zh-CN": "{who} 请求加为好友" }),
  howToDecide: message<{ id: string }>({
    en: "To accept: .inbox accept {id}\nTo decline: .inbox decline {id}",
    "zh-CN": "同意：.inbox accept {id}\n拒绝：.inbox decline {id}",
  }),
  policies: message<{ friends: string; invitations: string }>({
    en: "Friend requests: {friends, select, accept {accept} ask {ask} other {decline}}. Invitations: {invitations, select, accept {accept} ask {ask} other {decline}}.",
    "zh-CN":
      "好友请求：{friends, select, accept {自动同意} ask {等待审核} other {自动拒绝}}。入群邀请：{invitations, select, accept {自动同意} ask {等待审核} other {自动拒绝}}。",
  }),
  noLetter: message<{ number: string }>({ en: "There is no message #{number}.", "zh-CN": "没有 #{number} 这条留言。" }),
  replying: message<{ number: string }>({
    en: "Sending your answer to #{number}.",
    "zh-CN": "正在发送对 #{number} 的回复。",
  }),
  replyFailed: message({
    en: "The answer could not be delivered. The bot may be offline, or not allowed to write there.",
    "zh-CN": "回复没能送达：骰子可能已掉线，或无权在那里发言。",
  }),
  noRequest: message({ en: "No such request is waiting.", "zh-CN": "没有这个待处理的请求。" }),
  ambiguous: message({
    en: "A person and a group both have that number. Write QQ: or QQ-Group: before it.",
    "zh-CN": "有一个人和一个群都是这个号码，请在前面加上“QQ:”或“群”。",
  }),
  deciding: message<{ accept: boolean; id: string }>({
    en: "{accept, select, true {Accepting} other {Declining}} {id}.",
    "zh-CN": "正在{accept, select, true {同意} other {拒绝}} {id} 的请求。",
  }),
  decisionFailed: message({
    en: "The QQ client did not take that. It may be offline, or the request may have lapsed.",
    "zh-CN": "QQ 客户端没有执行：可能已掉线，或请求已失效。",
  }),
  help: help({
    en: {
      summary: "For superusers: messages, invitations and friend requests",
      examples: [
        [".inbox", "see what waits, privately"],
        [".inbox friends ask", "hold friend requests; or accept, or decline"],
        [".inbox invitations accept", "the same for invitations to groups"],
      ],
      notes: ".inbox reply 3 TEXT answers message 3. .inbox accept 67890 or .inbox decline 67890 settles a request.",
    },
    "zh-CN": {
      summary: "骰主专用：处理留言、入群邀请和好友请求",
      examples: [
        [".inbox", "私聊查看待办"],
        [".inbox friends ask", "好友请求需审核；accept 为自动同意，decline 为自动拒绝"],
        [".inbox invitations accept", "入群邀请，同上"],
      ],
      notes: "“.inbox reply 3 内容”回复 3 号留言。“.inbox accept 67890”同意请求，decline 则拒绝。",
    },
  }),
});
