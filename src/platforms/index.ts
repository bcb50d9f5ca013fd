import { Hono } from "hono";
import type { Bot } from "../bot/bot.ts";
import type { Route } from "../bot/message.ts";
import type { Reply } from "../commands/reply.ts";
import type { Env } from "../env.ts";

export function platformRoutes(_botFor: (env: Env) => Bot): Hono<{ Bindings: Env }> {
  return new Hono<{ Bindings: Env }>();
}

export async function announce(_env: Env, _route: Route, _reply: Reply, _nth: number): Promise<boolean> {
  return false;
}
