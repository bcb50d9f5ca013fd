import type { Random } from "../../dice/random.ts";
import type { Face } from "../context.ts";

/** More than any real roll can draw. Only a simulation passes it, and its dice are not counted. */
const MOST_FACES = 5000;

export interface DiceTape {
  readonly random: Random;
  /** What `random` has given so far. */
  readonly faces: readonly Face[];
  /** The earlier faces that it has not given again. A run that stops to ask for records must not lose them. */
  readonly unshown: readonly Face[];
}

/**
 * Dice that remember their faces, and show the `earlier` ones again before they roll any anew.
 * Only an outcome that writes can meet a conflict, so fresh dice on a retry would make such outcomes rarer than they are.
 */
export function diceTape(source: Random, earlier: readonly Face[]): DiceTape {
  const left = [...earlier];
  const faces: Face[] = [];
  const random = (sides: number): number => {
    const index = left.findIndex(([each]) => each === sides);
    const face = (index < 0 ? undefined : left.splice(index, 1)[0]?.[1]) ?? source(sides);
    if (faces.length < MOST_FACES) faces.push([sides, face]);
    return face;
  };
  return { random, faces, unshown: left };
}
