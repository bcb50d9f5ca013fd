import { message, messages } from "../../core/messages/message.ts";

export const signInText = messages("page.operator", {
  title: message({ en: "Sign in as the operator", "zh-CN": "骰主登录" }),
  key: message({ en: "Operator key", "zh-CN": "骰主密钥" }),
  whichKey: message({
    en: "It is the OPERATOR_KEY that you chose when you deployed. If you used npm start or npm run deploy, open the link that it printed.",
    "zh-CN": "就是部署时填写的 OPERATOR_KEY。如果用的是 npm start 或 npm run deploy，直接打开它给出的链接即可。",
  }),
  signIn: message({ en: "Sign in", "zh-CN": "登录" }),
  groupsTab: message({ en: "Groups and people", "zh-CN": "群与用户" }),
  signOut: message({ en: "Sign out", "zh-CN": "退出登录" }),
  howToSetKey: message({
    en: "In Cloudflare's dashboard, open this Worker, then Settings → Variables and Secrets, and add a secret named OPERATOR_KEY: a long password that you use nowhere else. Then reload this page. From a terminal, npm run deploy or npm start makes one for you.",
    "zh-CN":
      "在 Cloudflare 控制台打开这个 Worker，进入“设置 → 变量和机密”，添加名为 OPERATOR_KEY 的密钥，值填一个别处没用过的长密码，然后刷新本页。用终端的话，npm run deploy 或 npm start 会自动生成。",
  }),
  tabs: message({ en: "The operator's pages", "zh-CN": "骰主页面" }),
  platformsTab: message({ en: "Platforms", "zh-CN": "接入平台" }),
});
