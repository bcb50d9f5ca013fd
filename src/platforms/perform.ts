import type { Action } from "../core/action.ts";
import { privateChannel } from "../core/context.ts";
import type { Reply } from "../core/reply.ts";
import type { Bot } from "../core/request/bot.ts";
import type { Message, Route } from "../core/request/message.ts";
import { report } from "../core/request/report.ts";
import type { Env } from "../env.ts";
import { performOnDiscord } from "./discord/perform.ts";
import { answerOnOneBot, performOnOneBot } from "./onebot/perform.ts";
import { performOnQq } from "./qq/send.ts";
import { whisperFor } from "./whisper.ts";

/** `group` is the action's channel without its platform. `route` is the one that the command came along, if any. */
type Performer = (env: Env, action: Action, group: string, route: Route | undefined) => Promise<boolean>;

const PERFORMERS: ReadonlyMap<string, Performer> = new Map([
  ["discord", performOnDiscord],
  ["qq", performOnQq],
  ["onebot", performOnOneBot],
]);

const PRIVATE = privateChannel("");

/** Does an action on whichever platform its channel is, and tells whether it was done. It never throws or hangs. */
export async function perform(env: Env, action: Action, route?: Route): Promise<boolean> {
  if (action.type === "answerRequest") return answerOnOneBot(env, action, action.channel.startsWith(PRIVATE));
  if (action.channel.startsWith(PRIVATE))
    return action.type === "send" && whisperFor(env)(action.channel.slice(PRIVATE.length), { text: action.text });
  // The id goes into a path.
  const [, platform = "", group = ""] = /^(\w+):((?:server:)?[\w-]+)$/.exec(action.channel) ?? [];
  if (group.includes(":") && platform !== "discord") return false;
  try {
    return (await PERFORMERS.get(platform)?.(env, action, group, route)) ?? false;
  } catch (error) {
    report("action_failed", error, { platform, type: action.type });
    return false;
  }
}

export function hasActions(replies: readonly Reply[]): boolean {
  return replies.some(({ actions = [] }) => actions.length > 0);
}

/** Does the replies' actions, and gives what the chat is to be told of those that failed. */
export async function performAll(env: Env, bot: Bot, message: Message, replies: readonly Reply[]): Promise<Reply[]> {
  const attempt = async (action: Action): Promise<readonly Reply[]> =>
    (await perform(env, action, message.route)) ? [] : bot.actionFailed(action, message);
  const actions = replies.flatMap((reply) => reply.actions ?? []);
  // A client may take seconds over each nickname, so they go together. Nothing can be done in a group after leaving it.
  const notices = await Promise.all(actions.filter(({ type }) => type !== "leave").map(attempt));
  notices.push(...(await Promise.all(actions.filter(({ type }) => type === "leave").map(attempt))));
  return [...new Map(notices.flat().map((notice) => [notice.text, notice])).values()];
}
