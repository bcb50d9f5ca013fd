import type { Voice } from "../../core/messages/voice.ts";
import type { Card } from "../card.ts";
import { MAXIMUM, rangeOf } from "../limits.ts";
import { noteLabel } from "../notes.ts";
import { bonusRollNamed } from "../values.ts";
import { displayName, findTerm, meaningOf, termsOf } from "../vocabulary.ts";
import { readCell, TICKED } from "./cells.ts";
import { layoutText as text } from "./messages.ts";
import type { Address, Cell, CellKind, Item, Option, Section } from "./shapes.ts";

/** The parts from which a game lays a card out. It remembers what has been placed, so that the rest can follow. */
export class Layout {
  readonly card: Card;
  readonly voice: Voice;
  readonly #placed = new Set<string>();

  constructor(card: Card, voice: Voice) {
    this.card = card;
    this.voice = voice;
  }

  label(name: string): string {
    return displayName(this.card.rules, name, this.voice);
  }

  cell(kind: CellKind, name: string, label: string, more: Omit<Partial<Cell>, keyof Address> = {}): Cell {
    this.#placed.add(`${kind}/${name}`);
    return { kind, name, label, stored: readCell(this.card, { kind, name }), ...more };
  }

  checkbox(kind: CellKind, name: string, label: string): Cell {
    const options: Option[] = [
      ["", this.voice.say(text.no)],
      [TICKED, this.voice.say(text.yes)],
    ];
    return this.cell(kind, name, label, { options });
  }

  /** The cell of a value by its canonical name. A bonus that may be dice is one too. */
  value(name: string, label: string = this.label(name)): Cell {
    const { card } = this;
    const bonus = bonusRollNamed(card.rules, name);
    if (bonus !== undefined) return this.cell("roll", name, label, { fallback: bonus.derive?.(card) });
    const { term, base } = meaningOf(card.rules, name);
    const fallback = (card.rules.formulas?.get(name)?.(card) ?? base)?.toString();
    return this.cell("value", name, label, { fallback, signed: rangeOf(card.rules, term).min < 0 });
  }

  item(name: string, more: Partial<Item> = {}): Item {
    const { label = this.label(name) } = more;
    const term = findTerm(this.card.rules, name);
    const aliases = term && [term.name, term.english, ...term.aliases].join("|");
    return { label, cell: this.value(name, label), aliases, ...more };
  }

  /** A value that is spent and regained, beside its maximum. */
  pool(name: string, label: string = this.label(name)): Item {
    const maximum = this.value(name + MAXIMUM, this.voice.say(text.maximumOf, { name: label }));
    return { label, cell: { ...this.value(name, label), signed: false }, maximum: { ...maximum, signed: false } };
  }

  /** The game's terms of one kind that are not placed yet. */
  terms(kind: "characteristic" | "skill" | "other"): string[] {
    return termsOf(this.card.rules).flatMap((term) => (term.kind === kind && this.#isLeft(term.name) ? term.name : []));
  }

  /** The card's values that are not placed yet, and are no term of the game. */
  ownValues(): string[] {
    const { values, rules } = this.card;
    return [...values.keys()].filter((name) => this.#isLeft(name) && findTerm(rules, name)?.name !== name);
  }

  /** The values that have a maximum, whether the game names them or the player does. */
  pools(): Item[] {
    const names = [...this.terms("other"), ...this.ownValues()];
    const held = new Set(names);
    return names.flatMap((name) => (held.has(name + MAXIMUM) && !name.endsWith(MAXIMUM) ? this.pool(name) : []));
  }

  /** In the order of the reader's alphabet, which for Chinese is by pinyin. */
  sorted(items: readonly Item[]): Item[] {
    const { compare } = new Intl.Collator(this.voice.source);
    return items.toSorted((one, other) => compare(one.label, other.label));
  }

  /** `detail` is the part of an attack that this game's rolls can have. Any other is shown where the card has it. */
  rolls(detail?: "toHit" | "lethality"): Section {
    const { card, voice } = this;
    const names = [...card.rolls.keys()].filter((name) => !this.#placed.has(`roll/${name}`));
    const items = names.map((name): Item => {
      const attack = card.attacks?.get(name);
      // Beside an ability, the number is only what goes on top.
      const labels = { toHit: attack?.ability ? text.extraToHit : text.toHit, lethality: text.lethality };
      const details = (["toHit", "lethality"] as const)
        .map((kind) => this.cell(kind, name, voice.say(labels[kind]), { signed: kind === "toHit" }))
        .filter(({ kind, stored }) => kind === detail || stored !== "");
      const aside =
        attack && card.rules.sheet?.means?.({ ...attack, bonus: attack.ability ? undefined : attack.bonus }, voice);
      return { label: name, cell: this.cell("roll", name, name), details, aside };
    });
    const [title, hint] = [voice.say(text.rolls), voice.say(text.rollsHint)];
    return { shape: "rolls", title, hint, items, adds: "roll" };
  }

  /** The card's notes, after empty places for those that the game's sheet always has. */
  notes(...usual: readonly string[]): Section {
    const { card, voice } = this;
    const items = [...new Set([...usual, ...(card.notes?.keys() ?? [])])].map((name): Item => {
      const label = noteLabel(card.rules, name, voice);
      return { label, cell: this.cell("note", name, label) };
    });
    return { shape: "notes", title: voice.say(text.notes), items, adds: "note" };
  }

  #isLeft(name: string): boolean {
    const kind = bonusRollNamed(this.card.rules, name) === undefined ? "value" : "roll";
    return !this.#placed.has(`${kind}/${name}`);
  }
}

/** The sheet of a game that has none of its own. `more` adds to the item of a term. */
export function plainLayout(layout: Layout, more: (name: string) => Partial<Item> = (): object => ({})): Section[] {
  const { voice } = layout;
  const item = (name: string): Item => layout.item(name, more(name));
  const pools = layout.pools();
  const skills = layout.sorted(layout.terms("skill").map(item));
  return [
    { shape: "pools", title: voice.say(text.status), items: pools },
    { shape: "tiles", title: voice.say(text.characteristics), items: layout.terms("characteristic").map(item) },
    { shape: "tiles", title: voice.say(text.otherValues), items: layout.terms("other").map(item) },
    {
      shape: "list",
      title: voice.say(skills.length > 0 ? text.skills : text.values),
      items: [...skills, ...layout.ownValues().map((name) => layout.item(name))],
      adds: "value",
    },
    layout.rolls(),
    layout.notes("备注"),
  ];
}

/** All that the card holds, as its game's sheet has it. */
export function layOut(card: Card, voice: Voice): Section[] {
  const sections = (card.rules.layout ?? plainLayout)(new Layout(card, voice));
  return sections.filter(({ items, adds }) => items.length > 0 || adds !== undefined);
}
