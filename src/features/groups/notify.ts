import type { Action } from "../../core/action.ts";
import { type Context, privateChannel } from "../../core/context.ts";

/** Each may cost two of a request's 50 calls out. */
const MOST_NOTIFIED = 5;

/** Tells the superusers privately. It needs no notice of failure, since the page and `.inbox` show the same. */
export function tellSuperusers(text: string, { superusers, can }: Context): Action[] {
  const people = can.send ? [...superusers].filter((id) => id !== "").slice(0, MOST_NOTIFIED) : [];
  return people.map((id) => ({ type: "send", channel: privateChannel(id), text }));
}
