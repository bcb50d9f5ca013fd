import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { roll } from "../dist/library.js";
import { type Race, race } from "./measure.ts";

const NOTATIONS = ["1d20+5", "4d6kh3", "10d6>=5", "(2d8+4)*2", "8d6!", "200d6"];
const TARGET = 20;

function races(use: (text: string) => unknown): Race[] {
  return NOTATIONS.map((notation) => ({
    name: notation,
    ours: () => use(roll(notation).text),
    theirs: () => use(new DiceRoll(notation).output),
  }));
}

console.log(
  "Parse, roll and render, parsing every time: cryptographic dice here, its default Math.random for the other",
);
race(
  "rpg-dice-roller",
  races((text) => text),
  TARGET,
);

// V8 keeps a joined string in pieces until it is read. That cost is the reader's, but someone pays it.
console.log("\nThe same, and then reading the text");
race(
  "rpg-dice-roller",
  races((text) => text.charCodeAt(text.length >> 1)),
  undefined,
  { batches: 7 },
);
