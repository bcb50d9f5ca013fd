import { clip } from "../../text/clip.ts";

const LONGEST_NAME = 28;
/** What is kept of a long expression's start, and of what leads up to the place where it differs from the others. */
const LEAD = 8;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function shortened(expression: string, others: readonly string[]): string {
  const differs = Math.max(0, ...others.map((other) => sharedStart(expression, other)));
  if (expression.length <= LONGEST_NAME || differs < LONGEST_NAME - LEAD) return clip(expression, LONGEST_NAME);
  return clip(clip(expression, LEAD + 1) + expression.slice(differs - LEAD), LONGEST_NAME);
}

/** The expressions, short enough for a legend or a column's heading, and no two alike. */
export function seriesNames(expressions: readonly string[]): string[] {
  const names = expressions.map((expression) =>
    shortened(
      expression,
      expressions.filter((other) => other !== expression),
    ),
  );
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
}
