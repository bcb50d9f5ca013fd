import { CATALOGUE } from "../../catalogue.ts";
import type { Locale } from "../../core/messages/locale.ts";
import type { Reply } from "../../core/reply.ts";
import { createBot } from "../../memory-bot.ts";
import { fold } from "../../text/fold.ts";
import { readBoxes, withoutCommand } from "../widgets/read-boxes.ts";

const CHECK_WORDS = CATALOGUE.commands.flatMap(({ odds, words }) => (odds === undefined ? [] : words));

/** What `.odds` says of a check in any game, or of a skill. Undefined if the text is neither. */
export async function askCheck(text: string, locale: Locale, asker: string): Promise<Reply | undefined> {
  const question = withoutCommand(text);
  const typed = fold(question).replace(/^[./]/, "");
  const named = CHECK_WORDS.some((word) => typed.startsWith(word) && !/^[a-z]{2}/.test(typed.slice(word.length)));
  if (!named && readBoxes([text])[0]?.notations.length !== 0) return undefined;
  const [reply] = await createBot({ locale }).say(`.odds ${question}`, { user: asker });
  return named || !reply?.refusal ? reply : undefined;
}
