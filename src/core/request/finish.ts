import type { Context } from "../context.ts";
import { playerOf } from "../player.ts";
import { mayHoldCommand, type Reply } from "../reply.ts";
import { markdownSetting } from "../settings/built-in.ts";
import type { Write } from "../store/store.ts";
import { wholeView } from "../view.ts";
import type { Message } from "./message.ts";

/** A name such as `.kp` must not be taken for a hint by a platform that spells commands in its own way. */
const LIKE_A_COMMAND = /(?:^|\W)\.\S/;

function namesLikeCommands(context: Context, { from, mentions }: Message): string[] {
  return [from, ...mentions]
    .flatMap((person) => [person.name, playerOf(context, person).name])
    .filter((name) => LIKE_A_COMMAND.test(name));
}

/** The replies with what a platform needs to know to show them. */
export function finish(
  replies: readonly Reply[],
  context: Context,
  message: Message,
  writes: readonly Write[] = [],
): Reply[] {
  const { locale } = context.voice;
  const names = replies.some(mayHoldCommand) ? namesLikeCommands(context, message) : [];
  const rich = context.settings.get(markdownSetting);
  const shows = (message.route && context.catalogue.board?.shows) ?? [];
  const outdates = writes.some((write) => "key" in write && shows.some((start) => write.key.startsWith(start)));
  return replies.map((given) => {
    let reply = outdates ? { board: "outdates" as const, ...given } : given;
    const view = wholeView(reply);
    if (view !== reply.view) reply = { ...reply, view };
    if (names.length > 0) reply = { ...reply, quotes: [...names, ...(reply.quotes ?? [])] };
    if (rich) reply = { ...reply, rich };
    return locale === message.locale ? reply : { ...reply, locale };
  });
}
