import { localized } from "./locale.ts";

/** How each language punctuates the parts of a line. An empty part leaves no mark behind. */
export const phraseText = localized(
  {
    labelled: (name: string, text: string): string => (name === "" || text === "" ? name + text : `${name}: ${text}`),
    noted: (text: string, notes: readonly string[]): string =>
      notes.length === 0 ? text : `${text} (${notes.join("; ")})`.trimStart(),
  },
  {
    labelled: (name: string, text: string): string => (name === "" || text === "" ? name + text : `${name}：${text}`),
    noted: (text: string, notes: readonly string[]): string =>
      notes.length === 0 ? text : `${text}（${notes.join("；")}）`,
  },
);
