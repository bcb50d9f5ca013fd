import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const webText = messages("web", {
  usage: message({
    en: "That is not a sign-in code: the page shows one of 16 letters and digits. The other forms are .web, .web confirm, .web cancel and .web off",
    "zh-CN": "这不是登录码：网页上显示的登录码有 16 位。其他用法：.web、.web confirm、.web cancel、.web off",
  }),
  link: message<{ minutes: number }>({
    en: "Your sign-in link, good once for {minutes} minutes. Give it to nobody.",
    "zh-CN": "你的登录链接，{minutes} 分钟内可用一次，不要给别人。",
  }),
  loopback: message({
    en: "It opens only on the bot's own computer, until its operator sets PAGE_URL.",
    "zh-CN": "骰主设置 PAGE_URL 之前，它只能在骰子所在的电脑上打开。",
  }),
  sent: message<{ name: string }>({
    en: "{name}, look for your sign-in link in private.",
    "zh-CN": "{name}，登录链接请看私聊。",
  }),
  undelivered: message<{ page: string }>({
    en: "The link could not be sent in private. Open {page}/#cards instead, and send the code that it shows here.",
    "zh-CN": "登录链接没能私聊发出。请改为打开 {page}/#cards ，把网页显示的登录码发到这里。",
  }),
  useCode: message({
    en: "No link can be sent here. Open the bot's page (its operator has the address), go to Cards, and send the code that it shows here.",
    "zh-CN": "这里不能发送链接。请打开骰子的网页（地址请问骰主），进入“角色卡”，把网页显示的登录码发到这里。",
  }),
  warning: message<{ days: number }>({
    en: "⚠ For {days} days, the browser that shows this code will be able to see, change and delete your cards, read your logs and run the tables that you keep.\nOnly if it is on your own screen, send .web confirm. If someone gave it to you, send .web cancel",
    "zh-CN":
      "⚠ 显示这个登录码的浏览器将能在 {days} 天内查看、修改、删除你的角色卡，阅读你的日志，管理你主持的团。\n确定它在你自己的屏幕上，请发送 .web confirm；如果是别人给你的，请发送 .web cancel",
  }),
  codeTaken: message({
    en: "Someone else has sent that code. Have the page show a new one.",
    "zh-CN": "这个登录码已被别人发送过，请在网页上换一个。",
  }),
  nothingWaiting: message({
    en: "No sign-in is waiting. Start with .web",
    "zh-CN": "没有等待确认的登录。请先发送 .web",
  }),
  confirmed: message({
    en: "Confirmed here. Now confirm on the page. If it does not show your name, the code was mistyped.",
    "zh-CN": "这边已确认，请回到网页上确认。如果网页没有显示你的名字，说明登录码输错了。",
  }),
  calledOff: message({ en: "The sign-in is called off.", "zh-CN": "已取消这次登录。" }),
  signedOut: message<{ count: number }>({
    en: "{count, plural, =0 {No browser was signed in} one {Signed out of # browser} other {Signed out of # browsers}}. No earlier link or code works now.",
    "zh-CN": "{count, plural, =0 {没有已登录的浏览器} other {已退出 # 个浏览器}}。之前的链接和登录码都已失效。",
  }),
  help: help({
    en: {
      summary: "Open your cards, logs and table in a browser",
      examples: [
        [".web", "get a private link, good once for ten minutes"],
        [".web 1A2B-3C4D-5E6F-7A8B", "where no link arrives: send the code that the page shows"],
        [".web confirm", "then agree, after reading the warning"],
        [".web off", "sign out of every browser"],
      ],
    },
    "zh-CN": {
      summary: "在浏览器里打开你的角色卡、日志和团务",
      examples: [
        [".web", "私聊获取登录链接，十分钟内可用一次"],
        [".web 1A2B-3C4D-5E6F-7A8B", "收不到链接时：发送网页显示的登录码"],
        [".web confirm", "看过提醒后确认"],
        [".web off", "退出所有浏览器"],
      ],
    },
  }),
});

export const webLabels = messages("web.slash", {
  command: label({
    en: "Open your cards, logs and table in a browser",
    "zh-CN": ["网页", "在浏览器里打开你的角色卡、日志和团务"],
  }),
  code: label({
    en: "The page's code, or confirm, cancel or off. Leave it out for a link",
    "zh-CN": ["登录码", "网页显示的登录码，或 confirm、cancel、off。不填则获取链接"],
  }),
});

export const placeText = messages("web.place", {
  privateChat: message({ en: "Private chat", "zh-CN": "私聊" }),
  group: message<{ id: string }>({ en: "Group {id}", "zh-CN": "群 {id}" }),
  channel: message<{ id: string }>({ en: "Channel {id}", "zh-CN": "频道 {id}" }),
  server: message<{ id: string }>({ en: "Server {id}", "zh-CN": "服务器 {id}" }),
  serverOf: message<{ name: string }>({ en: "The server of {name}", "zh-CN": "{name} 所在的服务器" }),
});
