import { LONGEST_NAME } from "../string/entry.ts";

/**
 * An attack's name as a saved roll's, which is one word that starts with a letter: `.38 revolver` is `revolver_38`.
 * Remarks in brackets go, and so does the English that a Chinese edition prints after its own name.
 */
export function rollName(printed: string): string {
  const words = printed
    .replace(/[(（][^()（）]{0,60}[)）]/g, " ")
    .replace(/(?<=\p{Script=Han}) ?[A-Z][a-z]{2}[A-Za-z '-]{0,40}$/u, "")
    .split(/[^\p{L}\d]+/u)
    .filter((word) => word !== "")
    .flatMap((word) => word.split(/(?<=^\d{1,4})(?=\p{Script=Han})/u));
  const first = Math.max(
    0,
    words.findIndex((word) => /^\p{L}{2}|^\p{L}\d|^\p{Script=Han}/u.test(word) && word !== "gauge"),
  );
  return [...words.slice(first), ...words.slice(0, first)].join("_").slice(0, LONGEST_NAME);
}
