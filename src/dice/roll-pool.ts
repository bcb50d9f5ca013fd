import { clamped, meets } from "./arithmetic.ts";
import type { Dice } from "./dice.ts";
import {
  DROPPED,
  EXPLODED,
  FAILURE,
  faceIn,
  highestMeeting,
  lowestMeeting,
  type PackedDie,
  PENETRATING,
  pack,
  packFace,
  SUCCESS,
  type Trail,
  valueIn,
  worthOf,
} from "./die.ts";
import type { PoolOutcome } from "./outcome.ts";
import type { Condition, Pool } from "./syntax.ts";

type Modifier<Key extends keyof Pool> = NonNullable<Pool[Key]>;

interface Rolling extends PoolOutcome {
  value: number;
  dice: PackedDie[];
  trails: (Trail | undefined)[] | undefined;
  cutShort: boolean;
}

/** Draws all the base dice, then the rerolls die by die, then the explosions die by die. */
export function rollPool(node: Pool, source: Dice): PoolOutcome {
  const dice = source.rollMany(node.count, node.sides);
  const pool: Rolling = {
    kind: "pool",
    value: packAll(dice, node.fate),
    node,
    dice,
    trails: undefined,
    cutShort: false,
  };
  if (node.reroll ?? node.explode ?? node.select ?? node.success ?? node.sort ?? node.clamp) modify(pool, source);
  return pool;
}

function modify(pool: Rolling, source: Dice): void {
  const { node } = pool;
  if (node.reroll !== undefined) reroll(pool, node.reroll, source);
  if (node.explode?.style === "compound") compound(pool, node.explode.when, source);
  else if (node.explode !== undefined) explode(pool, node.explode, source);
  if (node.clamp !== undefined) clamp(pool, node.clamp);
  if (node.select !== undefined) select(pool.dice, node.select);
  pool.value = node.success === undefined ? sum(pool.dice) : count(pool.dice, node.success, node.failure);
  if (node.sort !== undefined) sort(pool, node.sort === "up");
}

/** Packs the faces where they are, and gives their sum. */
function packAll(faces: number[], fate: boolean): number {
  const offset = packFace(0, fate);
  let total = 0;
  for (let index = 0; index < faces.length; index++) {
    const die = pack(faces[index] ?? 0) + offset;
    faces[index] = die;
    total += valueIn(die);
  }
  return total;
}

function rollExtra(pool: Rolling, source: Dice): number | undefined {
  const face = source.rollExtra(pool.node.sides);
  if (face === undefined) pool.cutShort = true;
  return face;
}

function trailOf(pool: Rolling, index: number): Trail {
  pool.trails ??= [];
  pool.trails[index] ??= { rerolled: [], merged: [] };
  return pool.trails[index];
}

function reroll(pool: Rolling, { once, when }: Modifier<"reroll">, source: Dice): void {
  const { dice, node } = pool;
  for (let index = 0; index < dice.length; index++) {
    let die = dice[index] ?? 0;
    while (meets(when, valueIn(die))) {
      const face = rollExtra(pool, source);
      if (face === undefined) break;
      trailOf(pool, index).rerolled.push(faceIn(die));
      die = packFace(face, node.fate);
      if (once) break;
    }
    dice[index] = die;
  }
}

function compound(pool: Rolling, when: Condition, source: Dice): void {
  const { dice, node } = pool;
  for (let index = 0; index < dice.length; index++) {
    let die = dice[index] ?? 0;
    let worth = valueIn(die);
    while (meets(when, worth)) {
      const face = rollExtra(pool, source);
      if (face === undefined) break;
      const { merged } = trailOf(pool, index);
      if (merged.length === 0) merged.push(faceIn(die));
      merged.push(face);
      worth = worthOf(face, node.fate);
      die = (die | EXPLODED) + pack(worth);
    }
    dice[index] = die;
  }
}

/** Each added die is set right after the die that it came from. */
function explode(pool: Rolling, { style, when }: Modifier<"explode">, source: Dice): void {
  const { dice: base, trails, node } = pool;
  const dice: PackedDie[] = [];
  const lowest = lowestMeeting(when);
  const highest = highestMeeting(when);
  pool.dice = dice;
  pool.trails = trails && [];
  for (let index = 0; index < base.length; index++) {
    if (pool.trails !== undefined) pool.trails[dice.length] = trails?.[index];
    let die = base[index] ?? 0;
    let worth = valueIn(die);
    while (worth >= lowest && worth <= highest) {
      const face = rollExtra(pool, source);
      if (face === undefined) break;
      dice.push(die | EXPLODED);
      worth = worthOf(face, node.fate);
      die = packFace(face, node.fate) + (style === "penetrate" ? pack(-1, PENETRATING) : 0);
    }
    dice.push(die);
  }
}

function clamp(pool: Rolling, bounds: Modifier<"clamp">): void {
  for (const [index, die] of pool.dice.entries()) {
    const change = clamped(bounds, valueIn(die)) - valueIn(die);
    if (change === 0) continue;
    trailOf(pool, index).unclamped = die;
    pool.dice[index] = die + pack(change);
  }
}

/** The dice's indexes by value. Equal dice stay in the order rolled. */
function rank(dice: readonly PackedDie[], rising: boolean): number[] {
  const direction = rising ? 1 : -1;
  return [...dice.keys()].sort((a, b) => direction * (valueIn(dice[a] ?? 0) - valueIn(dice[b] ?? 0)));
}

/** What `rank` would put last. Most selections drop one die, and finding it costs far less than a sort. */
function lastInRank(dice: readonly PackedDie[], rising: boolean): number {
  // Flipping every bit reverses the order.
  const flip = rising ? 0 : -1;
  let last = 0;
  let furthest = valueIn(dice[0] ?? 0) ^ flip;
  for (let index = 1; index < dice.length; index++) {
    const gain = (valueIn(dice[index] ?? 0) ^ flip) - furthest;
    // All ones unless this die falls short. On random dice the processor would guess a branch wrong.
    const takes = ~(gain >> 31);
    furthest += gain & takes;
    last += (index - last) & takes;
  }
  return last;
}

function drop(dice: PackedDie[], index: number): void {
  dice[index] = (dice[index] ?? 0) | DROPPED;
}

function select(dice: PackedDie[], { action, end, count }: Modifier<"select">): void {
  const dropping = action === "drop" ? count : dice.length - count;
  const dropsHigh = (action === "drop") === (end === "high");
  if (dropping === 1) drop(dice, lastInRank(dice, dropsHigh));
  else if (dropping > 1) for (const index of rank(dice, dropsHigh).slice(-dropping)) drop(dice, index);
}

function sum(dice: readonly PackedDie[]): number {
  let total = 0;
  for (let index = 0; index < dice.length; index++) {
    const die = dice[index] ?? 0;
    total += valueIn(die) & ((die & DROPPED) - 1);
  }
  return total;
}

function count(dice: PackedDie[], success: Condition, failure: Condition | undefined): number {
  return markMeeting(dice, success, SUCCESS) - (failure === undefined ? 0 : markMeeting(dice, failure, FAILURE));
}

/** Marks the kept dice that meet the condition, and counts them. */
function markMeeting(dice: PackedDie[], condition: Condition, mark: number): number {
  const lowest = lowestMeeting(condition);
  const highest = highestMeeting(condition);
  let total = 0;
  for (let index = 0; index < dice.length; index++) {
    const die = dice[index] ?? 0;
    // Without branches: on random dice the processor would guess half of them wrong.
    const met = +(valueIn(die) >= lowest) & +(valueIn(die) <= highest) & +((die & DROPPED) === 0);
    dice[index] = die | (-met & mark);
    total += met;
  }
  return total;
}

function sort(pool: Rolling, rising: boolean): void {
  const { dice, trails } = pool;
  const order = rank(dice, rising);
  pool.dice = order.map((index) => dice[index] ?? 0);
  pool.trails = trails && order.map((index) => trails[index]);
}
