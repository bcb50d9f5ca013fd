import pairs from "opencc-js/dict/TSCharacters";
import { narrow } from "./width.ts";

const FIRST_HAN = 0x3400;
const LAST_HAN = 0x9fff;

/** The simplified form of each traditional character, and 0 for the others. */
const SIMPLIFIED = new Uint16Array(LAST_HAN + 1);
for (const pair of pairs.split("|")) {
  // A longer pair holds a character outside the basic plane, and would change the text's length.
  if (pair.length === 3 && pair.charCodeAt(0) >= FIRST_HAN) SIMPLIFIED[pair.charCodeAt(0)] = pair.charCodeAt(2);
}

/** `narrow`, and traditional characters simplified. It too keeps the length. For matching, never for showing. */
export function fold(text: string): string {
  const plain = narrow(text);
  let folded = "";
  let copied = 0;
  for (let at = 0; at < plain.length; at++) {
    const code = plain.charCodeAt(at);
    const simplified = code >= FIRST_HAN && code <= LAST_HAN ? SIMPLIFIED[code] : 0;
    if (!simplified) continue;
    folded += plain.slice(copied, at) + String.fromCharCode(simplified);
    copied = at + 1;
  }
  return folded + plain.slice(copied);
}

/** Most names are their own key, and a card may have a thousand of them. */
function isKey(name: string): boolean {
  for (let at = 0; at < name.length; at++) {
    const code = name.charCodeAt(at);
    if (!(code >= FIRST_HAN ? SIMPLIFIED[code] === 0 : code >= 0x61 && code <= 0x7a)) return false;
  }
  return true;
}

/** What two spellings of one name share: case, width, script and spaces do not count. */
export function nameKey(name: string): string {
  return isKey(name) ? name : fold(name).replace(/\s+/g, "");
}
