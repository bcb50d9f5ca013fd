import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { LARGEST_SHARE, readShare, SHARE_SETTINGS } from "../features/usage/index.ts";
import { failure } from "./failure.ts";
import { cliText } from "./messages.ts";

/** The Worker's settings (see `Env`). Nothing else in the environment reaches it. */
const NAMES = [
  "OPERATOR_KEY",
  "DISCORD_PUBLIC_KEY",
  "DISCORD_APPLICATION_ID",
  "DISCORD_BOT_TOKEN",
  "DISCORD_API_BASE",
  "QQ_APP_ID",
  "QQ_APP_SECRET",
  "QQ_API_BASE",
  "ONEBOT_TOKEN",
  "ONEBOT_API_BASE",
  "SUPERUSERS",
  "DEFAULTS",
  "COMMANDS_PER_MINUTE",
  "ALLOWANCE_READS",
  "ALLOWANCE_WRITES",
  "ALLOWANCE_STORAGE",
  "DATABASE_MB",
  "PAGE_URL",
] as const;

export type Settings = Partial<Record<(typeof NAMES)[number], string>>;

const FILE = ".dev.vars";

/** What bytes that are not UTF-8 turn into. */
function isGarbled(text: string): boolean {
  return text.includes("\ufffd") || text.includes("\0");
}

function isWholeNumber(value: string | undefined): boolean {
  return /^\d*$/.test(value?.trim() ?? "");
}

/** dotenv skips what it cannot read, so each line is checked. A line is named and never quoted, as it may hold a secret. */
function checkLines(text: string, values: Readonly<Record<string, string>>): void {
  const lines = text.split(/\r\n?|\n/);
  for (let at = 0; at < lines.length; at++) {
    const content = lines[at]?.trim() ?? "";
    if (content === "" || content.startsWith("#")) continue;
    const line = at + 1;
    if (isGarbled(content)) throw failure(cliText.notUtf8, { line });
    const [name, alone] = Object.entries(parse(content))[0] ?? [];
    if (name === undefined || alone === undefined) throw failure(cliText.badLine, { line });
    if (name === "COMMANDS_PER_MINUTE" && !isWholeNumber(alone)) throw failure(cliText.notNumberAt, { name, line });
    if (!/^["'`]/.test(alone) || values[name] === undefined) continue;
    // A quote that this line does not close is either closed on a later line, or a slip.
    if (values[name] === alone) throw failure(cliText.openQuote, { line });
    at += values[name].split("\n").length - 1;
  }
}

/** From the environment, else from `.dev.vars` in the working folder, read as wrangler reads it. An empty value is not set. */
export function readSettings(): Settings {
  const text = existsSync(FILE) ? new TextDecoder().decode(readFileSync(FILE)) : "";
  const file = parse(text);
  checkLines(text, file);
  const settings: Settings = {};
  for (const name of NAMES) {
    const value = process.env[name]?.trim() || file[name]?.trim();
    if (value) settings[name] = value;
  }
  if (!isWholeNumber(settings.COMMANDS_PER_MINUTE)) throw failure(cliText.notNumber, { name: "COMMANDS_PER_MINUTE" });
  if (!isWholeNumber(settings.DATABASE_MB)) throw failure(cliText.notNumber, { name: "DATABASE_MB" });
  for (const name of Object.values(SHARE_SETTINGS)) {
    if (readShare(settings[name] ?? 0) === undefined) throw failure(cliText.notShare, { name, largest: LARGEST_SHARE });
  }
  return settings;
}
