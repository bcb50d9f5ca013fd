import { CATALOGUE } from "../../catalogue.ts";
import { explainDiceError } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import { isExplained } from "../../core/request/match.ts";
import { Dice } from "../../dice/dice.ts";
import { secureRandom } from "../../dice/random.ts";
import { type Contents, type Given, readCharacters, requireImportableSize } from "../../features/sheet/index.ts";

export { Preview } from "./preview.tsx";

/** What the person brought: files, or one pasted text. */
export type Brought = readonly (File | Given)[];

async function opened(brought: File | Given): Promise<Given> {
  if (!(brought instanceof File)) return brought;
  requireImportableSize(brought.name, brought.size);
  return { name: brought.name, content: new Uint8Array(await brought.arrayBuffer()) };
}

/** The characters, or why there are none. `game` is the one that the person has chosen, if they have. */
export async function read(brought: Brought, game: string | undefined, voice: Voice): Promise<Contents | string> {
  const system = CATALOGUE.system(game ?? "");
  const rolling = { dice: new Dice(secureRandom), defaultSides: (system ?? CATALOGUE.defaultSystem).defaultDie };
  try {
    return await readCharacters(
      { catalogue: CATALOGUE, voice, rolling, game: system?.card },
      await Promise.all(brought.map(opened)),
    );
  } catch (error) {
    if (!isExplained(error)) throw error;
    return error instanceof Refusal ? error.explain(voice) : explainDiceError(error, voice);
  }
}
