import { message, messages } from "../../core/messages/message.ts";

export const setupText = messages("api.setup", {
  inEnvironment: message<{ name: string }>({
    en: "{name} is set in the environment, which wins over this page. Change or delete it there first.",
    "zh-CN": "{name} 已在环境变量中设置，优先于本页。请先在那里修改或删除它。",
  }),
  noToken: message({ en: "Paste the bot token first.", "zh-CN": "请先粘贴机器人令牌。" }),
  notToken: message<{ kind: string }>({
    en: "That is not a bot token{kind, select, id {: it looks like the Application ID} key {: it looks like the Public Key} other {}}. The token is on the application's Bot page, under Reset Token.",
    "zh-CN":
      "这不是机器人令牌{kind, select, id {，看起来是 Application ID} key {，看起来是 Public Key} other {}}。令牌在应用的 Bot 页面，点 Reset Token 获取。",
  }),
  tokenRefused: message({
    en: "Discord does not accept this token (401 Unauthorized). Press Reset Token on the application's Bot page, and paste the new one.",
    "zh-CN": "Discord 不接受这个令牌（401 Unauthorized）。请在应用的 Bot 页面点 Reset Token，再粘贴新令牌。",
  }),
  unanswered: message<{ platform: string }>({
    en: "{platform} did not answer. Try again in a minute.",
    "zh-CN": "{platform} 没有应答，请过一分钟再试。",
  }),
  limited: message<{ platform: string }>({
    en: "{platform} is limiting requests. Try again in a minute.",
    "zh-CN": "{platform} 正在限流，请过一分钟再试。",
  }),
  answered: message<{ platform: string; code: string; reason: string }>({
    en: "{platform} refused, with code {code}. {reason}",
    "zh-CN": "{platform} 拒绝了请求，错误码 {code}。{reason}",
  }),
  found: message<{ name: string }>({
    en: "Found the application {name}, and stored its token encrypted.",
    "zh-CN": "已找到应用 {name}，令牌已加密保存。",
  }),
  installs: message({ en: "Servers and people can both install it.", "zh-CN": "已允许安装到服务器和个人账号。" }),
  installsFailed: message<{ cause: string }>({
    en: "The install types were not set. {cause}",
    "zh-CN": "没能设置安装方式。{cause}",
  }),
  endpoint: message<{ url: string }>({
    en: "Discord sends its commands to {url}",
    "zh-CN": "Discord 会把指令发到 {url}",
  }),
  endpointFailed: message<{ url: string; cause: string }>({
    en: "Discord did not take {url} as the endpoint. It must be able to reach that address. {cause}",
    "zh-CN": "Discord 没有接受端点 {url}，请确认它能访问这个地址。{cause}",
  }),
  endpointNeedsPublic: message({
    en: "The endpoint was left as it is, since Discord cannot reach this address. Open this page at a public HTTPS address, and run the set-up again.",
    "zh-CN": "Discord 访问不到当前地址，端点未作改动。请从公网 HTTPS 地址打开本页，再运行一次。",
  }),
  registered: message<{ count: number }>({
    en: "Discord lists {count} slash commands.",
    "zh-CN": "已向 Discord 注册 {count} 条斜杠指令。",
  }),
  badAppId: message({
    en: "The AppID is malformed: it is digits only, and is not the bot's QQ number.",
    "zh-CN": "AppID 格式不对：它只含数字，也不是机器人的 QQ 号。",
  }),
  badAppSecret: message({
    en: "The AppSecret is empty or malformed. Copy it whole from the development settings.",
    "zh-CN": "AppSecret 为空或格式不对，请从开发设置里完整复制。",
  }),
  qqRefused: message<{ code: string }>({
    en: "QQ does not accept this AppID and AppSecret (code {code}). Copy both again from the development settings.",
    "zh-CN": "QQ 不接受这组 AppID 和 AppSecret（错误码 {code}）。请从开发设置里重新复制。",
  }),
  qqAccepted: message({
    en: "QQ accepted the AppID and AppSecret. They are stored encrypted.",
    "zh-CN": "QQ 已验证 AppID 和 AppSecret，已加密保存。",
  }),
  noGame: message({ en: "Tick at least one game.", "zh-CN": "请至少选一个规则。" }),
  saved: message({ en: "Saved.", "zh-CN": "已保存。" }),
});

export const failureText = messages("api.failure", {
  proofRefused: message({
    en: "A request came with a wrong token or signature. Check that both sides hold the same secret.",
    "zh-CN": "收到了令牌或签名不对的请求，请确认两边填的一致。",
  }),
  notRegistered: message({ en: "The slash commands were not registered.", "zh-CN": "斜杠指令注册失败。" }),
  noQqToken: message({
    en: "QQ gave no access token. Check the AppID and AppSecret.",
    "zh-CN": "没能从 QQ 取得访问凭证，请检查 AppID 和 AppSecret。",
  }),
  addressRefused: message({
    en: "QQ refused this server's IP address. Empty the IP allow-list.",
    "zh-CN": "QQ 拒绝了本服务器的 IP，请清空 IP 白名单。",
  }),
  windowClosed: message({ en: "The time for replying to a message had run out.", "zh-CN": "已超过消息的回复时限。" }),
  overQuota: message({
    en: "Active messages are not allowed there, or are used up.",
    "zh-CN": "那里不允许主动消息，或额度已用完。",
  }),
  contentRefused: message({ en: "QQ's filter refused a reply.", "zh-CN": "有一条回复被 QQ 拦截了。" }),
  unwelcome: message({
    en: "The bot is muted or removed there, or the person refuses its messages.",
    "zh-CN": "骰子被禁言或移出，或者对方拒收消息。",
  }),
  clientRefused: message({
    en: "The client refused to do something, or gave no answer in time.",
    "zh-CN": "客户端拒绝了某个操作，或没有及时应答。",
  }),
  clientUnreachable: message({ en: "The client could not be reached.", "zh-CN": "连不上客户端。" }),
  secretRefused: message({
    en: "The platform no longer accepts the bot's token. Paste a new one.",
    "zh-CN": "平台已不接受机器人的令牌，请粘贴新的。",
  }),
  forbidden: message({ en: "The bot lacks a permission in some channel.", "zh-CN": "骰子在某个频道缺少权限。" }),
  notSent: message({ en: "A message could not be sent.", "zh-CN": "有一条消息没能发出。" }),
});
