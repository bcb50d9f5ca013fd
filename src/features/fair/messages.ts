import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const fairText = messages("fair", {
  started: message<{ hash: string }>({
    en: "A verifiable round has begun. The hash of its secret:\n{hash}\nAnyone can now add words of their own with .fair phrase. Rolls are numbered once there is a phrase.",
    "zh-CN":
      "可验证轮次开始。密钥的哈希：\n{hash}\n现在任何人都可以用 .fair 口令 加一句自己的话。有了口令，掷骰才开始编号。",
  }),
  added: message<{ name: string }>({
    en: "{name} added a phrase. More can be added until the first roll.",
    "zh-CN": "{name} 加入了口令。第一次掷骰前还可以继续加。",
  }),
  open: message<{ hash: string; rolls: number }>({
    en: "A verifiable round is open, with {rolls, plural, one {1 roll} other {{rolls} rolls}} so far. The hash of its secret:\n{hash}",
    "zh-CN": "可验证轮次进行中，已掷 {rolls} 次。密钥的哈希：\n{hash}",
  }),
  revealed: message<{ hash: string; secret: string }>({
    en: "The round is closed. Check it on the bot's page, or with edgedice verify.\nSecret: {secret}\nHash: {hash}",
    "zh-CN": "本轮结束。可在骰子的网页上或用 edgedice verify 验证。\n密钥：{secret}\n哈希：{hash}",
  }),
  none: message({
    en: "No verifiable round is open. The keeper or an admin starts one with .fair on",
    "zh-CN": "现在没有可验证轮次。守秘人或管理员可发送 .fair on 开始。",
  }),
  alreadyOpen: message({
    en: "A round is already open. Close it first with .fair reveal",
    "zh-CN": "已有一轮在进行。请先用 .fair reveal 结束。",
  }),
  keeperOnly: message({
    en: "Only the keeper (.kp) or an admin can start or close a round.",
    "zh-CN": "只有守秘人（.kp）或管理员能开始或结束轮次。",
  }),
  frozen: message({
    en: "Rolling has begun, so this round takes no more phrases.",
    "zh-CN": "已经开始掷骰，本轮不能再加口令。",
  }),
  badPhrase: message<{ most: number }>({
    en: "A phrase has 1 to {most} characters, as in .fair phrase blue teapot",
    "zh-CN": "口令须为 1 到 {most} 个字，如 .fair 口令 蓝色茶壶",
  }),
  enoughPhrases: message<{ most: number }>({
    en: "A round takes {most} phrases at most.",
    "zh-CN": "每轮最多 {most} 条口令。",
  }),
  usage: message({
    en: "Send .fair, .fair on, .fair phrase WORDS or .fair reveal",
    "zh-CN": "用法：.fair、.fair on、.fair 口令 文字、.fair reveal",
  }),
  outside: {
    noPhrase: message({
      en: "(An ordinary roll: the verifiable round has no phrase yet. Add one with .fair phrase)",
      "zh-CN": "（普通掷骰：可验证轮次还没有口令，请用 .fair 口令 添加。）",
    }),
    full: message({
      en: "(An ordinary roll: the verifiable round is full. Close it with .fair reveal)",
      "zh-CN": "（普通掷骰：可验证轮次已满，请用 .fair reveal 结束。）",
    }),
    unsaved: message({
      en: "(With no storage, this roll is outside any verifiable round.)",
      "zh-CN": "（存储不可用，本次掷骰不计入可验证轮次。）",
    }),
  },
  help: help({
    en: {
      summary: "Rolls that anyone can check were not chosen",
      examples: [
        [".fair on", "start a round, as the keeper or an admin"],
        [".fair phrase blue teapot", "anyone adds words, which go into every roll"],
        [".fair", "the state of the round"],
        [".fair reveal", "close it, and post its secret and its file"],
      ],
      notes:
        "Each open roll then ends with its number and its dice. Hidden rolls, .sim, decks and the dice game stay outside.",
    },
    "zh-CN": {
      summary: "可验证掷骰：任何人都能核对点数没被操纵",
      examples: [
        [".fair on", "由守秘人或管理员开始一轮"],
        [".fair 口令 蓝色茶壶", "任何人加一句话，它会参与每次掷骰"],
        [".fair", "查看本轮状态"],
        [".fair reveal", "结束本轮，公布密钥和记录文件"],
      ],
      notes: "之后每次明骰都会附上编号和各颗骰子。暗骰、.sim、牌堆和骰子游戏不计入。",
    },
  }),
  slash: {
    fair: label({ en: "Rolls that anyone can check were not chosen", "zh-CN": ["可验证", "任何人都能核对的掷骰"] }),
    on: label({ en: "Start a round", "zh-CN": ["开始", "开始一轮"] }),
    phrase: label({ en: "Add words that go into every roll", "zh-CN": ["口令", "加一句参与每次掷骰的话"] }),
    words: label({ en: "Anything that nobody could guess", "zh-CN": ["文字", "别人猜不到的任意文字"] }),
    status: label({ en: "Show the state of the round", "zh-CN": ["状态", "查看本轮状态"] }),
    reveal: label({ en: "Close the round and post its secret", "zh-CN": ["揭晓", "结束本轮并公布密钥"] }),
  },
});
