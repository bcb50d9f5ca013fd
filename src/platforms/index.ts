import type { Handler } from "hono";
import { Hono } from "hono/tiny";
import type { Reply } from "../core/reply.ts";
import type { Bot } from "../core/request/bot.ts";
import type { Route } from "../core/request/message.ts";
import { report } from "../core/request/report.ts";
import type { Env } from "../env.ts";
import type { Platform } from "../setup/shapes.ts";
import { receiveDiscord } from "./discord/routes.ts";
import { announceOnDiscord, type Webhook } from "./discord/send.ts";
import { type Background, type Posted, readBody, readText, refuse } from "./inbound.ts";
import { actAs, say } from "./onebot/actions.ts";
import type { Chat as OneBotChat } from "./onebot/event.ts";
import { connectOneBot, receiveOneBot } from "./onebot/routes.ts";
import { addressOf, linkingToPage } from "./page-address.ts";
import type { Chat as QqChat } from "./qq/event.ts";
import { receiveQq } from "./qq/routes.ts";
import { announceOnQq } from "./qq/send.ts";

export { perform } from "./perform.ts";
export { readiness } from "./readiness.ts";

/** Stands between a platform's request and its handler, and chooses the settings under which that runs. */
export type Gate = (
  platform: Platform,
  request: Request,
  env: Env,
  handle: (env: Env) => Promise<Response>,
) => Promise<Response>;

const OPEN_GATE: Gate = (_platform, _request, env, handle) => handle(env);

type Receiver<Body> = (posted: Posted<Body>, env: Env, bot: Bot, background: Background) => Promise<Response>;

export function platformRoutes(botFor: (env: Env) => Bot, gate: Gate = OPEN_GATE): Hono<{ Bindings: Env }> {
  function events<Body>(
    platform: Platform,
    read: (request: Request) => Promise<Body | undefined>,
    receive: Receiver<Body>,
  ): Handler<{ Bindings: Env }> {
    return async ({ req: { raw: request }, env: given, executionCtx }) => {
      const body = await read(request);
      if (body === undefined) return refuse(413);
      return gate(platform, request, given, (env) => {
        // Official QQ refuses a message that holds a link, so its bot is given no address.
        const bot = platform === "qq" ? botFor(env) : linkingToPage(botFor(env), env, addressOf(request));
        return receive({ headers: request.headers, body }, env, bot, executionCtx);
      });
    };
  }
  return new Hono<{ Bindings: Env }>()
    .post("/discord", events("discord", readText, receiveDiscord))
    .post("/qq", events("qq", readBody, receiveQq))
    .post("/onebot", events("onebot", readBody, receiveOneBot))
    .get("/onebot", ({ req: { raw: request }, env: given, executionCtx }) =>
      gate("onebot", request, given, (env) => connectOneBot(request, env, executionCtx)),
    );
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
