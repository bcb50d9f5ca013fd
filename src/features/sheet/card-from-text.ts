import { nameOnFirstLine } from "../../cards/block/read.ts";
import { blankCard, type Card } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import { readText } from "../../cards/read-text.ts";
import { LONGEST_STRING, type Reading } from "../../cards/string/entry.ts";
import { Source } from "../../cards/string/source.ts";
import { readHeading } from "../../cards/string/title.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { applyEntries, type Rolling, requireReadable } from "./apply-entries.ts";
import { stText } from "./messages/st.ts";
import { type Report, reportOn } from "./st-report.ts";

/** What a text gives a blank card. Its title is the heading, the name column or the first line. */
export function readCharacter(text: string, rules: CardRules): Reading {
  if (text.length > LONGEST_STRING) throw refusal(stText.tooLong, { most: LONGEST_STRING });
  const source = new Source(text.trim());
  const heading = readHeading(source, [rules]);
  const read = readText(source, blankCard("", rules), heading.end, [rules]);
  const [first] = read.unread;
  const leads = first?.cause.kind === "unreadable" && source.typed.startsWith(first.text);
  const firstLine = leads ? nameOnFirstLine(first.text) : undefined;
  const title = heading.title ?? read.title ?? firstLine;
  return { ...read, title, unread: leads && title === first.text ? read.unread.slice(1) : read.unread };
}

/**
 * A new card from a card string, spreadsheet rows or a stat block, with the report to reply with. It is named by the
 * text's title or first line, or else `otherwise`. Throws a refusal if nothing can be stored.
 * Only a card string rolls dice, as in `hp2d6`.
 */
export function cardFromText(
  text: string,
  rules: CardRules,
  rolling: Rolling,
  voice: Voice,
  otherwise = "",
): { readonly card: Card; readonly report: Report } {
  const reading = readCharacter(text, rules);
  const { title } = reading;
  requireReadable(reading, false);
  const before = { ...blankCard(title ?? otherwise, rules), named: title !== undefined };
  const applied = applyEntries(before, reading.entries, rolling, voice);
  const card = applied.draft.finish();
  return { card, report: reportOn(card.name, [before, card], reading, applied, voice) };
}
