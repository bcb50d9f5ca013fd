import type { Message } from "../core/messages/message.ts";
import type { Phrase, Voice } from "../core/messages/voice.ts";
import type { BlockRules } from "./block/block-rules.ts";
import type { Attack, Card, CardState } from "./card.ts";
import type { Line } from "./draft.ts";
import type { Layout } from "./layout/layout.ts";
import type { Section } from "./layout/shapes.ts";
import type { Range } from "./limits.ts";
import type { StringRules } from "./string/string-rules.ts";
import type { Glossary, Term } from "./term.ts";

/** Undefined while the card lacks something that the value follows from. */
export type Formula = (card: Card) => number | undefined;

/** What a game makes of a card. With no hooks, a card holds plain numbers and saved rolls. */
export interface CardRules {
  /** The id of the game, as a card stores it. */
  readonly game: string;
  readonly glossary: Glossary;
  /** How the values that were not set follow from others, by canonical name. */
  readonly formulas?: ReadonlyMap<string, Formula>;
  /** The derived values that stay where they were when another changes in play, under the name of that other. */
  readonly pins?: ReadonlyMap<string, readonly string[]>;
  /** The values that are not shown or read as `60/99`, each with what to say when it is above its maximum. */
  readonly ceilings?: ReadonlyMap<string, Message<{ value: number; most: number }>>;
  readonly bonusRolls?: readonly BonusRoll[];
  readonly sheet?: SheetRules;
  readonly strings?: StringRules;
  readonly blocks?: BlockRules;
  readonly houseRules?: HouseRules;
  /** Its sheet on the page. A game without this gets `plainLayout`. */
  layout?(parts: Layout): Section[];
  rangeOf?(term: Term): Range;
  /** What setting or changing a value by hand causes. Throws a refusal if the game forbids the change. */
  afterChange?(card: Card, change: ValueChange): Consequence | undefined;
  /** What a name is worth in dice notation, in a game where that is not simply its value. */
  inNotation?(card: Card, typed: string): number | undefined;
  /** What a roll should say of the names in its notation, such as that one of them has a temporary value. */
  noteOnNames?(card: Card, typed: readonly string[], voice: Voice): string | undefined;
  /** What a nameplate shows for a name, where that is not simply its value. */
  figure?(card: Card, typed: string): number | undefined;
}

/** A bonus that may be dice. One that is set by hand is kept among the saved rolls, and with none it is worth 0. */
export interface BonusRoll {
  readonly name: string;
  /** The notation that counts while the card sets none. */
  derive?(card: Card): string | undefined;
}

export interface ValueChange {
  readonly name: string;
  readonly before: number;
  readonly after: number;
  /** What was to be added before any limit applied. Undefined if the value was set. */
  readonly by: number | undefined;
  /** The change is the damage of a critical hit. */
  readonly critical: boolean;
}

export interface Consequence {
  /** The values that it sets in turn, or with `undefined` removes. The changed value may be among them. */
  readonly values?: readonly (readonly [name: string, value: number | undefined])[];
  readonly state?: CardState;
  /** What the table should know, beyond the numbers. */
  readonly warnings?: readonly Phrase[];
}

/** Where a game shows a card in a way of its own. A hook that returns undefined leaves the value to be shown plainly. */
export interface SheetRules {
  /** One value, by its canonical name. */
  value?(card: Card, name: string, voice: Voice): string | undefined;
  /** Something that can be asked for and is no value of the card, such as a total. */
  total?(card: Card, typed: string, voice: Voice): string | undefined;
  /** What to call the stored number, where it is only a part of what `value` shows. */
  partName?(card: Card, name: string, voice: Voice): string | undefined;
  /** The rows that stand in place of the skills, each as its items. */
  skillRows?(card: Card, voice: Voice): readonly (readonly string[])[];
  /** Whether those rows show this value, which is no term of the game, so that it needs no place of its own. */
  isInRows?(name: string): boolean;
  /** How an attack is made, where that is more than a number to add. */
  means?(attack: Attack, voice: Voice): string | undefined;
  /** A proficiency that a string has just marked. `listed` is whether the reply shows that name's value already. */
  trained?(card: Card, name: string, listed: boolean, voice: Voice): string | undefined;
  /** What a player should know about the values that a string has just stored. */
  notes?(before: Card, card: Card, lines: readonly Line[], voice: Voice): readonly string[];
}

/** The rules that a card can carry for channels that have chosen none. */
export interface HouseRules {
  readonly names: readonly string[];
  /** The key of the setting that holds the channel's own rule. */
  readonly setting: string;
  /** Said when a card has values, and so cannot become a card of its rule's game. */
  readonly keepsGame: Message;
  find(typed: string): string | undefined;
  /** The id of the game that goes with a rule, if one does. */
  gameOf(rule: string): string | undefined;
}
