import type { Env } from "../env.ts";
import { operatorKeyOf } from "../operator-key.ts";
import { TERMINAL_ACCOUNT } from "../platforms/onebot/terminal-account.ts";
import { noteEvent, noteFault } from "./activity.ts";
import { configured, RECENT_MS } from "./configured.ts";
import type { Platform } from "./shapes.ts";

type Handler = (env: Env) => Promise<Response>;

/** Each is kept, since the bot and its flood counts are cached by it. */
const terminalEnvs = new WeakMap<Env, Env>();

function forTerminal(env: Env): Env {
  const own = terminalEnvs.get(env) ?? { ...env, ONEBOT_TOKEN: env.TERMINAL_TOKEN };
  terminalEnvs.set(env, own);
  return own;
}

function claimsProof({ headers, url }: Request): boolean {
  return (
    ["x-signature-ed25519", "x-signature", "authorization"].some((name) => headers.has(name)) ||
    url.includes("access_token=")
  );
}

/** A secret that was pasted a moment ago may not have reached this copy, so a refusal is checked against a recent read. */
async function afterRefusal(
  refusal: Response,
  platform: Platform,
  request: Request,
  env: Env,
  handle: Handler,
): Promise<Response> {
  const isSigned = claimsProof(request);
  // QQ may send its test of the address unsigned.
  const recent = isSigned || platform === "qq" ? await configured(env, RECENT_MS) : env;
  const response = recent === env ? refusal : await handle(recent);
  // Discord sends wrong signatures on purpose, to see that they are refused.
  if (response.status === 401 && isSigned && platform !== "discord") noteFault(`${platform}_proof_refused`, {});
  return response;
}

/** Handles a platform's request under the settings from the page, and notes when it was last heard from. */
export async function receive(platform: Platform, request: Request, env: Env, handle: Handler): Promise<Response> {
  if (operatorKeyOf(env) === undefined) return handle(env);
  // `edgedice chat` goes on using the data folder's token after the page has made another.
  if (env.TERMINAL_TOKEN && request.headers.get("x-self-id") === String(TERMINAL_ACCOUNT))
    return handle(forTerminal(env));
  const first = await handle(env);
  const response = first.status === 401 ? await afterRefusal(first, platform, request, env, handle) : first;
  if (response.status < 300) noteEvent(platform);
  return response;
}
