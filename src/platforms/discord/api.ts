import { name, version } from "../../../package.json";
import { type Answer, call } from "../outbound.ts";

const DISCORD_API = "https://discord.com/api/v10";

/** Discord's edge turns away a call that does not name itself in this form. The package's name stands where a URL would. */
const USER_AGENT = `DiscordBot (${name}, ${version})`;

export interface DiscordCall {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  readonly body?: unknown;
  /** Left out where the path holds an interaction's token. */
  readonly botToken?: string;
  readonly timeoutMs?: number;
}

export function callDiscord(base: string | undefined, { path, botToken, ...rest }: DiscordCall): Promise<Answer> {
  const headers: Record<string, string> = { "user-agent": USER_AGENT };
  if (botToken !== undefined) headers.authorization = `Bot ${botToken.trim().replace(/^Bot\s+/i, "")}`;
  return call(base || DISCORD_API, path, { ...rest, headers });
}

/** Discord's own number for an error, or 0. */
export function codeOf({ body }: Answer): number {
  return typeof body.code === "number" ? body.code : 0;
}
