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
import type { PercentileOutcome, PoolOutcome, WavesOutcome } from "./outcome.ts";
import { LONG_LIST, plainList } from "./plain-list.ts";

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

export function showDie(die: PackedDie, trail?: Trail): string {
  const showFace = (face: number): string => (die & FATE ? FATE_FACES.charAt(face - 1) : `${face}`);
  const parts = (trail?.rerolled ?? []).map((face) => `${showFace(face)}→`);
  if (trail !== undefined && trail.merged.length > 0) {
    parts.unshift(`${valueIn(die)}{`);
    parts.push(trail.merged.map(showFace).join("! "), "}");
  } else {
    const fallen = trail?.unclamped ?? die;
    parts.push(showFace(faceIn(fallen)), die & EXPLODED ? "!" : "", die & PENETRATING ? "-1" : "");
    if (fallen !== die) parts.push(valueIn(die) > valueIn(fallen) ? "↑" : "↓", `${valueIn(die)}`);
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

/** The texts of one die and of two, between the same lead and tail. Joining strings is most of the cost of a list. */
class Phrases {
  private readonly lead: string;
  private readonly tail: string;
  private readonly singles: Labels = new Array(COMMON_DICE);
  private readonly pairs = new Array<Labels | undefined>(COMMON_DICE);

  constructor(lead: string, tail: string) {
    this.lead = lead;
    this.tail = tail;
  }

  one(die: PackedDie): string {
    if ((die & ~COMMON_BITS) !== 0) return this.lead + showDie(die) + this.tail;
    return this.singles[commonIndex(die)] ?? this.learn(this.singles, [die]);
  }

  two(first: PackedDie, second: PackedDie): string {
    if (((first | second) & ~COMMON_BITS) !== 0) return `${this.lead}${showDie(first)}, ${showDie(second)}${this.tail}`;
    const row = this.pairs[commonIndex(first)] ?? this.addRow(first);
    return row[commonIndex(second)] ?? this.learn(row, [first, second]);
  }

  private addRow(first: PackedDie): Labels {
    const row: Labels = new Array(COMMON_DICE);
    this.pairs[commonIndex(first)] = row;
    return row;
  }

  private learn(labels: Labels, dice: readonly PackedDie[]): string {
    // `join` makes one flat string, where `+` may keep the pieces apart.
    const text = [this.lead, dice.map((die) => showDie(die)).join(", "), this.tail].join("");
    labels[commonIndex(dice.at(-1) ?? 0)] = text;
    return text;
  }
}

const whole = new Phrases("[", CLOSE);
const opening = new Phrases("[", "");
const following = new Phrases(", ", "");
const closing = new Phrases(", ", CLOSE);

/** `before`, an opening bracket and the dice. */
function withList(before: string, dice: readonly PackedDie[], closed: boolean): string {
  const { length } = dice;
  const plain = length >= LONG_LIST ? plainList(dice) : undefined;
  if (plain !== undefined) return closed ? before + plain + CLOSE : before + plain;
  const first = closed && length <= 2 ? whole : opening;
  let index = 2 - (length & 1);
  let text = before + (index === 1 ? first.one(dice[0] ?? 0) : first.two(dice[0] ?? 0, dice[1] ?? 0));
  for (; index < length; index += 2) {
    text += (closed && index + 2 === length ? closing : following).two(dice[index] ?? 0, dice[index + 1] ?? 0);
  }
  return text;
}

function showWave(dice: readonly PackedDie[]): string {
  return withList("", dice, false).slice(1);
}

function showTrailed(dice: readonly PackedDie[], trails: readonly (Trail | undefined)[]): string {
  return `[${dice.map((die, index) => showDie(die, trails[index])).join(", ")}`;
}

function countSummary({ node, dice, value }: PoolOutcome, words: CountWords): string {
  if (node.failure === undefined) return words.successes(value);
  const failures = dice.filter((die) => die & FAILURE).length;
  return `${words.successes(value + failures)}, ${words.failures(failures)}`;
}

/** By language, then by the number of successes. */
const countEndings = new WeakMap<CountWords, Labels>();

function countEnding(pool: PoolOutcome, words: CountWords): string {
  if (pool.node.failure !== undefined) return SUMMARY + countSummary(pool, words) + CLOSE;
  const endings = countEndings.get(words) ?? [];
  if (endings.length === 0) countEndings.set(words, endings);
  endings[pool.value] ??= [SUMMARY, countSummary(pool, words), CLOSE].join("");
  return endings[pool.value] ?? "";
}

function wavesSummary({ node, waves, value }: WavesOutcome, words: CountWords): string {
  if (node.kind === "again") return ` | ${words.successes(value)}`;
  if (value === 0) return ` | ${words.allOnes}`;
  const criticals = waves.length - 1;
  return criticals === 0 ? "" : ` | ${criticals}×${node.sides}+${value - criticals * node.sides}`;
}

function showWaves(group: WavesOutcome, words: CountWords): string {
  return `[${group.waves.map(showWave).join("; ")}${group.cutShort ? CUT_SHORT : ""}${wavesSummary(group, words)}]`;
}

/** `before`, then every die of a group in square brackets. */
export function withDice(
  before: string,
  group: PoolOutcome | PercentileOutcome | WavesOutcome,
  words: CountWords,
): string {
  if (group.kind === "waves") return before + showWaves(group, words);
  const trails = group.kind === "pool" ? group.trails : undefined;
  const counts = group.kind === "pool" && group.node.success !== undefined;
  if (trails === undefined && !counts && !group.cutShort) return withList(before, group.dice, true);
  const list = trails === undefined ? withList(before, group.dice, false) : before + showTrailed(group.dice, trails);
  return (group.cutShort ? list + CUT_SHORT : list) + (counts ? countEnding(group, words) : CLOSE);
}
