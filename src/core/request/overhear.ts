import type { Context } from "../context.ts";
import type { MessagePart } from "../journal.ts";
import { replaceMarks } from "../mention.ts";
import { playerOf } from "../player.ts";
import type { Person, Reply } from "../reply.ts";
import { snapshotOf } from "../store/snapshot.ts";
import { Attempts } from "./attempts.ts";
import { type Message, originOf } from "./message.ts";
import { pauseAfterConflict } from "./retry.ts";
import type { Services } from "./services.ts";
import { isShunned } from "./standing.ts";

let lastArrival = 0;

/** The time, and a fraction that orders the messages which reach this copy of the bot within one millisecond. */
export function arrivalTime(now: number): number {
  lastArrival = Math.floor(lastArrival) === now ? Math.min(lastArrival + 1 / 1024, now + 1023 / 1024) : now;
  return lastArrival;
}

/** Nearly all chat is outside any log, so this reads one record and nothing that it links to. */
async function isWanted(message: Message, { catalogue: { journal }, store }: Services): Promise<boolean> {
  const slot = journal.chatSlot(originOf(message).channel);
  if (slot === undefined) return false;
  const { rows } = await store.load({ keys: [], lone: slot.key });
  return snapshotOf(rows, { keys: [slot.key] }).get(slot)?.chat === true;
}

/** A mention may arrive with no name, so it is spelled as replies would call that player. */
function saidIn({ text, parts = [text], mentions }: Message, context: Context): MessagePart[] {
  const spell = (person: Person): string => `@${playerOf(context, person).name}`;
  return parts.map((part) => (typeof part === "string" ? replaceMarks(part, mentions, spell) : part));
}

async function writeDown(message: Message, services: Services): Promise<readonly Reply[]> {
  const attempts = new Attempts(message, [], services);
  for (let attempt = 1; !attempts.areSpent; attempt++) {
    const { situation, value: logged } = await attempts.next(({ context, seen }) =>
      seen || isShunned(context) ? undefined : services.catalogue.journal.recordChat(context, saidIn(message, context)),
    );
    if (logged === undefined) break;
    const { budget, voice } = situation.context;
    await budget.refresh();
    const unlogged = budget.unlogged();
    if (unlogged !== undefined) return unlogged.notice === undefined ? [] : [{ text: unlogged.notice(voice) }];
    // It takes no receipt, since the event's id in the log's own index keeps a second delivery out.
    const status = await services.store.commit(situation.snapshot.writesFor(logged.changes, situation.context.now));
    if (status === "committed") return logged.warning === undefined ? [] : [{ text: logged.warning }];
    await pauseAfterConflict(attempt);
  }
  return [];
}

/** Passes a message that no command took to the log. The bot stays silent unless the log is filling up or leaves it out. */
export async function overhear(message: Message, services: Services): Promise<readonly Reply[]> {
  try {
    return message.can.chat !== undefined && (await isWanted(message, services))
      ? await writeDown(message, services)
      : [];
  } catch (error) {
    // Chat is owed no apology.
    services.report("chat_not_logged", error);
    return [];
  }
}
