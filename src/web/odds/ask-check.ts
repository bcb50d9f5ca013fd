import { CATALOGUE } from "../../catalogue.ts";
import type { Locale } from "../../core/messages/locale.ts";
import type { Reply } from "../../core/reply.ts";
import { createBot } from "../../memory-bot.ts";
import { fold } from "../../text/fold.ts";

const CHECK_WORDS = CATALOGUE.commands.flatMap(({ odds, words }) => (odds === undefined ? [] : words));

/** What `.odds` says of a check in any game. Undefined if the text does not start with a check's word. */
export async function askCheck(text: string, locale: Locale, asker: string): Promise<Reply | undefined> {
  const typed = fold(text).replace(/^[./]/, "");
  if (!CHECK_WORDS.some((word) => typed.startsWith(word) && !/^[a-z]{2}/.test(typed.slice(word.length))))
    return undefined;
  const [reply] = await createBot({ locale }).say(`.odds ${text}`, { user: asker });
  return reply;
}
