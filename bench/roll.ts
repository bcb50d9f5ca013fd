import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { roll } from "../dist/library.js";
import { race } from "./measure.ts";

const NOTATIONS = ["1d20+5", "4d6kh3", "10d6>=5", "(2d8+4)*2", "8d6!", "200d6"];
/** Nine tenths of the 19 times that version 0.1.0 reaches with its smaller grammar. */
const TARGET = 17;

/** V8 keeps a joined string in pieces until it is read, so a roll whose text is not read has not done all its work. */
function read(text: string): number {
  return text.charCodeAt(text.length >> 1);
}

console.log("Parse, roll, render and read the text: cryptographic dice here, its default Math.random for the other");
race(
  "rpg-dice-roller",
  NOTATIONS.map((notation) => ({
    name: notation,
    ours: () => read(roll(notation).text),
    theirs: () => read(new DiceRoll(notation).output),
  })),
  TARGET,
);
