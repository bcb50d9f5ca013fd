import { distance } from "fastest-levenshtein";
import { nameKey } from "../text/fold.ts";
import type { CardRules } from "./card-rules.ts";
import { type Term, termByKey, termsOf } from "./vocabulary.ts";

/** In a shorter word, one other letter makes another word. */
const SHORTEST_MISSPELT = 8;
const LONGEST_SOUGHT = 24;

/** Each ending that a name may have, with those that the game's own word may have in its place. */
const ENDINGS: readonly (readonly [typed: RegExp, endings: readonly string[]])[] = [
  [/(?:[学术]|技能)$/, [""]],
  [/[\u3400-\u9fff]$/, ["$&学"]],
  [/ing$/, ["", "e"]],
  [/(.)\1ing$/, ["$1"]],
  [/(?:ion|al)$/, ["e"]],
  [/sion$/, ["de"]],
  [/[a-z]$/, ["$&s"]],
];

function misspelt(rules: CardRules, key: string): Term | undefined {
  if (key.length < SHORTEST_MISSPELT || !/^[a-z]+$/.test(key)) return undefined;
  const initial = key.charAt(0).toUpperCase();
  return termsOf(rules).find(
    ({ kind, english }) => kind === "skill" && english.startsWith(initial) && distance(nameKey(english), key) === 1,
  );
}

/** The skill that a folded name differs from only by its ending (`会计学`, `driving`). */
export function skillByStem(rules: CardRules, key: string): Term | undefined {
  if (key.length < 2 || key.length > LONGEST_SOUGHT) return undefined;
  for (const [typed, endings] of ENDINGS) {
    if (!typed.test(key)) continue;
    for (const ending of endings) {
      const term = termByKey(rules, key.replace(typed, ending));
      if (term?.kind === "skill") return term;
    }
  }
  return undefined;
}

/** The term that a folded name is a synonym of. */
export function termBySynonym(rules: CardRules, key: string): Term | undefined {
  const name = rules.glossary.synonyms?.get(key);
  return name === undefined ? undefined : termByKey(rules, nameKey(name));
}

/** As `termBySynonym` or `skillByStem`, or else the skill that differs by one letter of a long word. */
export function nearSkill(rules: CardRules, key: string): Term | undefined {
  return termBySynonym(rules, key) ?? skillByStem(rules, key) ?? misspelt(rules, key);
}
