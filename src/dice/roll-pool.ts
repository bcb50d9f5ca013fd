import { meets } from "./arithmetic.ts";
import type { Dice } from "./dice.ts";
import { type Die, newDie, type PoolOutcome, worthOf } from "./outcome.ts";
import type { Pool } from "./syntax.ts";

type Modifier<Key extends keyof Pool> = NonNullable<Pool[Key]>;

/** Draws all the base dice, then the rerolls die by die, then the explosions die by die. */
export function rollPool(node: Pool, source: Dice): PoolOutcome {
  const refusals = source.refusals;
  let dice: Die[] = [];
  for (let rolled = 0; rolled < node.count; rolled++) dice.push(newDie(node.sides, source.roll(node.sides), node.fate));
  if (node.reroll !== undefined) for (const die of dice) reroll(die, node.reroll, source);
  if (node.explode !== undefined) dice = explodeAll(dice, node.explode, source);
  if (node.select !== undefined) select(dice, node.select);
  const value = score(dice, node);
  if (node.sort !== undefined) dice.sort(node.sort === "up" ? ascending : descending);
  return { kind: "pool", value, node, dice, cutShort: source.refusals > refusals };
}

function ascending(first: Die, second: Die): number {
  return first.value - second.value;
}

function descending(first: Die, second: Die): number {
  return second.value - first.value;
}

function reroll(die: Die, { once, when }: Modifier<"reroll">, source: Dice): void {
  while (meets(when, die.value)) {
    const face = source.rollExtra(die.sides);
    if (face === undefined) return;
    die.rerolled ??= [];
    die.rerolled.push(die.face);
    die.face = face;
    die.value = worthOf(face, die.fate);
    if (once) return;
  }
}

function explodeAll(base: readonly Die[], { style, when }: Modifier<"explode">, source: Dice): Die[] {
  const dice: Die[] = [];
  for (const first of base) {
    dice.push(first);
    let last = first;
    let worth = first.value;
    while (meets(when, worth)) {
      const face = source.rollExtra(first.sides);
      if (face === undefined) break;
      last.exploded = true;
      worth = worthOf(face, first.fate);
      if (style === "compound") {
        first.merged ??= [];
        first.merged.push(face);
        first.value += worth;
      } else {
        last = newDie(first.sides, face, first.fate);
        if (style === "penetrate") last.value--;
        dice.push(last);
      }
    }
  }
  return dice;
}

function select(dice: readonly Die[], { action, end, count }: Modifier<"select">): void {
  const dropping = action === "drop" ? count : dice.length - count;
  if (dropping <= 0) return;
  const dropsLow = (action === "drop") === (end === "low");
  if (dropping === 1) {
    // Most selections drop one die, and finding it costs far less than a sort.
    dice.reduce((worst, die) =>
      (dropsLow ? die.value <= worst.value : die.value >= worst.value) ? die : worst,
    ).kept = false;
    return;
  }
  for (const die of dice.toSorted(dropsLow ? descending : ascending).slice(-dropping)) die.kept = false;
}

function score(dice: readonly Die[], { success, failure }: Pool): number {
  let value = 0;
  for (const die of dice) {
    if (!die.kept) continue;
    if (success === undefined) {
      value += die.value;
      continue;
    }
    die.success = meets(success, die.value);
    die.failure = failure !== undefined && meets(failure, die.value);
    value += Number(die.success) - Number(die.failure);
  }
  return value;
}
