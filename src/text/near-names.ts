import { distance } from "fastest-levenshtein";
import { nameKey } from "./fold.ts";

const LONGEST_COMPARED = 40;
const MOST_NAMES = 3;

/** The names that someone who typed `typed` may have meant, likeliest first. */
export function nearNames(typed: string, names: Iterable<string>): string[] {
  const wanted = nameKey(typed).slice(0, LONGEST_COMPARED);
  if (wanted === "") return [];
  // One wrong character is half of a Chinese name, but half of an English word is another word.
  const tolerance = Math.max(1, Math.floor(wanted.length / (/^[a-z]/.test(wanted) ? 3 : 2)));
  const scored: { name: string; score: number }[] = [];
  for (const name of new Set(names)) {
    const key = nameKey(name);
    const overlaps = key.includes(wanted) || (key.length > 1 && wanted.includes(key));
    const edits = distance(wanted, key);
    if (overlaps) scored.push({ name, score: edits / 100 });
    else if (edits <= tolerance && edits < Math.max(wanted.length, key.length)) scored.push({ name, score: edits });
  }
  scored.sort((a, b) => a.score - b.score);
  return scored.slice(0, MOST_NAMES).map(({ name }) => name);
}
