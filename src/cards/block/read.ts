import type { Card } from "../card.ts";
import { setOrDerived } from "../derived.ts";
import { maximumName } from "../limits.ts";
import { faultOf } from "../saved-rolls.ts";
import { type CardEntry, LONGEST_NAME, MOST_EXPRESSIONS, type Unread } from "../string/entry.ts";
import { Names } from "../string/names.ts";
import { isWholeSheet, type Reading } from "../string/read.ts";
import { Source, tidy } from "../string/source.ts";
import type { BlockRules } from "./block-rules.ts";
import { scan } from "./scan.ts";

/** A first line that says what the sheet is, and not whose. */
const NO_NAME = /^(?:stat(?:s|istics| ?block)|character sheet|角色卡|人物卡|数据)$/i;

/** Without Markdown, ligatures, leaders and the hyphens of wrapped words, and with single spaces and line breaks. */
function plainText(text: string): string {
  return text
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/(?<![\d)] ?)\*|\*(?! ?\d)|[_#>|•【】[\]]|[.…]{3,}|:?-{3,}:?/g, " ")
    .replace(/[^\S\n]+/g, " ")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .join("\n")
    .replace(/(?<=[a-z])-\n(?=[a-z])/g, "")
    .replace(/ (?=[.。,，:：](?!\d))/g, "");
}

/** The name on a block's first line, without the age, the calling or the kind of creature that follows it. */
export function nameOnFirstLine(text: string): string | undefined {
  const [first = ""] = text.split(/[\n,，(（;；]| [-–—] | (?:Tiny|Small|Medium|Large|Huge|Gargantuan) [a-z]/, 1);
  const name = tidy(first).replace(/[:：。]$/, "");
  return /^\p{L}[^.。:：]*$|^\p{L}{1,4}\. /u.test(name) && name.length <= LONGEST_NAME && !NO_NAME.test(name)
    ? name
    : undefined;
}

function withValues(card: Card, entries: readonly CardEntry[]): Card {
  const given = entries.flatMap((entry) => (entry.kind === "set" ? [[entry.name.name, entry.value] as const] : []));
  return { ...card, values: new Map([...card.values, ...given]) };
}

/** A block shows a creature unhurt, so its HP is its maximum too, unless the rules give it one at least as high. */
function maximums(names: Names, entries: readonly CardEntry[]): CardEntry[] {
  const card = withValues({ ...names.card, values: new Map() }, entries);
  return entries.flatMap((entry) => {
    const name =
      entry.kind === "set" && !card.rules.ceilings?.has(entry.name.name) && maximumName(card.rules, entry.name.name);
    if (!name || card.values.has(name)) return [];
    const derived = setOrDerived(card, name) ?? -1;
    if (derived >= entry.value && !names.card.values.has(name)) return [];
    return [{ kind: "set", name: names.exact(name), value: Math.max(derived, entry.value) }];
  });
}

function soundRolls(entries: readonly CardEntry[], unread: Unread[]): CardEntry[] {
  let rolls = 0;
  return entries.filter((entry) => {
    if (entry.kind !== "save") return true;
    const cause = ++rolls > MOST_EXPRESSIONS ? ({ kind: "passed" } as const) : faultOf(entry.name, entry.notation);
    if (cause !== undefined) unread.push({ text: `${entry.name} ${entry.notation}`, cause });
    return cause === undefined;
  });
}

/** Reads a stat block. It only ever sets values: nothing in it is rolled or taken for a change. */
export function readBlock(text: string, card: Card, rules: BlockRules): Reading {
  const source = new Source(plainText(text));
  const names = new Names(card, []);
  const { entries: found, totals, unread, firstField } = scan({ source, names, rules, started: false });
  const title = nameOnFirstLine(source.typed.slice(0, firstField));
  const settled = rules.settle?.(withValues(card, found), found, totals) ?? { entries: found, dropped: [] };
  for (const { text: part } of settled.dropped) unread.push({ text: part, cause: { kind: "passed" } });
  const entries = soundRolls([...maximums(names, found), ...settled.entries], unread);
  const rest = unread.flatMap((part, index) => {
    if (index > 0 || title === undefined || !part.text.startsWith(title)) return part;
    const after = part.text.slice(title.length).replace(/^[\s,，;；:：]+/, "");
    return after === "" ? [] : { ...part, text: after };
  });
  return { entries, unread: rest, isSheet: isWholeSheet(entries), title, isBlock: true };
}
