import {
  DROPPED,
  EXPLODED,
  FAILURE,
  FATE,
  faceIn,
  type PackedDie,
  PENETRATING,
  pack,
  SUCCESS,
  type Trail,
  valueIn,
} from "./die.ts";
import { LONG_LIST, plainList } from "./plain-list.ts";
import type { PercentileOutcome, PoolOutcome, WavesOutcome } from "./outcome.ts";

export interface CountWords {
  readonly successes: (count: number) => string;
  readonly failures: (count: number) => string;
  /** A Double Cross roll that opens with nothing but 1s. */
  readonly allOnes: string;
}

/** Stands where the extra dice ran out. */
export const CUT_SHORT = " …";
const SUMMARY = " | ";
const CLOSE = "]";
const FATE_FACES = "-0+";

function showDie(die: PackedDie, trail?: Trail): string {
  const showFace = (face: number): string => (die & FATE ? FATE_FACES.charAt(face - 1) : `${face}`);
  const parts = (trail?.rerolled ?? []).map((face) => `${showFace(face)}→`);
  if (trail !== undefined && trail.merged.length > 0) {
    parts.unshift(`${valueIn(die)}{`);
    parts.push(trail.merged.map(showFace).join("! "), "}");
  } else {
    parts.push(showFace(faceIn(die)), die & EXPLODED ? "!" : "", die & PENETRATING ? "-1" : "");
  }
  parts.push(die & SUCCESS ? "✓" : "", die & FAILURE ? "✗" : "");
  return die & DROPPED ? `(${parts.join("")})` : parts.join("");
}

/** The dice whose text is worth keeping: values 0 to 31, and no marks but the three lowest. */
const COMMON_BITS = pack(31, DROPPED | EXPLODED | SUCCESS);
const COMMON_DICE = 256;

function commonIndex(die: PackedDie): number {
  return (valueIn(die) << 3) | (die & 7);
}

/** Texts by common die, each made when first needed. */
type Labels = (string | undefined)[];

const opening: Labels = new Array(COMMON_DICE);
const following: Labels = new Array(COMMON_DICE);
/** By the first of two dice. Joining strings is most of the cost of a long list, and pairs halve it. */
const pairs = new Array<Labels | undefined>(COMMON_DICE);

function learn(labels: Labels, die: PackedDie, lead: string): string {
  // `join` makes one flat string, where `+` may keep the pieces apart.
  const text = [lead, showDie(die)].join("");
  if ((die & ~COMMON_BITS) === 0) labels[commonIndex(die)] = text;
  return text;
}

function label(labels: Labels, die: PackedDie, lead: string): string {
  return ((die & ~COMMON_BITS) === 0 ? labels[commonIndex(die)] : undefined) ?? learn(labels, die, lead);
}

function pairLabel(first: PackedDie, second: PackedDie): string {
  if (((first | second) & ~COMMON_BITS) !== 0) return label(following, first, ", ") + label(following, second, ", ");
  const row = commonIndex(first);
  pairs[row] ??= new Array(COMMON_DICE);
  return pairs[row][commonIndex(second)] ?? learn(pairs[row], second, `${label(following, first, ", ")}, `);
}

/** `before`, an opening bracket and the dice. */
function withList(before: string, dice: readonly PackedDie[]): string {
  const plain = dice.length >= LONG_LIST ? plainList(dice) : undefined;
  if (plain !== undefined) return before + plain;
  let text = before + label(opening, dice[0] ?? 0, "[");
  let index = 1;
  for (; index + 1 < dice.length; index += 2) text += pairLabel(dice[index] ?? 0, dice[index + 1] ?? 0);
  return index < dice.length ? text + label(following, dice[index] ?? 0, ", ") : text;
}

function showWave(dice: readonly PackedDie[]): string {
  return withList("", dice).slice(1);
}

function showTrailed(dice: readonly PackedDie[], trails: readonly (Trail | undefined)[]): string {
  return `[${dice.map((die, index) => showDie(die, trails[index])).join(", ")}`;
}

function countSummary({ node, dice, value }: PoolOutcome, words: CountWords): string {
  if (node.failure === undefined) return words.successes(value);
  const failures = dice.filter((die) => die & FAILURE).length;
  return `${words.successes(value + failures)}, ${words.failures(failures)}`;
}

function wavesSummary({ node, waves, value }: WavesOutcome, words: CountWords): string {
  if (node.kind === "again") return ` | ${words.successes(value)}`;
  if (value === 0) return ` | ${words.allOnes}`;
  const criticals = waves.length - 1;
  return criticals === 0 ? "" : ` | ${criticals}×${node.sides}+${value - criticals * node.sides}`;
}

/** `before`, then every die of a group in square brackets. */
export function withDice(
  before: string,
  group: PoolOutcome | PercentileOutcome | WavesOutcome,
  words: CountWords,
): string {
  let text: string;
  if (group.kind === "waves") text = `${before}[${group.waves.map(showWave).join("; ")}`;
  else if (group.kind === "pool" && group.trails !== undefined) text = before + showTrailed(group.dice, group.trails);
  else text = withList(before, group.dice);
  if (group.cutShort) text += CUT_SHORT;
  if (group.kind === "waves") text += wavesSummary(group, words);
  else if (group.kind === "pool" && group.node.success !== undefined)
    text = text + SUMMARY + countSummary(group, words);
  return text + CLOSE;
}
