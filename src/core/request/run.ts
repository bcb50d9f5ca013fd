import { type Call, type Move, type Outcome, type Result, repliesOf } from "../command.ts";
import type { Context } from "../context.ts";
import { botText } from "../messages/bot.ts";
import { explainDiceError } from "../messages/dice.ts";
import { isNamedKeeper } from "../player.ts";
import { Refusal, type RefusalCode, refusal, storageDown } from "../refusal.ts";
import { type Reply, withWarnings } from "../reply.ts";
import { Unread } from "../unread/unread.ts";
import { drawingFor } from "./drawing.ts";
import { type Candidate, isExplained } from "./match.ts";
import type { Message } from "./message.ts";

export interface Answer {
  readonly candidate: Candidate;
  readonly result: Outcome | Move;
  readonly refused: boolean;
  readonly refusalCode?: RefusalCode;
  /** Its dice came from the `DiceSource`, and may be shown only if it is committed. */
  readonly diceSupplied?: boolean;
}

export function refusalReply(text: string): Reply {
  return { text, refusal: true };
}

export function wakes({ call }: Candidate): boolean {
  return !isExplained(call) && call.wakes;
}

async function requireAllowance({ vital }: Call, { budget }: Context): Promise<void> {
  await budget.refresh();
  const spent = budget.spent(vital);
  if (spent !== undefined) throw new Refusal(spent, "allowanceSpent");
}

async function runOne({ command, input, call }: Candidate, context: Context, message: Message): Promise<Result> {
  const { family } = command;
  if (command.when?.(context.settings) === false) return undefined;
  if (family !== undefined && context.settings.isOff(family)) {
    if (input.tentative) return undefined;
    throw refusal(botText.familyOff, { family });
  }
  if (isExplained(call)) throw call;
  if (context.offline && !call.worksOffline) {
    if (input.tentative) return undefined;
    throw storageDown();
  }
  if (call.adminOnly && !context.admin && !(call.keeperMay && isNamedKeeper(context))) {
    throw message.admin === undefined
      ? refusal(botText.roleUnknown, { id: message.from.id })
      : refusal(botText.adminOnly);
  }
  const needsStorage = !call.worksOffline;
  if (needsStorage && !input.tentative) await requireAllowance(call, context);
  const result = await call.run(context);
  // Only now is it known that a tentative message was meant for the bot, or that a command is a move.
  if (result !== undefined && ((needsStorage && input.tentative) || "play" in result))
    await requireAllowance(call, context);
  return result;
}

/** The first reply takes the warnings, since for a secret command it is the one that only the sender sees. */
function warned(result: Outcome | Move, warnings: readonly string[]): Outcome | Move {
  if (warnings.length === 0 || "play" in result) return result;
  return {
    ...result,
    reply: repliesOf(result).map((reply, at) => (at === 0 ? withWarnings(reply, ...warnings) : reply)),
  };
}

async function answerOf(candidate: Candidate, context: Context, message: Message): Promise<Answer | undefined> {
  try {
    // What a candidate hands over before it says "not mine" must not reach the next one's reply.
    const unread = new Unread();
    const result = await runOne(candidate, { ...context, unread }, message);
    return result && { candidate, result: warned(result, unread.warnings(context.voice)), refused: false };
  } catch (error) {
    if (!isExplained(error)) throw error;
    const text = error instanceof Refusal ? error.explain(context.voice) : explainDiceError(error, context.voice);
    const refusalCode = error instanceof Refusal ? error.code : undefined;
    return { candidate, result: { reply: refusalReply(text) }, refused: true, refusalCode };
  }
}

/** The answer of the first candidate that takes the message. `canSave` is false once a commit of it has failed. */
export async function run(
  candidates: readonly Candidate[],
  context: Context,
  message: Message,
  canSave = true,
): Promise<Answer | undefined> {
  for (const candidate of candidates) {
    const drawing = drawingFor(candidate.command, context, canSave);
    const answer = await answerOf(candidate, drawing.context, message);
    if (answer === undefined) continue;
    if ("play" in answer.result) return answer;
    const { outcome, supplied } = drawing.settle(answer.result);
    return { ...answer, result: outcome, diceSupplied: supplied };
  }
  return undefined;
}
