import { type Outcome, repliesOf } from "../command.ts";
import { spellMentions } from "../mention.ts";
import { botText } from "../messages/bot.ts";
import { type Reply, withNote } from "../reply.ts";
import type { Write } from "../store/store.ts";
import type { Situation } from "./load.ts";
import type { Message } from "./message.ts";
import { pastAllowance } from "./over-allowance.ts";
import { keptReply } from "./replay.ts";
import { type Answer, refusalReply } from "./run.ts";
import { loanNote, seating } from "./seating.ts";
import type { Services } from "./services.ts";

export interface Committed {
  readonly status: "committed" | "conflict" | "failed";
  /** What to say. Unless it was committed, this never claims a change. */
  readonly replies: readonly Reply[];
  /** What was saved, if anything. */
  readonly writes?: readonly Write[];
}

function noted(replies: readonly Reply[], note: string | undefined): readonly Reply[] {
  return replies.map((reply, index) =>
    note !== undefined && index === replies.length - 1 ? withNote(reply, note) : reply,
  );
}

function withActions(replies: readonly Reply[], { actions = [] }: Outcome): readonly Reply[] {
  return actions.length === 0 ? replies : [...replies.slice(0, -1), { text: "", ...replies.at(-1), actions }];
}

/** A batch can apply and its answer still be lost. Told that nothing was saved, a player would lose the same hit points twice. */
async function wasApplied([first]: readonly Write[], { store }: Services): Promise<boolean> {
  if (first?.type !== "receipt") return false;
  return store.load({ keys: [], receipt: first.id }).then(
    ({ seen }) => seen,
    () => false,
  );
}

/** Commits the command's changes, its log entry and the event's receipt in one batch. */
export async function commit(
  situation: Situation,
  answer: Answer,
  outcome: Outcome,
  message: Message,
  services: Services,
): Promise<Committed> {
  const { context, snapshot } = situation;
  const { command, input } = answer.candidate;
  const { voice } = context;
  const replies = repliesOf(outcome);
  if (context.offline) {
    const saysSo = answer.refusalCode === "storageDown";
    const outside = context.faces.length > 0 ? context.catalogue.diceSource?.offlineNote : undefined;
    const explained = noted(replies, saysSo ? undefined : voice.say(botText.usedDefaults));
    return { status: "failed", replies: noted(explained, outside && voice.say(outside)) };
  }

  const changes = outcome.changes ?? [];
  const spelled = command.secret ? `.${input.word}` : spellMentions(message.text, message.mentions).trim();
  const typed = command.masked?.(spelled) ?? spelled;
  const faces = answer.refused ? [] : (outcome.faces ?? context.faces);
  const checks = outcome.made ?? outcome.checks?.map((level) => ({ level })) ?? [];
  const writes = snapshot.writesFor([...seating(context, answer, outcome), ...changes], context.now);
  // A refusal may quote what was to be hidden, or depend on its dice.
  const logged =
    command.unlogged || (command.secret && answer.refused)
      ? undefined
      : context.catalogue.journal.record(context, { typed, replies, faces, checks, writes });
  writes.push(...snapshot.writesFor(logged?.changes ?? [], context.now));
  // Most rolls save nothing and ask for nothing, so neither a receipt nor an allowance concerns them.
  if (writes.length + changes.length === 0 && !logged && !outcome.actions && !message.redelivers)
    return { status: "committed", replies, writes };
  const instead = await pastAllowance(context, answer, outcome, writes, logged);
  if (instead !== undefined) return { status: "failed", replies: instead };
  // If a file cannot be sent, the command is run again for an answer without one, which a receipt would prevent.
  const mustNotRepeat = message.redelivers && replies.every(({ file }) => file === undefined);
  if (message.eventId !== undefined && (writes.length > 0 || mustNotRepeat)) {
    const changed = writes.length > 0 || "play" in answer.result;
    const kept = message.replays && changed ? keptReply(replies, answer, context) : undefined;
    writes.unshift({ type: "receipt", id: message.eventId, at: context.now, kept });
  }
  const saved = withActions(noted(noted(replies, loanNote(context, writes)), logged?.warning), outcome);
  const unsaved = (reason: string): readonly Reply[] => {
    if (changes.length === 0)
      return withActions(noted(replies, logged?.changes.length ? voice.say(botText.notLogged) : undefined), outcome);
    return outcome.changesIncidental ? noted(replies, voice.say(botText.notKept)) : [refusalReply(reason)];
  };
  try {
    const status = writes.length === 0 ? "committed" : await services.store.commit(writes);
    return status === "committed"
      ? { status, replies: saved, writes }
      : { status, replies: unsaved(voice.say(botText.tooBusy)) };
  } catch (error) {
    services.report("commit_failed", error);
    if (await wasApplied(writes, services)) return { status: "committed", replies: saved, writes };
    return { status: "failed", replies: unsaved(voice.say(botText.storageDown)) };
  }
}
