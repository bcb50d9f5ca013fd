import { LONGEST_NAME } from "../../cards/string/entry.ts";
import { tidy } from "../../cards/string/source.ts";
import { withDeletion } from "../../core/card-history.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Player } from "../../core/player.ts";
import { type CardRecord, cards, DELETED_CARD_DAYS } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { rosters } from "../../core/records/roster.ts";
import { refusal } from "../../core/refusal.ts";
import { aimUndo } from "../../core/save-card.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import {
  binOf,
  type CardName,
  enlist,
  findRecord,
  freeName,
  gameTitle,
  listCards,
  loadCards,
  MOST_CARDS,
  requireVacancy,
} from "./collection.ts";
import { pcText } from "./messages/pc.ts";
import { undoText } from "./messages/undo.ts";

/** Takes the card off its owner's roster, and keeps it for a while. A whole collection fits in the bin. */
export function discard(context: Context, record: CardRecord): Change[] {
  const slot = rosters.at(record.owner);
  const roster = context.records.get(slot);
  const bin = [...binOf(roster), record.id];
  const dropped = loadCards(context, bin.slice(0, -MOST_CARDS));
  return [
    ...dropped.map(({ id }) => cards.at(id).remove()),
    cards.at(record.id).put(withDeletion(record, context.now)),
    slot.put({ cards: roster?.cards.filter(({ id }) => id !== record.id) ?? [], bin: bin.slice(-MOST_CARDS) }),
  ];
}

/** Brings a deleted card back, under a numbered name if another has taken its own. */
export function revive(context: Context, caller: Player, record: CardRecord): Outcome {
  requireVacancy(context);
  const name = freeName(record.card.name, listCards(context));
  const restored = { ...withDeletion(record, undefined), card: { ...record.card, name } };
  return {
    reply: context.voice.say(undoText.restored, { name }),
    changes: [cards.at(record.id).put(restored), enlist(restored), ...aimUndo(context, caller, record.id)],
  };
}

/** The caller's deleted cards, the latest first. */
export function deletedCards(context: Context): CardRecord[] {
  const ids = context.records.list(rosters.under()).flatMap(({ value }) => binOf(value));
  return loadCards(context, ids.reverse()).sort((a, b) => (b.deletedAt ?? 0) - (a.deletedAt ?? 0));
}

export function remove(context: Context, caller: Player, { rest, nameFirst }: CardName): Outcome {
  const record = findRecord(context, rest, nameFirst);
  return {
    reply: context.voice.say(pcText.deleted, { name: record.card.name, inUse: record.id === caller.record?.id }),
    changes: [...discard(context, record), ...aimUndo(context, caller, record.id)],
  };
}

export function restore(context: Context, caller: Player, { rest }: CardName): Outcome {
  const { voice } = context;
  const deleted = deletedCards(context);
  if (deleted.length === 0) throw refusal(pcText.emptyBin, { days: DELETED_CARD_DAYS });
  if (rest === "") {
    const lines = deleted.map(({ card: { name, game } }, index) =>
      voice.say(pcText.listed, { number: index + 1, name, game: gameTitle(context, game), inUse: false }),
    );
    return { reply: voice.say(pcText.bin, { days: DELETED_CARD_DAYS, lines: lines.join("\n") }) };
  }
  const key = nameKey(rest);
  const record =
    deleted.find(({ card }) => nameKey(card.name) === key) ?? deleted.find((_each, index) => String(index + 1) === key);
  if (record === undefined) throw refusal(pcText.notInBin, { typed: clip(tidy(rest), LONGEST_NAME) });
  return revive(context, caller, record);
}
