import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const linkText = messages("link", {
  usage: message({
    en: "That is not a link code. Send .link in private to get one; the other forms are .link confirm, .link cancel and .link off",
    "zh-CN": "这不是关联码。私聊发送 .link 获取关联码；其他用法：.link confirm、.link cancel、.link off",
  }),
  onlyInPrivate: message({
    en: "Send .link to the bot in a private chat to get a code, then enter the code here.",
    "zh-CN": "请私聊骰子发送 .link 获取关联码，再回这里输入。",
  }),
  code: message<{ code: string; minutes: number }>({
    en: "Within {minutes} minutes, send this from your other identity:\n.link {code}\nThen send .link confirm here. Give the code to nobody.",
    "zh-CN":
      "请在 {minutes} 分钟内，用你的另一个身份发送：\n.link {code}\n然后回这里发送 .link confirm。不要把关联码给别人。",
  }),
  alreadyLinked: message<{ count: number }>({
    en: "Identities already linked: {count}",
    "zh-CN": "已关联 {count} 个身份。",
  }),
  badCode: message<{ minutes: number }>({
    en: "That code is wrong, used, or over {minutes} minutes old. Get a new one with .link in private.",
    "zh-CN": "关联码有误、已用过或已超过 {minutes} 分钟。请私聊发送 .link 重新获取。",
  }),
  tooManyAttempts: message({
    en: "Too many wrong codes. Try again in an hour.",
    "zh-CN": "输错的次数太多，请一小时后再试。",
  }),
  alreadyOne: message({
    en: "That code is your own. Enter it under your other identity.",
    "zh-CN": "这是你自己的关联码，请用另一个身份输入。",
  }),
  tooManyIdentities: message<{ most: number }>({
    en: "One person can link at most {most} identities.",
    "zh-CN": "一个人最多关联 {most} 个身份。",
  }),
  warning: message<{ name: string; id: string; more: number }>({
    en: "⚠ This links you with {name} ({id}){more, plural, =0 {} other { and their {more} other identities}}. They will be able to see, change and delete your cards, and to see your hidden rolls.\nOnly if that is you, send .link confirm. Otherwise send .link cancel",
    "zh-CN":
      "⚠ 即将与 {name}（{id}）{more, plural, =0 {} other {及其另外 {more} 个身份}}关联。对方将能查看、修改、删除你的角色卡，并看到你的暗骰。\n确定是你本人，请发送 .link confirm；否则发送 .link cancel",
  }),
  nothingToConfirm: message({
    en: "No link is waiting. Start with .link in private.",
    "zh-CN": "没有等待确认的关联。请先私聊发送 .link",
  }),
  waiting: message<{ name: string }>({
    en: "Confirmed here. Now send .link confirm as {name} too.",
    "zh-CN": "这边已确认。请再用 {name} 的身份发送 .link confirm",
  }),
  changedMeanwhile: message({
    en: "One side's links changed in the meantime, so nothing was linked. Start again with .link",
    "zh-CN": "其中一方的关联在此期间有变动，没有关联。请重新发送 .link",
  }),
  linked: message<{ name: string }>({
    en: "Linked with {name}. You share cards, and hidden rolls reach the private chat that gave the code. .link off ends it.",
    "zh-CN": "已与 {name} 关联：角色卡共用，暗骰会发到获取关联码的私聊。发送 .link off 可解除。",
  }),
  calledOff: message({ en: "The link is called off.", "zh-CN": "已取消关联。" }),
  unlinked: message({
    en: "This identity is no longer linked. Each card stays with the identity that made it.",
    "zh-CN": "这个身份已解除关联。角色卡归创建它的身份所有。",
  }),
  notLinked: message({ en: "This identity is not linked to another.", "zh-CN": "这个身份没有关联其他身份。" }),
  help: help({
    en: {
      summary: "Make two of your identities one person",
      examples: [
        [".link", "in private: get a code, good once for ten minutes"],
        [".link 1A2B-3C4D-5E6F-7A8B", "under the other identity: enter it"],
        [".link confirm", "on each side, after reading the warning"],
        [".link off", "part this identity from the others"],
      ],
      notes: "Linked identities share cards and hidden rolls, never rights.",
    },
    "zh-CN": {
      summary: "把你的两个身份关联为同一个人",
      examples: [
        [".link", "私聊获取关联码，十分钟内可用一次"],
        [".link 1A2B-3C4D-5E6F-7A8B", "用另一个身份输入"],
        [".link confirm", "两边看过提醒后各自确认"],
        [".link off", "解除这个身份的关联"],
      ],
      notes: "关联后共用角色卡和暗骰，权限不共用。",
    },
  }),
});

export const forgetText = messages("forget", {
  usage: message({
    en: "Send .forget me to delete what is stored about you.",
    "zh-CN": "发送 .forget me 可删除与你有关的数据。",
  }),
  warning: message<{ minutes: number; linked: boolean }>({
    en: "⚠ This deletes your cards, names, hidden rolls, log entries, statistics, game results, places in turn orders and private-chat data, in every channel and for good.{linked, select, true { Your other identities are unlinked, and keep what is theirs.} other {}}\nTo go ahead, send .forget me confirm within {minutes} minutes.",
    "zh-CN":
      "⚠ 这会永久删除你在所有群里的角色卡、昵称、暗骰、日志记录、统计、战绩、先攻表里的位置和私聊数据。{linked, select, true {你的其他身份会解除关联，各自的数据保留。} other {}}\n确定的话，请在 {minutes} 分钟内发送 .forget me confirm",
  }),
  done: message({ en: "What was stored about you has been deleted.", "zh-CN": "与你有关的数据已删除。" }),
  help: help({
    en: {
      summary: "Delete everything stored about you",
      examples: [
        [".forget me", "see what would go"],
        [".forget me confirm", "go ahead"],
      ],
    },
    "zh-CN": {
      summary: "删除与你有关的全部数据",
      examples: [
        [".forget me", "查看会删除什么"],
        [".forget me confirm", "确认删除"],
      ],
    },
  }),
});

export const linkLabels = messages("link.slash", {
  command: label({ en: "Make two of your identities one person", "zh-CN": ["关联", "把你的两个身份关联为同一个人"] }),
  start: label({ en: "Get a code, in a direct message with the bot", "zh-CN": ["获取", "私聊获取关联码"] }),
  enter: label({ en: "Enter a code from your other identity", "zh-CN": ["输入", "输入另一个身份获取的关联码"] }),
  code: label({ en: "The code", "zh-CN": ["关联码", "关联码"] }),
  confirm: label({ en: "Confirm the waiting link", "zh-CN": ["确认", "确认等待中的关联"] }),
  cancel: label({ en: "Call off the waiting link", "zh-CN": ["取消", "取消等待中的关联"] }),
  off: label({ en: "Part this identity from the others", "zh-CN": ["解除", "解除这个身份的关联"] }),
});

export const forgetLabels = messages("forget.slash", {
  command: label({ en: "Delete what is stored about you", "zh-CN": ["忘记", "删除与你有关的数据"] }),
  me: label({ en: "Delete everything stored about you", "zh-CN": ["我", "删除与你有关的全部数据"] }),
  confirm: label({ en: "Go ahead, after reading the warning", "zh-CN": ["确认", "看过提醒后确认删除"] }),
});
