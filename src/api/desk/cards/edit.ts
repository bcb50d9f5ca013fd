import type { Card } from "../../../cards/card.ts";
import { Draft } from "../../../cards/draft.ts";
import { readCell, writeCell } from "../../../cards/layout/cells.ts";
import { layOut } from "../../../cards/layout/layout.ts";
import { type Address, type Cell, cellsOf, type Item, sameAddress } from "../../../cards/layout/shapes.ts";
import { saveRolls } from "../../../cards/saved-rolls.ts";
import { meaningOf } from "../../../cards/vocabulary.ts";
import type { Context } from "../../../core/context.ts";
import { type Phrase, phrase, type Voice } from "../../../core/messages/voice.ts";
import { Refusal, refusal } from "../../../core/refusal.ts";
import { requireRoom } from "../../../core/save-card.ts";
import { evaluate } from "../../../dice/evaluate.ts";
import { parse } from "../../../dice/parse.ts";
import { requireFreeName } from "../../../features/sheet/collection.ts";
import { stText } from "../../../features/sheet/messages/st.ts";
import { cardsApiText as text } from "./messages.ts";
import { cellMeant, contentFor } from "./read-edit.ts";
import type { Adjustment, Edit, Hitch, Replacement } from "./shapes.ts";

interface Step {
  readonly card: Card;
  readonly warnings?: readonly Phrase[];
}

/** The card as it was read, which is what each edit's `was` is held against. */
interface Start {
  readonly id: string;
  readonly card: Card;
  readonly items: readonly Item[];
  readonly cells: readonly Cell[];
}

export interface Applied {
  readonly card: Card;
  readonly hitches: readonly Hitch[];
  readonly warnings: readonly string[];
}

function itemsOf(card: Card, voice: Voice): Item[] {
  return layOut(card, voice).flatMap(({ items }) => items);
}

function numberIn(cell: Cell | undefined): number | undefined {
  const shown = cell?.stored || cell?.fallback;
  return shown === undefined ? undefined : Number(shown);
}

function drafted(card: Card, name: string, change: (draft: Draft, meant: Parameters<Draft["set"]>[0]) => void): Step {
  const draft = new Draft(card);
  change(draft, { ...meaningOf(card.rules, name), name, known: true });
  return { card: draft.finish(), warnings: draft.warnings };
}

function store(card: Card, cell: Address, content: string): Step {
  const { kind, name } = cell;
  if (kind === "value" && content !== "")
    return drafted(card, name, (draft, meant) => draft.set(meant, Number(content)));
  if (kind === "roll" && content !== "") {
    const saved = saveRolls(card, [{ name, notation: content }]);
    if ("cycle" in saved) throw refusal(stText.cycle, { name: saved.cycle });
    const { missing } = saved;
    return {
      card: saved.card,
      warnings: missing.length > 0 ? [(voice): string => voice.say(stText.missing, { names: missing.join(" ") })] : [],
    };
  }
  if ((kind === "toHit" || kind === "lethality") && !card.rolls.has(name)) return { card };
  const written = writeCell(card, cell, content);
  const isGone = kind === "value" && meaningOf(card.rules, name).term === undefined;
  return { card: isGone ? writeCell(written, { kind: "mark", name }, "") : written };
}

/** The page may have sent `was` as it was typed a moment ago, and not as it came to be stored. */
function stillHolds(card: Card, cell: Address, was: string): boolean {
  try {
    return readCell(card, cell) === was || readCell(card, cell) === contentFor(card, cell, was);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function replace(context: Context, start: Start, card: Card, edit: Replacement): Step | { readonly found: string } {
  const cell = cellMeant(card, start.cells, edit);
  const content = contentFor(card, cell, edit.to);
  const found = readCell(card, cell);
  if (found === content) return { card };
  // A value may have moved with another of these edits, as temporary hit points do with damage.
  if (!stillHolds(start.card, cell, edit.was)) return { found: readCell(start.card, cell) };
  if (cell.kind === "name") requireFreeName(context, content, start.id);
  if (found !== "" && readCell(start.card, cell) === "" && !sameAddress(cell, edit)) return { found };
  return store(card, cell, content);
}

/** A pool of the game's own follows the game's rules, as `.st hp-3` does. Any other stays between 0 and its maximum. */
function adjust({ dice, voice }: Context, card: Card, edit: Adjustment): Step {
  const pool = itemsOf(card, voice).find(({ cell, maximum }) => maximum && cell && sameAddress(cell, edit));
  const before = numberIn(pool?.cell);
  if (before === undefined) throw refusal(text.nothingToAdjust);
  const { name, by } = edit;
  if (meaningOf(card.rules, name).term !== undefined) {
    const amount = evaluate(parse(String(Math.abs(by))), dice);
    return drafted(card, name, (draft, meant) => draft.change(meant, by < 0 ? -1 : 1, () => amount, false));
  }
  const most = Math.max(before, numberIn(pool?.maximum) ?? before);
  return { card: writeCell(card, edit, String(Math.max(0, Math.min(most, before + by)))) };
}

function overfull(items: readonly Item[]): Phrase[] {
  return items.flatMap(({ label: name, cell, maximum }) => {
    const [value, most] = [numberIn(cell), numberIn(maximum)];
    const isOver = value !== undefined && most !== undefined && value > most;
    return isOver ? phrase(text.aboveMaximum, { name, value, most }) : [];
  });
}

/** Applies the edits in order. One that meets a change made elsewhere, or cannot be read, is a hitch. */
export function applyEdits(context: Context, id: string, before: Card, edits: readonly Edit[]): Applied {
  const { voice } = context;
  const items = itemsOf(before, voice);
  const start = { id, card: before, items, cells: items.flatMap(cellsOf) };
  const hitches: Hitch[] = [];
  const warnings: Phrase[] = [];
  let card = before;
  for (const [index, edit] of edits.entries()) {
    try {
      const step = "by" in edit ? adjust(context, card, edit) : replace(context, start, card, edit);
      if ("found" in step) hitches.push({ index, found: step.found });
      else {
        requireRoom(step.card);
        card = step.card;
        warnings.push(...(step.warnings ?? []));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      hitches.push({ index, why: error.explain(voice) });
    }
  }
  const said = (phrases: readonly Phrase[]): string[] => phrases.map((each) => each(voice));
  const known = said(overfull(items));
  const fresh = said(overfull(itemsOf(card, voice))).filter((warning) => !known.includes(warning));
  return { card, hitches, warnings: [...new Set([...said(warnings), ...fresh])] };
}
