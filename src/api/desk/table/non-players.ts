import type { Card } from "../../../cards/card.ts";
import { writeCard } from "../../../cards/string/write.ts";
import { type Context, slotsOf } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Done } from "../../../core/request/errand.ts";
import { oneLine } from "../../../core/unread/unread.ts";
import {
  bestiaryReads,
  listNonPlayers,
  nonPlayerAt,
  nonPlayerSlots,
  removeNonPlayers,
  requireKept,
  saveNonPlayers,
} from "../../../features/npc/index.ts";
import { cardFromText, sheetFields } from "../../../features/sheet/index.ts";
import { nameKey } from "../../../text/fold.ts";
import { tableApiText } from "./messages.ts";
import type { NonPlayer, Report } from "./shapes.ts";

export function nonPlayerNames({ records, place }: Context): string[] {
  records.need({ slots: nonPlayerSlots(place) });
  return listNonPlayers(records, place).map(({ name }) => name);
}

function saved(context: Context, name: string): Card {
  const { records, place, catalogue } = context;
  records.need({ slots: [...slotsOf(bestiaryReads(context)), ...nonPlayerSlots(place, [name])] });
  const data = records.get(nonPlayerAt(place, oneLine(name)));
  if (data === undefined) throw refusal(tableApiText.noSuchNonPlayer, { name });
  requireKept(context, data.name);
  return catalogue.open(data);
}

function valuesOf(card: Card, { voice }: Context): string {
  const commands = writeCard({ ...card, named: false }, card.rules, [card.rules], voice);
  return commands.map((command) => command.replace(/^\.st ?(?:#game=\S+ ?)?/, "")).join(" ");
}

export function openNonPlayer(context: Context, name: string): NonPlayer {
  const { voice, catalogue } = context;
  const card = saved(context, name);
  const system = catalogue.system(card.game);
  return {
    name: card.name,
    game: system ? voice.say(system.title) : card.game,
    fields: sheetFields(card, voice),
    values: valuesOf(card, context),
  };
}

export interface NonPlayerEdit {
  readonly name: string;
  readonly values: string;
  /** The non-player that was opened, as it was then. A new one has none. */
  readonly was?: { readonly name: string; readonly values: string };
}

export function saveNonPlayer(context: Context, edit: NonPlayerEdit): Done<Report & { readonly name: string }> {
  const { place, settings, dice, voice } = context;
  const { was } = edit;
  const old = was && saved(context, was.name);
  if (old && valuesOf(old, context) !== was.values) throw refusal(tableApiText.changedMeanwhile, { name: old.name });
  const rules = old?.rules ?? settings.system.card;
  const read = cardFromText(edit.values, rules, { dice, defaultSides: settings.die }, voice, edit.name);
  // A new name alone must not cost the card anything that a card string cannot say.
  const card = old && edit.values === was.values ? old : read.card;
  const name = oneLine(edit.name) || card.name;
  const isRenamed = old !== undefined && nameKey(old.name) !== nameKey(name);
  if ((old === undefined || isRenamed) && nonPlayerNames(context).some((each) => nameKey(each) === nameKey(name)))
    throw refusal(tableApiText.nameTaken, { name });
  const { changes } = saveNonPlayers(context, [{ ...card, name }]);
  const value = { name, text: voice.say(tableApiText.saved, { name }), warnings: read.report.warnings };
  return { value, changes: isRenamed ? [...changes, ...removeNonPlayers(place, [old.name])] : changes };
}

export function deleteNonPlayer(context: Context, name: string): Done<object> {
  return { value: {}, changes: removeNonPlayers(context.place, [saved(context, name).name]) };
}
