import { localized } from "../core/messages/locale.ts";

export const cliText = localized(
  {
    usage: `Usage:
  edgedice serve [--port 8787] [--host 127.0.0.1] [--data DIR]   run the bot on this machine
  edgedice chat [--data DIR] [--url URL]                         type commands at a running bot
  edgedice roll EXPR [--json]                                    roll dice, such as 4d6kh3
  edgedice odds EXPR [--json]                                    work out their odds
  edgedice register                                              send Discord the slash commands

Each takes --lang en or --lang zh-CN. Settings come from the environment and from .dev.vars.`,
    unknownCommand: (name: string): string => `There is no command "${name}".`,
    unknownOption: (option: string): string => `There is no option ${option}. See edgedice --help`,
    notItsArgument: (name: string, typed: string): string => `edgedice ${name} does not take "${typed}".`,
    needsValue: (name: string): string => `--${name} needs a value.`,
    needsNotation: (name: string): string => `Give an expression, such as: edgedice ${name} 4d6kh3`,
    badPort: (typed: string): string => `"${typed}" is not a port. Give a number from 0 to 65535.`,
    badHost: (typed: string): string => `"${typed}" is not a host. Give a name or an IP address, with no port.`,
    badUrl: (typed: string): string => `"${typed}" is not an address that starts with http:// or https://`,
    badLang: (typed: string): string => `"${typed}" is not a language here. Give en or zh-CN.`,
    badData: (path: string, code: string): string => `${path} cannot be used as the data folder (${code}).`,
    portTaken: (port: number): string => `Port ${port} is in use. Stop what uses it, or choose another with --port.`,
    cannotListen: (host: string, port: number, code: string): string =>
      `Cannot listen on ${host} port ${port} (${code}).`,
    dataInUse: (path: string, url: string): string =>
      `The server at ${url} is using ${path}. Stop it, or choose another folder with --data.`,
    running: (address: string, data: string, chat: string, token: string): string =>
      `edgedice is running at http://${address}, with its data in ${data}

  Talk to it, in another terminal:  ${chat}
  Open the page:                    http://${address}/
  Connect Discord or QQ:            http://${address}/#setup
  OneBot reverse WebSocket:         ws://${address}/onebot (${token})

Ctrl+C stops it.`,
    tokenInFile: (path: string): string => `its token is in ${path}`,
    tokenInSetting: "its token is your ONEBOT_TOKEN",
    ignoredDefaults: (names: string): string => `These DEFAULTS are not valid, and are ignored: ${names}`,
    runtimeStopped: "The Worker's runtime has stopped. Start the server again; its data is kept.",
    noToken: (path: string): string =>
      `There is no token in ${path}. Start the server first (npm start, or edgedice serve), and give chat the same --data or ONEBOT_TOKEN.`,
    noServer: (url: string): string => `No bot answers at ${url}. Start one with npm start, or edgedice serve.`,
    tokenRefused: "The server refused the token. Give chat the same --data or ONEBOT_TOKEN as the server.",
    serverAnswered: (status: number): string => `The server answered with status ${status}.`,
    chatWelcome: (url: string): string =>
      `You are KP, the owner of a group, talking to ${url}.\nTry .r 4d6kh3, .ra70 or .help. The bot speaks Chinese until you send .config lang en`,
    chatHelp: ":as NAME speaks as a player, and @NAME mentions one. :private and :group change the chat. :quit leaves.",
    inPrivate: " (private)",
    privately: (name: string, text: string): string => `[privately, to ${name}] ${text}`,
    savedFile: (path: string): string => `[file saved as ${path}]`,
    notSet: (names: string): string => `Set ${names} in the environment or in .dev.vars first.`,
    registered: "Discord has the slash commands.",
  },
  {
    usage: `用法：
  edgedice serve [--port 8787] [--host 127.0.0.1] [--data 目录]   在本机运行骰子
  edgedice chat [--data 目录] [--url 地址]                        在终端里和骰子对话
  edgedice roll 表达式 [--json]                                   掷骰，如 4d6kh3
  edgedice odds 表达式 [--json]                                   计算概率
  edgedice register                                               向 Discord 注册斜杠指令

都可以加 --lang en 或 --lang zh-CN。设置取自环境变量和 .dev.vars。`,
    unknownCommand: (name: string): string => `没有“${name}”这条命令。`,
    unknownOption: (option: string): string => `没有 ${option} 这个选项。用法见 edgedice --help`,
    notItsArgument: (name: string, typed: string): string => `edgedice ${name} 不接受“${typed}”。`,
    needsValue: (name: string): string => `--${name} 后面要有值。`,
    needsNotation: (name: string): string => `请给出表达式，如：edgedice ${name} 4d6kh3`,
    badPort: (typed: string): string => `“${typed}”不是端口号，请填 0 到 65535。`,
    badHost: (typed: string): string => `“${typed}”不是主机名或 IP 地址（不要带端口）。`,
    badUrl: (typed: string): string => `“${typed}”不是以 http:// 或 https:// 开头的地址。`,
    badLang: (typed: string): string => `不支持语言“${typed}”，请填 en 或 zh-CN。`,
    badData: (path: string, code: string): string => `${path} 不能用作数据目录（${code}）。`,
    portTaken: (port: number): string => `端口 ${port} 已被占用。请先停掉占用它的程序，或用 --port 换一个。`,
    cannotListen: (host: string, port: number, code: string): string => `无法监听 ${host} 的 ${port} 端口（${code}）。`,
    dataInUse: (path: string, url: string): string =>
      `${url} 上的服务正在使用 ${path}。请先停掉它，或用 --data 换一个目录。`,
    running: (address: string, data: string, chat: string, token: string): string =>
      `edgedice 已在 http://${address} 运行，数据保存在 ${data}

  另开一个终端和它对话：  ${chat}
  打开网页：              http://${address}/
  接入 Discord 或 QQ：    http://${address}/#setup
  OneBot 反向 WebSocket： ws://${address}/onebot（${token}）

按 Ctrl+C 停止。`,
    tokenInFile: (path: string): string => `令牌在 ${path} 里`,
    tokenInSetting: "令牌即你设置的 ONEBOT_TOKEN",
    ignoredDefaults: (names: string): string => `这些 DEFAULTS 无效，已忽略：${names}`,
    runtimeStopped: "Worker 的运行时已退出。请重新启动服务，数据不受影响。",
    noToken: (path: string): string =>
      `${path} 里没有令牌。请先启动服务（npm start 或 edgedice serve），并给 chat 相同的 --data 或 ONEBOT_TOKEN。`,
    noServer: (url: string): string => `${url} 上没有骰子应答。请用 npm start 或 edgedice serve 启动。`,
    tokenRefused: "服务拒绝了令牌。请给 chat 与服务相同的 --data 或 ONEBOT_TOKEN。",
    serverAnswered: (status: number): string => `服务返回了状态码 ${status}。`,
    chatWelcome: (url: string): string => `已连上 ${url}，你是群主 KP。\n试试 .r 4d6kh3、.ra70 或 .help`,
    chatHelp: ":as 名字 换成玩家发言，@名字 提及玩家；:private 和 :group 切换私聊与群聊；:quit 退出。",
    inPrivate: "（私聊）",
    privately: (name: string, text: string): string => `[私聊 ${name}] ${text}`,
    savedFile: (path: string): string => `[文件已保存到 ${path}]`,
    notSet: (names: string): string => `请先在环境变量或 .dev.vars 里设置 ${names}。`,
    registered: "斜杠指令已注册到 Discord。",
  },
);

export type CliText = typeof cliText.en;
