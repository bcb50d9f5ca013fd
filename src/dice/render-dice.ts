import { type Die, type PercentileOutcome, type PoolOutcome, type WavesOutcome, worthOf } from "./outcome.ts";

export interface CountWords {
  readonly successes: (count: number) => string;
  readonly failures: (count: number) => string;
  /** A Double Cross roll that opens with nothing but 1s. */
  readonly allOnes: string;
}

type Shown = Readonly<Die>;

const FATE_FACES = "-0+";

function showFace(face: number, fate: boolean): string {
  return fate ? FATE_FACES.charAt(face - 1) : `${face}`;
}

function showDie(die: Shown): string {
  const { fate } = die;
  let text = showFace(die.face, fate);
  if (die.rerolled !== undefined) text = `${die.rerolled.map((face) => showFace(face, fate)).join("→")}→${text}`;
  if (die.merged !== undefined) {
    text = `${die.value}{${text}! ${die.merged.map((face) => showFace(face, fate)).join("! ")}}`;
  } else {
    if (die.exploded) text += "!";
    if (die.value !== worthOf(die.face, fate)) text += "-1";
  }
  if (die.success) text += "✓";
  if (die.failure) text += "✗";
  return die.kept ? text : `(${text})`;
}

function showList(dice: readonly Shown[]): string {
  let text = "";
  for (const die of dice) text = text === "" ? showDie(die) : `${text}, ${showDie(die)}`;
  return text;
}

function poolSummary({ node, dice, value }: PoolOutcome, words: CountWords): string {
  if (node.success === undefined) return "";
  if (node.failure === undefined) return ` | ${words.successes(value)}`;
  const failures = dice.filter((die) => die.failure).length;
  return ` | ${words.successes(value + failures)}, ${words.failures(failures)}`;
}

function wavesSummary({ node, waves, value }: WavesOutcome, words: CountWords): string {
  if (node.kind === "again") return ` | ${words.successes(value)}`;
  if (value === 0) return ` | ${words.allOnes}`;
  const criticals = waves.length - 1;
  return criticals === 0 ? "" : ` | ${criticals}×${node.sides}+${value - criticals * node.sides}`;
}

/** Every die of a group, in square brackets. `…` stands where the extra dice ran out. */
export function showDice(group: PoolOutcome | PercentileOutcome | WavesOutcome, words: CountWords): string {
  const cut = group.cutShort ? " …" : "";
  switch (group.kind) {
    case "pool":
      return `[${showList(group.dice)}${cut}${poolSummary(group, words)}]`;
    case "percentile":
      return `[${showList(group.dice)}${cut}]`;
    case "waves":
      return `[${group.waves.map(showList).join("; ")}${cut}${wavesSummary(group, words)}]`;
  }
}
