/** A function that rewrites Chinese. `characters` holds pairs, each the old form and then the new, and whole words go first. */
export function respeller(characters: string, words: Readonly<Record<string, string>>): (text: string) => string {
  const spellings = new Map(Object.entries(words));
  const longestFirst = [...spellings.keys()].sort((a, b) => b.length - a.length);
  for (const [, from = "", to = ""] of characters.matchAll(/(.)(.)/gu)) spellings.set(from, spellings.get(from) ?? to);
  // Linear, since it is a list of plain words with no repetition.
  const pattern = new RegExp([...longestFirst, String.raw`\p{Script=Han}`].join("|"), "gu");
  return (text: string): string => text.replace(pattern, (found) => spellings.get(found) ?? found);
}
