import { Hono } from "hono";
import type { Bot } from "../bot/bot.ts";
import type { Route } from "../bot/message.ts";
import { report } from "../bot/report.ts";
import type { Reply } from "../commands/reply.ts";
import type { Env } from "../env.ts";
import { actAs, say } from "./onebot/actions.ts";
import type { Chat } from "./onebot/event.ts";
import { connectOneBot, receiveOneBot } from "./onebot/routes.ts";

export { readiness } from "./readiness.ts";

export function platformRoutes(botFor: (env: Env) => Bot): Hono<{ Bindings: Env }> {
  return new Hono<{ Bindings: Env }>()
    .post("/onebot", ({ req, env }) => receiveOneBot(req.raw, env, botFor(env)))
    .get("/onebot", ({ req, env, executionCtx }) => connectOneBot(req.raw, env, executionCtx));
}

/**
 * Says something with no message to answer, and tells whether it arrived. It never throws or hangs.
 * `nth` counts the notices sent along this route, from 1; a retry repeats it.
 */
export async function announce(env: Env, route: Route, reply: Reply, _nth: number): Promise<boolean> {
  if (reply.to !== undefined) return false;
  try {
    return route.platform === "onebot" && (await say(actAs(env, (route as Chat).account), route as Chat, reply));
  } catch (error) {
    report("announce_failed", error, { platform: route.platform });
    return false;
  }
}
