import { DiceError } from "../dice/error.ts";
import { parse } from "../dice/parse.ts";
import { isShorthandWord } from "../dice/words.ts";
import { nameKey } from "../text/fold.ts";
import type { Card } from "./card.ts";
import { notationNames } from "./notation-names.ts";
import { type Cause, LONGEST_NAME } from "./string/entry.ts";
import { findBonusRoll, savedRollName } from "./values.ts";

export interface Saved {
  readonly card: Card;
  /** The names under which the rolls went. */
  readonly names: readonly string[];
  /** Names in them that have no value yet. */
  readonly missing: readonly string[];
}

/** Whether notation would read this as a name, where `d20` and `adv` mean something else. */
function isRollName(name: string): boolean {
  if (name.length > LONGEST_NAME) return false;
  try {
    const { root } = parse(name, { names: (typed) => (typed === name ? "1" : undefined) });
    return root.kind === "group" && root.name === name;
  } catch (error) {
    if (error instanceof DiceError) return false;
    throw error;
  }
}

/** The names that notation uses, without expanding them. Throws a `DiceError` if it is not notation. */
function namesIn(notation: string, isKnown: (typed: string) => boolean): Set<string> {
  const used = new Set<string>();
  parse(notation, {
    names(typed: string): string | undefined {
      // `力量x5` is tried whole before it is tried as a product.
      if (/.x\d*$/i.test(typed) && /\d$|\P{ASCII}x$/iu.test(typed) && !isKnown(typed)) return undefined;
      used.add(typed);
      return "1";
    },
  });
  return used;
}

/** Why a roll cannot be saved on any card, if it cannot. */
export function faultOf(name: string, notation: string): Cause | undefined {
  if (!isRollName(name)) return { kind: "rollName" };
  // Sheets list a shotgun's damage by range, which notation would divide.
  const parts = nameKey(notation).split("/");
  if (parts.length === 3 && parts.every((part, index) => (index === 0 ? /d\d/ : /^\d*d\d/).test(part)))
    return { kind: "ranges" };
  try {
    namesIn(notation, () => false);
    return undefined;
  } catch (error) {
    if (error instanceof DiceError) return { kind: "notation", error };
    throw error;
  }
}

/** The card with these saved rolls. They may name what the card does not have yet, but never themselves. */
export function saveRolls(
  before: Card,
  rolls: readonly { name: string; notation: string }[],
): Saved | { readonly cycle: string } {
  const all = new Map(before.rolls);
  const added = new Map<string, string>();
  for (const { name: typed, notation } of rolls) {
    const name =
      findBonusRoll(before.rules, typed)?.name ?? savedRollName(before, typed) ?? added.get(nameKey(typed)) ?? typed;
    added.set(nameKey(name), name);
    // A bonus is shown with its sign, so a plus that was typed would be there twice.
    all.set(name, findBonusRoll(before.rules, typed) ? notation.replace(/^[+＋] ?/, "") : notation);
  }
  const card = { ...before, rolls: all };
  const lookUp = notationNames(card).names;
  const isKnown = (typed: string): boolean => lookUp?.(typed) !== undefined;
  const missing = new Set<string>();
  const visits = new Map<string, "open" | "done">();
  const loops = (name: string): boolean => {
    if (visits.has(name)) return visits.get(name) === "open";
    visits.set(name, "open");
    for (const typed of namesIn(all.get(name) ?? "", isKnown)) {
      const inner = savedRollName(card, typed);
      if (inner !== undefined && loops(inner)) return true;
      if (inner === undefined && !isKnown(typed) && !isShorthandWord(typed)) missing.add(typed);
    }
    visits.set(name, "done");
    return false;
  };
  const names = [...added.values()];
  const looping = names.find(loops);
  return looping === undefined ? { card, names, missing: [...missing] } : { cycle: looping };
}
