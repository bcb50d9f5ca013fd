import { message, messages } from "../../core/messages/message.ts";

export const moveInText = messages("page.moveIn", {
  tab: message({ en: "Move in", "zh-CN": "迁入" }),
  title: message({ en: "Move in from SealDice", "zh-CN": "从海豹迁入" }),
  about: message({
    en: "Make a backup in SealDice's console, with decks ticked, and drop its zip here. It is opened in this browser, and only what you choose is sent. Nothing here is overwritten.",
    "zh-CN":
      "在海豹后台备份（勾选牌堆），把 zip 拖到这里。文件只在这个浏览器里打开，只上传你选中的内容，不会覆盖已有的数据。",
  }),
  file: message({ en: "SealDice backup", "zh-CN": "海豹备份文件" }),
  reading: message<{ name: string }>({ en: "Reading {name}…", "zh-CN": "正在读取 {name}……" }),
  unreadable: message({
    en: "The backup could not be read here. Choose it again, or try a computer with more memory.",
    "zh-CN": "无法读取这份备份。请重新选择，或换一台内存更大的电脑。",
  }),
  choose: message({ en: "What to move", "zh-CN": "要迁入的内容" }),
  kinds: {
    cards: message({ en: "Cards", "zh-CN": "角色卡" }),
    names: message({ en: "Names (.nn)", "zh-CN": "昵称（.nn）" }),
    nameplates: message({ en: "Group cards (.sn)", "zh-CN": "名片模板（.sn）" }),
    groups: message({ en: "Group settings", "zh-CN": "群设置" }),
    teams: message({ en: "Teams", "zh-CN": "队伍" }),
    bans: message({ en: "Bans and trust", "zh-CN": "黑白名单" }),
    decks: message({ en: "Decks", "zh-CN": "牌堆" }),
    texts: message({ en: "Reply texts", "zh-CN": "自定义文案" }),
    logs: message({ en: "Log entries", "zh-CN": "日志条目" }),
  },
  count: message<{ count: number }>({ en: "{count, number}", "zh-CN": "{count, number}" }),
  inLogs: message<{ count: number }>({
    en: "in {count, plural, one {# log} other {# logs}}",
    "zh-CN": "共 {count, number} 份日志",
  }),
  sentBefore: message<{ count: number }>({ en: "{count, number} sent before", "zh-CN": "此前已发送 {count, number}" }),
  added: message<{ count: number }>({ en: "{count, number} added", "zh-CN": "新增 {count, number}" }),
  kept: message<{ count: number }>({ en: "{count, number} needed no change", "zh-CN": "无需改动 {count, number}" }),
  fitsToday: message<{ writes: number }>({
    en: "This writes up to {writes, number} rows, which the free plan allows today.",
    "zh-CN": "最多写入 {writes, number} 行，今天的免费额度够用。",
  }),
  takesDays: message<{ writes: number; days: number; daily: number }>({
    en: "This writes up to {writes, number} rows, and takes up to {days} days on the free plan. It pauses when the day's count reaches {daily, number}, so that play can go on. Logs come last.",
    "zh-CN":
      "最多写入 {writes, number} 行，免费套餐最多需要 {days} 天。当天写入达到 {daily, number} 行就会暂停，以免影响跑团。日志最后迁入。",
  }),
  unlimited: message({
    en: "Do not pause: this bot is on a paid plan or my own computer",
    "zh-CN": "不暂停：骰子用的是付费版，或运行在自己的电脑上",
  }),
  start: message({ en: "Move in", "zh-CN": "开始迁入" }),
  goOn: message({ en: "Continue", "zh-CN": "继续" }),
  again: message({ en: "Add whatever is missing", "zh-CN": "补上缺少的" }),
  stop: message({ en: "Stop", "zh-CN": "停止" }),
  progress: message<{ share: number }>({
    en: "Moving in: {share}%. Keep this tab open.",
    "zh-CN": "正在迁入：{share}%。请保持本页打开。",
  }),
  allSent: message({ en: "All that is ticked has been sent before.", "zh-CN": "勾选的内容此前都已发送过。" }),
  endings: {
    done: message({ en: "The move is complete.", "zh-CN": "迁入完成。" }),
    stopped: message({
      en: "Stopped. What has come stays. Continue now, or choose the same file later.",
      "zh-CN": "已停止，已迁入的内容会保留。可以现在继续，或以后再选同一个文件。",
    }),
    paused: message({
      en: "Paused, to leave the rest of today's writes for play. Choose the same file after 00:00 UTC, and continue.",
      "zh-CN": "已暂停，今天剩下的写入额度留给跑团。北京时间早上 8 点后，选择同一个文件即可继续。",
    }),
    failed: message({
      en: "The move is incomplete. What has come stays, and you can continue.",
      "zh-CN": "迁入尚未完成。已迁入的内容会保留，可以继续。",
    }),
  },
  leftTitle: message({ en: "What has no place here", "zh-CN": "无法迁入的内容" }),
  refused: message({ en: "What found no room", "zh-CN": "因已达上限等原因未迁入" }),
  someRefused: message<{ count: number }>({
    en: "{count, number} found no room, and {count, plural, one {is} other {are}} listed.",
    "zh-CN": "有 {count, number} 项未能迁入，见清单。",
  }),
  more: message<{ count: number }>({ en: "and {count, number} more", "zh-CN": "还有 {count, number} 项" }),
  saveList: message({ en: "Download the whole list", "zh-CN": "下载完整清单" }),
});
