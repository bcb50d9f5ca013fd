import type { Card } from "../cards/card.ts";
import type { Context } from "./context.ts";
import type { Phrase, Voice } from "./messages/voice.ts";
import type { Change } from "./records/record.ts";

/** Someone in a fight, whom the caller rolls as. `playerOf` then gives them in the caller's place. */
export interface Actor {
  readonly name: string;
  readonly card: Card;
  readonly conditions: readonly string[];
  /** Keeps a change to the card. */
  save(card: Card): Change[];
}

/** The share of some damage that has one label, such as `fire`. */
export interface DamagePart {
  readonly amount: number;
  readonly label?: string | undefined;
}

/** A roll that the rules ask of someone now. */
export interface Prompt {
  readonly text: string;
  /** What its button says. */
  readonly label: string;
  /** Without its dot, so that it can follow `.as`. */
  readonly command: string;
  readonly stamp: string;
}

export interface Saved {
  readonly passed: boolean;
  /** The roll and its result on one line, without whose it is. */
  readonly text: string;
}

/** What a game makes of a fight. With none of this, damage simply comes off hit points. */
export interface Combat {
  /** The name of the value that protects a card. */
  readonly defence?: string;
  /** That value comes off each blow. Otherwise it is for an attack to reach. */
  readonly defenceAbsorbs?: boolean;
  /** A non-player at 0 HP is only down, and none of the rules for a dying character apply to it. */
  readonly nonPlayersOnlyFall?: boolean;
  /** What a card takes of a blow, and why if that is not all of it. */
  resist?(
    card: Card,
    parts: readonly DamagePart[],
    conditions: readonly string[],
  ): { readonly amount: number; readonly notes: readonly Phrase[] };
  /** The name under which a condition of the game's is stored. Any other word is a note. */
  findCondition?(typed: string): string | undefined;
  /** Undefined for a note. */
  conditionName?(condition: string, voice: Voice): string | undefined;
  conditionNames?(voice: Voice): readonly string[];
  isImmune?(card: Card, condition: string): boolean;
  /** What the turn order says of a card besides its hit points. */
  states?(card: Card, voice: Voice): readonly string[];
  /** `whose` tells this card from others in a stamp. */
  promptAtTurn?(card: Card, whose: string, voice: Voice): Prompt | undefined;
  promptAfterDamage?(card: Card, whose: string, voice: Voice): Prompt | undefined;
  /** Reads the roll with which `context.actor` resists an area effect, or refuses. What it returns makes the roll. */
  planSave?(text: string, context: Context): () => Saved;
}
