import type * as v from "valibot";
import type { Card } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import type { Glossary } from "../../cards/term.ts";
import type { CheckLevel } from "../../core/command.ts";
import type { Help, Label } from "../../core/messages/label.ts";
import type { Message, MessageCatalogue } from "../../core/messages/message.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Dice } from "../../dice/dice.ts";
import type { OutcomeChance } from "./chances.ts";
import type { Arguments, Grammar } from "./grammar.ts";

export interface NamedOutcome {
  readonly name: Message;
  /** What a log's statistics count it as. Every level but `failure` and `fumble` is a success. */
  readonly level: CheckLevel;
}

/** What a game's `roll` gives, beside whatever it needs to show the dice. */
export interface Rolled<Name extends string = string> {
  readonly total: number;
  /** Undefined if it cannot be told without a difficulty. */
  readonly outcome?: Name;
}

/** A check that has been rolled. */
export interface Played<Plan, Roll> {
  readonly plan: Plan;
  readonly roll: Roll;
}

/** What a player may do to their last open roll, such as a reroll or a push. */
export interface FollowUp<Plan, Roll> {
  /** Folded. One follows the game's word, and the button sends the first. */
  readonly words: readonly [string, ...string[]];
  /** The label of its button, and the heading of its reply. */
  readonly name: Message;
  /** The last roll is stored as JSON, and this reads it back. */
  readonly schema: v.GenericSchema<unknown, Played<Plan, Roll>>;
  /** Its result can be followed up in turn. */
  readonly repeats?: boolean;
  /** Whether to offer it after this roll. It can be typed either way. */
  offered(last: Played<Plan, Roll>): boolean;
  /** `named` holds the numbers typed after its word. It throws a refusal, before any die, if the rules forbid it. */
  roll(last: Played<Plan, Roll>, dice: Dice, named: readonly number[]): Played<Plan, Roll>;
}

/** The words of a game. Each is an entry of one of its `messages`. */
export interface GameWords {
  readonly title: Message;
  /** What a reply's heading calls it, if that is shorter than `title`. */
  readonly shortTitle?: Message;
  /** One line, which ends every refusal of what was typed. */
  readonly usage: Message;
  readonly help: Help;
  /** Its subcommand of `/game`. */
  readonly slash: Label;
}

/** A game whose one check ends in a named outcome. */
export interface OutcomeGame<Plan, Roll extends Rolled, Key extends string = string, Flag extends string = string> {
  /** Its command, the word that `.set` takes, and its id in stored cards and settings. */
  readonly word: string;
  /** The other words for it that `.set` takes, folded. */
  readonly names?: readonly string[];
  readonly defaultDie: number;
  readonly text: GameWords;
  readonly messages: readonly MessageCatalogue[];
  readonly glossary?: Glossary;
  /** What its cards do beyond holding numbers. */
  readonly card?: Omit<CardRules, "game" | "glossary">;
  /** By the name that `result.outcome` gives, in the order that `.odds` lists them. */
  readonly outcomes: Readonly<Record<NonNullable<Roll["outcome"]>, NamedOutcome>>;
  readonly grammar: Grammar<Key, Flag>;
  readonly followUp?: FollowUp<Plan, Roll>;
  /** Undefined gets the usage line. The card is blank if the player has none of this game. */
  plan(args: Arguments<Key, Flag>, card: Card): Plan | undefined;
  roll(plan: Plan, dice: Dice): Roll;
  /** Empty if the outcome depends on a difficulty that was not given. A reply then shows no chance. */
  odds(plan: Plan): readonly OutcomeChance<NonNullable<Roll["outcome"]>>[];
  /** With no difficulty, `.odds` gives the chance against each of these, set as the plan's `difficulty`. */
  readonly usualDifficulties?: readonly number[];
  /** Further lines for `.odds`, such as what can be said with no difficulty. */
  moreOdds?(plan: Plan, voice: Voice): readonly string[];
  /** What is rolled, and against what, in one line. */
  describe(plan: Plan, voice: Voice): string;
  /** The faces. A reply that must be short leaves them out. */
  showDice(roll: Roll, plan: Plan, voice: Voice): string;
  /** The total in words, if the bare number is not enough. */
  showTotal?(roll: Roll, plan: Plan, voice: Voice): string;
  /** What the table should know beyond the outcome. Each stands in brackets after it. */
  notes?(roll: Roll, plan: Plan, voice: Voice): readonly string[];
}

export function outcomeOf<Plan, Roll extends Rolled>(
  { outcomes }: OutcomeGame<Plan, Roll>,
  name: Roll["outcome"],
): NamedOutcome | undefined {
  return name === undefined ? undefined : outcomes[name];
}

export function succeeds({ level }: NamedOutcome): boolean {
  return level !== "failure" && level !== "fumble";
}
