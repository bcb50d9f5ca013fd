import type { Expression } from "./syntax.ts";

/** A copy of the node, with each expression directly inside it replaced. */
export function withOperands(node: Expression, map: (operand: Expression) => Expression): Expression {
  switch (node.kind) {
    case "negate":
    case "call":
      return { ...node, operand: map(node.operand) };
    case "arithmetic":
    case "compare":
      return { ...node, left: map(node.left), right: map(node.right) };
    case "min":
    case "max":
      return { ...node, operands: node.operands.map(map) };
    case "if":
      return { ...node, test: map(node.test), whenTrue: map(node.whenTrue), whenFalse: map(node.whenFalse) };
    case "group":
      return { ...node, inner: map(node.inner) };
    case "computed":
      return { ...node, howMany: map(node.howMany), faces: map(node.faces) };
    case "set":
      return { ...node, members: node.members.map(map) };
    case "several":
      return { ...node, rolls: node.rolls.map((roll) => ({ ...roll, root: map(roll.root) })) };
    default:
      return node;
  }
}

/** The node and all that is inside it, from left to right. It does not look inside a node that `opens` refuses. */
export function nodesOf(root: Expression, opens: (node: Expression) => boolean = (): boolean => true): Expression[] {
  const nodes: Expression[] = [];
  const visit = (node: Expression): Expression => {
    nodes.push(node);
    return opens(node) ? withOperands(node, visit) : node;
  };
  visit(root);
  return nodes;
}

const DICE_KINDS: readonly Expression["kind"][] = ["pool", "percentile", "again", "doubleCross", "computed"];

export function rollsDice(root: Expression): boolean {
  return nodesOf(root).some(({ kind }) => DICE_KINDS.includes(kind));
}
