import * as v from "valibot";
import type { Card } from "../../cards/card.ts";
import { stepsOf, withoutLast } from "../../core/card-history.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import { cards } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { reviseCard } from "../../core/save-card.ts";
import { keeperOrNone } from "../npc/index.ts";
import { combatantsOf } from "./combatant.ts";
import { trackerText } from "./messages/tracker.ts";
import { present } from "./order.ts";
import { openOrder, storeOrder } from "./records.ts";
import { type CardStep, StoredOrderSchema, trackers } from "./schema.ts";
import { showOrder } from "./show.ts";
import { hitPointsOf, showHealth } from "./status.ts";
import { hasWounds, withWounds } from "./wounds.ts";

interface Restored {
  readonly line: string;
  readonly id: string;
  readonly card?: Card;
  readonly change?: Change;
}

/** Hit points that have changed again since are left alone, or the later change would be lost. */
function restoreCard(context: Context, { id, at, before, after }: CardStep): Restored[] {
  const { records, catalogue, voice, from, now } = context;
  const record = records.get(cards.at(id));
  if (record === undefined || record.deletedAt !== undefined) return [];
  const current = catalogue.open(record.card);
  if (!hasWounds(current, after)) return [{ id, line: voice.say(trackerText.cardMovedOn, { name: current.name }) }];
  const card = withWounds(current, before);
  const change =
    stepsOf(record).at(-1)?.at === at
      ? cards.at(id).put(withoutLast(record, 1))
      : reviseCard(record, card, { ...from, guest: record.owner !== from.id }, now);
  const [health = ""] = showHealth(context, card, true, hitPointsOf(current));
  return [{ id, card, change, line: labelled(voice, card.name, health) }];
}

export function undoLast(context: Context): Outcome {
  const { records, channel, voice, now } = context;
  if (!keeperOrNone(context)) throw refusal(trackerText.keeperUndoes);
  const tracker = records.get(trackers.at(channel));
  const past = tracker?.past ?? [];
  const step = past.at(-1);
  if (tracker === undefined || step === undefined) throw refusal(trackerText.nothingToUndo);
  records.need({ slots: step.cards.map(({ id }) => cards.at(id)) });
  const earlier = openOrder(context, v.parse(StoredOrderSchema, JSON.parse(step.order)));
  // The buttons of a turn that comes back must stay stale.
  const since = earlier.since === tracker.since ? earlier.since : Math.max(now, tracker.since + 1);
  const order = { ...earlier, since };
  const restored = step.cards.flatMap((each) => restoreCard(context, each));
  const combatants = combatantsOf(context, present(order)).map((combatant) => ({
    ...combatant,
    card: restored.find(({ id }) => id === combatant.player?.record?.id)?.card ?? combatant.card,
  }));
  const lead = [voice.say(trackerText.undone), ...restored.map(({ line }) => line)].join("\n");
  const shown = showOrder(context, order, combatants);
  const led = (text: string): string => `${lead}\n${text}`;
  return {
    reply: combatants.length === 0 ? lead : { ...shown, text: led(shown.text), briefer: shown.briefer?.map(led) },
    changes: [...restored.flatMap(({ change }) => change ?? []), ...storeOrder(context, order, past.slice(0, -1))],
  };
}
