import { Hono } from "hono/tiny";
import type { Reply } from "../core/reply.ts";
import type { Bot } from "../core/request/bot.ts";
import type { Route } from "../core/request/message.ts";
import { report } from "../core/request/report.ts";
import type { Env } from "../env.ts";
import { receiveDiscord } from "./discord/routes.ts";
import { announceOnDiscord, type Webhook } from "./discord/send.ts";
import { actAs, say } from "./onebot/actions.ts";
import type { Chat as OneBotChat } from "./onebot/event.ts";
import { connectOneBot, receiveOneBot } from "./onebot/routes.ts";
import { addressOf, linkingToPage } from "./page-address.ts";
import type { Chat as QqChat } from "./qq/event.ts";
import { receiveQq } from "./qq/routes.ts";
import { announceOnQq } from "./qq/send.ts";

export { perform } from "./perform.ts";
export { readiness } from "./readiness.ts";

export function platformRoutes(botFor: (env: Env) => Bot): Hono<{ Bindings: Env }> {
  // Official QQ refuses a message that holds a link, so its bot is given no address.
  const linked = (request: Request, env: Env): Bot => linkingToPage(botFor(env), env, addressOf(request));
  return new Hono<{ Bindings: Env }>()
    .post("/discord", ({ req, env, executionCtx }) => receiveDiscord(req.raw, env, linked(req.raw, env), executionCtx))
    .post("/qq", ({ req, env, executionCtx }) => receiveQq(req.raw, env, botFor(env), executionCtx))
    .post("/onebot", ({ req, env, executionCtx }) => receiveOneBot(req.raw, env, linked(req.raw, env), executionCtx))
    .get("/onebot", ({ req, env, executionCtx }) => connectOneBot(req.raw, env, executionCtx));
}

function announceAlong(env: Env, route: Webhook | QqChat | OneBotChat, reply: Reply, nth: number): Promise<boolean> {
  switch (route.platform) {
    case "discord":
      return announceOnDiscord(env, route, reply);
    case "qq":
      return announceOnQq(env, route, reply, nth);
    case "onebot":
      return say(actAs(env, route.account), route, reply);
  }
}

/**
 * Says something with no message to answer, and tells whether it arrived. It never throws or hangs.
 * `nth` counts the notices sent along this route, from 1; a retry repeats it.
 */
export async function announce(env: Env, route: Route, reply: Reply, nth: number): Promise<boolean> {
  if (reply.to !== undefined) return false;
  try {
    return (await announceAlong(env, route as Webhook | QqChat | OneBotChat, reply, nth)) === true;
  } catch (error) {
    report("announce_failed", error, { platform: route.platform });
    return false;
  }
}
