import type { Env } from "../env.ts";

export interface Readiness {
  readonly ready: boolean;
  /** The names of the settings that are absent. Never their values. */
  readonly missing: string[];
  /** The names of those that are there but cannot be right, if there are any. */
  readonly malformed?: string[];
}

export interface DiscordReadiness extends Readiness {
  /** Adds the bot to a server. */
  readonly invite?: string;
  /** Adds the bot to a person's account, for use in any chat. */
  readonly install?: string;
}

/** View Channel, Send Messages, Attach Files, Manage Nicknames and Send Messages in Threads. */
export const DISCORD_PERMISSIONS: bigint = (1n << 10n) | (1n << 11n) | (1n << 15n) | (1n << 27n) | (1n << 38n);

const ANYTHING = /\S/;

function check(env: Env, shapes: Partial<Record<keyof Env, RegExp>>): Readiness {
  const given = (name: string): string => String(env[name as keyof Env] ?? "").trim();
  const wrong = Object.entries(shapes).flatMap(([name, shape]) => (shape.test(given(name)) ? [] : name));
  const malformed = wrong.filter((name) => given(name) !== "");
  const missing = wrong.filter((name) => given(name) === "");
  return { ready: wrong.length === 0, missing, ...(malformed.length > 0 && { malformed }) };
}

function discordReadiness(env: Env): DiscordReadiness {
  const state = check(env, {
    DISCORD_PUBLIC_KEY: /^[\da-f]{64}$/i,
    DISCORD_APPLICATION_ID: /^\d+$/,
    DISCORD_BOT_TOKEN: ANYTHING,
  });
  if ([...state.missing, ...(state.malformed ?? [])].includes("DISCORD_APPLICATION_ID")) return state;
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
