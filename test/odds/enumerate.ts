import { Dice } from "../../src/dice/dice.ts";
import { DiceError } from "../../src/dice/error.ts";
import { evaluate } from "../../src/dice/evaluate.ts";
import { parse } from "../../src/dice/parse.ts";

const TOO_DEEP = Symbol("too deep");

/**
 * Runs the real roller on every sequence of faces, like an odometer. Sequences rarer than one in `rarest` are
 * not followed, and their chance is returned as `unexplored`.
 */
export function enumerate(text, rarest) {
  const notation = parse(text);
  const chances = new Map();
  const faults = new Set();
  const wheels = [];
  let unexplored = 0;
  do {
    let drawn = 0;
    let oneIn = 1;
    const random = (sides) => {
      if (oneIn * sides > rarest) throw TOO_DEEP;
      oneIn *= sides;
      wheels[drawn] ??= { face: 1, sides };
      return wheels[drawn++].face;
    };
    try {
      const { total } = evaluate(notation, new Dice(random));
      chances.set(total, (chances.get(total) ?? 0) + 1 / oneIn);
    } catch (error) {
      if (error instanceof DiceError) faults.add(error.code);
      else if (error === TOO_DEEP) unexplored += 1 / oneIn;
      else throw error;
    }
    while (wheels.length > 0 && wheels.at(-1).face++ === wheels.at(-1).sides) wheels.pop();
  } while (wheels.length > 0);
  return { chances, faults, unexplored };
}
