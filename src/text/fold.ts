import pairs from "opencc-js/dict/TSCharacters";
import { narrow } from "./width.ts";

const HAN = /[\u3400-\u9fff]/g;

const SIMPLIFIED: ReadonlyMap<string, string> = new Map(
  pairs
    .split("|")
    // A longer pair holds a character outside the basic plane, and would change the text's length.
    .filter((pair) => pair.length === 3)
    .map((pair) => [pair.charAt(0), pair.charAt(2)]),
);

/** `narrow`, and traditional characters simplified. It too keeps the length. For matching, never for showing. */
export function fold(text: string): string {
  return narrow(text).replace(HAN, (character) => SIMPLIFIED.get(character) ?? character);
}

/** What two spellings of one name share: case, width, script and spaces do not count. */
export function nameKey(name: string): string {
  return fold(name).replace(/\s+/g, "");
}
