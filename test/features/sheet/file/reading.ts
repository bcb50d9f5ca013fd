import { CATALOGUE } from "../../../../src/catalogue.ts";
import { voiceOf } from "../../../../src/core/messages/voice.ts";
import { Refusal } from "../../../../src/core/refusal.ts";
import { Dice } from "../../../../src/dice/dice.ts";
import { readCharacters, showValue } from "../../../../src/features/sheet/index.ts";
import { fileOf } from "../../../support/character-files.ts";

export const voice = voiceOf("en");

export function reader() {
  return { catalogue: CATALOGUE, voice, rolling: { dice: new Dice(() => 1), defaultSides: 100 } };
}

/** The characters of a file, each with `show(...names)`. `refused` is why there are none. */
export async function readFile(name, content) {
  try {
    const { characters, failures } = await readCharacters(reader(), [fileOf(name, content)]);
    const all = characters.map((each) => ({
      ...each,
      show: (...names) => names.map((one) => showValue(each.card, one, voice)).join(" | "),
    }));
    return { ...all[0], all, failures };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refused: error.explain(voice) };
  }
}
