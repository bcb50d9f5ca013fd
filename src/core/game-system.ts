import type { Card } from "../cards/card.ts";
import type { CardRules } from "../cards/card-rules.ts";
import type { FileFormat } from "../cards/file/format.ts";
import type { Check } from "./check.ts";
import type { Combat } from "./combat.ts";
import type { Listing } from "./context.ts";
import type { Feature } from "./feature.ts";
import type { Message } from "./messages/message.ts";
import type { Phrase } from "./messages/voice.ts";
import type { Settings } from "./settings/resolve.ts";

/** What a card gives to a roll for initiative that names no number. */
export interface InitiativeBonus {
  /** Undefined if the card gives nothing. */
  readonly modifier: number | undefined;
  /** What the table should know about that. */
  readonly note?: Phrase;
}

/** A game that a channel can play. Its `id` is stored in settings and on cards, and is the word that `.set` takes. */
export interface GameSystem extends Feature {
  readonly title: Message;
  /** What a sentence calls it, if that is shorter than `title`. */
  readonly shortTitle?: Message;
  /** The other words for it that `.set` takes, folded. */
  readonly names: readonly string[];
  readonly defaultDie: number;
  /** The slash commands that its table uses most, for a platform that lists only some. By default they are its own. */
  readonly mostUsed?: readonly string[];
  /** A person has one card in use for each seat in a channel. Games that can read each other's cards share a seat. */
  readonly seat: string;
  readonly card: CardRules;
  /** A second `.st`, which reaches this game's card in a channel of any game. */
  readonly cardCommand?: Listing;
  /** What `.ra`, `.check`, their hidden forms and their odds mean where it is played. */
  readonly check?: Check;
  readonly combat?: Combat;
  /** The JSON of other programs from which its cards can be made. */
  readonly files?: readonly FileFormat[];
  /** The template that `.sn` gives under this game's name. */
  readonly nameplate?: string;
  /** Commands of the game's own answer to `.ra` and `.check`, so the shared ones stand aside. */
  readonly claimsCheckWords?: boolean;
  /** The values that it gives to settings which follow the game, by key. */
  readonly defaults?: Readonly<Record<string, string>>;
  /** The id of another game, where a setting turns this one into that. */
  playedAs?(settings: Settings): string | undefined;
  /** What `.set` says has followed from choosing it, where that is more than the default die. */
  effects?(settings: Settings): Phrase;
  /** `who` is what the card's player is called. A game without this adds nothing to the die. */
  initiative?(card: Card, who: string): InitiativeBonus;
}
