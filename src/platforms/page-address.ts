import type { Bot } from "../core/request/bot.ts";
import type { Message } from "../core/request/message.ts";
import type { Env } from "../env.ts";

/** Behind a tunnel the Worker sees plain HTTP, and only the tunnel's header tells that a browser would not. */
export function addressOf({ url, headers }: Request): string {
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  return headers.get("x-forwarded-proto") === "https" ? origin.replace("http:", "https:") : origin;
}

/**
 * The same bot, whose commands can link to the page. `reachedAt` comes from the very request that proved itself,
 * since a stranger's Host header could otherwise have sign-in links point at another site.
 */
export function linkingToPage(bot: Bot, { PAGE_URL }: Env, reachedAt?: string): Bot {
  const page = (PAGE_URL && /^https?:\/\/[^\s/?#]+/i.exec(String(PAGE_URL).trim())?.[0]) || reachedAt;
  return { ...bot, page, handle: (message: Message) => bot.handle({ ...message, can: { ...message.can, page } }) };
}
