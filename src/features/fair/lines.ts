// The lines by which a round is checked. They are the same in chat and in the round's file, in every language and persona.
import type { Face } from "../../core/context.ts";

const MARK = "⚖";
/** What one platform or another would rewrite or take for markup is percent-encoded, so that a copied phrase is exact. */
const UNSAFE = /[%\\*_`~|<>@[\]#$(]|[.:](?=\S)/g;
const ENCODED = /%([0-7][\dA-F])/g;
const LINE = /^ ?⚖\ufe0f? ?(?:#(\d{1,6}) (.*)|(\d{1,3}): (.*)|= ?(\d{1,6}))$/;
const GROUP = /^d(\d{1,5}):([\d,]+)$/;
const CUT = "…";

export type Line =
  | { readonly kind: "phrase"; readonly number: number; readonly text: string }
  /** `faces` is undefined if they cannot be read. */
  | { readonly kind: "roll"; readonly number: number; readonly faces: readonly Face[] | undefined }
  | { readonly kind: "count"; readonly count: number };

export function phraseLine(number: number, text: string): string {
  const encode = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return `${MARK} ${number}: ${text.replace(UNSAFE, encode)}`;
}

/** `⚖ #3 d20:17 d6:2,5`, with no more than `most` faces. */
export function rollLine(number: number, faces: readonly Face[], most: number = faces.length): string {
  const shown = faces
    .slice(0, most)
    .map(([sides, face], at) => (faces[at - 1]?.[0] === sides ? `,${face}` : ` d${sides}:${face}`));
  return `${MARK} #${number}${shown.join("")}${faces.length > most ? ` ${CUT}` : ""}`;
}

export function countLine(count: number): string {
  return `${MARK} = ${count}`;
}

function readFaces(text: string): Face[] | undefined {
  const groups = text.split(" ").flatMap((group) => (group === CUT ? [] : [GROUP.exec(group)]));
  const faces = groups.flatMap(
    (group) => group?.[2]?.split(",").map((face): Face => [Number(group[1]), Number(face)]) ?? [],
  );
  return groups.includes(null) || faces.length === 0 || faces.some(([sides]) => sides === 0) ? undefined : faces;
}

/** The lines of a round, out of whatever else was copied with them. */
export function readLines(text: string): Line[] {
  return text.split(/[\r\n]/).flatMap((typed): Line[] => {
    const [, roll, faces = "", phrase, words = "", count] = LINE.exec(typed.replace(/\s+/g, " ").trimEnd()) ?? [];
    if (roll !== undefined) return [{ kind: "roll", number: Number(roll), faces: readFaces(faces) }];
    if (count !== undefined) return [{ kind: "count", count: Number(count) }];
    const decoded = words.replace(ENCODED, (_code, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    return phrase === undefined ? [] : [{ kind: "phrase", number: Number(phrase), text: decoded }];
  });
}
