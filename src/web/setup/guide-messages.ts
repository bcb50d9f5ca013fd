import { message, messages } from "../../core/messages/message.ts";

export const guideText = messages("page.guide", {
  lastEvent: message<{ time: string }>({ en: "Last heard from: {time}", "zh-CN": "最近收到消息：{time}" }),
  noEvent: message({ en: "Nothing has come from it yet.", "zh-CN": "还没有收到过它的消息。" }),
  lastFailure: message<{ time: string; text: string }>({
    en: "Last failure, {time}: {text}",
    "zh-CN": "最近一次故障（{time}）：{text}",
  }),
  inEnvironment: message<{ names: readonly string[] }>({
    en: "Set in the environment, which wins over this page: {names}",
    "zh-CN": "已在环境变量中设置，优先于本页：{names}",
  }),
  locked: message({
    en: "Its secrets were stored under another OPERATOR_KEY, and cannot be read. Set it up again, or put that key back.",
    "zh-CN": "它的密钥是用另一个 OPERATOR_KEY 保存的，已无法读取。请重新接入，或换回原来的 OPERATOR_KEY。",
  }),
  disconnect: message({ en: "Delete its secrets", "zh-CN": "删除已保存的密钥" }),
  confirm: message({
    en: "The bot stops answering there until it has the new secret. Go on?",
    "zh-CN": "换上新密钥之前，骰子在该平台上不会回复。要继续吗？",
  }),
  asking: message({ en: "Working… This takes a few seconds.", "zh-CN": "处理中，需要几秒钟…" }),
  needsPublic: message({
    en: "This step needs a public HTTPS address. Deploy to Cloudflare, or put a tunnel or an HTTPS proxy in front of this server, and open this page there.",
    "zh-CN":
      "这一步需要公网 HTTPS 地址。请部署到 Cloudflare，或给本服务加上隧道或 HTTPS 反向代理，再从那个地址打开本页。",
  }),
  blocked: message<{ routes: readonly string[] }>({
    en: "A firewall turned away a test request to {routes}, so a platform's messages may never arrive. In Cloudflare's Security settings for this domain, turn off Bot Fight Mode and Browser Integrity Check, and exempt these paths from your own rules and from Access.",
    "zh-CN":
      "发往 {routes} 的测试请求被防火墙拦下了，平台的消息可能送不到。请在 Cloudflare 该域名的安全设置里关闭 Bot Fight Mode 和浏览器完整性检查，并让自定义规则和 Access 放行这些路径。",
  }),
  discord: {
    make: message({ en: "Press New Application, and name your bot.", "zh-CN": "点 New Application，给骰子起个名字。" }),
    portal: message({ en: "Open the Developer Portal", "zh-CN": "打开开发者后台" }),
    copy: message({
      en: "On its Bot page, press Reset Token and copy the token.",
      "zh-CN": "在它的 Bot 页面点 Reset Token，复制令牌。",
    }),
    token: message({ en: "Bot token", "zh-CN": "机器人令牌" }),
    connect: message({ en: "Connect Discord", "zh-CN": "接入 Discord" }),
    again: message({ en: "Run the set-up again", "zh-CN": "重新运行一遍" }),
    invite: message({
      en: "Invite the bot, then type /r in your server.",
      "zh-CN": "邀请骰子，然后在服务器里输入 /r。",
    }),
  },
  qq: {
    make: message({
      en: "Make a bot, and copy its AppID and AppSecret from the development settings (开发设置).",
      "zh-CN": "创建机器人，从“开发设置”里复制 AppID 和 AppSecret。",
    }),
    console: message({ en: "Open QQ's console", "zh-CN": "打开 QQ 开放平台" }),
    connect: message({ en: "Connect QQ", "zh-CN": "接入 QQ" }),
    callback: message({
      en: "Then, in the console, choose webhook delivery and give the callback URL (回调地址).",
      "zh-CN": "接入后，在后台选择 Webhook 方式，填写回调地址。",
    }),
    events: message({ en: "Tick these events:", "zh-CN": "勾选这些事件：" }),
    allowList: message({
      en: "Leave the IP allow-list (IP 白名单) empty, since a Worker has no fixed address.",
      "zh-CN": "IP 白名单请留空：Worker 没有固定 IP。",
    }),
    test: message({ en: "Add the bot to a group, mention it, and send .r", "zh-CN": "把机器人加进群，@它并发送 .r" }),
  },
  onebot: {
    install: message({
      en: "Install a client, and log in with a spare QQ account: an unofficial client can get it banned.",
      "zh-CN": "安装一个客户端，用小号登录：非官方客户端有封号风险。",
    }),
    make: message({ en: "Make a token", "zh-CN": "生成令牌" }),
    remake: message({ en: "Make a new token", "zh-CN": "重新生成令牌" }),
    token: message({ en: "Token (it is shown only this once)", "zh-CN": "Token（只显示这一次）" }),
    useOwn: message({ en: "The token is your ONEBOT_TOKEN.", "zh-CN": "Token 就是你设置的 ONEBOT_TOKEN。" }),
    fill: message({
      en: "In NapCat, open Network, and add a WebSocket client. In LLOneBot, open OneBot 11, and add a reverse WebSocket. Fill in URL and Token, leave the message format as it is, and enable it.",
      "zh-CN":
        "NapCat：网络配置 → 新建 → WebSocket 客户端。LLOneBot：OneBot 11 → 反向 WebSocket。填好 URL 和 Token，消息格式不用改，然后启用。",
    }),
    sameMachine: message({
      en: "This address works only for a client on this machine.",
      "zh-CN": "这个地址只有本机上的客户端能用。",
    }),
    connected: message<{ account: string }>({
      en: "✓ A client is connected as {account}. Send .r in one of its groups.",
      "zh-CN": "✓ 客户端已连接，账号 {account}。在它所在的群里发送 .r 试试。",
    }),
    waiting: message({ en: "No client is connected by WebSocket.", "zh-CN": "还没有客户端通过 WebSocket 连接。" }),
  },
  choices: {
    title: message({ en: "Your community", "zh-CN": "你的群" }),
    games: message({ en: "Which games do you play?", "zh-CN": "你们玩哪些规则？" }),
    effect: message({
      en: "Discord lists up to 25 slash commands for each game that you tick. All the others still work, through /do.",
      "zh-CN": "每选一个规则，Discord 最多列出 25 条斜杠指令；其余指令仍可通过 /do 使用。",
    }),
    first: message({ en: "Default game", "zh-CN": "默认规则" }),
    language: message({ en: "Language of replies", "zh-CN": "回复语言" }),
    automatic: message({ en: "Follow the platform", "zh-CN": "跟随平台" }),
    save: message({ en: "Save", "zh-CN": "保存" }),
  },
  superusers: {
    title: message({ en: "Superusers", "zh-CN": "骰主身份" }),
    lead: message({
      en: "A superuser counts as an admin in every group. To become one, send the bot a code.",
      "zh-CN": "骰主在所有群里都有管理员权限。把验证码发给骰子即可认领。",
    }),
    make: message({ en: "Get a code", "zh-CN": "获取验证码" }),
    send: message<{ minutes: number }>({
      en: "Send this to the bot within {minutes} minutes; on Discord, after /do. It works once.",
      "zh-CN": "请在 {minutes} 分钟内发给骰子（Discord 上写在 /do 后面），只能用一次。",
    }),
    remove: message({ en: "Remove", "zh-CN": "移除" }),
  },
});
