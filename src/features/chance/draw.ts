import type { Random } from "../../dice/random.ts";

/** Draws without replacement. The last item left takes no die. */
export function drawFrom<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const left = [...items];
  const drawn: Item[] = [];
  while (drawn.length < count && left.length > 0)
    drawn.push(...left.splice(left.length === 1 ? 0 : random(left.length) - 1, 1));
  return drawn;
}
