import { message, messages, wording } from "../../core/messages/message.ts";

export const botPageText = messages("page.bot", {
  players: wording({
    en: ["Ada", "Ben"],
    "zh-CN": ["阿青", "小满"],
  }),
  admin: message<{ name: string }>({ en: "{name} (admin)", "zh-CN": "{name}（群主）" }),
  speakAs: message({ en: "Speak as", "zh-CN": "发言人" }),
  room: message({ en: "Where", "zh-CN": "位置" }),
  rooms: {
    group: message({ en: "Group", "zh-CN": "群聊" }),
    private: message({ en: "Private", "zh-CN": "私聊" }),
  },
  transcript: message({ en: "Conversation", "zh-CN": "聊天记录" }),
  welcome: message({
    en: "Nothing has been said here yet. Send .help, or pick one of the suggestions.",
    "zh-CN": "还没有消息。发送 .help，或点一条示例试试。",
  }),
  prepared: message({
    en: "This table has the game and the cards that the example needs.",
    "zh-CN": "这一桌已备好示例所需的规则和角色卡。",
  }),
  saidBefore: message<{ count: number }>({
    en: "What was said first ({count})",
    "zh-CN": "事先发送的指令（{count} 条）",
  }),
  leaveExample: message({ en: "Back to my own table", "zh-CN": "回到我自己的对话" }),
  copy: message({ en: "Copy", "zh-CN": "复制" }),
  silence: message({
    en: "The bot stays silent, as it does for all that is not its own command.",
    "zh-CN": "骰子没有回应：不是它的指令，它就不插话。",
  }),
  failure: message({
    en: "That command could not run in this browser. Hidden rolls and links need an https:// page or localhost.",
    "zh-CN": "这条指令没能在当前浏览器里运行。暗骰和关联需要 https:// 页面或 localhost。",
  }),
  onlyFor: message<{ name: string }>({ en: "edgedice, to {name} alone", "zh-CN": "edgedice，仅{name}可见" }),
  save: message<{ file: string }>({ en: "Save {file}", "zh-CN": "保存 {file}" }),
  message: message({ en: "Message", "zh-CN": "消息" }),
  placeholder: message({ en: ".r 2d6+3", "zh-CN": ".r 2d6+3" }),
  send: message({ en: "Send", "zh-CN": "发送" }),
  tryThese: message({ en: "Try these", "zh-CN": "试试这些" }),
  suggestions: wording({
    en: [
      { topic: "Rolling", commands: [".r 4d6kh3", ".odds 2d6", ".rh", ".reveal"] },
      { topic: "Call of Cthulhu", commands: [".st str60 san55 listen70", ".ra listen", ".sc 1/1d6"] },
      { topic: "D&D", commands: [".r adv+5", ".check +5 dc15"] },
      { topic: "The tavern game, for both players", commands: [".kcd new", ".kcd help"] },
      { topic: "Help", commands: [".help"] },
    ],
    "zh-CN": [
      { topic: "掷骰", commands: [".r 4d6kh3", ".odds 2d6", ".rh", ".reveal"] },
      { topic: "克苏鲁的呼唤", commands: [".st 力量60 理智55 侦查70", ".ra 侦查", ".sc 1/1d6"] },
      { topic: "D&D", commands: [".r 优势+5", ".check +5 dc15"] },
      { topic: "酒馆骰子游戏（两名玩家都要加入）", commands: ["骰子开局", "骰子帮助"] },
      { topic: "帮助", commands: [".help"] },
    ],
  }),
  note: message({
    en: "@Ada and @Ben mention a player. Turns have no time limit here. Cards and games last until you reload the page.",
    "zh-CN": "用 @阿青、@小满 提及玩家。这里的回合不限时。角色卡和对局在刷新页面后清空。",
  }),
  allCommands: message({ en: "All commands", "zh-CN": "全部指令" }),
  restart: message({ en: "Start over", "zh-CN": "重新开始" }),
});
