/**
 * Dice that show the given faces, listed by die: `{ d6: [2, 6], d4: [1] }`.
 * A die that the script lacks throws, and is remembered in case the code under test catches it.
 */
export function scriptedDice(script = {}) {
  const left = new Map(Object.entries(script).map(([die, faces]) => [die, [...faces]]));
  const misuses = [];
  return {
    random(sides) {
      const face = left.get(`d${sides}`)?.shift();
      if (face !== undefined && face <= sides) return face;
      misuses.push(`an unscripted d${sides} was rolled`);
      throw new Error(misuses[0]);
    },
    /** Empty when exactly the scripted dice were rolled. */
    unused() {
      return [...misuses, ...[...left].flatMap(([die, faces]) => faces.map((face) => `${die}=${face} was not rolled`))];
    },
  };
}

/** Fair dice that repeat for a seed (mulberry32). */
export function seededDice(seed) {
  let state = seed;
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * sides) + 1;
  };
}
