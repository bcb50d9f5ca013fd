import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const spectatorText = messages("ob", {
  usage: message({
    en: "Use .ob to watch, .ob exit, .ob list, .ob clr, or .ob share on or off",
    "zh-CN": "用法：.ob 开始旁观、.ob exit、.ob list、.ob clr、.ob share on 或 off",
  }),
  joined: message<{ name: string; shared: boolean }>({
    en: "{name} is a spectator{shared, select, true {, and gets the hidden rolls} other {}}. To stop: .ob exit",
    "zh-CN": "{name} 开始旁观{shared, select, true {，会收到暗骰结果} other {}}。退出：.ob exit",
  }),
  left: message<{ name: string }>({ en: "{name} has stopped watching.", "zh-CN": "{name} 退出了旁观。" }),
  notWatching: message({ en: "You are not a spectator here.", "zh-CN": "你没有在这里旁观。" }),
  listed: message<{ names: readonly string[] }>({ en: "Spectators: {names}", "zh-CN": "旁观者：{names}" }),
  nobody: message({ en: "Nobody is watching.", "zh-CN": "现在没有旁观者。" }),
  shared: message({
    en: "Spectators get every hidden roll made here. The keeper stops that with .ob share off",
    "zh-CN": "这里的暗骰都会私聊发给旁观者。守秘人可用 .ob share off 关闭。",
  }),
  unshared: message({ en: "Spectators do not get hidden rolls.", "zh-CN": "暗骰不会发给旁观者。" }),
  tooMany: message<{ most: number }>({
    en: "There are {most} spectators already. The keeper or an admin can send .ob clr",
    "zh-CN": "旁观者已满 {most} 人。守秘人或管理员可用 .ob clr 清空。",
  }),
  keeperOnly: message({
    en: "Only the keeper can share hidden rolls. .kp takes the seat.",
    "zh-CN": "只有守秘人能把暗骰发给旁观者。可先用 .kp 就任。",
  }),
  keeperOrAdmin: message({ en: "Only the keeper or an admin can do that.", "zh-CN": "只有守秘人或管理员能这样做。" }),
  groupsOnly: message({ en: "Send .ob in the group that you want to watch.", "zh-CN": "请在要旁观的群里发送 .ob" }),
  help: help({
    en: {
      summary: "Watch the game as a spectator",
      examples: [
        [".ob", "start watching; logs mark your lines"],
        [".ob list", "who is watching"],
        [".ob exit", "stop"],
      ],
      notes: "The keeper's .ob share on sends spectators the hidden rolls, and .ob clr removes them all.",
    },
    "zh-CN": {
      summary: "旁观跑团",
      examples: [
        [".ob", "开始旁观；日志会标出你的发言"],
        [".ob list", "查看旁观者"],
        [".ob exit", "退出旁观"],
      ],
      notes: "守秘人发送 .ob share on 后，旁观者会收到暗骰；.ob clr 清空旁观者。",
    },
  }),
});

export const spectatorLabels = messages("ob.slash", {
  command: label({ en: "Watch the game as a spectator", "zh-CN": ["旁观", "旁观跑团"] }),
  join: label({ en: "Start watching", "zh-CN": ["加入", "开始旁观"] }),
  exit: label({ en: "Stop watching", "zh-CN": ["退出", "退出旁观"] }),
  list: label({ en: "List the spectators", "zh-CN": ["列表", "查看旁观者"] }),
  clear: label({ en: "Remove every spectator", "zh-CN": ["清空", "清空旁观者"] }),
  share: label({ en: "Send spectators the hidden rolls", "zh-CN": ["共享", "把暗骰发给旁观者"] }),
  stop: label({ en: "Stop sending them", "zh-CN": ["关闭", "不再发送"] }),
});
