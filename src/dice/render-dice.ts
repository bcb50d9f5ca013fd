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

export interface CountWords {
  readonly successes: (count: number) => string;
  readonly failures: (count: number) => string;
  /** A Double Cross roll that opens with nothing but 1s. */
  readonly allOnes: string;
}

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

/** The text of each die up to a d100, after an opening bracket or a comma. Each is made when first needed. */
const opening = new Array<string | undefined>(pack(101));
const following = new Array<string | undefined>(pack(101));

function label(known: (string | undefined)[], lead: string, die: PackedDie): string {
  if (die < 0 || die >= known.length) return lead + showDie(die);
  return known[die] ?? learn(known, lead, die);
}

function learn(known: (string | undefined)[], lead: string, die: PackedDie): string {
  known[die] = lead + showDie(die);
  return known[die];
}

/** `before`, an opening bracket and the dice. */
function withList(before: string, dice: readonly PackedDie[], trails?: PoolOutcome["trails"]): string {
  if (trails !== undefined) return `${before}[${dice.map((die, index) => showDie(die, trails[index])).join(", ")}`;
  let text = before + label(opening, "[", dice[0] ?? 0);
  for (let index = 1; index < dice.length; index++) text += label(following, ", ", dice[index] ?? 0);
  return text;
}

function poolSummary({ node, dice, value }: PoolOutcome, words: CountWords): string {
  if (node.success === undefined) return "";
  if (node.failure === undefined) return ` | ${words.successes(value)}`;
  const failures = dice.filter((die) => die & FAILURE).length;
  return ` | ${words.successes(value + failures)}, ${words.failures(failures)}`;
}

function wavesSummary({ node, waves, value }: WavesOutcome, words: CountWords): string {
  if (node.kind === "again") return ` | ${words.successes(value)}`;
  if (value === 0) return ` | ${words.allOnes}`;
  const criticals = waves.length - 1;
  return criticals === 0 ? "" : ` | ${criticals}×${node.sides}+${value - criticals * node.sides}`;
}

/** `before`, then every die of a group, in square brackets. `…` stands where the extra dice ran out. */
export function withDice(
  before: string,
  group: PoolOutcome | PercentileOutcome | WavesOutcome,
  words: CountWords,
): string {
  const cut = group.cutShort ? " …" : "";
  switch (group.kind) {
    case "pool":
      return `${withList(before, group.dice, group.trails)}${cut}${poolSummary(group, words)}]`;
    case "percentile":
      return `${withList(before, group.dice)}${cut}]`;
    case "waves":
      return `${before}[${group.waves.map((wave) => withList("", wave).slice(1)).join("; ")}${cut}${wavesSummary(group, words)}]`;
  }
}
