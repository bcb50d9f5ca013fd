import { foundrySystem } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { phrase } from "../../../core/messages/voice.ts";
import { Dice } from "../../../dice/dice.ts";
import { DiceError } from "../../../dice/error.ts";
import { evaluate } from "../../../dice/evaluate.ts";
import { parse } from "../../../dice/parse.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { modifierOf, proficiencyAt } from "../rules/abilities.ts";
import { total } from "./character.ts";
import { characterFileText as text } from "./messages.ts";

export interface Item {
  readonly name: string;
  readonly type: string;
  readonly system: Json;
  readonly document: Json;
}

interface Change {
  readonly effect: string;
  readonly mode: string;
  readonly value: string;
}

/** An effect's modes by their numbers, which is also the order in which they apply. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const MOST_CHANGES_TO_A_KEY = 20;
const LONGEST_FORMULA = 200;
/** The first version of the system whose items' effects are not also copied to the actor. */
const EFFECTS_STAY_ON_ITEMS = 3;
/** An effect on anything else changes no number that a card holds. */
const AFFECTS_A_TOTAL = /^(?:abilities|skills|bonuses|spells|attributes\.(?:ac|hp|init|prof))\b/;
const NEEDS_EQUIPPING = ["weapon", "equipment", "consumable", "tool", "container"];

export function isAttunedIfNeeded(item: Json): boolean {
  return item.flag("attuned") || !["required", "1"].includes(item.text("attunement"));
}

function isInUse({ type, system }: Item): boolean {
  return !NEEDS_EQUIPPING.includes(type) || (system.flag("equipped") && isAttunedIfNeeded(system));
}

function applied(before: number, mode: string, value: number): number {
  if (mode === "multiply") return before * value;
  if (mode === "downgrade") return Math.min(before, value);
  if (mode === "upgrade") return Math.max(before, value);
  return mode === "override" ? value : before + value;
}

/** The worth of a formula with no dice and no references. */
function constantOf(formula: string): number | undefined {
  if (formula.length > LONGEST_FORMULA || !/^(?:[-+*/(),\d ]|floor|ceil|min|max)+$/.test(formula)) return undefined;
  try {
    return evaluate(parse(formula), new Dice(() => 1)).total;
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

/** A Foundry actor's data, as its lasting effects leave it. Paths are those under `system`. */
export class Actor {
  readonly system: Json;
  readonly items: readonly Item[];
  readonly isMonster: boolean;
  readonly level: number;
  readonly proficiency: number;
  readonly transfer: Transfer;
  private readonly document: Json;
  private readonly changes = new Map<string, Change[]>();
  private readonly consulted = new Set<string>();

  constructor(document: Json, transfer: Transfer) {
    this.document = document;
    this.transfer = transfer;
    this.system = foundrySystem(document);
    this.isMonster = document.text("type") === "npc";
    this.items = document.list("items").map((item) => ({
      name: item.text("name"),
      type: item.text("type"),
      system: foundrySystem(item),
      document: item,
    }));
    this.level = total(this.itemsOf("class").map(({ system }) => system.number("levels")));
    const onItems = Number.parseInt(document.text("_stats.systemVersion"), 10) >= EFFECTS_STAY_ON_ITEMS;
    const carried = this.items
      .filter((item) => onItems && isInUse(item))
      .flatMap((item) => item.document.list("effects"));
    for (const effect of [...document.list("effects"), ...carried.filter((each) => each.flag("transfer"))])
      if (!effect.flag("disabled")) this.addEffect(effect);
    const rating = this.isMonster ? (this.system.number("details.cr") ?? 0) : 0;
    this.proficiency = this.number(
      "attributes.prof",
      D20_KEYS.proficiency,
      proficiencyAt(Math.max(rating, this.level)),
    );
  }

  private addEffect(effect: Json): void {
    const name = effect.text("name") || effect.text("label");
    if (["seconds", "rounds", "turns", "value"].some((unit) => effect.number(`duration.${unit}`))) {
      this.transfer.passed.push(phrase(text.temporary, { name }));
      return;
    }
    for (const change of [...effect.list("changes"), ...effect.list("system.changes")]) {
      const key = change.text("key").replace(/^(?:system|data)\./, "");
      const mode = change.text("type") || (MODES[change.number("mode") ?? 0] ?? "");
      const others = this.changes.get(key) ?? [];
      if (others.length === MOST_CHANGES_TO_A_KEY) this.transfer.doubt(name, key);
      else this.changes.set(key, [...others, { effect: name, mode, value: change.text("value") }]);
    }
  }

  private changesTo(path: string): Change[] {
    this.consulted.add(path);
    return (this.changes.get(path) ?? []).toSorted((a, b) => MODES.indexOf(a.mode) - MODES.indexOf(b.mode));
  }

  itemsOf(...types: readonly string[]): Item[] {
    return this.items.filter(({ type }) => types.includes(type));
  }

  /** It takes Foundry's key for the ability, and is undefined until the score has been set. */
  modifier(ability: string): number | undefined {
    const score = /^(?:str|dex|con|int|wis|cha)$/.test(ability) ? this.transfer.value(ability) : undefined;
    return score === undefined ? undefined : modifierOf(score);
  }

  private reference(path: string): number | undefined {
    if (path === "prof" || path === "attributes.prof") return this.proficiency;
    if (path === "details.level") return this.level;
    const [group, key = "", field] = path.split(".");
    if (group === "abilities" && field === "mod") return this.modifier(key);
    if (group !== "classes" || field !== "levels") return this.system.number(path);
    return this.items
      .find(({ type, system }) => type === "class" && system.text("identifier") === key)
      ?.system.number(field);
  }

  /** The formula with a number for each `@reference` that can be looked up. */
  resolve(formula: string, known: Readonly<Record<string, number>> = {}): string {
    return formula.slice(0, LONGEST_FORMULA + 1).replace(/@([\w.]+(?:-[a-z][\w.]*)?)/g, (whole, path: string) => {
      return String((Object.hasOwn(known, path) ? known[path] : this.reference(path)) ?? whole);
    });
  }

  /** What a formula adds. One that cannot be worked out adds nothing, and is named as a part of `subject`. */
  worth(formula: string, subject: string, known?: Readonly<Record<string, number>>): number {
    const value = formula === "" ? 0 : constantOf(this.resolve(formula, known));
    if (value === undefined) this.transfer.doubt(subject, formula);
    return value ?? 0;
  }

  /** A number or a bonus formula, with the effects on it. `start` takes the place of what is stored. */
  number(path: string, subject: string, start?: number): number {
    return this.changesTo(path).reduce(
      (before, { effect, mode, value }) => {
        const amount = constantOf(this.resolve(value));
        if (amount === undefined) this.transfer.doubt(effect, value);
        return amount === undefined ? before : applied(before, mode, amount);
      },
      start ?? this.worth(this.system.text(path), subject),
    );
  }

  text(path: string): string {
    return this.changesTo(path).at(-1)?.value ?? this.system.text(path);
  }

  /** The stored texts, and those that effects add. */
  texts(path: string): string[] {
    return [...this.system.texts(path), ...this.changesTo(path).flatMap(({ value }) => value || [])];
  }

  /** One of the special traits that a sheet can be given. */
  hasTrait(name: string): boolean {
    const path = `flags.dnd5e.${name}`;
    return this.document.flag(path) || this.changesTo(path).some(({ value }) => value !== "false" && value !== "0");
  }

  /** Names the effects on a total that nothing has asked about. */
  doubtOtherEffects(): void {
    for (const [key, changes] of this.changes) {
      if (this.consulted.has(key) || !AFFECTS_A_TOTAL.test(key) || key.endsWith(".roll.mode")) continue;
      for (const { effect } of changes) this.transfer.doubt(effect, key);
    }
  }
}
