import { vValidator } from "@hono/valibot-validator";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { localeFor } from "../core/messages/locale.ts";
import { type Phrase, phrase, type Voice, voiceOf } from "../core/messages/voice.ts";
import { report } from "../core/request/report.ts";
import type { Env } from "../env.ts";
import { apiText } from "./messages.ts";

/** Thrown by a route to refuse a request. The answer is `{ error: code, message }`, in the caller's language. */
export class Problem extends Error {
  readonly status: ContentfulStatusCode;
  readonly code: string;
  readonly explain: Phrase;

  constructor(status: ContentfulStatusCode, code: string, explain: Phrase) {
    super(code);
    this.status = status;
    this.code = code;
    this.explain = explain;
  }
}

/** The page sends the language that it is showing as `Accept-Language`. */
export function voiceFor({ req }: Context): Voice {
  return voiceOf(localeFor(req.header("accept-language")?.split(/[,;]/)[0] ?? ""));
}

export function unknownRoute(): never {
  throw new Problem(404, "unknownRoute", phrase(apiText.unknownRoute));
}

export function foreignOrigin(): Problem {
  return new Problem(403, "foreignOrigin", phrase(apiText.foreignOrigin));
}

function asProblem(error: Error): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException && error.status === 403) return foreignOrigin();
  if (error instanceof HTTPException) return new Problem(error.status, "unreadable", phrase(apiText.unreadable));
  return new Problem(503, "failed", phrase(apiText.failed, { reference: report("api_failed", error) }));
}

export function answerProblem(error: Error, context: Context): Response {
  const { status, code, explain } = asProblem(error);
  return context.json({ error: code, message: explain(voiceFor(context)) }, status);
}

type JsonBody<Schema extends v.GenericSchema> = ReturnType<
  typeof vValidator<Schema, "json", { Bindings: Env }, string>
>;

/** Checks a JSON body, for `context.req.valid("json")`. The validator's own answer would quote it, secrets included. */
export function jsonBody<Schema extends v.GenericSchema>(schema: Schema): JsonBody<Schema> {
  return vValidator("json", schema, (result) => {
    if (result.success) return;
    const field = v.getDotPath(result.issues[0]);
    throw new Problem(400, "unreadable", field ? phrase(apiText.badField, { field }) : phrase(apiText.unreadable));
  });
}
