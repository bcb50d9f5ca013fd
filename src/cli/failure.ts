import type { Message } from "../core/messages/message.ts";
import { type ParamsOf, type Phrase, phrase, voiceOf } from "../core/messages/voice.ts";

/** Ends the program with a reason and no stack trace. */
export class Failure extends Error {
  readonly explain: Phrase;

  constructor(explain: Phrase) {
    super(explain(voiceOf("en")));
    this.explain = explain;
  }
}

export function failure<Params>(message: Message<Params>, ...params: ParamsOf<Params>): Failure {
  return new Failure(phrase(message, ...params));
}
