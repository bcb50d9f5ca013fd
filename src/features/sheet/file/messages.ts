import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";
import type { Phrase } from "../../../core/messages/voice.ts";

export const importText = messages("st.file", {
  option: label({
    en: "Foundry, D&D Beyond or Dhole's House JSON, an Excel card, CSV or text",
    "zh-CN": ["文件", "Excel 人物卡、CSV、文本，或 Foundry、D&D Beyond、Dhole's House 的 JSON"],
  }),
  usage: message({
    en: "Attach a character file to .st import, or send .web and drop it on the page's Import part.",
    "zh-CN": "请把角色文件和 .st import 一起发送，或发送 .web 到网页的“导入”里上传。",
  }),
  refused: message<{ name: string; why: Phrase }>({
    en: "{name} was not imported. {why}",
    "zh-CN": "没有导入「{name}」。{why}",
  }),
  why: {
    tooLarge: message<{ most: number }>({ en: "It is over {most} MB.", "zh-CN": "它超过了 {most} MB。" }),
    empty: message({ en: "It is empty.", "zh-CN": "它是空的。" }),
    pdf: message({
      en: "It is a PDF. Copy the stat block from it and paste that.",
      "zh-CN": "这是 PDF，请复制其中的数据块再粘贴。",
    }),
    notText: message({
      en: "It is neither UTF-8 text nor an .xlsx workbook. From Excel, save it as .xlsx or as CSV UTF-8.",
      "zh-CN": "它既不是 UTF-8 文本，也不是 .xlsx 工作簿。请在 Excel 或 WPS 里另存为 .xlsx 或“CSV UTF-8”。",
    }),
    notWorkbook: message({
      en: "It is an archive or a document, and no .xlsx workbook.",
      "zh-CN": "它是压缩包或文档，不是 .xlsx 工作簿。",
    }),
    damaged: message({
      en: "It is cut short or damaged. Save or export it again.",
      "zh-CN": "它不完整或已损坏，请重新保存或导出。",
    }),
    brokenJson: message({
      en: "Its JSON is cut short or damaged. Export it again.",
      "zh-CN": "它的 JSON 不完整或已损坏，请重新导出。",
    }),
    tooManyCells: message<{ rows: number; columns: number }>({
      en: "It has too many cells. A sheet may have {rows} rows and {columns} columns.",
      "zh-CN": "单元格太多了，每张表最多 {rows} 行、{columns} 列。",
    }),
    longText: message<{ most: number }>({
      en: "CSV and plain text may have {most} characters, and it has more.",
      "zh-CN": "CSV 和纯文本最多 {most} 个字符，它超过了。",
    }),
    unknownJson: message<{ formats: readonly string[] }>({
      en: "It is JSON, but no character or monster from {formats}.",
      "zh-CN": "它是 JSON，但不是 {formats} 的角色或怪物。",
    }),
    noCharacter: message({
      en: "No character was found in it: nothing like STR 50 DEX 60, in a card string, a stat block or a sheet's cells.",
      "zh-CN": "里面没有找到角色：录卡指令、数据块或单元格里都没有“力量50 敏捷60”这样的内容。",
    }),
    ragged: message({
      en: "Its row has more or fewer cells than the header.",
      "zh-CN": "这一行的单元格数和表头对不上。",
    }),
  },
  ownString: message({
    en: "The numbers are those of the sheet's own .st string. Its other cells gave only the name and details.",
    "zh-CN": "数值取自表格自带的 .st 录卡指令，其他单元格只取了姓名和基本信息。",
  }),
  unnamed: message<{ number: number }>({ en: "Number {number}", "zh-CN": "第 {number} 个" }),
  failed: message<{ name: string; why: string }>({ en: "Left out {name}: {why}", "zh-CN": "跳过了「{name}」：{why}" }),
  moreFailed: message<{ names: string }>({ en: "Also left out: {names}", "zh-CN": "还跳过了：{names}" }),
  doubts: message<{ parts: string }>({
    en: "Could not be worked out, so check these: {parts}",
    "zh-CN": "这些没能算出，请核对：{parts}",
  }),
  about: message<{ names: string; warning: string }>({ en: "{names}: {warning}", "zh-CN": "{names}：{warning}" }),
  made: message<{ who: string; name: string }>({
    en: "{who} imported {name}, and now plays that card here.",
    "zh-CN": "{who} 导入了「{name}」，并在这里换上了这张卡。",
  }),
  updated: message<{ who: string; name: string }>({
    en: "{who} updated {name} from the file. To take that back: .undo",
    "zh-CN": "{who} 用文件更新了「{name}」，可用 .undo 撤销。",
  }),
  notYours: message({ en: "That card is not among yours.", "zh-CN": "你没有这张角色卡。" }),
  otherGame: message<{ name: string }>({
    en: "{name} is a card of another game, so it was not changed.",
    "zh-CN": "「{name}」是另一种规则的卡，没有改动。",
  }),
});
