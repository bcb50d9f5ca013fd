import { sum } from "es-toolkit/math";
import { fold, nameKey } from "../../text/fold.ts";
import { maximumName } from "../limits.ts";
import type { Names } from "../string/names.ts";
import { isGroup } from "../vocabulary.ts";
import { type Grid, isNumeric, labelOf } from "./grid.ts";

/** One character's cells, each with its label. */
export interface Cells {
  readonly heads: readonly string[];
  readonly cells: readonly string[];
  /** Labels with several numbers, of which none is plainly the value. */
  readonly unclear: readonly string[];
  /** Cells that are not for the card. */
  readonly passed: readonly string[];
}

interface Placed {
  readonly column: number;
  readonly text: string;
}

/** A text, and the numbers between it and the next text of its row. */
interface Field extends Placed {
  readonly numbers: Placed[];
  readonly end: number;
}

export const TOTAL_HEADING =
  /^(?:成功率|总值|总计|合计|最终值|数值|值|普通|常规|total|value|regular|reg|score|final)%?$/;
export const PART_HEADING =
  /^(?:初始值?|基础值?|成长|兴趣|半值|困难|极[难限]|base|half|fifth|hard|extreme|mod(?:ifier)?|max(?:imum)?|current)$/;
/** The marks that sheets put beside a skill, and that number its blank rows. */
const ORNAMENT = /[☐☑☒□■✓✔√★☆○●①-⑨]/g;
/** In a list no wider than this, a name that the game does not know is the player's own value. */
const WIDEST_LIST = 4;

function bare(cell: string): string {
  return cell
    .replace(ORNAMENT, "")
    .trim()
    .replace(/ ?[:：]$/, "");
}

/** A group and its specialisation, such as 格斗 and 斗殴, may have a cell each. */
function fieldsOf(names: Names, row: readonly string[]): Field[] {
  const fields: Omit<Field, "end">[] = [];
  for (const [column, cell] of row.entries()) {
    const [text, last] = [bare(cell), fields.at(-1)];
    if (text === "") continue;
    if (isNumeric(text)) last?.numbers.push({ column, text });
    else if (last?.numbers.length === 0 && isGroup(names.card.rules, nameKey(last.text)) && /\p{L}/u.test(text))
      fields[fields.length - 1] = { ...last, text: `${last.text}:${text}` };
    else fields.push({ column, text, numbers: [] });
  }
  return fields.map((field, index) => ({ ...field, end: fields[index + 1]?.column ?? Number.POSITIVE_INFINITY }));
}

function amountsOf({ numbers }: Field): number[] {
  return numbers.map(({ text }) => Number(fold(text).replace(/ ?%$/, "")));
}

/** The number that is followed by its half and its fifth, or that a heading calls the total. */
function provenValue(field: Field, totals: readonly number[]): string | undefined {
  const [value = 0, half, fifth] = amountsOf(field).slice(-3);
  if (value > 0 && half === Math.floor(value / 2) && fifth === Math.floor(value / 5)) return String(value);
  return field.numbers.find(({ column }) => totals.includes(column))?.text;
}

/** The value among a known label's numbers, by how sheets print one beside its maximum, its modifier or its parts. */
function likelyValue(names: Names, field: Field): string | undefined {
  const { rules } = names.card;
  const amounts = amountsOf(field);
  const [first = 0, second = 0] = amounts;
  if (amounts.length === 1 || amounts.every((amount) => amount === first)) return field.numbers[0]?.text;
  const { name, term } = names.loose(field.text, fold(field.text)) ?? {};
  if (amounts.length === 2 && maximumName(rules, name ?? "") && first <= second) return `${first}/${second}`;
  const beside = term?.kind === "characteristic" && (rules.strings?.printedBeside?.(first) ?? Math.floor(first / 2));
  if (amounts.length === 2 && second === beside) return String(first);
  const parts = sum(amounts.slice(0, -1));
  return amounts.length > 2 && parts === amounts.at(-1) ? String(parts) : undefined;
}

/** Reads a sheet that is laid out for people: each label has its value to its right, or else under it. */
export function readForm(names: Names, grid: Grid): Cells {
  const found = new Map<string, readonly [head: string, cell: string]>();
  const [unclear, passed]: [string[], string[]] = [[], []];
  const take = (head: string, cell: string): void => {
    const key = labelOf(names, head) === "name" ? "" : (names.loose(head, fold(head))?.key ?? head);
    const earlier = found.get(key)?.[1];
    if (earlier === undefined) found.set(key, [head, cell]);
    else if (earlier !== cell && isNumeric(cell)) unclear.push(`${head} ${cell}`);
  };
  let totals: number[] = [];
  const isList = grid.every((row) => row.filter((cell) => cell !== "").length <= WIDEST_LIST);
  for (const [index, row] of grid.entries()) {
    const fields = fieldsOf(names, row);
    const hasNumbers = fields.some(({ numbers }) => numbers.length > 0);
    const headings = hasNumbers ? [] : fields.filter(({ text }) => TOTAL_HEADING.test(nameKey(text)));
    if (headings.length > 0) totals = headings.map(({ column }) => column);
    const next = grid[index + 1] ?? [];
    const standsOver = !hasNumbers && fields.filter(({ text }) => labelOf(names, text) === "value").length > 1;
    for (const [at, field] of (headings.length > 0 ? [] : fields).entries()) {
      const { text, numbers, column, end } = field;
      const label = labelOf(names, text);
      const printed = [text, ...numbers.map((number) => number.text)].join(" ");
      const beside = fields[at + 1]?.text ?? "";
      if (standsOver && label !== undefined) take(text, next[column] ?? "");
      else if (label === "name" || label === "note") {
        const isHeading = PART_HEADING.test(nameKey(beside)) || labelOf(names, beside) === "note";
        const isLabel =
          label === "name" ? labelOf(names, beside) === "value" : (fields[at + 1]?.numbers.length ?? 0) > 0;
        const content = numbers[0]?.text ?? (isHeading || isLabel ? "" : beside);
        if (content !== "") take(text, content);
      } else if (numbers.length > 0) {
        const awaitsTotal =
          totals.some((each) => each > column && each < end) &&
          label === "value" &&
          names.exact(text).term?.kind === "skill";
        const guess = label === "value" || (isList && numbers.length === 1) ? likelyValue(names, field) : undefined;
        const value = provenValue(field, totals) ?? (awaitsTotal ? undefined : guess);
        if (value !== undefined) take(text, value);
        else (label === "value" ? unclear : passed).push(printed);
      } else if (label === "value" && isList) take(text, beside);
      // This is a weapon's damage, which no label claims.
      else if (/^\d{0,2}d\d/.test(fold(text))) passed.push(`${fields[0]?.text} ${text}`);
    }
  }
  const pairs = [...found.values()];
  return { heads: pairs.map(([head]) => head), cells: pairs.map(([, cell]) => cell), unclear, passed };
}
