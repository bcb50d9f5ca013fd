import { DurableObject } from "cloudflare:workers";
import type { Bot } from "../../bot/bot.ts";
import type { Env } from "../../env.ts";

/** One account's reverse WebSocket. */
export abstract class OneBotSocketObject extends DurableObject<Env> {
  protected abstract bot(): Bot;
}
