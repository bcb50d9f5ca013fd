export const FULL_HAND = 6;

const STRAIGHT = 1500;
const THREE_PAIRS = 1500;
const SINGLES: ReadonlyMap<number, number> = new Map([
  [1, 100],
  [5, 50],
]);

/** A legal way to keep dice from a roll. Positions count from 1. */
export interface Choice {
  readonly positions: readonly number[];
  readonly score: number;
}

function countsOf(faces: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const face of faces) counts.set(face, (counts.get(face) ?? 0) + 1);
  return counts;
}

/** A pattern of all six dice always beats any other reading of them. */
function patternScore(counts: ReadonlyMap<number, number>): number | undefined {
  if (counts.size === FULL_HAND) return STRAIGHT;
  return counts.size === 3 && [...counts.values()].every((count) => count === 2) ? THREE_PAIRS : undefined;
}

function kindScore(face: number, count: number): number {
  if (count < 3) return (SINGLES.get(face) ?? 0) * count;
  return (face === 1 ? 1000 : face * 100) * 2 ** (count - 3);
}

/** What the dice score together, and those of their faces that add nothing to it. */
export function appraise(faces: readonly number[]): { readonly score: number; readonly idle: readonly number[] } {
  const counts = countsOf(faces);
  const pattern = patternScore(counts);
  if (pattern !== undefined) return { score: pattern, idle: [] };
  let score = 0;
  const idle: number[] = [];
  for (const [face, count] of counts) {
    const points = kindScore(face, count);
    if (points === 0) idle.push(face);
    score += points;
  }
  return { score, idle };
}

export function isBust(roll: readonly number[]): boolean {
  return appraise(roll).score === 0;
}

export function facesAt(roll: readonly number[], positions: readonly number[]): number[] {
  return roll.filter((_face, index) => positions.includes(index + 1));
}

/** How many dice the next roll has. Keeping them all is hot dice, and brings back the full hand. */
export function handAfter(rolled: number, kept: number): number {
  return rolled - kept || FULL_HAND;
}

/** The legal choices, highest score first. Of those that score the same with as many dice, only the first is listed. */
export function choicesOf(roll: readonly number[]): Choice[] {
  const choices = new Map<string, Choice>();
  for (let subset = 1; subset < 2 ** roll.length; subset++) {
    const positions = roll.flatMap((_face, index) => ((subset >> index) & 1 ? [index + 1] : []));
    const { score, idle } = appraise(facesAt(roll, positions));
    const outcome = `${score}/${positions.length}`;
    if (idle.length === 0 && !choices.has(outcome)) choices.set(outcome, { positions, score });
  }
  return [...choices.values()].sort((a, b) => b.score - a.score || a.positions.length - b.positions.length);
}
