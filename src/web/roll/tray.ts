import type { Expression } from "../../dice/syntax.ts";
import { narrow } from "../../text/width.ts";
import { attempt } from "../widgets/fault.ts";
import { readRequest } from "./entry.ts";

export const TRAY = [4, 6, 8, 10, 12, 20, 100] as const;

const PLAIN_TERM = /^(?:\d*d)?\d+$/;

function rootOf(source: string): Expression | undefined {
  return attempt(() => readRequest(source)).value?.notation.root;
}

function sumWithDie(source: string, sides: number): string {
  const plain = narrow(source).replaceAll(" ", "").split("+");
  const terms = plain.every((term) => PLAIN_TERM.test(term)) ? plain : [source.trim()];
  const like = terms.findIndex((term) => term.replace(/^\d+/, "") === `d${sides}`);
  const count = Number(terms[like]?.split("d")[0] || 1);
  return (like < 0 ? [...terms, `d${sides}`] : terms.with(like, `${count + 1}d${sides}`)).join("+");
}

/** The die joins what is rolled, and never the target that this is held against. */
function rollWithDie(source: string, sides: number): string {
  const rounds = source.slice(0, narrow(source).indexOf("#") + 1);
  if (rounds !== "") return rounds + rollWithDie(source.slice(rounds.length), sides);
  const root = rootOf(source);
  const unbracketed = (text: string): string => text.trim().slice(1, -1);
  if (root?.kind === "group" && root.inner.kind === "compare") return rollWithDie(unbracketed(source), sides);
  if (root?.kind === "pool" && root.success !== undefined && root.sides === sides)
    return source.replace(/^\d*/, String(root.count + 1));
  if (root?.kind !== "compare") return sumWithDie(source, sides);
  const [rolled, target] = [source.slice(0, root.position), source.slice(root.position)];
  const sum = sumWithDie(root.left.kind === "group" ? unbracketed(rolled) : rolled, sides);
  // Straight after dice, a comparison would count their successes.
  return rootOf(sum + target)?.kind === "compare" ? sum + target : `(${sum})${target}`;
}

/** The text with one more die: `d6+2` becomes `2d6+2`, and `4d6kh3` becomes `4d6kh3+d6`. A reason stays last. */
export function withDie(text: string, sides: number): string {
  const typed = text.trim();
  if (typed === "" || /[-+*/({,;#<>=]$/.test(narrow(typed))) return `${typed}d${sides}`;
  const request = attempt(() => readRequest(typed)).value;
  return `${rollWithDie(request?.notation.source.trim() ?? typed, sides)} ${request?.reason ?? ""}`.trimEnd();
}
