import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import * as v from "valibot";
import { CATALOGUE } from "../../catalogue.ts";
import { LOCALES } from "../../core/messages/locale.ts";
import { phrase } from "../../core/messages/voice.ts";
import { CODE_MINUTES, superuserCode, superusers } from "../../features/superuser/index.ts";
import { readiness } from "../../platforms/readiness.ts";
import { configured } from "../../setup/configured.ts";
import { isBlocked, PLATFORMS, type Step } from "../../setup/shapes.ts";
import { choices, removeSecrets } from "../../setup/stored.ts";
import { randomHex, sha256Hex } from "../../text/hex.ts";
import { jsonBody, Problem, voiceFor } from "../problem.ts";
import type { Api } from "../sign-in.ts";
import { registrationStep, setUpDiscord } from "./discord.ts";
import { apply, keepSecrets } from "./keep.ts";
import { setupText } from "./messages.ts";
import { setUpQq } from "./qq.ts";
import { setupStatus } from "./status.ts";

const LARGEST_BODY = 8192;
const PROBE_TIMEOUT_MS = 5000;

const Typed = v.optional(v.string(), "");
const ChoicesSchema = v.object({
  games: v.array(v.picklist(CATALOGUE.systems.map(({ id }) => id))),
  lang: v.optional(v.picklist(LOCALES)),
});

/** The page's own address. The header has been checked, and behind a proxy it alone knows the public one. */
function originOf({ req }: Context): URL {
  const origin = req.header("origin") ?? "";
  return new URL("/", origin.startsWith("http") ? origin : req.url);
}

/** A browser always names itself, so the Worker sends the request that has no User-Agent, as NapCat's has none. */
async function probeFirewall(context: Context): Promise<Response> {
  const request = { method: "POST", body: "{}", redirect: "manual", signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) };
  const response = await fetch(new URL("/onebot", originOf(context)), request).catch(() => undefined);
  await response?.body?.cancel();
  return context.json({ blocked: response !== undefined && isBlocked(response) });
}

export const setupRoutes: Hono<Api> = new Hono<Api>()
  .use(bodyLimit({ maxSize: LARGEST_BODY }))
  .get("/", async (context) => context.json(await setupStatus(context.env, voiceFor(context))))
  .post("/discord", jsonBody(v.object({ token: Typed })), async (context) => {
    const [env, { token }] = [await configured(context.env, 0), context.req.valid("json")];
    return context.json({ steps: await setUpDiscord(env, token, originOf(context), voiceFor(context)) });
  })
  .post("/discord/commands", async (context) =>
    context.json(await registrationStep(await configured(context.env, 0), voiceFor(context))),
  )
  .post("/qq", jsonBody(v.object({ appId: Typed, secret: Typed })), async (context) =>
    context.json({ steps: await setUpQq(context.env, context.req.valid("json"), voiceFor(context)) }),
  )
  .post("/onebot", async (context) => {
    const token = randomHex(24);
    await keepSecrets(context.env, "onebot", { ONEBOT_TOKEN: token });
    return context.json({ token });
  })
  .delete("/secrets/:platform", async (context) => {
    const platform = PLATFORMS.find((each) => each === context.req.param("platform"));
    if (platform !== undefined) await apply(context.env, removeSecrets(platform));
    return context.json({}, platform === undefined ? 404 : 200);
  })
  .put("/choices", jsonBody(ChoicesSchema), async (context) => {
    const { games, lang } = context.req.valid("json");
    if (games.length === 0) throw new Problem(400, "missing", phrase(setupText.noGame));
    const env = await apply(context.env, choices.put({ games: [...new Set(games)], lang }));
    const steps: Step[] = [{ ok: true, text: voiceFor(context).say(setupText.saved) }];
    if (readiness(env).discord.ready) steps.push(await registrationStep(env, voiceFor(context)));
    return context.json({ steps });
  })
  .post("/superusers", async (context) => {
    const code = randomHex(8);
    const expiresAt = Date.now() + CODE_MINUTES * 60_000;
    await apply(context.env, superuserCode.put({ hash: await sha256Hex(code), expiresAt }));
    return context.json({ code, minutes: CODE_MINUTES });
  })
  .delete("/superusers/:id", async (context) => {
    await apply(context.env, superusers.at(context.req.param("id")).remove());
    return context.json({});
  })
  .post("/firewall", probeFirewall);
