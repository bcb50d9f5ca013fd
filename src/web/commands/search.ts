import MiniSearch from "minisearch";
import { CATALOGUE } from "../../catalogue.ts";
import type { Command } from "../../core/command.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import { fold } from "../../text/fold.ts";
import { nameOf } from "../bot/example-table.ts";
import { SYNONYMS } from "./synonyms.ts";

/** A stand-in has the words of a command that is listed already. */
export const COMMANDS: readonly Command[] = CATALOGUE.commands.filter(({ standIn }) => !standIn);

const WORD = /\p{Script=Han}+|[a-z\d]+/gu;
const LATIN = /^[a-z\d]/;
const EVERYDAY = ["r", "rh", "st", "pc", "ra", "sc", "ri", "init", "log"];
const WEIGHTS = { words: 8, synonyms: 6, summary: 3, details: 1 };

function pairsOf(run: string): string[] {
  return Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2));
}

/** Chinese has no spaces, so it is matched by pairs of characters. `singles` lets one character find it too. */
function termsOf(text: string, singles: boolean): string[] {
  return (fold(text).match(WORD) ?? []).flatMap((run) =>
    LATIN.test(run) || run.length === 1 ? [run] : [...pairsOf(run), ...(singles ? run : [])],
  );
}

/** Both languages are searched, whichever is shown. */
function buildIndex(): MiniSearch {
  const built = new MiniSearch({
    fields: Object.keys(WEIGHTS),
    tokenize: (text): string[] => termsOf(text, true),
    searchOptions: {
      tokenize: (text): string[] => termsOf(text, false),
      boost: WEIGHTS,
      boostDocument: (id: number): number => (EVERYDAY.some((word) => COMMANDS[id]?.words.includes(word)) ? 1.5 : 1),
      // A command with many uses has a long help, which must not count against it.
      bm25: { k: 1.2, b: 0, d: 0.5 },
      // `ra` would otherwise find half the English text.
      prefix: (term): boolean => term.length > 2,
    },
  });
  built.addAll(
    COMMANDS.map((command, id) => {
      const helps = [voiceOf("en").pick(command.help), voiceOf("zh-CN").pick(command.help)];
      return {
        id,
        words: [...command.words, ...command.slash.map(({ name }) => name)].join(" "),
        synonyms: SYNONYMS[nameOf(command)] ?? "",
        summary: helps.map(({ summary }) => summary).join(" "),
        details: helps.flatMap(({ examples, notes = "" }) => [...examples.flat(), notes]).join(" "),
      };
    }),
  );
  return built;
}

let index: MiniSearch | undefined;

/** The best match first. A word typed with its dot finds that command alone. */
export function searchCommands(query: string): readonly Command[] {
  const typed = fold(query).trim();
  const word = typed.replace(/^[./]/, "");
  const named = COMMANDS.filter(({ words }) => words.includes(word));
  if (named.length > 0 && word !== typed) return named;
  index ??= buildIndex();
  const whole = index.search(word, { combineWith: "AND" });
  // A slip, or a question with words that no help has, still finds what is near it.
  const found = whole.length > 0 ? whole : index.search(word, { fuzzy: (term) => (term.length > 4 ? 0.25 : false) });
  return [...new Set([...named, ...found.flatMap(({ id }) => COMMANDS[id] ?? [])])];
}
