import type { Dice } from "./dice.ts";
import { EXPLODED, type PackedDie, pack, SUCCESS, valueIn } from "./die.ts";
import type { WavesOutcome } from "./outcome.ts";
import type { AgainPool, DoubleCross } from "./syntax.ts";

export function rollWaves(node: AgainPool | DoubleCross, source: Dice): WavesOutcome {
  const refusals = source.refusals;
  const again = node.kind === "again" ? node.again : node.critical;
  const waves: PackedDie[][] = [];
  let faces = source.rollMany(node.count, node.sides);
  while (faces.length > 0) {
    const next: number[] = [];
    const wave: PackedDie[] = [];
    for (const face of faces) {
      const added = face >= again ? source.rollExtra(node.sides) : undefined;
      if (added !== undefined) next.push(added);
      const succeeds = node.kind === "again" && face >= node.threshold;
      wave.push(pack(face, (added === undefined ? 0 : EXPLODED) | (succeeds ? SUCCESS : 0)));
    }
    waves.push(wave);
    faces = next;
  }
  const value = node.kind === "again" ? countSuccesses(waves) : scoreDoubleCross(waves, node.sides);
  return { kind: "waves", value, node, waves, cutShort: source.refusals > refusals };
}

function countSuccesses(waves: readonly PackedDie[][]): number {
  return waves.reduce((total, wave) => total + wave.filter((die) => die & SUCCESS).length, 0);
}

function scoreDoubleCross(waves: readonly PackedDie[][], sides: number): number {
  const highest = Math.max(...(waves.at(-1) ?? []).map(valueIn));
  return waves.length === 1 && highest === 1 ? 0 : (waves.length - 1) * sides + highest;
}
