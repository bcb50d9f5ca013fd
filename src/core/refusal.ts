import { botText } from "./messages/bot.ts";
import type { Message } from "./messages/message.ts";
import { type ParamsOf, type Phrase, phrase } from "./messages/voice.ts";

/** The refusals that the request path must tell from the rest. */
export type RefusalCode = "storageDown" | "allowanceSpent";

/** Thrown to stop a command with a reason. The reason is the whole reply, and nothing changes. */
export class Refusal extends Error {
  readonly explain: Phrase;
  readonly code: RefusalCode | undefined;

  constructor(explain: Phrase, code?: RefusalCode) {
    super("refused");
    this.explain = explain;
    this.code = code;
  }
}

/** `throw refusal(checkText.unknownSkill, { name })`. Parsers use it too, before the language is known. */
export function refusal<Params>(message: Message<Params>, ...params: ParamsOf<Params>): Refusal {
  return new Refusal(phrase(message, ...params));
}

/** For a command that cannot answer truthfully while the context is `offline`. */
export function storageDown(): Refusal {
  return new Refusal(phrase(botText.storageDown), "storageDown");
}
