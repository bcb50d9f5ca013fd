import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { Dice } from "../src/dice/dice.ts";
import { evaluate } from "../src/dice/evaluate.ts";
import { parse } from "../src/dice/parse.ts";
import { secureRandom } from "../src/dice/random.ts";
import { render } from "../src/dice/render.ts";
import { rollWords } from "../src/i18n/dice.ts";
import { race } from "./measure.ts";

const NOTATIONS = ["1d20+5", "4d6kh3", "10d6>=5", "(2d8+4)*2", "8d6!", "200d6"];
const TARGET = 20;

// Joined strings stay in pieces until they are read, so each side pays for reading its text.
function read(text: string): number {
  return text.charCodeAt(text.length >> 1);
}

console.log("Parse, roll and render: cryptographic dice here, its default Math.random for the other");
race(
  "rpg-dice-roller",
  NOTATIONS.map((notation) => ({
    name: notation,
    ours: () => read(render(evaluate(parse(notation), new Dice(secureRandom)), rollWords.en)),
    theirs: () => read(new DiceRoll(notation).output),
  })),
  TARGET,
);
