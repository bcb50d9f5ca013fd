import type { Card } from "../../../cards/card.ts";
import { bonusRollNamed } from "../../../cards/values.ts";
import { termByKey } from "../../../cards/vocabulary.ts";
import type { Context } from "../../../core/context.ts";
import { type Player, playerOf } from "../../../core/player.ts";
import type { Change } from "../../../core/records/record.ts";
import { refusal } from "../../../core/refusal.ts";
import { aimUndo, chooseCard, reviseCard } from "../../../core/save-card.ts";
import {
  addCard,
  createCard,
  defaultName,
  freeName,
  listCards,
  loadCards,
  MOST_CARDS,
  requirePlayable,
} from "../collection.ts";
import { pcText } from "../messages/pc.ts";
import { importText as text } from "./messages.ts";

interface Kept {
  /** As they were stored. */
  readonly cards: readonly Card[];
  readonly changes: readonly Change[];
}

export function requireRoomFor(context: Context, count: number): void {
  const free = Math.max(0, MOST_CARDS - listCards(context).length);
  if (count > free) throw refusal(pcText.noRoomFor, { count, free, most: MOST_CARDS });
}

/** Every card becomes a new one, numbered if its name is taken. With `use`, a single card is put in use here. */
export function keepAsNew(
  context: Context,
  given: readonly Card[],
  use: boolean,
  caller: Player = playerOf(context),
): Kept {
  requireRoomFor(context, given.length);
  const cards: Card[] = [];
  for (const card of given) {
    const others = [...listCards(context), ...cards];
    cards.push({ ...card, name: card.named ? freeName(card.name, others) : defaultName(context, caller, others) });
  }
  const [only] = use && cards.length === 1 ? cards : [];
  if (only === undefined) return { cards, changes: cards.flatMap((card) => addCard(context, caller, card).changes) };
  requirePlayable(context, only.game);
  return { cards, changes: createCard(context, caller, only) };
}

interface Update {
  readonly id: string;
  /** It came from a program that keeps the whole character, so a value of the game's that it lacks is gone. */
  readonly isWhole: boolean;
}

/** What the player added in chat, and the file lacks, stays. */
function merged(before: Card, given: Card, isWhole: boolean): Card {
  const { rules } = given;
  const isOwn = ([name]: readonly [string, unknown]): boolean =>
    !isWhole ||
    (termByKey(rules, name) === undefined && !rules.sheet?.isInRows?.(name) && !bonusRollNamed(rules, name));
  const isKept = (entry: readonly [string, unknown]): boolean => isOwn(entry) && !given.rolls.has(entry[0]);
  return {
    ...before,
    values: new Map([...[...before.values].filter(isOwn), ...given.values]),
    proficiencies: new Map([...[...before.proficiencies].filter(isOwn), ...given.proficiencies]),
    rolls: new Map([...[...before.rolls].filter(isKept), ...given.rolls]),
    attacks: new Map([...[...(before.attacks ?? [])].filter(isKept), ...(given.attacks ?? [])]),
    notes: new Map([...(before.notes ?? []), ...(given.notes ?? [])]),
    marks: [...new Set([...before.marks, ...given.marks])],
    casting: given.casting ?? before.casting,
    majorWound: given.majorWound ?? (isWhole ? undefined : before.majorWound),
    deathSaves: given.deathSaves ?? (isWhole ? undefined : before.deathSaves),
  };
}

/** Brings one of the caller's cards up to date, as one step of its history. */
export function keepAsUpdate(context: Context, { id, isWhole }: Update, given: Card, use: boolean): Kept {
  const [record] = listCards(context).some((listed) => listed.id === id) ? loadCards(context, [id]) : [];
  if (record === undefined) throw refusal(text.notYours);
  if (record.card.game !== given.game) throw refusal(text.otherGame, { name: record.card.name });
  if (use) requirePlayable(context, given.game);
  const caller = playerOf(context);
  const card = merged(context.catalogue.open(record.card), given, isWhole);
  const changes = [reviseCard(record, card, context.from, context.now), ...aimUndo(context, caller, id)];
  return { cards: [card], changes: [...changes, ...(use ? chooseCard(context, caller, id, card.game) : [])] };
}
