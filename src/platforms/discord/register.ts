import type { Locale } from "../../core/messages/locale.ts";
import { clip } from "../../text/clip.ts";
import { registrationText } from "../messages.ts";
import { type Answer, isOk } from "../outbound.ts";
import { callDiscord, codeOf } from "./api.ts";
import { definitions } from "./definitions.ts";

export interface Registration {
  readonly applicationId: string | undefined;
  readonly botToken: string | undefined;
  /** Discord's own, if left out. */
  readonly apiBase?: string;
}

const TIMEOUT_MS = 20_000;

function causeOf(answer: Answer, locale: Locale): string {
  const say = registrationText[locale];
  const { status, body, retryAfter } = answer;
  if (status === 0) return say.unanswered;
  if (status === 401) return say.tokenRefused;
  if (status === 403 || status === 404) return say.mismatched(status);
  if (status === 429) return say.limited(Math.ceil(Number(body.retry_after ?? retryAfter) || 60));
  const detail = body.errors === undefined ? "" : ` ${clip(JSON.stringify(body.errors), 500)}`;
  return say.answered(status, codeOf(answer)) + detail;
}

/** Replaces the application's slash commands with today's, and gives their number. Its errors never quote the token. */
export async function registerCommands(
  { applicationId = "", botToken = "", apiBase }: Registration,
  locale: Locale = "en",
): Promise<number> {
  const say = registrationText[locale];
  if (!/^\d+$/.test(applicationId.trim())) throw new Error(say.noId);
  if (botToken.trim() === "") throw new Error(say.noToken);
  const body = definitions();
  const path = `/applications/${applicationId.trim()}/commands`;
  const answer = await callDiscord(apiBase, { method: "PUT", path, body, botToken, timeoutMs: TIMEOUT_MS });
  if (!isOk(answer)) throw new Error(say.failed(causeOf(answer, locale)));
  return body.length;
}
