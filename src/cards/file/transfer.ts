import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { clip } from "../../text/clip.ts";
import { fold, nameKey } from "../../text/fold.ts";
import { rollName } from "../block/roll-name.ts";
import { type Attack, blankCard, type Card } from "../card.ts";
import type { CardRules } from "../card-rules.ts";
import { setOrDerived } from "../derived.ts";
import { rangeOf } from "../limits.ts";
import { LONGEST_NOTE } from "../notes.ts";
import { faultOf } from "../saved-rolls.ts";
import { type CardEntry, LONGEST_NAME, MOST_EXPRESSIONS, type Name } from "../string/entry.ts";
import { Names } from "../string/names.ts";
import { Source, tidy } from "../string/source.ts";
import { displayName, findTerm } from "../vocabulary.ts";
import { cardFileText as text } from "./messages.ts";

const LONGEST_NOTATION = 120;
const LONGEST_QUOTE = 48;
const LARGEST_BONUS = 99;

/** What a reader takes from one character of a file. Whatever no card could hold is named, and not stored. */
export class Transfer {
  readonly entries: CardEntry[] = [];
  /** What could not be worked out, so that a total may differ from the source's. */
  readonly doubts: Phrase[] = [];
  /** What has no place on a card. */
  readonly passed: Phrase[] = [];
  readonly warnings: Phrase[] = [];
  private readonly names: Names;
  private readonly values = new Map<string, number>();
  private readonly rolls = new Map<string, string>();

  constructor(rules: CardRules) {
    this.names = new Names(blankCard("", rules), []);
  }

  /** A card with the values that have been set so far. */
  get card(): Card {
    return { ...this.names.card, values: new Map(this.values) };
  }

  /** As it has been set, or as it follows from what has been. */
  value(printed: string): number | undefined {
    return setOrDerived({ ...this.names.card, values: this.values }, this.nameOf(printed).name);
  }

  /** Whether another saved roll fits. */
  get hasRoom(): boolean {
    return this.rolls.size < MOST_EXPRESSIONS;
  }

  /** What the game makes of a name as sheets print it. */
  nameOf(printed: string): Name {
    return this.names.loose(printed, fold(printed)) ?? this.names.exact(printed);
  }

  /** A name for a sentence, in the reader's language if it is one of the game's. */
  label(name: string): Phrase {
    return (voice): string => clip(displayName(this.names.card.rules, name, voice), LONGEST_QUOTE);
  }

  /** Names something that could not be worked out, with the part of the file that was in the way. */
  doubt(name: string, part = ""): void {
    const label = this.label(name);
    this.doubts.push(part === "" ? label : phrase(text.doubt, { name: label, part: clip(part, LONGEST_QUOTE) }));
  }

  /** Refuses a character that lacks any of these values. */
  require(names: readonly string[]): void {
    const { rules } = this.names.card;
    const lacking = names.filter((name) => !this.values.has(findTerm(rules, name)?.name ?? name));
    if (lacking.length === 0) return;
    throw refusal(text.lacks, {
      names: (voice): string => voice.say(text.list, { items: lacking.map((name) => this.label(name)(voice)) }),
    });
  }

  set(printed: string, value: number | undefined): void {
    if (value === undefined) return;
    const name = this.nameOf(clip(printed, 2 * LONGEST_NAME));
    const { min, max } = rangeOf(this.names.card.rules, name.term);
    const isName = name.name.length <= LONGEST_NAME && /\p{L}/u.test(name.name) && !/[@＠]/.test(name.name);
    if (isName && Number.isInteger(value) && value >= min && value <= max) {
      this.names.learn(name);
      this.values.set(name.name, value + 0);
      this.entries.push({ kind: "set", name, value: value + 0 });
    } else this.doubt(printed, String(value));
  }

  /** A value that the rules give anyway is not stored, so that it goes on following the others. */
  setUnlessDerived(printed: string, value: number | undefined): void {
    if (value !== this.value(printed)) this.set(printed, value);
  }

  note(name: string, note: string): void {
    if (/[\p{L}\p{N}]/u.test(note))
      this.entries.push({ kind: "note", name, text: clip(tidy(new Source(note).typed), LONGEST_NOTE) });
  }

  /** Saves a roll under a name that dice notation can use, numbered if a different roll has that name. */
  roll(printed: string, notation: string, attack?: Attack): void {
    const content = JSON.stringify([notation, attack]);
    const stem = rollName(clip(printed, 2 * LONGEST_NAME));
    let name = stem;
    for (let number = 2; (this.rolls.get(nameKey(name)) ?? content) !== content; number++)
      name = `${stem.slice(0, LONGEST_NAME - 3)}_${number}`;
    if (this.rolls.has(nameKey(name))) return;
    const { bonus = 0 } = attack ?? {};
    const fits = notation.length <= LONGEST_NOTATION && Number.isInteger(bonus) && Math.abs(bonus) <= LARGEST_BONUS;
    if (this.hasRoom && fits && faultOf(name, notation) === undefined) {
      this.rolls.set(nameKey(name), content);
      this.entries.push({ kind: "save", name, notation });
      if (attack !== undefined) this.entries.push({ kind: "attack", name, attack });
    } else this.doubt(printed, notation);
  }

  /** Says how many things of a kind were left in the file. */
  pass(kind: keyof typeof text.kinds, count: number): void {
    if (count > 0) this.passed.push(phrase(text.kinds[kind], { count }));
  }
}
