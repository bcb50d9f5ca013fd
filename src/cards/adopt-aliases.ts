import { nameKey } from "../text/fold.ts";
import type { CardData } from "./card.ts";
import type { CardRules } from "./card-rules.ts";
import { termByKey } from "./vocabulary.ts";

/**
 * A stored card may keep a value of its own under a name that the glossary lists as an alias, where no look-up would
 * find it. It becomes that term's value, unless the term has a trained one: then it stays beside it, with `_2` added.
 */
export function adoptAliases(data: CardData, rules: CardRules): CardData {
  const moved = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of data.values.keys()) {
    const term = termByKey(rules, nameKey(name));
    if (term === undefined || term.name === name) continue;
    const isFree = !taken.has(term.name) && (data.values.get(term.name) ?? term.base) === term.base;
    moved.set(name, isFree ? term.name : `${name}_2`);
    if (isFree) taken.add(term.name);
  }
  if (moved.size === 0) return data;
  const renamed = (name: string): string => moved.get(name) ?? name;
  return {
    ...data,
    values: new Map([...data.values].flatMap(([name, value]) => (taken.has(name) ? [] : [[renamed(name), value]]))),
    proficiencies: new Map([...data.proficiencies].map(([name, share]) => [renamed(name), share])),
    marks: [...new Set(data.marks.map(renamed))],
  };
}
