import { narrow } from "../../text/width.ts";
import { attempt } from "../widgets/fault.ts";
import { readRequest } from "./entry.ts";

export const TRAY = [4, 6, 8, 10, 12, 20, 100] as const;

const PLAIN_SUM = /^(?:\d*d)?\d+(?:\+(?:\d*d)?\d+)*$/;

/** The text with one more die: `d6+2` becomes `2d6+2`, and `4d6kh3` becomes `4d6kh3+d6`. A reason stays last. */
export function withDie(text: string, sides: number): string {
  const typed = text.trim();
  if (typed === "" || /[-+*/({,;#]$/.test(narrow(typed))) return `${typed}d${sides}`;
  const request = attempt(() => readRequest(typed)).value;
  const source = request?.notation.source.trim() ?? typed;
  const plain = narrow(source).replaceAll(" ", "");
  const terms = PLAIN_SUM.test(plain) ? plain.split("+") : [source];
  const like = terms.findIndex((term) => term.replace(/^\d+/, "") === `d${sides}`);
  const count = Number(terms[like]?.split("d")[0] || 1);
  const sum = like < 0 ? [...terms, `d${sides}`] : terms.with(like, `${count + 1}d${sides}`);
  return `${sum.join("+")} ${request?.reason ?? ""}`.trimEnd();
}
