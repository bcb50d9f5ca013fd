import { voiceOf } from "../core/messages/voice.ts";
import { registerCommands } from "../platforms/discord/register.ts";
import type { Arguments } from "./arguments.ts";
import { Failure, failure } from "./failure.ts";
import { cliText } from "./messages.ts";
import { readSettings } from "./settings.ts";

/** Sends Discord the slash commands now. The Worker does the same by itself when they have changed. */
export async function register({ locale }: Arguments): Promise<void> {
  const settings = readSettings();
  const { DISCORD_APPLICATION_ID: applicationId, DISCORD_BOT_TOKEN: botToken, DISCORD_API_BASE: apiBase } = settings;
  if (applicationId === undefined || botToken === undefined) {
    const missing = (["DISCORD_APPLICATION_ID", "DISCORD_BOT_TOKEN"] as const).filter((name) => !settings[name]);
    throw failure(cliText.notSet, { names: missing.join(", ") });
  }
  await registerCommands({ applicationId, botToken, apiBase }, locale).catch((error: Error) => {
    throw new Failure(() => error.message);
  });
  console.log(voiceOf(locale).say(cliText.registered));
}
