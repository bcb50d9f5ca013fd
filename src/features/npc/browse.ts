import type { Card } from "../../cards/card.ts";
import { HP } from "../../cards/vocabulary.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import { refusal } from "../../core/refusal.ts";
import { spaced } from "../../core/slash.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { showSheet, showValue } from "../sheet/index.ts";
import { keepsSaved, notKept, privately } from "./keeping.ts";
import { npcText } from "./messages.ts";
import { type Listed, nonPlayerAt } from "./records.ts";
import { LONGEST_NPC_NAME, listNonPlayers, nonPlayerSlots, removeNonPlayers } from "./store.ts";

const MOST_LISTED = 30;

/** The non-player of that name, if its numbers are the caller's to see and change. */
export function requireKept(context: Context, typed: string): Listed {
  const all = listNonPlayers(context.records, context.place);
  const key = nameKey(typed);
  const found = all.find(({ name }) => nameKey(name) === key);
  if (found === undefined) {
    const names = all.map(({ name }) => name);
    const near = nearNames(typed, names);
    const name = clip(oneLine(typed), LONGEST_NPC_NAME);
    throw refusal(near.length > 0 ? npcText.misspelt : npcText.unknown, { name, near });
  }
  if (!keepsSaved(context, found)) throw notKept(context, found);
  return found;
}

function cardsOf({ records, place, catalogue }: Context, names: readonly string[]): Card[] {
  records.need({ slots: nonPlayerSlots(place, names) });
  return names.flatMap((name) => records.get(nonPlayerAt(place, name)) ?? []).map(catalogue.open);
}

/** A card's hit points, and what protects them. */
function showDefences(card: Card, { catalogue, voice }: Context): string {
  const defence = catalogue.system(card.game)?.combat?.defence;
  return spaced(showValue(card, HP, voice), defence && showValue(card, defence, voice));
}

export function listSaved(context: Context, word: string): Outcome {
  const { voice, records, place } = context;
  const all = listNonPlayers(records, place);
  if (all.length === 0) return { reply: voice.say(npcText.none) };
  const key = nameKey(word);
  const matching = all.filter(({ name }) => nameKey(name).includes(key));
  if (matching.length === 0) throw refusal(npcText.noMatch, { word: clip(oneLine(word), LONGEST_NPC_NAME) });
  const shown = matching.slice(0, MOST_LISTED);
  const heading = voice.say(npcText.heading, { count: matching.length });
  const more =
    matching.length > shown.length ? [voice.say(npcText.more, { count: matching.length - shown.length })] : [];
  const names = voice.say(npcText.names, { names: shown.map(({ name }) => name) });
  const open = [heading, names, ...more].join("\n");
  const kept = shown.filter((each) => keepsSaved(context, each)).map(({ name }) => name);
  if (kept.length === 0) return { reply: open };
  const cards = new Map(cardsOf(context, kept).map((card) => [card.name, showDefences(card, context)]));
  const lines = shown.map(({ name }) => labelled(voice, name, cards.get(name) ?? ""));
  const [numbers = { text: "" }, ...aloud] = privately(
    context,
    { text: [heading, ...lines, ...more].join("\n"), briefer: [open] },
    voice.say(npcText.sent),
  );
  // The names spoil less than the numbers, and a keeper who cannot be written to still needs them.
  return { reply: [aloud.length > 0 ? { ...numbers, undelivered: open } : numbers, ...aloud] };
}

export function showSaved(context: Context, typed: string): Outcome {
  const { voice } = context;
  const { name } = requireKept(context, typed);
  const lines = cardsOf(context, [name]).flatMap((card) => showSheet(card, voice));
  const text = [name, ...lines].filter((line) => line !== "").join("\n");
  return { reply: privately(context, { text }, voice.say(npcText.sent)) };
}

export function deleteSaved(context: Context, typed: string): Outcome {
  const { records, place, voice } = context;
  const { name } = requireKept(context, typed);
  records.need({ slots: nonPlayerSlots(place, [name]) });
  return { reply: voice.say(npcText.deleted, { name }), changes: removeNonPlayers(place, [name]) };
}
