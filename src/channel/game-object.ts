import { DurableObject } from "cloudflare:workers";
import type { Route } from "../bot/message.ts";
import type { Reply } from "../commands/reply.ts";
import type { Env } from "../env.ts";

/** One channel's dice game. */
export abstract class GameObject extends DurableObject<Env> {
  /**
   * Says something with no message to answer, and tells whether it arrived. It never throws or hangs.
   * `nth` counts the notices sent along this route, from 1; a retry repeats it.
   */
  protected abstract announce(route: Route, reply: Reply, nth: number): Promise<boolean>;
}
