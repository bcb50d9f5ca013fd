import { blankCard, type Card } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import { LONGEST_STRING } from "../../cards/string/entry.ts";
import { readString } from "../../cards/string/read.ts";
import { Source } from "../../cards/string/source.ts";
import { readHeading } from "../../cards/string/title.ts";
import { writeCard } from "../../cards/string/write.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { botText } from "../../core/messages/bot.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Player } from "../../core/player.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { requireRoom } from "../../core/save-card.ts";
import { MEGABYTE } from "../../text/bytes.ts";
import { clip } from "../../text/clip.ts";
import { applyEntries } from "./apply-entries.ts";
import { type CardName, cleanName, findRecord, listCards, loadCards } from "./collection.ts";
import { type Reader, readerFor } from "./file/contents.ts";
import { keepAsNew, requireRoomFor } from "./file/store.ts";
import { pcText } from "./messages/pc.ts";
import { stText } from "./messages/st.ts";
import { someOf } from "./some-of.ts";
import { explainUnread, listLeftOut } from "./st-unread.ts";

/**
 * The file is itself a command, so that pasting it imports it. After this line, each card is a card string
 * with a `#game` tag, and a long one goes on in lines that start with `+`.
 */
const FIRST_LINE = ".pc import";
const FIRST_WORDS = /^[./。] ?pc import/i;
const CONTINUES = /^[+＋]/;
/** Fifty cards of the largest size fit. */
const LARGEST_FILE = MEGABYTE;
const MOST_LINES = 2000;
const LONGEST_QUOTE = 20;

/** One card as the lines of an export. */
export function exportLines(card: Card, kindred: readonly CardRules[], voice: Voice): string[] {
  // No card is of the copy's game, so each gets its tag.
  const commands = writeCard(card, { ...card.rules }, kindred, voice);
  return commands.map((command, index) => command.replace(/^\.st /, index === 0 ? "" : "+ "));
}

export function exportCards(context: Context, { rest, nameFirst }: CardName, kindred: readonly CardRules[]): Outcome {
  const ids = listCards(context).map(({ id }) => id);
  const records = rest === "" ? loadCards(context, ids) : [findRecord(context, rest, nameFirst)];
  if (records.length === 0) throw refusal(pcText.none);
  const lines = records.flatMap(({ card }) => exportLines(context.catalogue.open(card), kindred, context.voice));
  const content = [FIRST_LINE, ...lines].join("\n");
  if (!context.can.files) return { reply: content };
  const file = { name: "cards.txt", mediaType: "text/plain; charset=utf-8", content: `${content}\n` };
  return { reply: { text: context.voice.say(pcText.exported, { count: records.length }), file } };
}

/** The card that a line starts, or `last` with the line added. It passes every check that `.st` makes. */
function readLine(reader: Reader, line: string, last: Card | undefined, kindred: readonly CardRules[]): Card {
  const { catalogue, voice, rolling } = reader;
  if (line.length > LONGEST_STRING) throw refusal(stText.tooLong, { most: LONGEST_STRING });
  const source = new Source(line.replace(CONTINUES, "").trim());
  const { title, game = "", end } = CONTINUES.test(line) ? { end: 0 } : readHeading(source, kindred);
  const rules = catalogue.system(game)?.card;
  const fresh = rules && {
    ...blankCard(title === undefined ? "" : cleanName(title), rules),
    named: title !== undefined,
  };
  const start = CONTINUES.test(line) ? last : fresh;
  if (start === undefined) throw refusal(pcText.notACard);
  const { entries, unread } = readString(source, start, end, kindred);
  if (unread.length > 0)
    throw new Refusal((language) => [...explainUnread(unread, language), ...listLeftOut(unread, language)].join("\n"));
  const card = applyEntries(start, entries, rolling, voice).draft.finish();
  requireRoom(card);
  return card;
}

export function isExport(text: string): boolean {
  return FIRST_WORDS.test(text.trimStart());
}

/** The cards of an export. `admit` may refuse their number before any is read. */
export function readExport(
  reader: Reader,
  text: string,
  kindred: readonly CardRules[],
  admit?: (count: number) => void,
): Card[] {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(FIRST_WORDS, "").trim())
    .filter((line) => line !== "");
  if (lines.length === 0 || lines.length > MOST_LINES) throw refusal(pcText.importWhat);
  admit?.(lines.filter((line) => !CONTINUES.test(line)).length);
  const read: Card[] = [];
  for (const line of lines) {
    try {
      read.push(readLine(reader, line, CONTINUES.test(line) ? read.pop() : undefined, kindred));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw refusal(pcText.badLine, { line: clip(line, LONGEST_QUOTE), why: error.explain(reader.voice) });
    }
  }
  return read;
}

/** Every card becomes a new one, numbered if its name is taken, so that an old export cannot overwrite later play. */
export async function importCards(
  context: Context,
  caller: Player,
  pasted: string,
  kindred: readonly CardRules[],
): Promise<Outcome> {
  if (pasted === "" && context.can.attachments === false) throw refusal(botText.noAttachments, { part: "import" });
  const files = await Promise.all(context.files.map((file) => file.read(LARGEST_FILE)));
  const text = [...files.map((bytes) => new TextDecoder().decode(bytes)), pasted].join("\n");
  const read = readExport(readerFor(context), text, kindred, (count) => requireRoomFor(context, count));
  const { cards: added, changes } = keepAsNew(context, read, false, caller);
  const { voice } = context;
  const names = someOf(
    added.map(({ name }) => name),
    voice,
  );
  return {
    reply: voice.say(pcText.imported, { count: added.length, names }),
    changes,
  };
}
