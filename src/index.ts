import { Hono } from "hono/tiny";
import { api } from "./api/index.ts";
import { GameObject } from "./channel/game-object.ts";
import type { Reply } from "./core/reply.ts";
import type { Bot } from "./core/request/bot.ts";
import type { Route } from "./core/request/message.ts";
import { report } from "./core/request/report.ts";
import type { Env } from "./env.ts";
import { health } from "./health.ts";
import { announce, platformRoutes } from "./platforms/index.ts";
import { OneBotSocketObject } from "./platforms/onebot/socket-object.ts";
import { WorkshopObject } from "./platforms/workshop-object.ts";
import { migrate } from "./store/migrate.ts";
import { sweep } from "./store/upkeep.ts";
import { warmUp } from "./warm-up.ts";
import { botFor } from "./wiring.ts";

export class GameRoom extends GameObject {
  protected override async announce(route: Route, reply: Reply, nth: number, channel?: string): Promise<boolean> {
    if (channel !== undefined && (await this.isSilenced(channel))) return false;
    return announce(this.env, route, reply, nth);
  }
}

export class OneBotSocket extends OneBotSocketObject {
  protected override bot(): Bot {
    return botFor(this.env);
  }
}

export class Workshop extends WorkshopObject {
  protected override bot(): Bot {
    return botFor(this.env);
  }
}

const app = new Hono<{ Bindings: Env }>()
  .route("/", platformRoutes(botFor))
  .route("/api", api)
  .get("/healthz", (context) => health(context.env))
  .onError((error, context) => context.json({ reference: report("request_failed", error) }, 503));

await warmUp().catch((error: unknown) => console.error(`The warm-up failed: ${error}`));

export default {
  fetch: app.fetch,
  async scheduled({ scheduledTime }: ScheduledController, env: Env): Promise<void> {
    await migrate(env.DB).catch((error: unknown) => report("migration_failed", error));
    await sweep(env.DB, scheduledTime).catch((error: unknown) => report("sweep_failed", error));
  },
} satisfies ExportedHandler<Env>;
