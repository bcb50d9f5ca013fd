import { message, messages, wording } from "../../core/messages/message.ts";

export const sealPageText = messages("page.seal", {
  revealed: message({ en: "The bot’s reply to .reveal", "zh-CN": "骰子对 .reveal 的回复" }),
  revealedSample: message({
    en: "Hidden roll #1 revealed\n…\nSalt: …\nSeal: …",
    "zh-CN": "暗骰 #1 揭晓\n…\n盐值：…\n封印：…",
  }),
  posted: message({ en: "The seal posted when the roll was made", "zh-CN": "掷骰当时发出的封印" }),
  postedSample: message({ en: "Seal: …", "zh-CN": "封印：…" }),
  result: message({ en: "Result", "zh-CN": "结果" }),
  computed: message({ en: "The seal of this result and salt", "zh-CN": "由此结果和盐值算出的封印" }),
  verdicts: {
    proven: {
      title: message({ en: "✓ The seal holds", "zh-CN": "✓ 封印完好" }),
      detail: message({
        en: "This is the very result that was sealed when the roll was made.",
        "zh-CN": "这正是掷骰当时封存的结果。",
      }),
    },
    consistent: {
      title: message({ en: "One step to go", "zh-CN": "还差一步" }),
      detail: message({
        en: "The message agrees with itself. To prove it, paste the seal from the time of the roll as well.",
        "zh-CN": "这条消息自身对得上。再粘贴掷骰当时的封印，才能证明它没被改过。",
      }),
    },
    broken: {
      title: message({ en: "✗ The seal does not match", "zh-CN": "✗ 封印不符" }),
      detail: message({
        en: "The text was changed, or the seal is another roll’s. First make sure that both were copied whole.",
        "zh-CN": "内容被改过，或者这是另一次暗骰的封印。请先确认两处都复制完整。",
      }),
    },
  },
  differences: {
    seals: message<{ revealed: string; posted: string }>({
      en: "The two seals differ: the reveal quotes {revealed}, and the one posted is {posted}.",
      "zh-CN": "两处封印不同：揭晓里写的是 {revealed}，当时发出的是 {posted}。",
    }),
    numbers: message<{ revealed: string; posted: string }>({
      en: "The numbers differ: the reveal says {revealed}, and the seal was posted for {posted}.",
      "zh-CN": "编号不同：揭晓的是 {revealed}，这个封印属于 {posted}。",
    }),
  },
  problems: {
    revealTwice: message({
      en: "Both boxes hold the reveal, which proves nothing: anyone can make one up. Paste the earlier message, from the time of the roll, into the second.",
      "zh-CN": "两处粘贴的都是揭晓，这证明不了什么：谁都能编一条。第二处请粘贴掷骰当时的那条消息。",
    }),
    severalSeals: message({
      en: "The second box holds more than one seal or salt. Paste only the message from the time of the roll.",
      "zh-CN": "第二处有不止一个封印或盐值。请只粘贴掷骰当时的那条消息。",
    }),
    noReveal: message({
      en: "Paste the whole reply: it has a result line, then a salt of 32 letters and digits.",
      "zh-CN": "请粘贴完整的回复：先是结果，然后是 32 位的盐值。",
    }),
    several: message({
      en: "This holds more than one revealed roll. Paste one at a time.",
      "zh-CN": "这里有不止一次揭晓，请每次只粘贴一条。",
    }),
    badSeal: message({
      en: "A seal is 32 characters, 0 to 9 and a to f. This is not one.",
      "zh-CN": "封印应为 32 位，只含 0 到 9 和 a 到 f。",
    }),
    noSeal: message({
      en: "Now paste the seal that was posted when the roll was made.",
      "zh-CN": "请再粘贴掷骰当时发出的封印。",
    }),
  },
  needsHttps: message({
    en: "Browsers check seals only on an https:// page or on localhost.",
    "zh-CN": "浏览器只能在 https:// 页面或 localhost 上验证封印。",
  }),
  how: message({ en: "How it works", "zh-CN": "原理" }),
  steps: wording({
    en: [
      "At a hidden roll, the channel sees only a seal: a fingerprint of the result and a random salt.",
      "Later, .reveal publishes the result and the salt.",
      "Anyone can work the fingerprint out again. It is the first 32 hex digits of SHA-256 over the salt, a line feed and the result line.",
    ],
    "zh-CN": [
      "暗骰时，群里只看到封印：它是结果加上随机盐值的指纹。",
      "事后用 .reveal 公开结果和盐值。",
      "任何人都能重算指纹：对“盐值、换行符、结果行”做 SHA-256，取前 32 位十六进制数。",
    ],
  }),
  tryIt: message({ en: "Make a hidden roll to try it", "zh-CN": "掷一次暗骰试试" }),
});

export const roundPageText = messages("page.round", {
  title: message({ en: "Check a round of open rolls", "zh-CN": "验证一轮明骰" }),
  copied: message({ en: "The chat, from .fair on to .fair reveal", "zh-CN": "从 .fair on 到 .fair reveal 的聊天记录" }),
  file: message({ en: "Or the round’s file", "zh-CN": "或本轮的记录文件" }),
  holds: message({ en: "✓ The round holds", "zh-CN": "✓ 本轮验证通过" }),
  fails: message({ en: "✗ The round is not proven", "zh-CN": "✗ 本轮未通过验证" }),
  proves: message({ en: "What a round proves", "zh-CN": "它能证明什么" }),
  explanation: message({
    en: "The bot fixes a secret before the players add their phrases, and every die follows from both. So nobody chose the dice, though the operator could foresee them. Cards and modifiers are not covered.",
    "zh-CN":
      "骰子先定下密钥，玩家再加入口令，每颗骰子都由两者共同算出。因此没人能挑选点数，但骰主可以预知。角色卡和调整值不在验证范围内。",
  }),
  tryIt: message({ en: "Start a round to try it", "zh-CN": "开一轮试试" }),
});
