import { delay } from "es-toolkit/promise";
import type { Context, Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { timingSafeEqual } from "hono/utils/buffer";
import * as v from "valibot";
import { phrase } from "../core/messages/voice.ts";
import type { Env } from "../env.ts";
import { operatorKeyOf, SHORTEST_KEY } from "../operator-key.ts";
import { apiText } from "./messages.ts";
import { Problem } from "./problem.ts";
import { endSession, hasSession, startSession } from "./session.ts";
import { limitTries } from "./tries.ts";

/** What every router under `/api/` is made with: `new Hono<Api>()`. */
export interface Api {
  Bindings: Env;
}

const LARGEST_SIGN_IN = 8192;

const SignInSchema = v.object({ key: v.pipe(v.string(), v.trim()) });

const tries = limitTries();

export function requireKey(env: Env): string {
  const key = operatorKeyOf(env);
  if (key === undefined) throw new Problem(403, "closed", phrase(apiText.closed, { shortest: SHORTEST_KEY }));
  return key;
}

export async function requireOperator(context: Context<Api>, next: Next): Promise<void> {
  if (!(await hasSession(context, requireKey(context.env))))
    throw new Problem(401, "signedOut", phrase(apiText.signedOut));
  await next();
}

async function signIn(context: Context<Api>): Promise<Response> {
  const key = requireKey(context.env);
  const body = v.safeParse(SignInSchema, await context.req.json().catch(() => undefined));
  if (!body.success) throw new Problem(401, "wrongKey", phrase(apiText.wrongKey));
  const address = context.req.header("cf-connecting-ip") ?? "";
  const wait = tries.take(address, Date.now());
  if (wait) await delay(wait);
  if (wait === undefined || !(await timingSafeEqual(key, body.output.key))) {
    if (wait === 0) throw new Problem(401, "wrongKey", phrase(apiText.wrongKey));
    throw new Problem(429, "tooManyTries", phrase(apiText.tooManyTries));
  }
  tries.forgive(address);
  await startSession(context, key);
  return context.json({});
}

export const sessionRoutes: Hono<Api> = new Hono<Api>()
  .post("/", bodyLimit({ maxSize: LARGEST_SIGN_IN }), signIn)
  .get("/", requireOperator, (context) => context.json({}))
  .delete("/", requireOperator, (context) => {
    endSession(context);
    return context.json({});
  });
