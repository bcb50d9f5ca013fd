import type { Env } from "../env.ts";

export interface Readiness {
  readonly ready: boolean;
  /** The names of the settings that are absent or cannot be right. Never their values. */
  readonly missing: string[];
}

export interface DiscordReadiness extends Readiness {
  /** Adds the bot to a server. */
  readonly invite?: string;
  /** Adds the bot to a person's account, for use in any chat. */
  readonly install?: string;
}

/** View Channel, Send Messages, Attach Files and Send Messages in Threads. */
const DISCORD_PERMISSIONS = (1n << 10n) | (1n << 11n) | (1n << 15n) | (1n << 38n);

const ANYTHING = /\S/;

function check(env: Env, shapes: Partial<Record<keyof Env, RegExp>>): Readiness {
  const missing = Object.entries(shapes)
    .filter(([name, shape]) => !shape.test(String(env[name as keyof Env] ?? "").trim()))
    .map(([name]) => name);
  return { ready: missing.length === 0, missing };
}

function discordReadiness(env: Env): DiscordReadiness {
  const state = check(env, {
    DISCORD_PUBLIC_KEY: /^[\da-f]{64}$/i,
    DISCORD_APPLICATION_ID: /^\d+$/,
    DISCORD_BOT_TOKEN: ANYTHING,
  });
  if (state.missing.includes("DISCORD_APPLICATION_ID")) return state;
  const authorize = `https://discord.com/oauth2/authorize?client_id=${String(env.DISCORD_APPLICATION_ID).trim()}`;
  return {
    ...state,
    invite: `${authorize}&integration_type=0&scope=bot+applications.commands&permissions=${DISCORD_PERMISSIONS}`,
    install: `${authorize}&integration_type=1&scope=applications.commands`,
  };
}

/** Which platforms have their settings. It calls none of them, so a wrong secret still counts as set. */
export function readiness(env: Env): { discord: DiscordReadiness; qq: Readiness; onebot: Readiness } {
  return {
    discord: discordReadiness(env),
    qq: check(env, { QQ_APP_ID: ANYTHING, QQ_APP_SECRET: ANYTHING }),
    onebot: check(env, { ONEBOT_TOKEN: ANYTHING }),
  };
}
