import { message, messages } from "../../core/messages/message.ts";

export const backupPageText = messages("page.backup", {
  tab: message({ en: "Backup", "zh-CN": "备份" }),
  saveTitle: message({ en: "Make a backup", "zh-CN": "备份数据" }),
  saveAbout: message({
    en: "One file with every card, deck, persona, setting, log and hidden roll. It holds no token or key, and no dice game in progress.",
    "zh-CN": "把全部角色卡、牌堆、文案、设置、日志和暗骰存成一个文件。令牌、密钥和进行中的骰子游戏不在其中。",
  }),
  save: message({ en: "Download a backup", "zh-CN": "下载备份" }),
  goOn: message({ en: "Continue", "zh-CN": "继续" }),
  saveStopped: message({
    en: "The backup is incomplete, so no file was saved.",
    "zh-CN": "备份尚未完成，所以没有保存文件。",
  }),
  restoreTitle: message({ en: "Restore a backup", "zh-CN": "恢复数据" }),
  restoreAbout: message({
    en: "The file is checked before anything changes. Choose a time when nobody is playing, and keep this tab open.",
    "zh-CN": "会先检查文件，确认后才改动数据。请选没人跑团的时候，并保持本页打开。",
  }),
  file: message({ en: "Backup file", "zh-CN": "备份文件" }),
  unreadable: message({ en: "The file could not be read. Choose it again.", "zh-CN": "无法读取文件，请重新选择。" }),
  checking: message({ en: "Checking the file…", "zh-CN": "正在检查文件……" }),
  replace: message({ en: "Delete the present data and replace it", "zh-CN": "删除现有数据，用备份替换" }),
  restore: message({ en: "Restore", "zh-CN": "恢复" }),
  unfinished: message<{ when: string; done: number; pages: number }>({
    en: "The restore of the backup of {when} is incomplete: {done} of {pages} pages. Choose the same file to go on.",
    "zh-CN": "{when} 的备份只恢复了 {done}/{pages} 页，数据不完整。选择同一个文件即可继续。",
  }),
  giveUp: message({ en: "Give up, and keep only what is there", "zh-CN": "放弃恢复，只保留现有部分" }),
});
