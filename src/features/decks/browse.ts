import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { fold, nameKey } from "../../text/fold.ts";
import { unknownDeck } from "./draw.ts";
import { type DeckFile, fileNamed, fileOffering, filesIn, listedIn, openFiles } from "./library.ts";
import { drawText } from "./messages/draw.ts";

const FILES_PER_PAGE = 15;
const NAMES_PER_PAGE = 60;
const NAMES_IN_BRIEF = 4;

/** The first few names, with an ellipsis if there are more. */
export function someOf(names: readonly string[], most: number): string[] {
  return names.length > most ? [...names.slice(0, most), "…"] : [...names];
}

function takePage(text: string): { readonly rest: string; readonly page: number } {
  const number = /(?:^| )(\d{1,4})$/.exec(fold(text));
  return { rest: text.slice(0, number?.index).trim(), page: Number(number?.[1] ?? 1) };
}

/** One page of the items, and the line that says how to get the next. */
function pageOf<Item>(
  voice: Voice,
  items: readonly Item[],
  size: number,
  page: number,
  command: string,
): [Item[], string[]] {
  const pages = Math.max(1, Math.ceil(items.length / size));
  if (page < 1 || page > pages) throw refusal(drawText.noSuchPage, { pages });
  const more = page < pages ? [voice.say(drawText.nextPage, { page, pages, command: `${command} ${page + 1}` })] : [];
  return [items.slice((page - 1) * size, page * size), more];
}

function findFile(files: readonly DeckFile[], name: string): DeckFile | undefined {
  return fileNamed(files, name) ?? fileOffering(files, name);
}

export function listFiles(context: Context, text: string): string {
  const { voice } = context;
  const { rest, page } = takePage(text);
  context.unread.ignore(rest);
  const [files, more] = pageOf(voice, filesIn(context), FILES_PER_PAGE, page, ".draw list");
  const lines = files.flatMap((file, at) => [
    ...(file.source === files[at - 1]?.source ? [] : [voice.say(drawText.sources[file.source])]),
    file.listed === file.name || file.listed === ""
      ? `· ${file.name}`
      : `· ${voice.say(drawText.file, { name: file.name, names: someOf(listedIn(file), NAMES_IN_BRIEF) })}`,
  ]);
  return [...lines, ...more].join("\n");
}

export function listNames(context: Context, text: string): string {
  const { voice } = context;
  const files = filesIn(context);
  const { rest, page } = fileNamed(files, text) ? { rest: text, page: 1 } : takePage(text);
  const file = rest === "" ? undefined : findFile(files, rest);
  if (rest !== "" && file === undefined) throw refusal(drawText.unknownFile, { name: clip(oneLine(rest), 40) });
  const all = [...new Set((file ? [file] : files).flatMap(listedIn))];
  const [names, more] = pageOf(voice, all, NAMES_PER_PAGE, page, file ? `.draw keys ${file.name}` : ".draw keys");
  return [voice.say(drawText.names, { count: all.length, names }), ...more].join("\n");
}

export function search(context: Context, text: string): string {
  const key = nameKey(text);
  if (key === "") throw refusal(drawText.searchUsage);
  const files = filesIn(context);
  const holds = (name: string): boolean => nameKey(name).includes(key);
  const byName = files.flatMap(listedIn).filter(holds);
  const byFile = files.filter(({ name, title }) => holds(name) || holds(title)).flatMap(listedIn);
  const found = [...new Set([...byName, ...byFile])];
  if (found.length === 0) throw unknownDeck(files, text);
  return context.voice.say(drawText.names, { count: found.length, names: someOf(found, NAMES_PER_PAGE) });
}

export function describe(context: Context, text: string): string {
  const { voice } = context;
  if (text === "") throw refusal(drawText.describeUsage);
  const files = filesIn(context);
  const found = findFile(files, text);
  const [file] = found ? openFiles(context, [found], [found]) : [];
  if (file === undefined) throw unknownDeck(files, text);
  const { author, version, licence, description } = file.outline.about;
  const names = listedIn(file);
  const lines = [
    voice.say(drawText.about, { title: file.title, entries: file.entries }),
    author && voice.say(drawText.author, { author }),
    version && voice.say(drawText.version, { version }),
    licence && voice.say(drawText.licence, { licence }),
    description,
    names.length > 0 && voice.say(drawText.names, { count: names.length, names: someOf(names, 10) }),
  ];
  return lines.filter(Boolean).join("\n");
}
