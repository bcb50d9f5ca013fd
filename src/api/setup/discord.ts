import { delay } from "es-toolkit/promise";
import * as v from "valibot";
import { type Phrase, phrase, type Voice } from "../../core/messages/voice.ts";
import { shaped } from "../../core/shape.ts";
import type { Env } from "../../env.ts";
import { callDiscord, codeOf } from "../../platforms/discord/api.ts";
import { registerNow } from "../../platforms/discord/keep-registered.ts";
import { type Answer, isOk } from "../../platforms/outbound.ts";
import { DISCORD_PERMISSIONS } from "../../platforms/readiness.ts";
import { RECENT_MS } from "../../setup/configured.ts";
import { isLoopback, isPublic, type Step } from "../../setup/shapes.ts";
import { clip } from "../../text/clip.ts";
import { Problem } from "../problem.ts";
import { keepSecrets, pasted } from "./keep.ts";
import { setupText } from "./messages.ts";

const TIMEOUT_MS = 15_000;
const PUBLIC_KEY = /^[\da-f]{64}$/i;

const ApplicationSchema = v.object({
  id: v.pipe(v.string(), v.digits()),
  verify_key: v.pipe(v.string(), v.regex(PUBLIC_KEY)),
  name: v.optional(v.string()),
});

/** Key 0 is a server's install, and key 1 a person's. */
const INSTALL_TYPES = {
  0: { oauth2_install_params: { scopes: ["bot", "applications.commands"], permissions: String(DISCORD_PERMISSIONS) } },
  1: { oauth2_install_params: { scopes: ["applications.commands"], permissions: "0" } },
};

export function isLocalApi(base: string | undefined): boolean {
  return v.is(v.pipe(v.string(), v.url()), base) && isLoopback(new URL(base));
}

/** Discord gives a general `message`, and nests the particular one under `errors`. */
function reasonIn({ body }: Answer): string {
  const messages = JSON.stringify([body.errors, { message: body.message }]).matchAll(/"message":"([^"]*)"/g);
  return clip([...messages][0]?.[1] ?? "", 200);
}

function causeOf(answer: Answer, token: string): Phrase {
  const platform = "Discord";
  if (answer.status === 0) return phrase(setupText.unanswered, { platform });
  if (answer.status === 401) return phrase(setupText.tokenRefused);
  if (answer.status === 429) return phrase(setupText.limited, { platform });
  const reason = reasonIn(answer).replaceAll(token, "…");
  return phrase(setupText.answered, { platform, code: String(codeOf(answer) || answer.status), reason });
}

/** With nothing typed, the token in force is used, which is how a half-finished set-up is run again. */
function readToken(typed: string, env: Env): string {
  const token = (pasted(typed) || pasted(env.DISCORD_BOT_TOKEN ?? "")).replace(/^Bot\s+/i, "");
  if (token === "") throw new Problem(400, "missing", phrase(setupText.noToken));
  const kind = /^\d+$/.test(token) ? "id" : PUBLIC_KEY.test(token) ? "key" : "other";
  if (kind === "other" && /^[\w.-]+$/.test(token)) return token;
  throw new Problem(400, "malformed", phrase(setupText.notToken, { kind }));
}

export function registrationStep(env: Env, voice: Voice): Promise<Step> {
  return registerNow(env, voice.locale).then(
    (count) => ({ ok: true, text: voice.say(setupText.registered, { count }) }),
    (error: Error) => ({ ok: false, text: error.message }),
  );
}

/** Does all that the Developer Portal would need done by hand. Nothing is stored unless Discord accepts the token. */
export async function setUpDiscord(given: Env, typed: string, origin: URL, voice: Voice): Promise<Step[]> {
  const botToken = readToken(typed, given);
  const ask = (method: "GET" | "PATCH", body?: object): Promise<Answer> =>
    callDiscord(given.DISCORD_API_BASE, { method, path: "/applications/@me", body, botToken, timeoutMs: TIMEOUT_MS });
  const found = await ask("GET");
  const application = isOk(found) ? shaped(ApplicationSchema, found.body) : undefined;
  if (application === undefined) throw new Problem(400, "refused", causeOf(found, botToken));
  const { id, verify_key, name = id } = application;
  const secrets = { DISCORD_BOT_TOKEN: botToken, DISCORD_APPLICATION_ID: id, DISCORD_PUBLIC_KEY: verify_key };
  const env = await keepSecrets(given, "discord", secrets);
  const knownEverywhere = delay(RECENT_MS);

  const change = async (body: object, done: string, failed: (cause: string) => string): Promise<Step> => {
    const answer = await ask("PATCH", body);
    return { ok: isOk(answer), text: isOk(answer) ? done : failed(causeOf(answer, botToken)(voice)) };
  };
  const installs = await change({ integration_types_config: INSTALL_TYPES }, voice.say(setupText.installs), (cause) =>
    voice.say(setupText.installsFailed, { cause }),
  );
  const commands = await registrationStep(env, voice);
  // Discord tests the endpoint at once, and its PING may reach a copy of the Worker that has just read the old secrets.
  await knownEverywhere;
  const url = new URL("/discord", origin).href;
  const endpoint =
    isPublic(origin) || isLocalApi(env.DISCORD_API_BASE)
      ? await change({ interactions_endpoint_url: url }, voice.say(setupText.endpoint, { url }), (cause) =>
          voice.say(setupText.endpointFailed, { url, cause }),
        )
      : { ok: false, text: voice.say(setupText.endpointNeedsPublic) };
  return [{ ok: true, text: voice.say(setupText.found, { name }) }, installs, commands, endpoint];
}
