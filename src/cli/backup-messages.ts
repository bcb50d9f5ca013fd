import { message, messages } from "../core/messages/message.ts";

export const backupCliText = messages("cli.backup", {
  noKey: message<{ url: string }>({
    en: "To sign in to {url}, set its OPERATOR_KEY in the environment or in .dev.vars, or give the same --data as the server.",
    "zh-CN": "要登录 {url}，请在环境变量或 .dev.vars 里设置它的 OPERATOR_KEY，或给出与服务相同的 --data。",
  }),
  notRunning: message<{ path: string }>({
    en: "No server is using {path}. Start one with npm start, or name a bot with --url.",
    "zh-CN": "没有服务在使用 {path}。请先用 npm start 启动，或用 --url 指定骰子的地址。",
  }),
  unanswered: message<{ url: string }>({
    en: "No edgedice with a sign-in answers at {url}. Check the address, and upgrade the bot if it is old.",
    "zh-CN": "{url} 上没有可登录的 edgedice 应答。请检查地址；如果骰子版本较旧，请先升级。",
  }),
  badFile: message<{ path: string; code: string }>({
    en: "The file {path} cannot be used ({code}).",
    "zh-CN": "无法使用文件 {path}（{code}）。",
  }),
  fileExists: message<{ path: string }>({
    en: "{path} exists. Give another name, or add --replace.",
    "zh-CN": "{path} 已存在。请换个文件名，或加上 --replace。",
  }),
  stopped: message<{ path: string }>({
    en: "The backup is incomplete. Run the same command again, and it goes on from {path}.",
    "zh-CN": "备份尚未完成。再运行一次同样的命令，会接着 {path} 继续。",
  }),
  needsFile: message({
    en: "Give the backup's file, such as: edgedice restore edgedice-2026-12-01.jsonl",
    "zh-CN": "请给出备份文件，如：edgedice restore edgedice-2026-12-01.jsonl",
  }),
  needsChoice: message<{ options: string }>({
    en: "Nothing was changed. To go ahead, add {options}.",
    "zh-CN": "数据没有任何改动。确定要恢复，请加上 {options}。",
  }),
});
