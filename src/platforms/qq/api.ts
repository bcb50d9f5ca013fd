import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { type Answer, call, TIMEOUT_MS, within } from "../outbound.ts";

const QQ_API = "https://api.bot.qq.com";

/** QQ issues a new token only in the last minute of the old one's life. */
const RENEW_BEFORE_MS = 50_000;

/** The caller's address is not on the bot's allow-list. It comes as a 401, but no new token helps. */
export const ADDRESS_REFUSED = [11298, 40023002];

interface Token {
  readonly value: string;
  readonly renewAt: number;
}

let held: Token | undefined;
/** A burst of events shares one request, since QQ limits how often it may be asked. */
let asking: { readonly token: Promise<Token | undefined>; readonly until: number } | undefined;

/** QQ's own numbers for an error. */
export function codesOf({ body }: Answer): number[] {
  return [body.err_code, body.code].map(Number).filter((code) => code > 0 || code < 0);
}

async function askForToken(env: Env): Promise<Token | undefined> {
  const body = { appId: env.QQ_APP_ID?.trim(), clientSecret: env.QQ_APP_SECRET?.trim() };
  const answer = await call(env.QQ_API_BASE || QQ_API, "/app/getAppAccessToken", { body });
  asking = undefined;
  const { access_token: value, expires_in: seconds } = answer.body;
  // A refusal is a 200 with a code.
  if (typeof value !== "string" || value === "") {
    report("qq_token_failed", undefined, { status: answer.status, code: codesOf(answer).join() });
    return undefined;
  }
  held = { value, renewAt: Date.now() + (Number(seconds) || 0) * 1000 - RENEW_BEFORE_MS };
  return held;
}

async function tokenFor(env: Env, refused?: Token): Promise<Token | undefined> {
  if (held !== undefined && held !== refused && Date.now() < held.renewAt) return held;
  held = undefined;
  // The request that began the asking may be cancelled, and its promise would then never settle.
  if (asking === undefined || asking.until < Date.now())
    asking = { token: askForToken(env), until: Date.now() + TIMEOUT_MS };
  return within(TIMEOUT_MS + 500, asking.token);
}

/** A call to the API, with one fresh token if the held one is refused. With no token, the status is 503. */
export async function callQq(env: Env, path: string, body: object): Promise<Answer> {
  const callWith = async (token: Token | undefined): Promise<Answer> =>
    token === undefined
      ? { status: 503, body: {} }
      : call(env.QQ_API_BASE || QQ_API, path, { headers: { authorization: `QQBot ${token.value}` }, body });
  const token = await tokenFor(env);
  const answer = await callWith(token);
  if (answer.status !== 401 || codesOf(answer).some((code) => ADDRESS_REFUSED.includes(code))) return answer;
  return callWith(await tokenFor(env, token));
}
