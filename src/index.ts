import { env as bindings } from "cloudflare:workers";
import { Hono } from "hono/tiny";
import { api } from "./api/index.ts";
import { GameObject } from "./channel/game-object.ts";
import type { Reply } from "./core/reply.ts";
import type { Bot } from "./core/request/bot.ts";
import type { Route } from "./core/request/message.ts";
import { onFault, report } from "./core/request/report.ts";
import type { Env } from "./env.ts";
import { health } from "./health.ts";
import { countRequest, keepFault, ledgerOf, meter } from "./metering.ts";
import { retryRegistration } from "./platforms/discord/keep-registered.ts";
import { announce, platformRoutes } from "./platforms/index.ts";
import { noteFault } from "./setup/activity.ts";
import { configured, RECENT_MS, whenConfigured } from "./setup/configured.ts";
import { ConfiguredSocket, ConfiguredWorkshop } from "./setup/objects.ts";
import { receive } from "./setup/receive.ts";
import { migrate } from "./store/migrate.ts";
import { sweep } from "./store/upkeep.ts";
import { warmUp } from "./warm-up.ts";
import { botFor } from "./wiring.ts";

export class GameRoom extends GameObject {
  protected override async announce(
    route: Route,
    reply: Reply,
    nth: number,
    scopes: readonly string[],
  ): Promise<boolean> {
    this.env = await configured(this.env, RECENT_MS);
    if (await this.isSilenced(scopes)) return false;
    return announce(this.env, route, reply, nth);
  }
}

export class OneBotSocket extends ConfiguredSocket {
  protected override bot(): Bot {
    return this.linked(botFor(this.env));
  }
}

export class Workshop extends ConfiguredWorkshop {
  protected override bot(): Bot {
    return botFor(this.env);
  }
}

/** The router tries every route that it knows, so the page's many routes are kept out of chat's way. */
const pageApi = new Hono<{ Bindings: Env }>().route("/api", api);

const app = new Hono<{ Bindings: Env }>()
  .route("/", platformRoutes(botFor, receive))
  .all("/api/*", ({ req, env, executionCtx }) => pageApi.fetch(req.raw, env, executionCtx))
  .get("/healthz", (context) => health(context.env, context.executionCtx))
  .onError((error, context) => context.json({ reference: report("request_failed", error) }, 503));

await warmUp((bindings as Env).DB).catch((error: unknown) => console.error(`The warm-up failed: ${error}`));

onFault(noteFault);
onFault(keepFault);

export default {
  fetch: (request: Request, environment: Env, context: ExecutionContext): Response | Promise<Response> =>
    whenConfigured(countRequest(environment), (env) => app.fetch(request, env, context)),
  async scheduled({ scheduledTime }: ScheduledController, environment: Env): Promise<void> {
    const env = countRequest(environment);
    await migrate(env.DB).catch((error: unknown) => report("migration_failed", error));
    await sweep(env.DB, scheduledTime).catch((error: unknown) => report("sweep_failed", error));
    await retryRegistration(await configured(env));
    await meter.report();
    await ledgerOf(env)?.tidyUsage();
  },
} satisfies ExportedHandler<Env>;
