import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { phrase } from "../core/messages/voice.ts";
import { Refusal } from "../core/refusal.ts";
import type { Write } from "../core/store/store.ts";
import { superusersOf } from "../env.ts";
import { capacityOf, LOGS_STOP_AT } from "../features/usage/plan.ts";
import { KINDS } from "../move-in/kinds.ts";
import { refusedText } from "../move-in/messages.ts";
import { type Destination, readProgress, settleBatch } from "../move-in/settle/index.ts";
import { batchSchema, LARGEST_BATCH } from "../move-in/shapes.ts";
import { commitInBulk } from "../store/bulk-writes.ts";
import { d1Store } from "../store/d1-store.ts";
import { handOver } from "./hand-over.ts";
import { answerProblem, jsonBody, Problem, voiceFor } from "./problem.ts";
import type { Api } from "./sign-in.ts";

function destinationOf(context: Context<Api>): Destination {
  const { env } = context;
  return {
    store: d1Store(env.DB),
    voice: voiceFor(context),
    superusers: superusersOf(env),
    commit: (writes: readonly Write[]): Promise<number | "conflict"> => commitInBulk(env.DB, writes),
  };
}

/** Old logs must not take the room that cards need, any more than new ones may. */
async function requireRoomForLogs({ env }: Context<Api>): Promise<void> {
  const { meta } = await env.DB.prepare("select 1").all();
  if (meta.size_after >= capacityOf(env.DATABASE_MB) * LOGS_STOP_AT)
    throw new Problem(409, "storageLow", phrase(refusedText.storageLow));
}

/** What the Durable Object does, for a request that has passed the operator's guard. */
export const moveInSteps: Hono<Api> = new Hono<Api>()
  .basePath("/api/move-in")
  .onError((error, context) =>
    answerProblem(error instanceof Refusal ? new Problem(503, "failed", error.explain) : error, context),
  )
  .get("/:backup", async (c) => c.json(await readProgress(d1Store(c.env.DB), c.req.param("backup"))));

for (const kind of KINDS) {
  moveInSteps.post(`/${kind}`, jsonBody(batchSchema(kind)), async (context) => {
    if (kind === "logs") await requireRoomForLogs(context);
    return context.json(await settleBatch(kind, context.req.valid("json"), destinationOf(context)));
  });
}

const inWorkshop = handOver("move-in", "moveIn", moveInSteps);

export const moveInRoutes: Hono<Api> = new Hono<Api>().get("/:backup", inWorkshop).on(
  "POST",
  KINDS.map((kind) => `/${kind}`),
  bodyLimit({ maxSize: LARGEST_BATCH }),
  inWorkshop,
);
