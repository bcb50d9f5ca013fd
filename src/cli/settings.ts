import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";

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
] as const;

export type Settings = Partial<Record<(typeof NAMES)[number], string>>;

const FILE = ".dev.vars";

/** From the environment, else from `.dev.vars` in the working folder. An empty value is not set. */
export function readSettings(): Settings {
  // Notepad may start the file with a byte order mark.
  const text = existsSync(FILE) ? readFileSync(FILE, "utf8").replace(/^\ufeff/, "") : "";
  const file: Settings = parseEnv(text);
  const settings: Settings = {};
  for (const name of NAMES) {
    const value = process.env[name]?.trim() || file[name]?.trim();
    if (value) settings[name] = value;
  }
  return settings;
}
