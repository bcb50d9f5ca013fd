import { topFace } from "./pool-size.ts";
import { type Count, oneLine, type Scanner } from "./scanner.ts";
import type { Expression, Pool } from "./syntax.ts";

function keepsOneDie({ count, select, explode }: Pool): boolean {
  const grows = explode !== undefined && explode.style !== "compound";
  if (select?.action === "keep") return select.count === 1 || (count === 1 && !grows);
  return !grows && count - (select?.count ?? 0) === 1;
}

/**
 * Decides what the only condition of a sum, just read from `start`, applies to. Counting one die, or dice that cannot
 * reach the number, is seldom meant: at the end of a sum the total is compared, and elsewhere the reply gives a hint.
 */
export function countOrCompare(scanner: Scanner, sum: Expression, start: number, count: Count): Expression {
  const { pool, condition } = count;
  const single = keepsOneDie(pool);
  const outOfReach = condition.value > topFace(pool) && pool.explode?.style !== "compound";
  if (pool.failure !== undefined || !(single || outOfReach)) return sum;
  if (count.poolEnd === scanner.at && (sum === pool ? single : sum.kind === "arithmetic")) {
    pool.success = undefined;
    const position = scanner.locate(count.start);
    const right: Expression = { kind: "constant", position, value: condition.value };
    return { kind: "compare", position, comparator: condition.comparator, left: sum, right };
  }
  const { source } = scanner;
  const total = source.slice(start, count.start).trim() + source.slice(count.end, count.poolEnd);
  const target = `${condition.comparator}${condition.value}${source.slice(count.poolEnd, scanner.at)}`;
  scanner.hint ??= { kind: "countsDice", suggestion: oneLine(`(${total})${target}`) };
  return sum;
}
