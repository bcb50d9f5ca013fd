import { message, messages } from "../../core/messages/message.ts";

export const setupPageText = messages("page.setup", {
  summary: message<{ version: string; migrated: boolean }>({
    en: "edgedice {version} is running. The database is {migrated, select, true {ready} other {not ready}}.",
    "zh-CN": "edgedice {version} 正在运行，数据库{migrated, select, true {已就绪} other {未就绪}}。",
  }),
  unreachable: message({
    en: "The server gave no report at /healthz. Check that it is running.",
    "zh-CN": "没能从 /healthz 取得状态，请确认服务正在运行。",
  }),
  checkAgain: message({ en: "Check again", "zh-CN": "重新检查" }),
  notMigrated: message({
    en: "The database has no tables yet, or cannot be reached, so nothing can be saved. The log has the cause.",
    "zh-CN": "数据库还没有建表，或者连不上，暂时无法保存任何内容。原因见日志。",
  }),
  ignored: message<{ keys: readonly string[] }>({
    en: "These entries of DEFAULTS were not understood, and are ignored: {keys}",
    "zh-CN": "DEFAULTS 中这些项无法识别，已忽略：{keys}",
  }),
  notPublic: message({
    en: "This address is not public. Discord and official QQ need a public HTTPS address: open this page there to see the URLs to paste. A OneBot client on the same network can use it as it is.",
    "zh-CN":
      "当前不是公网地址。Discord 和 QQ 官方机器人需要公网 HTTPS 地址，请从那个地址打开本页再复制。同一网络内的 OneBot 客户端可以直接使用。",
  }),
  workersDev: message({
    en: "workers.dev is reported to be blocked in mainland China. For QQ and OneBot, add a custom domain and open this page there.",
    "zh-CN": "据反馈，workers.dev 在中国大陆无法访问。接入 QQ 或 OneBot 请先绑定自己的域名，再从该域名打开本页。",
  }),
  ready: message({ en: "✓ Ready", "zh-CN": "✓ 已就绪" }),
  notReady: message({ en: "Not ready", "zh-CN": "未就绪" }),
  missing: message<{ names: readonly string[] }>({ en: "Missing: {names}", "zh-CN": "缺少：{names}" }),
  malformed: message<{ names: readonly string[] }>({
    en: "Set, but malformed: {names}",
    "zh-CN": "已设置，但格式不对：{names}",
  }),
  notRegistered: message({
    en: "Discord did not take the slash commands. Checking again retries that, once a minute at most.",
    "zh-CN": "斜杠指令没能注册到 Discord。点“重新检查”会重试，每分钟最多一次。",
  }),
  copy: message({ en: "Copy", "zh-CN": "复制" }),
  invite: message({ en: "Add to a server", "zh-CN": "邀请到服务器" }),
  install: message({ en: "Add to your own account", "zh-CN": "添加到自己的账号" }),
  socket: message({ en: "Reverse WebSocket URL (recommended)", "zh-CN": "反向 WebSocket 地址（推荐）" }),
  platforms: {
    discord: {
      name: message({ en: "Discord", "zh-CN": "Discord" }),
      field: message({ en: "Interactions Endpoint URL", "zh-CN": "Interactions Endpoint URL" }),
      note: message({
        en: "Paste it under General Information in the Developer Portal, once the settings are in place. The bot registers its slash commands by itself.",
        "zh-CN": "补齐设置后，把它填到开发者后台的 General Information 页。斜杠指令会自动注册。",
      }),
    },
    qq: {
      name: message({ en: "QQ (official bot)", "zh-CN": "QQ 官方机器人" }),
      field: message({ en: "Callback URL", "zh-CN": "回调地址" }),
      note: message({
        en: "Paste it in the QQ Open Platform console, and tick the group and private message events. Leave the IP allow-list empty: a Worker has no fixed address.",
        "zh-CN": "填到 QQ 开放平台的回调配置，并勾选群聊和单聊消息事件。IP 白名单请留空：Worker 没有固定 IP。",
      }),
    },
    onebot: {
      name: message({ en: "QQ (OneBot v11)", "zh-CN": "QQ（OneBot v11）" }),
      field: message({ en: "HTTP reporting URL", "zh-CN": "HTTP 上报地址" }),
      note: message({
        en: "Give your client one of the two, with ONEBOT_TOKEN as its token. HTTP reporting alone cannot send hidden rolls or game timeouts. An unofficial client puts its QQ account at risk.",
        "zh-CN":
          "在客户端里二选一，token 填 ONEBOT_TOKEN 的值。只用 HTTP 上报时，无法私聊暗骰结果，也无法提示游戏超时。非官方客户端有封号风险。",
      }),
    },
  },
  howToSet: message({
    en: "Sign in above to be led through it. Or, on Cloudflare, give a setting with npx wrangler secret put NAME. For edgedice serve, put it in .dev.vars and restart. “Ready” means that the settings are there, not that the platform has accepted them.",
    "zh-CN":
      "登录后可以按步骤接入。也可以在 Cloudflare 上用 npx wrangler secret put 名称 添加设置；使用 edgedice serve 时，写进 .dev.vars 后重启。“已就绪”只表示设置齐全，不代表平台已经验证通过。",
  }),
});
