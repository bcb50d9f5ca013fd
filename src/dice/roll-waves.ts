import type { Dice } from "./dice.ts";
import { type Die, newDie, type WavesOutcome } from "./outcome.ts";
import type { AgainPool, DoubleCross } from "./syntax.ts";

export function rollWaves(node: AgainPool | DoubleCross, source: Dice): WavesOutcome {
  const refusals = source.refusals;
  const again = node.kind === "again" ? node.again : node.critical;
  const waves: Die[][] = [];
  let wave = Array.from({ length: node.count }, () => newDie(node.sides, source.roll(node.sides)));
  while (wave.length > 0) {
    waves.push(wave);
    wave = nextWave(wave, again, source);
  }
  const value = node.kind === "again" ? countSuccesses(waves, node.threshold) : scoreDoubleCross(waves, node.sides);
  return { kind: "waves", value, node, waves, cutShort: source.refusals > refusals };
}

function nextWave(wave: readonly Die[], again: number, source: Dice): Die[] {
  const next: Die[] = [];
  for (const die of wave) {
    const face = die.face >= again ? source.rollExtra(die.sides) : undefined;
    if (face === undefined) continue;
    die.exploded = true;
    next.push(newDie(die.sides, face));
  }
  return next;
}

function countSuccesses(waves: readonly Die[][], threshold: number): number {
  const successes = waves.flat().filter((die) => die.face >= threshold);
  for (const die of successes) die.success = true;
  return successes.length;
}

function scoreDoubleCross(waves: readonly Die[][], sides: number): number {
  const highest = Math.max(...(waves.at(-1) ?? []).map((die) => die.face));
  return waves.length === 1 && highest === 1 ? 0 : (waves.length - 1) * sides + highest;
}
