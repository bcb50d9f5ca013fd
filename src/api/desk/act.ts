import { waitUntil } from "cloudflare:workers";
import type { Context } from "hono";
import type { Action } from "../../core/action.ts";
import { explainDiceError } from "../../core/messages/dice.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Reply } from "../../core/reply.ts";
import type { Errand } from "../../core/request/errand.ts";
import { isExplained } from "../../core/request/match.ts";
import type { Message } from "../../core/request/message.ts";
import type { DeskPlace } from "../../features/desk/index.ts";
import { perform } from "../../platforms/perform.ts";
import { botFor } from "../../wiring.ts";
import { Problem, voiceFor } from "../problem.ts";
import type { Desk } from "./session.ts";

export interface Acting {
  /** It comes from `requirePlace` or `requireKeeper`. Without it, the visitor acts in their private chat. */
  readonly place?: DeskPlace;
  /** Made by the page for one change, so that the change applies once however often it is sent. */
  readonly once?: string;
}

function messageFrom(context: Context<Desk>, text: string, { place, once }: Acting): Message {
  const { id, name } = context.var.visitor;
  const group = place?.kind === "private" ? undefined : place;
  return {
    text,
    mentions: [],
    from: { id, name },
    channel: group?.id,
    parent: group?.parent,
    server: group?.server,
    channelName: group?.known,
    // Only the platform can say who is an admin, and it has no part in this request.
    admin: false,
    locale: voiceFor(context).locale,
    can: { files: true, ephemeral: true },
    eventId: once === undefined ? undefined : `web:${id}:${once}`,
    addressed: true,
  };
}

export function refusalAsProblem(error: unknown): unknown {
  if (!isExplained(error)) return error;
  if (!(error instanceof Refusal)) return new Problem(409, "refused", (voice) => explainDiceError(error, voice));
  const status = error.code === "storageDown" ? 503 : error.code === "allowanceSpent" ? 429 : 409;
  return new Problem(status, error.code ?? "refused", error.explain);
}

/** A card that is changed here may be on show in a nameplate. The page does not wait for the platform. */
function rename({ env }: Context<Desk>, actions: readonly Action[]): void {
  for (const action of actions) if (action.type === "nickname") waitUntil(perform(env, action));
}

/** Runs a pure read or change as the visitor, with the load, allowances and guarded commit of chat. A refusal becomes a 409. */
export function act<Value>(context: Context<Desk>, errand: Errand<Value>, acting: Acting = {}): Promise<Value> {
  return botFor(context.env)
    .errand({ ...errand, follow: (actions) => rename(context, actions) }, messageFrom(context, "", acting))
    .catch((error: unknown) => Promise.reject(refusalAsProblem(error)));
}

/**
 * Runs a command as if the visitor had typed it there, log entry included. Its replies are not sent and its only
 * actions are nameplates', so a route spells the command itself and never takes one from the page. A refusal becomes a 409.
 */
export async function actTyped(context: Context<Desk>, text: string, acting: Acting = {}): Promise<Reply[]> {
  const replies = await botFor(context.env).handle(messageFrom(context, text, acting));
  const refused = replies.find(({ refusal }) => refusal);
  if (refused !== undefined) throw new Problem(409, "refused", () => refused.text);
  rename(
    context,
    replies.flatMap(({ actions = [] }) => actions),
  );
  return replies.filter(({ to }) => to === undefined || to === context.var.visitor.id);
}
