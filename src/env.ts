/** The Worker's bindings, and the settings that the operator gives it. */
export interface Env {
  readonly DB: D1Database;
  readonly GAMES: DurableObjectNamespace;
  readonly ONEBOT_SOCKETS: DurableObjectNamespace;
  /** Without it, heavy work is done in the Worker. */
  readonly WORKSHOPS?: DurableObjectNamespace;
  /** Signs the operator in, and encrypts the secrets that they paste into the page. */
  readonly OPERATOR_KEY?: string;
  /** Where players reach the page, if not at the address that the platforms call. */
  readonly PAGE_URL?: string;
  readonly DISCORD_PUBLIC_KEY?: string;
  readonly DISCORD_APPLICATION_ID?: string;
  readonly DISCORD_BOT_TOKEN?: string;
  readonly DISCORD_API_BASE?: string;
  readonly QQ_APP_ID?: string;
  readonly QQ_APP_SECRET?: string;
  readonly QQ_API_BASE?: string;
  readonly ONEBOT_TOKEN?: string;
  readonly ONEBOT_API_BASE?: string;
  /** The token that `edgedice serve` keeps for `edgedice chat`. It is also OneBot's until that has its own. */
  readonly TERMINAL_TOKEN?: string;
  /** The games chosen in the page, separated by commas. They decide which slash commands Discord lists. */
  readonly LISTED_GAMES?: string;
  /** Ids with their platform, separated by commas: `discord:123,onebot:456`. */
  readonly SUPERUSERS?: string;
  /** Defaults for `.config`: a table in wrangler.toml, or the same as JSON text. */
  readonly DEFAULTS?: unknown;
  /** How many commands one person may send in a minute. 0 lifts the limit. */
  readonly COMMANDS_PER_MINUTE?: string | number;
  /** One person's daily allowance, in percent of the free plan. 0 lifts a limit. They win over the page's. */
  readonly ALLOWANCE_READS?: string | number;
  readonly ALLOWANCE_WRITES?: string | number;
  readonly ALLOWANCE_STORAGE?: string | number;
  /** How many megabytes the database holds, if not the free plan's 500. */
  readonly DATABASE_MB?: string | number;
}

export function superusersOf(env: Env): Set<string> {
  return new Set(env.SUPERUSERS?.split(/[\s,，]+/).filter((id) => id !== ""));
}
