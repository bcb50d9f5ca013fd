import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { workshopNamed } from "../../workshops.ts";
import { type Answer, call, within } from "../outbound.ts";
import type { Workshop } from "../workshop.ts";
import { askForToken, type Credentials, codesOf, isUsable, QQ_TIMEOUT_MS, type Token } from "./token.ts";

export const QQ_API = "https://api.bot.qq.com";

/** A request may work on for 30 s after its response. */
const ALL_CALLS_MS = 29_000;

/** The caller's address is not on the bot's allow-list. It comes as a 401, but no new token helps. */
export const ADDRESS_REFUSED = [11298, 40023002];
const TOKEN_REFUSED = 11244;

/** Calls the API, with one fresh token if the held one is refused. With no token, the status is 503. */
export type CallQq = (path: string, body: object) => Promise<Answer>;

/** This isolate's copy, which spares most replies a trip to the object. */
let held: { readonly issuedTo: string; readonly token: Token | undefined } | undefined;

async function sharedToken(env: Env, credentials: Credentials, refused?: string): Promise<Token | undefined> {
  try {
    const workshop = workshopNamed<Workshop>(env, "qq token");
    if (workshop !== undefined) return await workshop.qqToken(credentials, refused);
  } catch (error) {
    report("workshop_unreachable", error);
  }
  return askForToken(credentials);
}

async function tokenFor(env: Env, credentials: Credentials, refused?: string): Promise<string | undefined> {
  const issuedTo = JSON.stringify(credentials);
  if (held?.issuedTo !== issuedTo || !isUsable(held.token, refused))
    held = { issuedTo, token: await within(QQ_TIMEOUT_MS + 1000, sharedToken(env, credentials, refused)) };
  return held.token?.value;
}

function needsNewToken(answer: Answer): boolean {
  const codes = codesOf(answer);
  return (
    codes.includes(TOKEN_REFUSED) || (answer.status === 401 && !codes.some((code) => ADDRESS_REFUSED.includes(code)))
  );
}

/** The calls for one event. They share its time, so that the last is cut short here and its failure is logged. */
export function qqCaller(env: Env): CallQq {
  const deadline = Date.now() + ALL_CALLS_MS;
  const base = env.QQ_API_BASE || QQ_API;
  const credentials = { base, appId: env.QQ_APP_ID?.trim() ?? "", clientSecret: env.QQ_APP_SECRET?.trim() ?? "" };
  return async (path: string, body: object): Promise<Answer> => {
    const callWith = async (token: string | undefined): Promise<Answer> => {
      const timeoutMs = Math.min(QQ_TIMEOUT_MS, deadline - Date.now());
      if (token === undefined || timeoutMs <= 0) return { status: 503, body: {} };
      return call(base, path, { headers: { authorization: `QQBot ${token}` }, body, timeoutMs });
    };
    const token = Date.now() < deadline ? await tokenFor(env, credentials) : undefined;
    const answer = await callWith(token);
    return needsNewToken(answer) ? callWith(await tokenFor(env, credentials, token)) : answer;
  };
}
