import type { Reply } from "../../core/reply.ts";
import type { Bot } from "../../core/request/bot.ts";
import type { Message } from "../../core/request/message.ts";
import type { Env } from "../../env.ts";
import { callDiscord } from "./api.ts";
import { type Post, render } from "./render.ts";
import { arrived, asEdit, editOriginal, isLive, originalPath, type Webhook } from "./send.ts";

/** An interaction's token edits its message for 15 minutes. After that only the bot can, by the message's id. */
type BoardRoute = Webhook & { readonly message?: string };

async function withMessageId(env: Env, route: Webhook): Promise<BoardRoute> {
  if (!route.present || !env.DISCORD_BOT_TOKEN) return route;
  const { id } = (await callDiscord(env.DISCORD_API_BASE, { method: "GET", path: originalPath(route) })).body;
  return typeof id === "string" && /^\d+$/.test(id) ? { ...route, message: id } : route;
}

async function edit(env: Env, route: BoardRoute, post: Post): Promise<void> {
  if (isLive(route)) return void (await editOriginal(env, route, post));
  if (route.message === undefined) return;
  const path = `/channels/${route.channel}/messages/${route.message}`;
  const body = { ...post.payload, ...asEdit(post) };
  arrived(
    "board",
    await callDiscord(env.DISCORD_API_BASE, { method: "PATCH", path, body, botToken: env.DISCORD_BOT_TOKEN }),
  );
}

export function concernsBoard(replies: readonly Reply[]): boolean {
  return replies.some(({ board }) => board !== undefined);
}

/** Once the replies are sent, notes where a board now is, or edits the one that they have outdated. */
export async function keepBoard(
  env: Env,
  bot: Bot,
  message: Message & { readonly route: Webhook },
  replies: readonly Reply[],
): Promise<void> {
  // Only an interaction's first response can be found again by its token.
  if (replies[0]?.board === "is") return bot.boardPosted(await withMessageId(env, message.route), message);
  const redrawn = concernsBoard(replies) ? await bot.redrawBoard(message) : undefined;
  if (redrawn === undefined) return;
  const route = redrawn.route as BoardRoute;
  const [post] = render(redrawn.reply, route.locale, { games: env.LISTED_GAMES });
  if (post !== undefined) await edit(env, route, post);
}
