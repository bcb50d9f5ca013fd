import { sumBy } from "es-toolkit/math";
import type { Dice } from "../../../dice/dice.ts";
import { DiceError } from "../../../dice/error.ts";
import { evaluate } from "../../../dice/evaluate.ts";
import { maximumOf } from "../../../dice/maximum.ts";
import type { Outcome } from "../../../dice/outcome.ts";
import { type ParseOptions, parse } from "../../../dice/parse.ts";
import { labelOf } from "../../../dice/subtotals.ts";
import type {
  AgainPool,
  ComputedPool,
  DoubleCross,
  Expression,
  Notation,
  Percentile,
  Pool,
} from "../../../dice/syntax.ts";
import { nodesOf, withOperands } from "../../../dice/walk.ts";

/** One term of a typed bonus or damage roll, so that a reply can show what each term gave. */
export interface Addend {
  readonly sign: 1 | -1;
  /** As it was typed, without its sign. */
  readonly label: string;
  readonly node: Expression;
  /** The text that the node's positions point into. */
  readonly source: string;
  /** The label that follows it, such as `fire`. */
  readonly type?: string | undefined;
}

export interface RolledAddend {
  readonly addend: Addend;
  readonly outcome: Outcome;
  /** The sign before the addend has been applied. */
  readonly value: number;
}

type DiceNode = Pool | Percentile | AgainPool | DoubleCross | ComputedPool;

function isDice(node: Expression): node is DiceNode {
  return node.kind === "percentile" || node.kind === "computed" || "count" in node;
}

function mapDice(node: Expression, change: (dice: DiceNode) => Expression): Expression {
  return isDice(node) ? change(node) : withOperands(node, (operand) => mapDice(operand, change));
}

/** Numbers, groups of dice, names, operators and brackets, with saved rolls written out. */
export function countNodes(root: Expression): number {
  return nodesOf(root).length;
}

/** Rerolls and explosions are not counted. */
export function countDice(addends: readonly Pick<Addend, "node">[]): number {
  const diceIn = (node: Expression): number => {
    if (node.kind === "computed") return maximumOf({ source: "", rounds: 1, root: node.howMany }) ?? 1;
    return "count" in node ? node.count : Number(isDice(node));
  };
  return sumBy(
    addends.flatMap(({ node }) => nodesOf(node)),
    diceIn,
  );
}

const flip = (sign: Addend["sign"]): Addend["sign"] => (sign === 1 ? -1 : 1);

/** The terms of a sum, with brackets and saved rolls that hold dice opened up into theirs. */
export function addendsOf({ source, root, rounds, labels }: Notation, options: ParseOptions): Addend[] {
  if (rounds > 1) throw new DiceError("misplacedRounds", 0, source);
  if (root.kind === "several") throw new DiceError("misplacedRolls", 0, source);
  const split = (node: Expression, sign: Addend["sign"], from: number, to: number): Addend[] => {
    if (node.kind === "negate") return split(node.operand, flip(sign), node.position + 1, to);
    if (node.kind === "arithmetic" && (node.operator === "+" || node.operator === "-")) {
      const right = split(node.right, node.operator === "+" ? sign : flip(sign), node.position + 1, to);
      return [...split(node.left, sign, from, node.position), ...right];
    }
    const label = source
      .slice(from, to)
      .replace(/^[\s+＋]+/, "")
      .replace(/\s+/g, "");
    if (node.kind !== "group" || countDice([{ node }]) === 0)
      return [{ sign, label, node, source, type: labelOf(node, labels) }];
    const inside = addendsOf(
      parse(
        node.expansion ??
          source
            .slice(node.position + 1, to)
            .trimEnd()
            .slice(0, -1),
        options,
      ),
      options,
    );
    const type = labels?.get(node)?.name;
    return inside.map((addend) => ({
      ...addend,
      sign: sign === 1 ? addend.sign : flip(addend.sign),
      type: addend.type ?? type,
    }));
  };
  return split(root, 1, 0, source.length);
}

function isPlainPool(node: Expression): node is Pool {
  return node.kind === "pool" && node.select === undefined;
}

/** A critical hit rolls every die twice, and counts the constants once. */
export function doubleDice(addends: readonly Addend[]): Addend[] {
  // Two of `2d6kh1` is not `4d6kh1`, so only a pool that keeps all its dice can simply grow.
  const twice = (dice: DiceNode): Expression =>
    isPlainPool(dice)
      ? { ...dice, count: 2 * dice.count }
      : { kind: "arithmetic", position: dice.position, operator: "+", left: dice, right: dice };
  return addends.flatMap((addend) => {
    const { node, label } = addend;
    if (node.kind !== "pool") return [{ ...addend, node: mapDice(node, twice) }];
    if (node.select !== undefined) return [addend, addend];
    return [{ ...addend, node: twice(node), label: label.replace(/^[\d０-９]*/, String(2 * node.count)) }];
  });
}

export function rollAddends(addends: readonly Addend[], dice: Dice): RolledAddend[] {
  return addends.flatMap((addend) =>
    evaluate({ source: addend.source, rounds: 1, root: addend.node }, dice).rounds.map((outcome) => ({
      addend,
      outcome,
      value: addend.sign === 1 ? outcome.value : 0 - outcome.value,
    })),
  );
}

/** The addends as one expression again. Its positions point into several texts, so it has no source. */
export function sumOf(addends: readonly Addend[]): Notation {
  const root = addends.reduce<Expression>(
    (left, { sign, node }) => ({
      kind: "arithmetic",
      position: 0,
      operator: sign === 1 ? "+" : "-",
      left,
      right: node,
    }),
    { kind: "constant", position: 0, value: 0 },
  );
  return { source: "", rounds: 1, root };
}
