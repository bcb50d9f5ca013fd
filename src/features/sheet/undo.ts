import { CASTING, type Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import { displayName, meaningOf } from "../../cards/vocabulary.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { type Player, playerOf } from "../../core/player.ts";
import { type CardRecord, cards } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { updateAccounts, updateSeat } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm } from "../../core/slash.ts";
import { delist, enlist, listCards, requireFreeName, requirePlace, rosterReads } from "./collection.ts";
import { sheetHelp } from "./messages/help.ts";
import { undoLabels, undoText } from "./messages/undo.ts";
import { someOf } from "./st-report.ts";

const MOST_SHOWN = 12;

function differing<Value>(now: ReadonlyMap<string, Value>, then: ReadonlyMap<string, Value>): string[] {
  return [...new Set([...now.keys(), ...then.keys()])].filter((name) => now.get(name) !== then.get(name));
}

/** What going from one card to the other changes, as `old → new`. */
function differences(now: Card, then: Card, voice: Voice): string[] {
  const arrow = (label: string, read: (card: Card) => string | number | undefined): string =>
    `${label} ${read(now) ?? voice.say(undoText.unset)} → ${read(then) ?? voice.say(undoText.unset)}`;
  const label = (name: string): string => displayName(then.rules, name, voice);
  const value = (name: string): string =>
    arrow(label(name), (card) => setOrDerived(card, name) ?? meaningOf(card.rules, name).base);
  return [
    ...(now.name === then.name ? [] : [arrow(voice.say(undoText.name), ({ name }) => name)]),
    ...(now.rule === then.rule ? [] : [arrow(voice.say(undoText.rule), ({ rule }) => rule)]),
    ...differing(now.values, then.values).map((name, index) => (index < MOST_SHOWN ? value(name) : name)),
    ...differing(now.proficiencies, then.proficiencies).map((name) =>
      arrow(voice.say(undoText.proficiency, { name: label(name) }), (card) => `×${card.proficiencies.get(name) ?? 0}`),
    ),
    ...differing(now.rolls, then.rolls).map((name) => arrow(`&${name}`, ({ rolls }) => rolls.get(name))),
    ...(now.casting === then.casting ? [] : [arrow(label(CASTING), ({ casting }) => casting && label(casting))]),
    ...(now.marks.join() === then.marks.join() ? [] : [arrow(voice.say(undoText.marks), ({ marks }) => marks.length)]),
  ];
}

/** Takes back the making of a card, and puts the one that it displaced back in use. */
function unmake(context: Context, caller: Player, record: CardRecord): Outcome {
  const { displaced } = record.undo ?? {};
  const old = listCards(context).find(({ id }) => id === displaced?.id);
  const changes: Change[] = [cards.at(record.id).remove(), delist(record)];
  if (old !== undefined) {
    changes.push(
      ...updateAccounts(caller, (account) => ({ ...account, lastUsed: { ...account.lastUsed, [old.game]: old.id } })),
    );
    const place = context.catalogue.system(old.game)?.seat;
    if (place !== undefined && displaced?.channel === context.channel)
      changes.push(updateSeat(context, caller, (seat) => ({ ...seat, cards: { ...seat.cards, [place]: old.id } })));
  }
  const { name } = record.card;
  const reply =
    old === undefined
      ? context.voice.say(undoText.unmade, { name })
      : context.voice.say(undoText.unmadeForOld, { name, old: old.name });
  return { reply, changes };
}

function takeBack(context: Context): Outcome {
  const caller = playerOf(context);
  const { lastChanged, linked } = caller.account;
  const record = lastChanged === undefined ? undefined : context.records.get(cards.at(lastChanged));
  if (record?.undo === undefined) throw refusal(undoText.nothing);
  const { by, before, marks } = record.undo;
  const isCaller = (id: string): boolean => id === caller.id || linked.includes(id);
  if (!isCaller(by) && !isCaller(record.owner)) throw refusal(undoText.changedSince);
  const relisted =
    record.deletedAt !== undefined || before?.name !== record.card.name || before.game !== record.card.game;
  if (relisted && !isCaller(record.owner)) throw refusal(undoText.nothing);
  if (before === undefined) return unmake(context, caller, record);
  if (record.deletedAt !== undefined) requirePlace(context);
  if (relisted && before.named) requireFreeName(context, before.name, record.id);
  const earned = record.card.marks.filter((name) => !marks.includes(name));
  const card = { ...before, marks: [...new Set([...before.marks, ...earned])] };
  const restored = { ...record, card, deletedAt: undefined, undo: undefined };
  const { catalogue, voice } = context;
  const shown = someOf(differences(catalogue.open(record.card), catalogue.open(card), voice), voice, MOST_SHOWN);
  return {
    reply:
      record.deletedAt === undefined
        ? voice.say(shown === "" ? undoText.undoneUnlisted : undoText.undone, {
            name: card.name,
            changes: shown,
          })
        : voice.say(undoText.restored, { name: card.name }),
    changes: [cards.at(record.id).put(restored), ...(relisted ? [enlist(restored)] : [])],
  };
}

export const undo = defineCommand({
  words: ["undo", "撤销"],
  family: "st",
  section: CARDS,
  help: sheetHelp.undo,
  slash: [slashForm({ name: "undo", label: undoLabels.undo, toText: (): string => ".undo" })],
  parse({ text }: Input): true {
    if (text !== "") throw refusal(undoText.alone);
    return true;
  },
  reads: (_args: true, origin: Origin): Reads => rosterReads(origin),
  run: (_args: true, context: Context): Outcome => takeBack(context),
});
