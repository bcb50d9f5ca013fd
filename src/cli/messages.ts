import { message, messages } from "../core/messages/message.ts";

export const cliText = messages("cli", {
  usage: message({
    en: "Usage:\n  edgedice serve [--port 8787] [--host 127.0.0.1] [--data DIR]   run the bot on this machine\n  edgedice chat [--data DIR] [--url URL]                         type commands at a running bot\n  edgedice roll EXPR [--json]                                    roll dice, such as 4d6kh3\n  edgedice odds EXPR [--json]                                    work out their odds\n  edgedice verify [FILE]                                         check a round of verifiable rolls\n  edgedice backup [FILE] [--data DIR] [--url URL] [--replace]    save a running bot's data\n  edgedice restore FILE [--data DIR] [--url URL] [--replace]     put it back; --yes if that takes days\n  edgedice register [--data DIR] [--url URL]                     send Discord the slash commands\n\nEach takes --lang en, zh-CN or zh-TW. Settings come from the environment and from .dev.vars.",
    "zh-CN":
      "用法：\n  edgedice serve [--port 8787] [--host 127.0.0.1] [--data 目录]   在本机运行骰子\n  edgedice chat [--data 目录] [--url 地址]                        在终端里和骰子对话\n  edgedice roll 表达式 [--json]                                   掷骰，如 4d6kh3\n  edgedice odds 表达式 [--json]                                   计算概率\n  edgedice backup [文件] [--data 目录] [--url 地址] [--replace]   备份运行中骰子的数据\n  edgedice restore 文件 [--data 目录] [--url 地址] [--replace]    恢复数据；需要多天时加 --yes\n  edgedice verify [文件]                                          验证一轮可验证掷骰\n  edgedice register [--data 目录] [--url 地址]                    向 Discord 注册斜杠指令\n\n都可以加 --lang en、zh-CN 或 zh-TW。设置取自环境变量和 .dev.vars。",
  }),
  unknownCommand: message<{ name: string }>({ en: 'There is no command "{name}".', "zh-CN": "没有“{name}”这条命令。" }),
  unknownOption: message<{ option: string }>({
    en: "There is no option {option}. See edgedice --help",
    "zh-CN": "没有 {option} 这个选项。用法见 edgedice --help",
  }),
  notItsArgument: message<{ name: string; typed: string }>({
    en: 'edgedice {name} does not take "{typed}".',
    "zh-CN": "edgedice {name} 不接受“{typed}”。",
  }),
  needsValue: message<{ name: string }>({ en: "--{name} needs a value.", "zh-CN": "--{name} 后面要有值。" }),
  needsNotation: message<{ name: string }>({
    en: "Give an expression, such as: edgedice {name} 4d6kh3",
    "zh-CN": "请给出表达式，如：edgedice {name} 4d6kh3",
  }),
  needsRound: message({
    en: "Give the round's file, or the chat saved as text: edgedice verify round.txt",
    "zh-CN": "请给出本轮的记录文件，或存成文本的聊天记录：edgedice verify round.txt",
  }),
  cannotReadRound: message<{ path: string; code: string }>({
    en: "{path} cannot be read ({code}).",
    "zh-CN": "无法读取 {path}（{code}）。",
  }),
  badPort: message<{ typed: string }>({
    en: '"{typed}" is not a port. Give a number from 0 to 65535.',
    "zh-CN": "“{typed}”不是端口号，请填 0 到 65535。",
  }),
  badHost: message<{ typed: string }>({
    en: '"{typed}" is not a host. Give a name or an IP address, with no port.',
    "zh-CN": "“{typed}”不是主机名或 IP 地址（不要带端口）。",
  }),
  badUrl: message<{ typed: string }>({
    en: '"{typed}" is not an address that starts with http:// or https://',
    "zh-CN": "“{typed}”不是以 http:// 或 https:// 开头的地址。",
  }),
  badLang: message<{ typed: string }>({
    en: '"{typed}" is not a language here. Give en, zh-CN or zh-TW.',
    "zh-CN": "不支持语言“{typed}”，请填 en、zh-CN 或 zh-TW。",
  }),
  badData: message<{ path: string; code: string }>({
    en: "{path} cannot be used as the data folder ({code}).",
    "zh-CN": "{path} 不能用作数据目录（{code}）。",
  }),
  portTaken: message<{ port: number }>({
    en: "Port {port} is in use. Stop what uses it, or choose another with --port.",
    "zh-CN": "端口 {port} 已被占用。请先停掉占用它的程序，或用 --port 换一个。",
  }),
  cannotListen: message<{ host: string; port: number; code: string }>({
    en: "Cannot listen on {host} port {port} ({code}).",
    "zh-CN": "无法监听 {host} 的 {port} 端口（{code}）。",
  }),
  dataInUse: message<{ path: string; url: string }>({
    en: "The server at {url} is using {path}. Stop it, or choose another folder with --data.",
    "zh-CN": "{url} 上的服务正在使用 {path}。请先停掉它，或用 --data 换一个目录。",
  }),
  running: message<{ address: string; data: string; chat: string; token: string; signIn: string }>({
    en: "edgedice is running at http://{address}, with its data in {data}\n\n  Talk to it, in another terminal:  {chat}\n  Open the page:                    http://{address}/\n  Sign in, connect Discord or QQ:   http://{address}/#setup{signIn}\n  OneBot reverse WebSocket:         ws://{address}/onebot ({token})\n\nCtrl+C stops it.",
    "zh-CN":
      "edgedice 已在 http://{address} 运行，数据保存在 {data}\n\n  另开一个终端和它对话：  {chat}\n  打开网页：              http://{address}/\n  登录并接入平台：        http://{address}/#setup{signIn}\n  OneBot 反向 WebSocket： ws://{address}/onebot（{token}）\n\n按 Ctrl+C 停止。",
  }),
  tokenInFile: message<{ path: string }>({
    en: "its token is in {path}, until the page makes one",
    "zh-CN": "在网页上生成之前，令牌在 {path} 里",
  }),
  tokenInSetting: message({ en: "its token is your ONEBOT_TOKEN", "zh-CN": "令牌即你设置的 ONEBOT_TOKEN" }),
  ignoredDefaults: message<{ names: string }>({
    en: "These DEFAULTS are not valid, and are ignored: {names}",
    "zh-CN": "这些 DEFAULTS 无效，已忽略：{names}",
  }),
  shortKey: message<{ shortest: number }>({
    en: "OPERATOR_KEY has fewer than {shortest} characters, so nobody can sign in. Lengthen it, or remove it to have one made.",
    "zh-CN": "OPERATOR_KEY 不足 {shortest} 个字符，无法登录。请加长，或删掉它以自动生成。",
  }),
  badLine: message<{ line: number }>({
    en: ".dev.vars, line {line}: this is neither NAME=value nor a # comment.",
    "zh-CN": ".dev.vars 第 {line} 行：既不是 名称=值，也不是 # 注释。请用半角符号。",
  }),
  notUtf8: message<{ line: number }>({
    en: ".dev.vars, line {line}: this is not UTF-8. It may be UTF-16; save the file as UTF-8.",
    "zh-CN": ".dev.vars 第 {line} 行：不是 UTF-8 编码（可能是 UTF-16 或 GBK）。请另存为 UTF-8。",
  }),
  openQuote: message<{ line: number }>({
    en: ".dev.vars, line {line}: the quotation mark is not closed.",
    "zh-CN": ".dev.vars 第 {line} 行：引号没有闭合。",
  }),
  notNumberAt: message<{ name: string; line: number }>({
    en: ".dev.vars, line {line}: {name} takes digits only, such as 1200.",
    "zh-CN": ".dev.vars 第 {line} 行：{name} 只能填数字，如 1200。",
  }),
  notNumber: message<{ name: string }>({
    en: "{name} takes digits only, such as 1200.",
    "zh-CN": "{name} 只能填数字，如 1200。",
  }),
  notShare: message<{ name: string; largest: number }>({
    en: "{name} takes a percentage from 0 to {largest}, such as 5 or 2.5.",
    "zh-CN": "{name} 应是 0 到 {largest} 之间的百分数，如 5 或 2.5。",
  }),
  runtimeStopped: message({
    en: "The Worker's runtime has stopped. Start the server again; its data is kept.",
    "zh-CN": "Worker 的运行时已退出。请重新启动服务，数据不受影响。",
  }),
  noToken: message<{ path: string }>({
    en: "There is no token in {path}. Start the server first (npm start, or edgedice serve), and give chat the same --data or ONEBOT_TOKEN.",
    "zh-CN":
      "{path} 里没有令牌。请先启动服务（npm start 或 edgedice serve），并给 chat 相同的 --data 或 ONEBOT_TOKEN。",
  }),
  noServer: message<{ url: string }>({
    en: "No bot answers at {url}. Start one with npm start, or edgedice serve.",
    "zh-CN": "{url} 上没有骰子应答。请用 npm start 或 edgedice serve 启动。",
  }),
  tokenRefused: message({
    en: "The server refused the token. Give chat the same --data or ONEBOT_TOKEN as the server.",
    "zh-CN": "服务拒绝了令牌。请给 chat 与服务相同的 --data 或 ONEBOT_TOKEN。",
  }),
  serverAnswered: message<{ status: number }>({
    en: "The server answered with status {status}.",
    "zh-CN": "服务返回了状态码 {status}。",
  }),
  chatWelcome: message<{ url: string }>({
    en: "You are KP, the owner of a group, talking to {url}.\nTry .r 4d6kh3, .ra70 or .help. The bot speaks Chinese until you send .config lang en",
    "zh-CN": "已连上 {url}，你是群主 KP。\n试试 .r 4d6kh3、.ra70 或 .help",
  }),
  chatHelp: message({
    en: ":as NAME speaks as a player, and @NAME mentions one. :private and :group change the chat. :quit leaves.",
    "zh-CN": ":as 名字 换成玩家发言，@名字 提及玩家；:private 和 :group 切换私聊与群聊；:quit 退出。",
  }),
  inPrivate: message({ en: " (private)", "zh-CN": "（私聊）" }),
  privately: message<{ name: string; text: string }>({
    en: "[privately, to {name}] {text}",
    "zh-CN": "[私聊 {name}] {text}",
  }),
  savedFile: message<{ path: string }>({ en: "[file saved as {path}]", "zh-CN": "[文件已保存到 {path}]" }),
  notSet: message<{ names: string }>({
    en: "Set {names} in the environment or in .dev.vars first.",
    "zh-CN": "请先在环境变量或 .dev.vars 里设置 {names}。",
  }),
  registeredAll: message({
    en: "Those of every game are listed. To list only the games chosen in the page, name the bot with --url.",
    "zh-CN": "已列出所有游戏的指令。只想列出网页里选定的游戏，请用 --url 指定骰子的地址。",
  }),
  registered: message({ en: "Discord has the slash commands.", "zh-CN": "斜杠指令已注册到 Discord。" }),
});
