import type { Message } from "../../core/messages/message.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Failure } from "../../setup/activity.ts";
import { failureText } from "./messages.ts";

/** A failure is looked up by QQ's verdict, then by the event's name in the log, then by HTTP status. */
const MEANINGS: Readonly<Record<string, Message>> = {
  address_not_allowed: failureText.addressRefused,
  window_closed: failureText.windowClosed,
  over_quota: failureText.overQuota,
  content_refused: failureText.contentRefused,
  link_refused: failureText.contentRefused,
  unwelcome: failureText.unwelcome,
  qq_proof_refused: failureText.proofRefused,
  onebot_proof_refused: failureText.proofRefused,
  discord_registration_failed: failureText.notRegistered,
  qq_token_failed: failureText.noQqToken,
  onebot_action_failed: failureText.clientRefused,
  onebot_api_failed: failureText.clientUnreachable,
  onebot_socket_unreachable: failureText.clientUnreachable,
  401: failureText.secretRefused,
  403: failureText.forbidden,
};

/** The failure in plain words, followed by what to search the log for. */
export function explainFailure({ event, status, code, verdict }: Failure, voice: Voice): string {
  const meaning = MEANINGS[verdict ?? ""] ?? MEANINGS[event] ?? MEANINGS[status ?? ""] ?? failureText.notSent;
  return `${voice.say(meaning)} (${[event, status, code].filter((part) => part && part !== "0").join(" ")})`;
}
