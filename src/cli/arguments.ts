import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Locale, localeFor } from "../core/messages/locale.ts";
import { failure } from "./failure.ts";
import { cliText } from "./messages.ts";

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  data: { type: "string" },
  url: { type: "string" },
  lang: { type: "string" },
  json: { type: "boolean" },
  replace: { type: "boolean" },
  yes: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export type OptionName = keyof typeof OPTIONS;

export const DEFAULT_DATA = ".edgedice";

export interface Arguments {
  /** The command's name, then its words. */
  readonly words: readonly string[];
  readonly given: readonly OptionName[];
  readonly port: number | undefined;
  readonly host: string | undefined;
  readonly url: URL | undefined;
  /** An absolute path. */
  readonly data: string;
  readonly locale: Locale;
}

/** The terminal's language: Chinese where the system's is, else English. */
export function systemLocale(): Locale {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return localeFor(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale);
}

function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) < 65_536) return Number(typed);
  throw failure(cliText.badPort, { typed });
}

function readUrl(typed: string): URL {
  if (/^https?:\/\//i.test(typed) && URL.canParse(typed)) return new URL(typed);
  throw failure(cliText.badUrl, { typed });
}

function readLang(typed: string): Locale {
  if (/^(zh|en)\b/i.test(typed)) return localeFor(typed);
  throw failure(cliText.badLang, { typed });
}

export function readArguments(args: readonly string[]): Arguments {
  // Notation may start with a minus (`-1d4+3`), which a leading space keeps from being read as options.
  const shielded = args.map((arg) => (/^-(?![hv]$)[^-]/.test(arg) ? ` ${arg}` : arg));
  const { tokens, positionals } = parseArgs({ args: shielded, options: OPTIONS, strict: false, tokens: true });
  const values = new Map<OptionName, string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(OPTIONS, token.name)) throw failure(cliText.unknownOption, { option: token.rawName });
    const name = token.name as OptionName;
    const value = token.value?.trim() ?? "";
    if (OPTIONS[name].type === "string" && /^(--|$)/.test(value)) throw failure(cliText.needsValue, { name });
    values.set(name, value);
  }
  const read = <Value>(name: OptionName, reader: (typed: string) => Value): Value | undefined => {
    const typed = values.get(name);
    return typed === undefined ? undefined : reader(typed);
  };
  return {
    words: positionals.map((word) => word.trim()),
    given: [...values.keys()],
    port: read("port", readPort),
    host: values.get("host"),
    url: read("url", readUrl),
    data: resolve(values.get("data") ?? DEFAULT_DATA),
    locale: read("lang", readLang) ?? systemLocale(),
  };
}
