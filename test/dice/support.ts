import { expect } from "vitest";
import { DiceError } from "../../src/dice/error.ts";
import { roll } from "../../src/library.ts";
import { scriptedDice } from "../support/dice.ts";

/** Rolls with exactly the scripted dice. */
export function rollScripted(notation, script = {}, options = {}) {
  const dice = scriptedDice(script);
  const rolled = roll(notation, { random: dice.random, ...options });
  expect(dice.unused()).toEqual([]);
  return rolled;
}

/** The work's result, or the DiceError that it threw. */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}
