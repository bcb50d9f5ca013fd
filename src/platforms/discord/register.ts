import type { Locale } from "../../core/messages/locale.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import { clip } from "../../text/clip.ts";
import { registrationText } from "../messages.ts";
import { type Answer, isOk } from "../outbound.ts";
import { callDiscord, codeOf } from "./api.ts";
import { definitions } from "./definitions.ts";

export interface Registration {
  readonly applicationId: string | undefined;
  readonly botToken: string | undefined;
  /** Discord's own address is used if this is left out. */
  readonly apiBase?: string;
  /** The ids of the games whose commands are listed, separated by commas. All are listed if this is left out. */
  readonly games?: string;
}

export class RegistrationRefused extends Error {
  /** 0 if Discord did not answer. */
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

const TIMEOUT_MS = 20_000;

function causeOf(answer: Answer, voice: Voice): string {
  const { status, body, retryAfter } = answer;
  if (status === 0) return voice.say(registrationText.unanswered);
  if (status === 401) return voice.say(registrationText.tokenRefused);
  if (status === 403 || status === 404) return voice.say(registrationText.mismatched, { status });
  const seconds = Math.ceil(Number(body.retry_after ?? retryAfter) || 60);
  if (status === 429) return voice.say(registrationText.limited, { seconds });
  const detail = body.errors === undefined ? "" : ` ${clip(JSON.stringify(body.errors), 500)}`;
  return voice.say(registrationText.answered, { status, code: codeOf(answer) }) + detail;
}

/** Replaces the application's slash commands with today's, and gives their number. Its errors never quote the token. */
export async function registerCommands(
  { applicationId = "", botToken = "", apiBase, games }: Registration,
  locale: Locale = "en",
): Promise<number> {
  const voice = voiceOf(locale);
  if (!/^\d+$/.test(applicationId.trim())) throw new Error(voice.say(registrationText.noId));
  if (botToken.trim() === "") throw new Error(voice.say(registrationText.noToken));
  const body = definitions(games);
  const path = `/applications/${applicationId.trim()}/commands`;
  const answer = await callDiscord(apiBase, { method: "PUT", path, body, botToken, timeoutMs: TIMEOUT_MS });
  if (!isOk(answer))
    throw new RegistrationRefused(voice.say(registrationText.failed, { cause: causeOf(answer, voice) }), answer.status);
  return body.length;
}
