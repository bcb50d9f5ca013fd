const PLAIN_FORMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "。": ".",
    "｡": ".",
    "、": ",",
    "､": ",",
    "×": "*",
    "✕": "*",
    "✖": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    "—": "-",
    "‐": "-",
    "‑": "-",
    "【": "[",
    "】": "]",
    "“": '"',
    "”": '"',
    "‘": "'",
    "’": "'",
  }),
);

const FULL_WIDTH_OFFSET = 0xfee0;
const NOT_ASCII = /[\u0080-\uffff]/;
const NARROWABLE = /[A-Z\u0080-\u33ff\ua000-\uffff]/g;
const BLANK = /[\s\u200b\u2060]/;

function narrowCharacter(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - FULL_WIDTH_OFFSET).toLowerCase();

  if (BLANK.test(character)) return " ";
  const lower = PLAIN_FORMS.get(character) ?? character.toLowerCase();
  return lower.length === 1 ? lower : character;
}

/**
 * Lower case, with full-width letters, digits, spaces and punctuation in their plain forms.
 * The length never changes, so a position found in the result also cuts the text as it was typed.
 */
export function narrow(text: string): string {
  return NOT_ASCII.test(text) ? text.replace(NARROWABLE, narrowCharacter) : text.toLowerCase();
}
