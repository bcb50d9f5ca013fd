import { blankCard, type Card } from "../../cards/card.ts";
import type { Entry } from "../../cards/string/entry.ts";
import { type Reading, readString } from "../../cards/string/read.ts";
import type { Source } from "../../cards/string/source.ts";
import type { Heading } from "../../cards/string/title.ts";
import { pcText } from "../../i18n/pc.ts";
import { stText } from "../../i18n/st.ts";
import { nameKey } from "../../text/fold.ts";
import type { Outcome } from "../command.ts";
import type { Context } from "../context.ts";
import { credit, gameInForce, type Player, requireMayChange } from "../player.ts";
import { Refusal, refusal } from "../refusal.ts";
import { saveCard } from "../save-card.ts";
import { applyEntries } from "./apply-entries.ts";
import { cleanName, createCard, defaultName, enlist, requireFreeName, requirePlayable } from "./collection.ts";
import { explainUnread, reportOn } from "./st-report.ts";

/** The card that a string goes on. A title that is not the card's own makes a new one, so that no character is written over. */
function destination(context: Context, subject: Player, heading: Heading): { card: Card; isNew: boolean } {
  const { card, record } = subject;
  const title = heading.title === undefined ? undefined : cleanName(heading.title);
  const retitled = title !== undefined && !(card?.named && nameKey(card.name) === nameKey(title));
  const otherGame = heading.game !== undefined && heading.game !== card?.game;
  if (card !== undefined && !retitled && !otherGame) return { card, isNew: false };
  if (subject.id !== context.from.id) throw refusal(stText, (say) => say.ownerOnly(subject.name));
  const game = heading.game ?? gameInForce(context);
  requirePlayable(context, game);
  const isNew = card === undefined || card.named || otherGame;
  if (title !== undefined) requireFreeName(context, title, isNew ? undefined : record?.id);
  const start = isNew ? blankCard(title ?? defaultName(context, subject), game) : card;
  return { card: title === undefined ? start : { ...start, name: title, named: true }, isNew };
}

function isWorked({ kind }: Entry): boolean {
  return kind === "change" || kind === "roll";
}

/** Plain values are stored even if their neighbours cannot be read. Changes and rolls apply all together or not at all. */
function requireReadable({ entries, unread }: Reading, { title, game }: Heading): void {
  const stores = entries.some(({ kind }) => kind !== "critical");
  if (unread.length === 0) {
    if (stores || title !== undefined || game !== undefined) return;
    throw refusal(stText, (say) => say.usage);
  }
  const otherGame = unread.find(({ cause }) => cause.kind === "needsD20");
  if (
    otherGame === undefined &&
    entries.some(({ kind }) => kind === "set" || kind === "train") &&
    !entries.some(isWorked)
  )
    return;
  throw new Refusal((locale) => {
    const lines = explainUnread(otherGame ? [otherGame] : unread, locale);
    const hint = stores || unread.some(({ cause }) => cause.kind !== "unreadable") ? [] : [stText[locale].usage];
    return stText[locale].nothingChanged([...lines, ...hint].join("\n"));
  });
}

/** Imports, sets or changes values. */
export function importString(context: Context, subject: Player, source: Source, heading: Heading): Outcome {
  requireMayChange(context, subject);
  const { locale } = context;
  const { card: before, isNew } = destination(context, subject, heading);
  const reading = readString(source, before, heading.end);
  requireReadable(reading, heading);
  const applied = applyEntries(context, before, reading.entries);
  const card = applied.draft.finish();
  const { record, seat, ownName } = subject;
  const changes = isNew ? createCard(context, subject, card) : saveCard(context, subject, card);
  if (!isNew && record !== undefined && record.card.name !== card.name) changes.push(enlist({ ...record, card }));
  const who = credit(context, { ...subject, name: seat.nick ?? (card.named ? card.name : ownName) });
  const lines = [
    ...reportOn(who, [before, card], reading.entries, applied, locale),
    ...explainUnread(reading.unread, locale),
    ...(isNew && record !== undefined ? [pcText[locale].keptOld(record.card.name)] : []),
    // The card is shared with the channel where it was last used, which whoever pastes a new character may not expect.
    ...(!isNew && !subject.seated && record !== undefined ? [pcText[locale].broughtAlong(record.card.name)] : []),
  ];
  return { reply: lines.join("\n"), changes };
}
