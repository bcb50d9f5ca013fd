import { clip } from "../../text/clip.ts";
import { randomHex } from "../../text/hex.ts";

type Details = Readonly<Record<string, string | number | boolean>>;

const URLS = /https?:\/\/\S+/g;

const listeners: ((event: string, details: Details, reference: string) => void)[] = [];

/** Has every later fault told to `listener`, which must not throw. */
export function onFault(listener: (typeof listeners)[number]): void {
  listeners.push(listener);
}

function describe(error: unknown): Details {
  if (!(error instanceof Error)) return {};
  // A webhook's URL holds its token, and a JSON error quotes the text that it could not read.
  const message = error instanceof SyntaxError ? "unreadable JSON" : clip(error.message.replace(URLS, "<url>"), 300);
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? [];
  return { error: error.name, message, stack: frames.slice(0, 6).join("").trim() };
}

/** Logs a fault as one line of JSON, and gives its reference. `details` must hold no secret and no user's text. */
export function report(event: string, error: unknown, details: Details = {}): string {
  const reference = randomHex(4);
  console.error(JSON.stringify({ level: "error", event, reference, ...details, ...describe(error) }));
  for (const listener of listeners) listener(event, details, reference);
  return reference;
}
