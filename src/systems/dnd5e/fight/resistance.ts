import { sumBy } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import type { DamagePart } from "../../../core/combat.ts";
import { type Phrase, phrase } from "../../../core/messages/voice.ts";
import { fold } from "../../../text/fold.ts";
import { D20_NOTES, DAMAGE_SPELLINGS } from "../card/terms.ts";
import { fightText } from "./messages.ts";

const PHYSICAL = DAMAGE_SPELLINGS.slice(0, 3);
const LISTS = [D20_NOTES.immunities, D20_NOTES.resistances, D20_NOTES.vulnerabilities];

const LEADING_TYPE = new RegExp(
  `^(?:magic(?:al)? |魔法)?(?:${DAMAGE_SPELLINGS.flat().join("|")})(?: damage|伤害)?(?![a-z球])`,
);
const ONLY_MUNDANE = /non-? ?magic|非魔法/;
const MAGICAL = /(?<!non-? ?)magic|(?<!非)魔法/;
/** A resistance to mundane weapons may except these too. */
const MATERIALS = [/silver|银/, /adamant|精金/];

interface Resisted {
  readonly amount: number;
  readonly notes: readonly Phrase[];
}

export function damageTypeAt(text: string): string | undefined {
  const length = LEADING_TYPE.exec(fold(text))?.[0].length;
  return length === undefined ? undefined : text.slice(0, length);
}

/** A Latin word must be whole, since `poisoned` is a condition and no type of damage. */
export function holdsWord(folded: string, word: string): boolean {
  return /^[a-z]+$/.test(word) ? folded.split(/[^a-z]+/).includes(word) : folded.includes(word);
}

function spellingsOf(label: string): readonly string[] {
  return DAMAGE_SPELLINGS.find((spellings) => spellings.some((word) => holdsWord(label, word))) ?? [label];
}

/** `mundane` if the list names the type only for weapons that are not magical. */
function listing(list: string | undefined, label: string, magical = false): "always" | "mundane" | undefined {
  const spellings = spellingsOf(label);
  const clause = fold(list ?? "")
    .split(";")
    .find((each) => spellings.some((word) => holdsWord(each, word)));
  if (clause === undefined) return undefined;
  if (!PHYSICAL.includes(spellings) || !ONLY_MUNDANE.test(clause)) return "always";
  const isSpecial = MATERIALS.some((material) => material.test(clause) && material.test(label));
  return magical || MAGICAL.test(label) || isSpecial ? undefined : "mundane";
}

function resistOne({ notes }: Card, { amount, label, magical }: DamagePart, petrified: boolean): Resisted {
  const [immune, resistant, vulnerable] = LISTS.map((name) =>
    label === undefined ? undefined : listing(notes?.get(name), fold(label), magical),
  );
  const type = label ?? "";
  if (immune) return { amount: 0, notes: [phrase(fightText.immune, { type, mundane: immune === "mundane" })] };
  const halving = resistant ? [phrase(fightText.resistant, { type, mundane: resistant === "mundane" })] : [];
  if (petrified && !resistant) halving.push(phrase(fightText.petrified));
  const halved = halving.length > 0 ? Math.floor(amount / 2) : amount;
  return vulnerable
    ? { amount: 2 * halved, notes: [...halving, phrase(fightText.vulnerable, { type })] }
    : { amount: halved, notes: halving };
}

/** All the damage of one type is halved together, so that it is rounded down once. */
export function resist(card: Card, parts: readonly DamagePart[], conditions: readonly string[]): Resisted {
  const byType = new Map<string | undefined, DamagePart>();
  for (const { amount, label, magical } of parts) {
    const type = label && spellingsOf(fold(label))[0];
    const earlier = byType.get(type);
    byType.set(type, { amount: (earlier?.amount ?? 0) + amount, label: earlier?.label ?? label, magical });
  }
  const taken = [...byType.values()].map((part) => resistOne(card, part, conditions.includes("petrified")));
  const couldMatter = byType.size === 1 && byType.has(undefined) && LISTS.some((name) => card.notes?.has(name));
  return {
    amount: Math.max(
      0,
      sumBy(taken, ({ amount }) => amount),
    ),
    notes: [...taken.flatMap(({ notes }) => notes), ...(couldMatter ? [phrase(fightText.untyped)] : [])],
  };
}
