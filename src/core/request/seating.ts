import type { Outcome } from "../command.ts";
import type { Context } from "../context.ts";
import { playerText } from "../messages/player.ts";
import { playerOf } from "../player.ts";
import { cards } from "../records/card.ts";
import type { Change } from "../records/record.ts";
import { seats } from "../records/seat.ts";
import { keepCard } from "../save-card.ts";
import type { Write } from "../store/store.ts";
import type { Answer } from "./run.ts";

/** A card that was only the caller's last used one stays in this place, so that play elsewhere cannot swap it. */
export function seating(context: Context, { candidate, refused }: Answer, { usedCard }: Outcome): Change[] {
  if (!(candidate.command.usesCard || usedCard) || refused) return [];
  return keepCard(context, playerOf(context));
}

/** What to tell the caller if these writes bring a card of theirs here on loan, which happens once. */
export function loanNote({ records, place, from, voice }: Context, writes: readonly Write[]): string | undefined {
  const slot = seats.at(place, from.id);
  const write = writes.findLast((each) => each.type === "put" && each.key === slot.key);
  if (write?.type !== "put") return undefined;
  const [before, after] = [records.get(slot), slot.decode(write.record)];
  const id = after.loaned
    ?.map((kind) => after.cards[kind])
    .find((held) => !Object.values(before?.cards ?? {}).includes(held));
  const record = id === undefined ? undefined : records.get(cards.at(id));
  return record && voice.say(playerText.onLoan, { name: record.card.name });
}
