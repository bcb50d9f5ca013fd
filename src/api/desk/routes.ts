import { Hono } from "hono/tiny";
import { cardRoutes } from "./cards/index.ts";
import { importRoutes } from "./import.ts";
import { logRoutes } from "./logs.ts";
import { listPlaces } from "./places.ts";
import type { Desk } from "./session.ts";
import { tableRoutes } from "./table/index.ts";

/** All that a signed-in player reaches. Each route checks for itself that what it is asked for is theirs. */
export const playerRoutes: Hono<Desk> = new Hono<Desk>()
  // Each part of the desk has a line here.
  .route("/cards", cardRoutes)
  .route("/import", importRoutes)
  .route("/logs", logRoutes)
  .route("/table", tableRoutes)
  .get("/places", async (context) => context.json({ places: await listPlaces(context) }));
