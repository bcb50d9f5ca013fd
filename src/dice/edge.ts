import { spendDice } from "./parse-dice.ts";
import type { Scanner } from "./scanner.ts";
import type { Expression, Pool } from "./syntax.ts";
import { nodesOf } from "./walk.ts";

const LATIN_EDGE = String.raw`(?:(?:with|at) )?(?:adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![a-z\d]| of\b)`;
const CHINESE_EDGE = String.raw`(?:带|帶|有)?[优優劣][势勢](?!\p{L})`;
const EDGE = new RegExp(`${LATIN_EDGE}|${CHINESE_EDGE}`, "uy");
const DENIED_EDGE = new RegExp(`(?:no|not|without) ${LATIN_EDGE}|[无無没沒不]${CHINESE_EDGE}`, "uy");

export function seesEdge(scanner: Scanner, at: number): boolean {
  return scanner.sees(EDGE, at) || scanner.sees(DENIED_EDGE, at);
}

/** Takes the `adv` of `1d20+7 adv`, which is applied when the whole expression is known, or a `no advantage`. */
export function parseEdge(scanner: Scanner, at: number): boolean {
  if (scanner.sees(DENIED_EDGE, at)) {
    scanner.at = DENIED_EDGE.lastIndex;
    return true;
  }
  if (!scanner.sees(EDGE, at)) return false;
  const end = /dis|劣/.test(scanner.text.slice(at, EDGE.lastIndex)) ? "low" : "high";
  if (scanner.edge !== undefined && scanner.edge.end !== end) throw scanner.error("duplicateModifier", at);
  scanner.edge = { end, at };
  scanner.at = EDGE.lastIndex;
  return true;
}

/** Turns the only d20 into the better or worse of two. */
export function applyEdge(scanner: Scanner, root: Expression, { end, at }: NonNullable<Scanner["edge"]>): void {
  const [d20, another] = nodesOf(root).filter((node): node is Pool => node.kind === "pool" && node.sides === 20);
  if (d20 === undefined || another !== undefined) throw scanner.error("advantageNeedsOneD20", at);
  const { count, select } = d20;
  // In `2d20kh1+5 advantage` the word only says what the dice already do.
  if (count === 2 && select?.action === "keep" && select.count === 1 && select.end === end) return;
  if (select !== undefined) throw scanner.error("duplicateModifier", at);
  if (count !== 1) throw scanner.error("advantageNeedsOneDie", at);
  Object.assign(d20, { count: 2, select: { action: "keep", end, count: 1 } });
  spendDice(scanner, 1, at);
}
