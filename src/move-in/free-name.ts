import { clip } from "../text/clip.ts";
import { nameKey } from "../text/fold.ts";

/** The name, cut to fit, and numbered if one of `others` has it. */
export function freeName(wanted: string, others: readonly { readonly name: string }[], longest: number): string {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  let name = clip(wanted, longest);
  for (let number = 2; taken.has(nameKey(name)); number++) {
    const ending = ` (${number})`;
    name = clip(wanted, longest - ending.length) + ending;
  }
  return name;
}
