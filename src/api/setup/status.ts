import { CATALOGUE } from "../../catalogue.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { readDefaults } from "../../core/settings/defaults.ts";
import type { Env } from "../../env.ts";
import { DIRECTORY, socketOf } from "../../platforms/onebot/actions.ts";
import { readiness } from "../../platforms/readiness.ts";
import { activityBook } from "../../setup/activity.ts";
import { configured, currentSetup, environmentOf, isGiven, RECENT_MS } from "../../setup/configured.ts";
import { type Platform, type PlatformStatus, SECRET_NAMES, type SetupStatus } from "../../setup/shapes.ts";
import type { Setup } from "../../setup/stored.ts";
import { isLocalApi } from "./discord.ts";
import { explainFailure } from "./failures.ts";

async function platformStatus(platform: Platform, env: Env, setup: Setup, voice: Voice): Promise<PlatformStatus> {
  const { lastEvent, lastFailure } = (await activityBook(env)?.activityOf(platform)) ?? {};
  const secrets = setup.secrets[platform];
  return {
    ...readiness(env)[platform],
    inEnvironment: SECRET_NAMES[platform].filter((name) => isGiven(environmentOf(env)[name])),
    stored: secrets === undefined ? "none" : secrets === "locked" ? "locked" : "open",
    isLocal: isLocalApi(platform === "discord" ? env.DISCORD_API_BASE : env.QQ_API_BASE),
    lastEvent,
    lastFailure: lastFailure && { at: lastFailure.at, text: explainFailure(lastFailure, voice) },
  };
}

async function connectedAccount(env: Env): Promise<string | undefined> {
  const account = await socketOf(env, DIRECTORY).latestAccount();
  if (account === undefined) return undefined;
  const socket = socketOf(env, account) as unknown as { isConnected(): Promise<boolean> };
  return (await socket.isConnected()) ? account : undefined;
}

/** It names settings, and never gives a secret's value. */
export async function setupStatus(given: Env, voice: Voice): Promise<SetupStatus> {
  const env = await configured(given, 0);
  const setup = await currentSetup(env, RECENT_MS);
  const status = (platform: Platform): Promise<PlatformStatus> => platformStatus(platform, env, setup, voice);
  const [discord, qq, onebot] = await Promise.all([status("discord"), status("qq"), status("onebot")]);
  const { values } = readDefaults(environmentOf(env).DEFAULTS, CATALOGUE);
  return {
    platforms: { discord, qq, onebot },
    connectedAccount: await connectedAccount(env),
    games: CATALOGUE.systems.map(({ id, title }) => ({ id, title: voice.say(title) })),
    choices: setup.choices,
    fixedDefaults: ["game", "lang"].filter((key) => values.has(key)).map((key) => `${key} = ${values.get(key)}`),
    superusers: setup.superusers,
  };
}
