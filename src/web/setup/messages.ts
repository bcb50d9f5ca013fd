import { localized } from "../../core/messages/locale.ts";

export const setupPageText = localized(
  {
    summary: (version: string, migrated: boolean): string =>
      `edgedice ${version} is running. The database is ${migrated ? "ready" : "not ready"}.`,
    unreachable: "The server gave no report at /healthz. Check that it is running.",
    checkAgain: "Check again",
    notMigrated:
      "The database has no tables yet, or cannot be reached, so nothing can be saved. Run npm run deploy again.",
    ignored: (keys: readonly string[]): string =>
      `These entries of DEFAULTS were not understood, and are ignored: ${keys.join(", ")}`,
    notPublic:
      "This address is not HTTPS. Discord and official QQ need a public HTTPS address: open this page there to see the URLs to paste. A OneBot client on the same network can use it as it is.",
    workersDev:
      "workers.dev is reported to be blocked in mainland China. For QQ and OneBot, add a custom domain and open this page there.",
    ready: "✓ Ready",
    notReady: "Not ready",
    missing: "Missing settings",
    copy: "Copy",
    invite: "Add to a server",
    install: "Add to your own account",
    socket: "Reverse WebSocket URL (recommended)",
    platforms: {
      discord: {
        name: "Discord",
        field: "Interactions Endpoint URL",
        note: "Paste it under General Information in the Developer Portal, once the settings are in place. The bot registers its slash commands by itself.",
      },
      qq: {
        name: "QQ (official bot)",
        field: "Callback URL",
        note: "Paste it in the QQ Open Platform console, and tick the group and private message events. Leave the IP allow-list empty: a Worker has no fixed address.",
      },
      onebot: {
        name: "QQ (OneBot v11)",
        field: "HTTP reporting URL",
        note: "Give your client one of the two, with ONEBOT_TOKEN as its token. HTTP reporting alone cannot send hidden rolls or game timeouts. An unofficial client puts its QQ account at risk.",
      },
    },
    howToSet:
      "On Cloudflare, give a setting with npx wrangler secret put NAME. For edgedice serve, put it in .dev.vars and restart. “Ready” means that the settings are there, not that the platform has accepted them.",
  },
  {
    summary: (version: string, migrated: boolean): string =>
      `edgedice ${version} 正在运行，数据库${migrated ? "已就绪" : "未就绪"}。`,
    unreachable: "没能从 /healthz 取得状态，请确认服务正在运行。",
    checkAgain: "重新检查",
    notMigrated: "数据库还没有建表，或者连不上，暂时无法保存任何内容。请重新运行 npm run deploy。",
    ignored: (keys: readonly string[]): string => `DEFAULTS 中这些项无法识别，已忽略：${keys.join("、")}`,
    notPublic:
      "当前地址不是 HTTPS。Discord 和 QQ 官方机器人需要公网 HTTPS 地址，请从那个地址打开本页再复制。同一网络内的 OneBot 客户端可以直接使用。",
    workersDev: "据反馈，workers.dev 在中国大陆无法访问。接入 QQ 或 OneBot 请先绑定自己的域名，再从该域名打开本页。",
    ready: "✓ 已就绪",
    notReady: "未就绪",
    missing: "缺少的设置",
    copy: "复制",
    invite: "邀请到服务器",
    install: "添加到自己的账号",
    socket: "反向 WebSocket 地址（推荐）",
    platforms: {
      discord: {
        name: "Discord",
        field: "Interactions Endpoint URL",
        note: "补齐设置后，把它填到开发者后台的 General Information 页。斜杠指令会自动注册。",
      },
      qq: {
        name: "QQ 官方机器人",
        field: "回调地址",
        note: "填到 QQ 开放平台的回调配置，并勾选群聊和单聊消息事件。IP 白名单请留空：Worker 没有固定 IP。",
      },
      onebot: {
        name: "QQ（OneBot v11）",
        field: "HTTP 上报地址",
        note: "在客户端里二选一，token 填 ONEBOT_TOKEN 的值。只用 HTTP 上报时，无法私聊暗骰结果，也无法提示游戏超时。非官方客户端有封号风险。",
      },
    },
    howToSet:
      "在 Cloudflare 上，用 npx wrangler secret put 名称 添加设置；使用 edgedice serve 时，写进 .dev.vars 后重启。“已就绪”只表示设置齐全，不代表平台已经验证通过。",
  },
);
