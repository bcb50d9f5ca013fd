import type { Rolled } from "../dice/evaluate.ts";
import { D20_KEYS, healthOf, withHealth } from "../systems/dnd5e/card/bonuses.ts";
import type { Card, Proficiency } from "./card.ts";
import { setOrDerived } from "./derived.ts";
import { d20Harm, percentileHarm, sanityHarm, type Warning } from "./harm.ts";
import { maximumName, rangeOf } from "./limits.ts";
import type { Name, State } from "./string/entry.ts";
import { BREAKING_POINT, HP, SAN } from "./vocabulary.ts";

/** One value's change, for the reply. */
export interface Line {
  readonly name: string;
  readonly before: number | undefined;
  readonly after: number;
  /** Absent for a value that was simply set. */
  readonly how?: { readonly sign: 1 | -1 | undefined; readonly rolled: Rolled };
  /** The maximum that stopped it. */
  readonly cappedAt?: number | undefined;
}

export interface Conflict {
  readonly name: string;
  readonly kept: number;
  readonly dropped: number;
}

/** A card while one string changes it. A string may hold thousands of values, so its maps change in place. */
export class Draft {
  readonly lines: Line[] = [];
  readonly warnings: Warning[] = [];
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

  assign(state: State): void {
    this.current = { ...this.current, ...state };
  }

  mark(name: string): void {
    if (!this.current.marks.includes(name)) this.current = { ...this.current, marks: [...this.current.marks, name] };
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
    if (name !== HP || before === undefined) return;
    if (this.current.game !== "dnd") this.harm(before, 0, after);
    else if (after > 0) this.assign({ deathSaves: undefined });
  }

  /** False if there is no value to change. A roll below zero changes nothing: armour never heals. */
  change({ name, term, base }: Name, sign: 1 | -1, roll: () => Rolled, critical: boolean): boolean {
    const card = this.current;
    const before = setOrDerived(card, name) ?? base;
    if (before === undefined) return false;
    const rolled = roll();
    const wanted = before + sign * Math.max(0, rolled.total);
    const maximum = setOrDerived(card, maximumName(card.game, name) ?? "");
    const cappedAt = maximum !== undefined && wanted > Math.max(before, maximum) ? maximum : undefined;
    const { min, max } = rangeOf(card.game, term);
    let after = Math.max(min, Math.min(max, cappedAt === undefined ? wanted : Math.max(before, cappedAt)));
    if (name === HP && card.game === "dnd") after = this.changeHealth(wanted - before, critical);
    else if (name === HP) this.harm(before, Math.max(0, before - wanted), after);
    else if (name === SAN && term !== undefined) this.changeSanity(before, after);
    this.values.set(name, after);
    this.setAt.delete(name);
    this.lines.push({ name, before, after, how: { sign, rolled }, cappedAt });
    return true;
  }

  private harm(before: number, damage: number, after: number): void {
    const { warnings, majorWound } = percentileHarm(this.current, before, damage, after);
    this.warnings.push(...warnings);
    this.assign({ majorWound });
  }

  private changeHealth(change: number, critical: boolean): number {
    const before = healthOf(this.current);
    if (before === undefined) return 0;
    const { health, warnings } = d20Harm(before, change, critical);
    const { values, deathSaves } = withHealth({ ...this.current, values: new Map() }, health);
    this.values.delete(D20_KEYS.temporaryHp);
    for (const [name, value] of values) this.values.set(name, value);
    this.assign({ deathSaves });
    this.warnings.push(...warnings);
    return health.hp;
  }

  private changeSanity(before: number, after: number): void {
    const { warnings, point, sanityDay } = sanityHarm(this.current, before, after);
    this.warnings.push(...warnings);
    if (point !== undefined) this.values.set(BREAKING_POINT, point);
    this.assign({ sanityDay });
  }
}
