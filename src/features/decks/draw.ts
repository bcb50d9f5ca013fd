import type { Context } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { type Refusal, refusal } from "../../core/refusal.ts";
import { type Reply, withWarnings } from "../../core/reply.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { Dealer, type Table } from "./dealer.ts";
import { type DeckFile, fileNamed, fileOffering, filesIn, listedIn, offerOf, openFiles } from "./library.ts";
import { LONGEST_NAME, LONGEST_RESULT, MOST_DRAWS } from "./limits.ts";
import { drawText } from "./messages/draw.ts";
import { Pool } from "./pool.ts";
import { spellOut } from "./prose.ts";

export interface DrawRequest {
  readonly text: string;
  /** Given by a slash command, whose `text` is then the name alone. */
  readonly count?: number;
}

interface Wanted {
  readonly file: DeckFile;
  readonly name: string;
  readonly count: number;
  readonly reason: string;
}

const LEADING_COUNT = /^(\d+) ?# ?/;
const COUNT = /^ ?[x×*]?(\d+)(?: ?[#张次个] ?| |$)/;
/** It leaves room for the warning that the reply was cut. */
const LONGEST_REPLY = LONGEST_RESULT - 100;

export function unknownDeck(files: readonly DeckFile[], typed: string): Refusal {
  const name = clip(oneLine(typed), 40);
  const file = fileNamed(files, typed);
  const near = file ? listedIn(file).slice(0, 5) : nearNames(name, files.flatMap(listedIn));
  return near.length > 0 ? refusal(drawText.unknownNear, { name, near }) : refusal(drawText.unknown, { name });
}

/** The longest name that the text starts with wins, since a name may hold spaces or end in a number. */
function readName(files: readonly DeckFile[], text: string): Wanted | undefined {
  const folded = fold(text);
  for (let end = Math.min(text.length, LONGEST_NAME * 2); end > 0; end--) {
    const rest = folded.slice(end);
    const splitsNumber = /\d/.test(folded.charAt(end - 1)) && /^\d/.test(rest);
    const counted = splitsNumber ? null : COUNT.exec(rest);
    if (folded.charAt(end - 1) === " " || !(rest === "" || rest.startsWith(" ") || counted)) continue;
    const name = text.slice(0, end);
    const file = fileOffering(files, name);
    if (file)
      return { file, name, count: Number(counted?.[1] ?? 1), reason: text.slice(end + (counted?.[0].length ?? 0)) };
  }
  return undefined;
}

function readWanted(files: readonly DeckFile[], { text: typed, count }: DrawRequest): Wanted {
  const text = oneLine(typed);
  const file = fileOffering(files, text);
  if (file) return { file, name: text, count: count ?? 1, reason: "" };
  if (count !== undefined) throw unknownDeck(files, text);
  const leading = LEADING_COUNT.exec(fold(text));
  const rest = text.slice(leading?.[0].length);
  const wanted = readName(files, rest);
  if (wanted === undefined) throw unknownDeck(files, rest.replace(/ \d{1,9}#?$/, ""));
  if (leading && wanted.count !== 1) throw refusal(drawText.badCount, { most: MOST_DRAWS });
  return leading ? { ...wanted, count: Number(leading[1]) } : wanted;
}

export function tableOf(context: Context): Omit<Table, "files"> {
  const { voice, random, settings } = context;
  const names = { player: playerOf(context).name, bot: voice.botName ?? voice.say(drawText.botName) };
  return { voice, random, names, defaultSides: settings.die, mostDraws: MOST_DRAWS };
}

export function draw(context: Context, request: DrawRequest): Reply {
  const { voice } = context;
  const all = filesIn(context);
  const { file, name: typed, count, reason: typedReason } = readWanted(all, request);
  if (count < 1 || count > MOST_DRAWS) throw refusal(drawText.badCount, { most: MOST_DRAWS });
  const files = openFiles(context, all, [file]);
  const opened = fileOffering(files, typed);
  const [name, position] = (opened && offerOf(opened, typed)) ?? [];
  const group = opened?.outline.groups[position ?? -1];
  if (name === undefined || group === undefined) throw unknownDeck([], typed);

  const table = { ...tableOf(context), files };
  const dealer = new Dealer(table);
  const draws = Array.from({ length: count }, () => dealer.drawNamed(name, false) ?? []);
  const texts = spellOut(context.records, draws, LONGEST_RESULT * 2).map(
    (text) => text.trim() || voice.say(drawText.nothingToShow),
  );
  const reason = context.unread.reason(typedReason);
  const heading = voice.say(drawText.heading, {
    who: table.names.player,
    name,
    count,
    reason,
    hasReason: reason !== "",
  });
  const between = texts.some((text) => text.includes("\n")) ? "\n\n" : "\n";
  const whole = `${heading}\n${texts.join(between)}`;
  const { size } = new Pool(group);
  return withWarnings(
    { text: clip(whole, LONGEST_REPLY) },
    whole.length > LONGEST_REPLY ? voice.say(drawText.cut, { most: LONGEST_RESULT }) : undefined,
    size > 1 && count > size ? voice.say(drawText.refilled, { size }) : undefined,
  );
}
