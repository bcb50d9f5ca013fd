import { dataOf } from "../../../cards/card.ts";
import { layOut } from "../../../cards/layout/layout.ts";
import { cardBefore, stepsOf, withChange, withoutLast } from "../../../core/card-history.ts";
import type { Context } from "../../../core/context.ts";
import { phrase } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { type CardRecord, cards } from "../../../core/records/card.ts";
import { toStoredJson } from "../../../core/records/record.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Done } from "../../../core/request/errand.ts";
import { aimUndo } from "../../../core/save-card.ts";
import { enlist, freeName, gameTitle, listCards, loadCards } from "../../../features/sheet/collection.ts";
import { pastChanges } from "../../../features/sheet/history.ts";
import { undoText } from "../../../features/sheet/messages/undo.ts";
import { shortHash } from "../../../text/short-hash.ts";
import { Problem } from "../../problem.ts";
import { applyEdits } from "./edit.ts";
import { cardsApiText as text } from "./messages.ts";
import type { Edit, Edited, Sheet } from "./shapes.ts";

const MOST_SHOWN = 8;

/** Someone else's card gets the same answer as one that does not exist. */
export function ownCard(context: Context, id: string, state: "kept" | "deleted" = "kept"): CardRecord {
  const [record] = loadCards(context, [id]);
  const owners = [context.from.id, ...playerOf(context).account.linked];
  if (record !== undefined && owners.includes(record.owner) && (record.deletedAt === undefined) === (state === "kept"))
    return record;
  throw new Problem(404, "noSuchCard", phrase(text.noSuchCard));
}

function stampOf(record: CardRecord): string {
  const steps = stepsOf(record).map(({ by, at, patch }) => [by, at, patch]);
  return shortHash(JSON.stringify(steps), 8);
}

export function sheetOf(context: Context, record: CardRecord): Sheet {
  const { voice, catalogue } = context;
  const { id, card } = record;
  return {
    id,
    name: card.name,
    game: gameTitle(context, card.game)(voice),
    sections: layOut(catalogue.open(card), voice),
    history: pastChanges(context, playerOf(context), record, MOST_SHOWN),
    stamp: stampOf(record),
  };
}

function stored(context: Context, before: CardRecord, after: CardRecord): Done<Sheet> {
  const isRelisted = before.card.name !== after.card.name || before.card.game !== after.card.game;
  return {
    value: sheetOf(context, after),
    changes: [
      cards.at(after.id).put(after),
      ...(isRelisted ? [enlist(after)] : []),
      ...aimUndo(context, playerOf(context), after.id),
    ],
  };
}

/** The edits become one change in the card's history, or with any hitch none of them is made. */
export function editCard(context: Context, record: CardRecord, edits: readonly Edit[]): Done<Edited> {
  const before = context.catalogue.open(record.card);
  const { card, hitches, warnings } = applyEdits(context, record.id, before, edits);
  if (hitches.length > 0) return { value: { sheet: sheetOf(context, record), hitches, warnings: [] } };
  // Even edits that change nothing leave a receipt, lest a second delivery find something to change.
  const isSame = toStoredJson(dataOf(card)) === toStoredJson(dataOf(before));
  const after = isSame
    ? { ...record, usedAt: context.now }
    : withChange(record, dataOf(card), context.from, context.now);
  const { value: sheet, changes } = stored(context, record, after);
  return { value: { sheet, hitches, warnings }, changes };
}

/** An earlier name that another card has taken meanwhile comes back numbered. */
function underFreeName(context: Context, record: CardRecord, card: CardRecord["card"]): CardRecord["card"] {
  if (card.name === record.card.name) return card;
  const others = listCards(context).filter(({ id }) => id !== record.id);
  return { ...card, name: freeName(card.name, others) };
}

/** Takes back the last change, as `.undo` does. Going further back is itself a change, so that nothing is lost by it. */
export function takeBack(context: Context, record: CardRecord, count: number, stamp: string): Done<Sheet> {
  if (stamp !== stampOf(record)) throw refusal(text.changedSince);
  const steps = stepsOf(record).slice(-count);
  if (steps.length < count || steps.some(({ patch }) => patch === undefined)) throw refusal(undoText.nothing);
  const card = underFreeName(context, record, cardBefore(record.card, steps));
  const after = count === 1 ? { ...withoutLast(record, 1), card } : withChange(record, card, context.from, context.now);
  return stored(context, record, after);
}
