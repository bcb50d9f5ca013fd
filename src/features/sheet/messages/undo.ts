import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const undoText = localized(
  {
    undone: (name: string, changes: string): string =>
      `Took back the last change to ${name}${changes ? `: ${changes}` : "."}`,
    restored: (name: string): string => `The card ${name} is back.`,
    unmade: (name: string, old: string | undefined): string =>
      `Took back the new card ${name}.${old ? ` ${old} is in use again.` : ""}`,
    nothing: "There is nothing to undo. Only your last card change can be taken back, and never a roll.",
    changedSince: "Someone else has changed that card since, so your change can no longer be taken back.",
    alone: ".undo takes back your last card change, and takes nothing after it.",
    unset: "none",
    name: "Name",
    rule: "House rule",
    marks: "Growth marks",
    proficiency: (name: string): string => `${name} proficiency`,
  },
  {
    undone: (name: string, changes: string): string =>
      `已撤销对「${name}」的上一次改动${changes ? `：${changes}` : "。"}`,
    restored: (name: string): string => `已恢复角色卡「${name}」。`,
    unmade: (name: string, old: string | undefined): string =>
      `已撤销新建的角色卡「${name}」${old ? `，换回「${old}」` : ""}。`,
    nothing: "没有可撤销的改动。只能撤销最近一次角色卡改动，掷骰不能撤销。",
    changedSince: "这张卡之后又被别人改过，你的改动已无法撤销。",
    alone: ".undo 撤销你最近一次角色卡改动，后面不跟内容。",
    unset: "无",
    name: "名字",
    rule: "房规",
    marks: "成长标记",
    proficiency: (name: string): string => `${name}熟练`,
  },
);

export const undoHelp = help(
  {
    summary: "Take back your last card change",
    examples: [[".undo", "also after .st clr, .pc del, or the keeper's change to your card"]],
  },
  { summary: "撤销最近一次角色卡改动", examples: [[".undo", "清空、删卡和守秘人对你的卡的改动也能撤销"]] },
);

export const undoLabel = label("Take back your last card change", "撤销", "撤销最近一次角色卡改动");
