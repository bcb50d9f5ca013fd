import { fold } from "../../text/fold.ts";
import type { Card } from "../card.ts";
import type { CardRules } from "../card-rules.ts";
import { nearSkill } from "../near-skill.ts";
import { namesByKey } from "../values.ts";
import { isGroup, meaningOf, startsAName, termByKey } from "../vocabulary.ts";
import type { Name } from "./entry.ts";
import { readWith } from "./string-rules.ts";

const LONGEST_PAIR = 24;
const JOINT = /^[\s:(/-]+|(?<![\s:()/-])[\s:()/-]+$/g;
/** Up to the end of a name's first number, or to its first mark. */
const ODD_HEAD = /[\p{L} ]*(?:[-.]?\d+|[^\p{L} ])/uy;

/** The names that one card string can use: the game's, the card's, and those that the string has brought so far. */
export class Names {
  readonly card: Card;
  /** The games whose words count in the string, the card's own among them. */
  readonly games: readonly CardRules[];
  private readonly own: Map<string, string>;
  private readonly found = new Map<string, Name>();
  /** The card's names that hold digits or marks, folded, and their lengths by how they start. */
  private readonly odd = new Set<string>();
  private readonly oddLengths = new Map<string, number[]>();

  constructor(card: Card, kindred: readonly CardRules[]) {
    this.games = readWith(card, kindred);
    this.card = card;
    this.own = new Map(namesByKey(card.rules, card.values));
    for (const name of card.values.keys()) if (/[^\p{L} :()/]/u.test(name)) this.noteOdd(fold(name));
  }

  private noteOdd(folded: string): void {
    ODD_HEAD.lastIndex = 0;
    const head = ODD_HEAD.exec(folded)?.[0] ?? folded;
    const lengths = this.oddLengths.get(head) ?? [];
    if (!lengths.includes(folded.length))
      this.oddLengths.set(
        head,
        [...lengths, folded.length].sort((a, b) => b - a),
      );
    this.odd.add(folded);
  }

  /** The end of the card's own name with digits in it (`M16弹药`) that starts there, if one does. */
  oddNameEnd(folded: string, at: number): number | undefined {
    if (this.odd.size === 0) return undefined;
    ODD_HEAD.lastIndex = at;
    const lengths = this.oddLengths.get(ODD_HEAD.exec(folded)?.[0] ?? "");
    const length = lengths?.find(
      (size) =>
        this.odd.has(folded.slice(at, at + size)) &&
        !/^(?:\d\d|.\p{L})/u.test(folded.slice(at + size - 1, at + size + 1)),
    );
    return length === undefined ? undefined : at + length;
  }

  /** The name as it was typed, with no looser reading tried. */
  exact(typed: string): Name {
    const cached = this.found.get(typed);
    if (cached !== undefined) return cached;
    const { key, term, base } = meaningOf(this.card.rules, typed);
    const stored = term?.name ?? this.own.get(key);
    const name = { name: stored ?? typed, term, base, known: stored !== undefined || base !== undefined, key };
    if (stored !== undefined) this.found.set(typed, name);
    return name;
  }

  /** From now on, other spellings of a new name mean this one. */
  learn({ key, name, term }: Name): void {
    if (term === undefined && !this.own.has(key)) this.own.set(key, name);
  }

  /** As `exact`, but also as sheets write names: `Fast-Talk`, `射击 手枪`, `力量(STR)`. Undefined for two names run together. */
  loose(typed: string, folded: string): Name | undefined {
    const name = this.exact(typed);
    if (name.known) return name;
    const near = nearSkill(this.card.rules, name.key);
    return near === undefined ? this.joined(name, typed, folded) : { ...this.exact(near.name), near: typed };
  }

  private joined(name: Name, typed: string, folded: string): Name | undefined {
    if (folded.length < 3 || folded.length > LONGEST_PAIR) return name;
    const { rules } = this.card;
    const key = folded.replaceAll(" ", "");
    const unhyphened = key.includes("-") ? termByKey(rules, key.replaceAll("-", "")) : undefined;
    if (unhyphened !== undefined) return this.exact(unhyphened.name);
    const marked = /[:(/-]/.test(key);
    const bare = (part: string): string => (marked ? part.replace(JOINT, "") : part);
    let twoNames = false;
    if (!startsAName(rules, key)) return name;
    for (let cut = key.length - 1; cut > 1; cut--) {
      const head = bare(key.slice(0, cut));
      const first = termByKey(rules, head);
      const grouped = isGroup(rules, head);
      if (first === undefined && !grouped) continue;
      const second = termByKey(rules, bare(key.slice(cut)));
      if (second !== undefined && (second === first || (grouped && second.kind === "skill")))
        return this.exact(second.name);
      if (first !== undefined && rules.strings?.qualified?.includes(first.name) && /^[:(]/.test(key.slice(cut)))
        return this.exact(first.name);
      if (grouped && /^[- ]/.test(folded.slice(cut)) && folded.startsWith(head)) {
        return this.exact(`${typed.slice(0, cut)}:${typed.slice(cut).replace(/^[- ]+/, "")}`);
      }
      twoNames ||= first !== undefined && second !== undefined && key.length - cut > 1;
    }
    return twoNames ? undefined : name;
  }
}
