import type { Random } from "../../src/dice/random.ts";

// biome-ignore format: a list reads best in rows
const PIECES = [
  "(", ")", "[", "]", "{", "}", "{%", "%}", "{$", "::", "#", "!", "!!", "d", "D100", "kh", "%", "/", "*", "+", "-", "=", ">=", ":",
  ",", "，", "（", "｝", "\"", "'", "\\", "&", "|", "\n", "\r\n", "\t", " ", "\u3000", "\u200b", "\u0000", "\ud83c", "🎲", "0", "-1", "1e9",
  "999999999999", "0.5", "__proto__", "constructor", "侦查", "力量", "HP", "&a ", "*a", "- ", "<b>", "[CQ:at,qq=all]",
];

const ODD_VALUES: readonly unknown[] = [null, "", "x", "1d0", "@a.b", -1, 0.5, 1e308, true, [], {}, [[]], [null]];

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length) - 1] as Item;
}

/** Up to four times: a piece put in, a stretch cut, moved or repeated, or the end lost. */
export function mutateText(seed: string, random: Random): string {
  let text = seed;
  for (let left = random(4); left > 0; left--) {
    const start = random(text.length + 1) - 1;
    const end = start + random(12) - 1;
    const stretch = text.slice(start, end);
    const other = random(text.length + 1) - 1;
    const piece = pick(PIECES, random);
    const many = pick([2, 2, 10, 100, 1500], random);
    const middles = [
      piece + stretch,
      piece,
      "",
      stretch.repeat(many),
      piece.repeat(many),
      text.slice(other, other + 20),
    ];
    text = text.slice(0, start) + (random(20) === 1 ? "" : pick(middles, random) + text.slice(end));
  }
  return text;
}

/** The same JSON with one value somewhere in it dropped, repeated, garbled or of another type. */
export function mutateValue(value: unknown, random: Random): unknown {
  if (typeof value === "string" && random(2) === 1) return mutateText(value, random);
  if (typeof value !== "object" || value === null || random(10) === 1) return pick([undefined, ...ODD_VALUES], random);
  if (Array.isArray(value) && random(10) === 1) return Array(200).fill(value).flat();
  const key = pick(["extra", ...Object.keys(value)], random);
  const inner = mutateValue((value as Record<string, unknown>)[key], random);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
}
