import type { Card } from "../cards/card.ts";
import type { Span } from "../text/spans.ts";
import type { Context } from "./context.ts";
import type { Phrase, Voice } from "./messages/voice.ts";
import type { Player } from "./player.ts";
import type { Change } from "./records/record.ts";
import type { Reply } from "./reply.ts";

/** Someone in a fight, whom the caller rolls as. `playerOf` then gives them in the caller's place. */
export interface Actor {
  readonly name: string;
  readonly card: Card;
  readonly conditions: readonly string[];
}

/** The share of some damage that has one label, such as `fire`. */
export interface DamagePart {
  readonly amount: number;
  readonly label?: string | undefined;
  readonly magical?: boolean;
}

/** A roll that the rules ask of someone now. */
export interface Prompt {
  readonly text: string;
  /** What its button says. A command that cannot tell a stale press from a fresh one has no button. */
  readonly label?: string;
  readonly command: string;
  readonly stamp?: string;
}

/** The roll with which one target resists an area effect. */
export interface PlannedSave {
  /** What is rolled, which is the same for every target. */
  readonly title: string;
  /** `text` is the roll and its result on one line, without whose it is. */
  roll(): { readonly passed: boolean; readonly text: string; readonly marks?: readonly Span[][] };
}

/** The conditions that a game has rules for. Any other word is a note. */
export interface ConditionRules {
  /** The name under which it is stored. */
  find(typed: string): string | undefined;
  /** Undefined for a note. */
  name(condition: string, voice: Voice): string | undefined;
  names(voice: Voice): readonly string[];
  isImmune(card: Card, condition: string): boolean;
  endsConcentration(condition: string): boolean;
}

/** What a change of a card brings about in the fight, to be added to the command's own reply and changes. */
export interface Aftermath extends Pick<Reply, "controls"> {
  readonly lines: readonly string[];
  readonly changes: readonly Change[];
}

/** What a game makes of a fight. With none of this, damage simply comes off hit points. */
export interface Combat {
  /** The name of the value that protects a card. */
  readonly defence?: string;
  /** That value comes off each blow. Otherwise it is for an attack to reach. */
  readonly defenceAbsorbs?: boolean;
  /** A non-player at 0 HP is only down, and none of the rules for a dying character apply to it. */
  readonly nonPlayersOnlyFall?: boolean;
  /** The name of the value that is lost before hit points. */
  readonly temporaryHp?: string;
  readonly conditions?: ConditionRules;
  /** The commands that `context.actor` is likeliest to be given, each without its dot. */
  actions?(context: Context): readonly string[];
  /** The type of damage that the text starts with, as it was typed. */
  damageTypeAt?(text: string): string | undefined;
  /** What a card takes of a blow, and why if that is not all of it. */
  resist?(
    card: Card,
    parts: readonly DamagePart[],
    conditions: readonly string[],
  ): { readonly amount: number; readonly notes: readonly Phrase[] };
  /** The DC of the save that keeps concentration after this much damage. */
  concentrationDc?(damage: number): number;
  /** For a command that has added to or taken from a player's values, and knows nothing of fights. */
  afterEdit?(context: Context, player: Player, before: Card, after: Card): Aftermath | undefined;
  /** What the turn order says of a card besides its hit points. */
  states?(card: Card, voice: Voice): readonly string[];
  /** What a player's turn asks of their card, whose id is `cardId`. */
  promptAtTurn?(card: Card, cardId: string, voice: Voice): Prompt | undefined;
  /** Reads the roll with which `context.actor` resists an area effect of `source`, or refuses. */
  planSave?(text: string, context: Context, source?: Card): PlannedSave;
}
