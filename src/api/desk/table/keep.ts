import type { Context } from "hono";
import type { Context as Loaded } from "../../../core/context.ts";
import { phrase } from "../../../core/messages/voice.ts";
import { isKeeper } from "../../../core/player.ts";
import { keepers } from "../../../core/records/channel.ts";
import type { Done, Errand } from "../../../core/request/errand.ts";
import { Problem } from "../../problem.ts";
import { act } from "../act.ts";
import { deskApiText } from "../messages.ts";
import { requireKeeper } from "../places.ts";
import type { Desk } from "../session.ts";

/** Answers with the work's value, done in the place that the path names, if the visitor is its keeper. */
export async function asKeeper(
  context: Context<Desk>,
  work: (loaded: Loaded) => Done<object> | Promise<Done<object>>,
  { vital }: Pick<Errand<object>, "vital"> = {},
): Promise<Response> {
  const place = await requireKeeper(context, context.req.param("place"));
  const run = (loaded: Loaded): ReturnType<typeof work> => {
    // The seat may have changed hands since the places were listed.
    if (!isKeeper(loaded)) throw new Problem(403, "notKeeper", phrase(deskApiText.notKeeper));
    return work(loaded);
  };
  return context.json(await act(context, { reads: { slots: [keepers.at(place.id)] }, vital, run }, { place }));
}
