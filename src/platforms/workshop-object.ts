import { DurableObject } from "cloudflare:workers";
import type { Bot } from "../core/request/bot.ts";
import type { Env } from "../env.ts";
import type { Platform } from "../setup/shapes.ts";
import { answerDiscord } from "./discord/routes.ts";
import { answerOneBot } from "./onebot/routes.ts";
import { linkingToPage } from "./page-address.ts";
import { answerQq } from "./qq/routes.ts";
import { type Credentials, type Token, TokenKeeper } from "./qq/token.ts";
import { type ClaimResponse, inPlace, type Workshop } from "./workshop.ts";

const ANSWERERS = { discord: answerDiscord, qq: answerQq, onebot: answerOneBot } as const;

/** On the free plan a Worker's request gets 10 ms of CPU, and a Durable Object's 30 s. */
export abstract class WorkshopObject extends DurableObject<Env> implements Workshop {
  readonly #tokens = new TokenKeeper(this.ctx.storage);

  protected abstract bot(): Bot;

  answer(platform: Platform, payload: unknown, claim?: ClaimResponse, page?: string): Promise<Response> {
    const bot = platform === "qq" ? this.bot() : linkingToPage(this.bot(), this.env, page);
    return ANSWERERS[platform](payload, this.env, inPlace(bot), this.ctx, claim);
  }

  qqToken(credentials: Credentials, refused: string | undefined): Promise<Token | undefined> {
    return this.#tokens.get(credentials, refused);
  }
}
