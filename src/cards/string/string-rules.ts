import type { Phrase } from "../../core/messages/voice.ts";
import type { Attack, Card, CardState, Proficiency } from "../card.ts";
import type { CardRules } from "../card-rules.ts";
import type { CardEntry, Cause, Name, Reading, Step } from "./entry.ts";
import type { Names } from "./names.ts";
import type { Source } from "./source.ts";

/** A name with the `*` of proficiency after it. */
export interface Starred {
  readonly name: Name;
  readonly share: Proficiency | 0;
  /** The end of the star and its factor. */
  readonly starEnd: number;
  /** The end of the value after the star, if one follows. */
  readonly valueEnd: number | undefined;
  /** That value as it was read. It has no entries if none follows. */
  readonly value: Step;
}

/** What a game's card strings hold beyond names and numbers. */
export interface StringRules {
  /** Other bots' strings are of this game, so an export that is made where it is played carries no `#game` tag. */
  readonly untagged?: boolean;
  /** The values that a sheet prints with a sign, which therefore does not make them a change. */
  readonly signed?: readonly string[];
  /** The values whose losses are written as alternatives, `0/1`, which must not be taken for a division. */
  readonly alternatives?: readonly string[];
  /** The terms that mean the same whatever follows them in brackets or after a colon. */
  readonly qualified?: readonly string[];
  /** Matches the folded names that `readWords` would take, which an export must therefore put in quotation marks. */
  readonly reserved?: RegExp;
  /** The game's own words, tried before a name is. */
  readWords?(source: Source, at: number, names: Names): Step | undefined;
  /** How an attack is made, where a saved roll says so before its dice. */
  readAttack?(source: Source, at: number): { readonly attack: Attack; readonly end: number } | undefined;
  readStarred?(source: Source, starred: Starred): Step;
  /** What to say when one of this game's names is starred on a card that knows no stars. */
  starredElsewhere?(name: string): Cause | undefined;
  /** Why text is not read for another game's card, if it is a stat block of this game. */
  blockElsewhere?(source: Source): Cause | undefined;
  /** What to warn of when values that look like this game's go on another game's card. */
  noticeElsewhere?(entries: readonly CardEntry[]): Phrase | undefined;
  /** Corrects a mistake that shows only in all the values together, and warns of it. */
  revise?(reading: Reading): Reading;
  /** What an export's `#tag=value` means. */
  readTag?(tag: string, value: string): CardState | undefined;
  /** The number that a sheet prints in brackets after a score. */
  printedBeside?(score: number): number;
  /** Why the name takes no number, if it does not. */
  refuseNumber?(name: Name): Cause | undefined;
  /** Why `name +3` cannot be taken from a whole sheet, if it cannot. */
  refuseSigned?(name: Name): Cause | undefined;
}

/**
 * The games whose words count in a string for the card. People paste the strings of the `kindred` games into each
 * other's channels, so each of those is read with an eye on the rest. Any other game is read by itself.
 */
export function readWith({ rules }: Card, kindred: readonly CardRules[]): readonly CardRules[] {
  return kindred.includes(rules) ? kindred : [rules];
}
