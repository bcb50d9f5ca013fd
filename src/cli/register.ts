import { voiceOf } from "../core/messages/voice.ts";
import { registerCommands } from "../platforms/discord/register.ts";
import type { SetupStatus, Step } from "../setup/shapes.ts";
import type { Arguments } from "./arguments.ts";
import { runningServer } from "./data-folder.ts";
import { Failure, failure } from "./failure.ts";
import { cliText } from "./messages.ts";
import { signIn } from "./operator-client.ts";
import { readSettings } from "./settings.ts";

/** The bot at `--url`, or the one that is using the data folder. It alone knows what was chosen in the page. */
async function findBot(args: Arguments): Promise<Awaited<ReturnType<typeof signIn>> | undefined> {
  if (args.url !== undefined || args.given.includes("data")) return signIn(args);
  // A server that was not named may have its operator's routes closed, which must not stop a registration.
  return (await runningServer(args.data)) && signIn(args).catch(() => undefined);
}

/** Sends Discord the slash commands now. The Worker does the same by itself when they have changed. */
export async function register(args: Arguments): Promise<void> {
  const voice = voiceOf(args.locale);
  const settings = readSettings();
  const { DISCORD_APPLICATION_ID: applicationId, DISCORD_BOT_TOKEN: botToken, DISCORD_API_BASE: apiBase } = settings;
  const missing = (["DISCORD_APPLICATION_ID", "DISCORD_BOT_TOKEN"] as const).filter((name) => !settings[name]);
  const bot = await findBot(args);
  const status = await bot?.call<SetupStatus>("GET", "/setup");
  if (bot !== undefined && status?.platforms.discord.ready && (missing.length > 0 || args.url !== undefined)) {
    const { ok, text } = await bot.call<Step>("POST", "/setup/discord/commands");
    if (!ok) throw new Failure(() => text);
    return console.log(voice.say(cliText.registered));
  }
  if (missing.length > 0) throw failure(cliText.notSet, { names: missing.join(", ") });
  const games = status?.choices?.games.join();
  await registerCommands({ applicationId, botToken, apiBase, games }, args.locale).catch((error: Error) => {
    throw new Failure(() => error.message);
  });
  console.log(voice.say(cliText.registered));
  if (bot === undefined) console.error(voice.say(cliText.registeredAll));
}
