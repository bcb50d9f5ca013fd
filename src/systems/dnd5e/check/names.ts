import type { Card } from "../../../cards/card.ts";
import { namesByKey } from "../../../cards/values.ts";
import { findTerm, meaningOf, termsOf } from "../../../cards/vocabulary.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { nameKey } from "../../../text/fold.ts";
import { isPoolValue } from "../card/pools.ts";
import { characterCard } from "../card/rules.ts";
import { ABILITIES, isAbility, isSkill, SKILLS } from "../rules/abilities.ts";
import { nameIn } from "../sheet.ts";

export interface Named {
  /** The name under which a card keeps it. */
  readonly name: string;
  readonly length: number;
}

const LONGEST_NAME = 32;
const SHORTEST_ABBREVIATION = 3;

const isRolled = (name: string): boolean => isAbility(name) || isSkill(name);

/** Tools and the like: whatever the card holds that the game has no name for. */
function ownNames({ values }: Card): string[] {
  return [...values.keys()].filter((name) => !findTerm(characterCard, name) && !isPoolValue(name));
}

export function checkNames(card: Card, voice: Voice): string[] {
  return [...[...SKILLS, ...ABILITIES].map((name) => nameIn(voice, name)), ...ownNames(card)];
}

/** `perc` and `sleight`, where only one ability or skill starts so. */
export function abbreviatedName(folded: string): Named | undefined {
  const word = /^[a-z]+/.exec(folded)?.[0] ?? "";
  if (word.length < SHORTEST_ABBREVIATION) return undefined;
  const [only, another] = termsOf(characterCard).filter(
    ({ name, english, aliases }) =>
      isRolled(name) && [english, ...aliases].some((full) => nameKey(full).startsWith(word)),
  );
  return only === undefined || another !== undefined ? undefined : { name: only.name, length: word.length };
}

/** The longest ability, skill or name of the card's own that a folded text starts with. */
export function findName({ values }: Card, folded: string): Named | undefined {
  for (let length = Math.min(LONGEST_NAME, folded.length); length > 0; length--) {
    const typed = folded.slice(0, length);
    const runsOn = /[a-z]$/.test(typed) && /^(?!adv|dis|[da]c\d)[a-z]/.test(folded.slice(length));
    if (runsOn || typed.endsWith(" ")) continue;
    const { key, term } = meaningOf(characterCard, typed);
    const name = term?.name ?? namesByKey(characterCard, values).get(key);
    if (name !== undefined && (term === undefined || isRolled(name))) return { name, length };
  }
  return undefined;
}
