import type { Context } from "hono";
import { phrase } from "../../core/messages/voice.ts";
import { type DeskPlace, placeReads, placesOf } from "../../features/desk/index.ts";
import { Problem } from "../problem.ts";
import { act } from "./act.ts";
import { deskApiText } from "./messages.ts";
import type { Desk } from "./session.ts";

/** The places that they keep come first, and their private chat last. */
export function listPlaces(context: Context<Desk>): Promise<DeskPlace[]> {
  return act(context, { reads: placeReads(), vital: true, run: (loaded) => ({ value: placesOf(loaded) }) });
}

/** The place with this id, if it is one of the visitor's. */
export async function requirePlace(context: Context<Desk>, id: string | undefined): Promise<DeskPlace> {
  const place = (await listPlaces(context)).find((each) => each.id === id);
  if (place === undefined) throw new Problem(404, "noSuchPlace", phrase(deskApiText.noSuchPlace));
  if (place.unplaced) throw new Problem(409, "unplaced", phrase(deskApiText.unplaced));
  return place;
}

/** The place with this id, if the visitor is its keeper. */
export async function requireKeeper(context: Context<Desk>, id: string | undefined): Promise<DeskPlace> {
  const place = await requirePlace(context, id);
  if (!place.keeper) throw new Problem(403, "notKeeper", phrase(deskApiText.notKeeper));
  return place;
}
