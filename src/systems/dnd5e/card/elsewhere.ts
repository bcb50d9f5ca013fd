import type { CardEntry, Cause } from "../../../cards/string/entry.ts";
import type { Source } from "../../../cards/string/source.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import { type Phrase, phrase } from "../../../core/messages/voice.ts";
import { HIGHEST_SCORE } from "../rules/abilities.ts";
import { characterCardText as text } from "./messages.ts";
import { D20_NAMES } from "./terms.ts";

/** No other game has both. */
const WISDOM_THEN_CHARISMA = /(?:\bwis|感知)[^\p{L}]{0,24}(?:cha\b|魅力)/u;
const PRINTED_MODIFIER = /\d\s{0,2}\([-+]\d\)|\d\s{0,2}[-+]\d\s{0,2}[-+]\d/;
const MONSTER = /armou?r class|challenge|\bcr \d|挑战等级|\(\d{1,2}d\d/;

/** Another game would take a monster's challenge rating for its credit rating, so none of its block is read there. */
export function blockElsewhere({ folded }: Source): Cause | undefined {
  const isBlock = WISDOM_THEN_CHARISMA.test(folded) && PRINTED_MODIFIER.test(folded) && MONSTER.test(folded);
  return isBlock ? { kind: "game", why: text.blockElsewhere, wrongGame: true } : undefined;
}

/** Armour class, or Wisdom beside another ability, where the card's own game has neither. */
export function noticeElsewhere(entries: readonly CardEntry[]): Phrase | undefined {
  const found = entries.flatMap((entry) => {
    if (entry.kind !== "set" || entry.value > HIGHEST_SCORE) return [];
    const term = findTerm(D20_NAMES, entry.name.name);
    return term === undefined ? [] : { term, typed: entry.name.name, isNew: !entry.name.known };
  });
  const abilities = found.filter(({ term }) => term.kind === "characteristic").length;
  const isSign = ({ term, typed, isNew }: (typeof found)[number]): boolean =>
    isNew && (term.name === "感知" ? abilities > 1 : /^(?:ac|护甲等级|armou?r class)$/i.test(typed));
  return found.some(isSign) ? phrase(text.valuesElsewhere) : undefined;
}
