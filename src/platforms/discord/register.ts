import { clip } from "../../text/clip.ts";
import { type Answer, isOk } from "../outbound.ts";
import { callDiscord, codeOf } from "./api.ts";
import { definitions } from "./definitions.ts";

export interface Registration {
  readonly applicationId: string | undefined;
  readonly botToken: string | undefined;
  /** Discord's own, if left out. */
  readonly apiBase?: string;
}

const PATIENCE_MS = 20_000;

function causeOf(answer: Answer): string {
  const { status, body, retryAfter } = answer;
  if (status === 0) return "Discord did not answer. Check the network, and DISCORD_API_BASE if it is set.";
  if (status === 401) return "Discord refused DISCORD_BOT_TOKEN. Reset the token on the application's Bot page.";
  if (status === 403 || status === 404)
    return `Discord answered ${status}. Check that DISCORD_APPLICATION_ID and DISCORD_BOT_TOKEN belong to one application.`;
  if (status === 429) {
    const wait = Math.ceil(Number(body.retry_after ?? retryAfter) || 60);
    return `Discord is limiting requests. Try again in ${wait} s.`;
  }
  const detail = body.errors === undefined ? "" : ` ${clip(JSON.stringify(body.errors), 500)}`;
  return `Discord answered ${status} (code ${codeOf(answer)}).${detail}`;
}

/** Replaces the application's slash commands with today's, and gives their number. Its errors never quote the token. */
export async function registerCommands({ applicationId = "", botToken = "", apiBase }: Registration): Promise<number> {
  if (!/^\d+$/.test(applicationId.trim()))
    throw new Error("Set DISCORD_APPLICATION_ID to the application's id: digits only.");
  if (botToken.trim() === "") throw new Error("Set DISCORD_BOT_TOKEN to the token from the application's Bot page.");
  const body = definitions();
  const path = `/applications/${applicationId.trim()}/commands`;
  const answer = await callDiscord(apiBase, { method: "PUT", path, body, botToken, patience: PATIENCE_MS });
  if (!isOk(answer)) throw new Error(`The slash commands were not registered. ${causeOf(answer)}`);
  return body.length;
}
