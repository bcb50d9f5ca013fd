import type { Phrase } from "../core/messages/voice.ts";
import type { Rolled } from "../dice/evaluate.ts";
import type { Attack, Card, CardState, Proficiency } from "./card.ts";
import type { ValueChange } from "./card-rules.ts";
import { pinnedBy, setOrDerived } from "./derived.ts";
import { maximumName, rangeOf } from "./limits.ts";
import { noteName } from "./notes.ts";
import type { Name } from "./string/entry.ts";
import { savedRollName } from "./values.ts";

/** One value's change, for the reply. */
export interface Line {
  readonly name: string;
  readonly before: number | undefined;
  readonly after: number;
  /** Absent for a value that was simply set. */
  readonly how?: { readonly sign: 1 | -1 | undefined; readonly rolled: Rolled };
  /** The maximum that stopped it. */
  readonly cappedAt?: number | undefined;
  /** How much more was to be taken off than there was. */
  readonly short?: number | undefined;
}

export interface Conflict {
  readonly name: string;
  readonly kept: number;
  readonly dropped: number;
}

/** A card while one string changes it. A string may hold thousands of values, so its maps change in place. */
export class Draft {
  readonly lines: Line[] = [];
  readonly warnings: Phrase[] = [];
  readonly conflicts: Conflict[] = [];
  private readonly original: Card;
  private readonly values: Map<string, number>;
  private readonly proficiencies: Map<string, Proficiency>;
  /** Where in `lines` each value was last set. */
  private readonly setAt = new Map<string, number>();
  private current: Card;

  constructor(card: Card) {
    this.original = card;
    this.values = new Map(card.values);
    this.proficiencies = new Map(card.proficiencies);
    this.current = { ...card, values: this.values, proficiencies: this.proficiencies };
  }

  /** The card so far, for reading at once. */
  get card(): Card {
    return this.current;
  }

  finish(): Card {
    return { ...this.current, values: new Map(this.values) };
  }

  assign(state: CardState): void {
    this.current = { ...this.current, ...state };
  }

  mark(name: string): void {
    if (!this.current.marks.includes(name)) this.current = { ...this.current, marks: [...this.current.marks, name] };
  }

  note(typed: string, text: string): void {
    const notes = new Map(this.current.notes).set(noteName(this.current, typed), text);
    this.current = { ...this.current, notes };
  }

  /** Says how the attack is made whose damage is a saved roll of the card. */
  arm(typed: string, attack: Attack): void {
    const name = savedRollName(this.current, typed);
    if (name === undefined) return;
    const { attacks } = this.current;
    this.current = { ...this.current, attacks: new Map(attacks).set(name, { ...attacks?.get(name), ...attack }) };
  }

  train(name: string, share: Proficiency | 0): void {
    if (share === 0) this.proficiencies.delete(name);
    else this.proficiencies.set(name, share);
  }

  /** Sheets repeat a value under each alias. If two differ the later wins, unless it is only the untrained value. */
  set({ name, base }: Name, value: number, rolled?: Rolled): void {
    const at = this.setAt.get(name);
    const earlier = at === undefined ? undefined : this.lines[at];
    const after = earlier !== undefined && value === base && rolled === undefined ? earlier.after : value;
    if (earlier !== undefined && earlier.after !== value) {
      this.conflicts.push({ name, kept: after, dropped: after === value ? earlier.after : value });
    }
    if (earlier?.after === after && rolled === undefined) return;
    const before = setOrDerived(this.original, name);
    this.setAt.set(name, at ?? this.lines.length);
    this.lines[at ?? this.lines.length] = { name, before, after, how: rolled && { sign: undefined, rolled } };
    this.values.set(name, after);
    if (before !== undefined) this.settle({ name, before, after, by: undefined, critical: false });
  }

  /** False if there is no value to change. A roll below zero changes nothing: armour never heals. */
  change({ name, term, base }: Name, sign: 1 | -1, roll: () => Rolled, critical: boolean): boolean {
    const card = this.current;
    const before = setOrDerived(card, name) ?? base;
    if (before === undefined) return false;
    const rolled = roll();
    const wanted = before + sign * Math.max(0, rolled.total);
    const maximum = setOrDerived(card, maximumName(card.rules, name) ?? "");
    const cappedAt = maximum !== undefined && wanted > Math.max(before, maximum) ? maximum : undefined;
    const { min, max } = rangeOf(card.rules, term);
    const held = Math.max(min, Math.min(max, cappedAt === undefined ? wanted : Math.max(before, cappedAt)));
    for (const pinned of pinnedBy(card, name)) this.values.set(...pinned);
    const after = this.settle({ name, before, after: held, by: wanted - before, critical });
    this.values.set(name, after);
    this.setAt.delete(name);
    this.lines.push({
      name,
      before,
      after,
      how: { sign, rolled },
      cappedAt,
      short: wanted < min ? min - wanted : undefined,
    });
    return true;
  }

  /** Applies what the game says that a change causes, and gives the value that it ends with. */
  private settle(change: ValueChange): number {
    const consequence = this.current.rules.afterChange?.(this.current, change);
    if (consequence === undefined) return change.after;
    const { values = [], state = {}, warnings = [] } = consequence;
    for (const [name, value] of values) {
      if (value === undefined) this.values.delete(name);
      else this.values.set(name, value);
    }
    this.assign(state);
    this.warnings.push(...warnings);
    return values.findLast(([name]) => name === change.name)?.[1] ?? change.after;
  }
}
