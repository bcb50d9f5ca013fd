import { type Outcome, repliesOf } from "../command.ts";
import type { Context } from "../context.ts";
import type { Journalled } from "../journal.ts";
import { type Reply, withNote } from "../reply.ts";
import type { Write } from "../store/store.ts";
import { isExplained } from "./match.ts";
import { type Answer, refusalReply } from "./run.ts";

/**
 * The replies of a plain roll or a refusal whose sender has spent their allowance. Nothing is then written, not even
 * a receipt. Undefined if the commit may go ahead, as it may for any other command, which was asked before it ran.
 */
export async function pastAllowance(
  { budget, voice }: Context,
  { candidate: { call }, result, refused, refusalCode }: Answer,
  outcome: Outcome,
  writes: readonly Write[],
  logged: Journalled | undefined,
): Promise<readonly Reply[] | undefined> {
  const replies = repliesOf(outcome);
  if (refusalCode === "allowanceSpent") return replies;
  if ("play" in result || !(refused || isExplained(call) || call.worksOffline)) return undefined;
  // A roll that saves nothing never waits to learn what was spent elsewhere.
  if (writes.length > 0) await budget.refresh();
  const note = budget.unsaved();
  if (note === undefined) return undefined;
  const changes = outcome.changes?.length ?? 0;
  if (refused || changes + (logged?.changes.length ?? 0) === 0) return replies;
  const spent = budget.spent() ?? note;
  if (changes > 0 && !outcome.changesIncidental) return [refusalReply(spent(voice))];
  return replies.map((reply, at) => (at === replies.length - 1 ? withNote(reply, note(voice)) : reply));
}
