import type { Context, Next } from "hono";
import { csrf } from "hono/csrf";
import { Hono } from "hono/tiny";
import { ensureMigrated } from "../store/migrate.ts";
import { backupRoutes } from "./backup/index.ts";
import { deckRoutes } from "./decks.ts";
import { deskRoutes, publicRoutes } from "./desk/index.ts";
import { groupRoutes } from "./groups/index.ts";
import { moveInRoutes } from "./move-in.ts";
import { answerProblem, foreignOrigin, unknownRoute } from "./problem.ts";
import { setupRoutes } from "./setup/index.ts";
import { type Api, requireOperator, sessionRoutes } from "./sign-in.ts";
import { usageRoutes } from "./usage.ts";

/** Hono's `csrf` checks only what a form can send, and leaves the rest to the browser. This checks the rest too. */
async function requireOwnOrigin(context: Context<Api>, next: Next): Promise<void> {
  const origin = context.req.header("origin");
  // Behind a proxy the Worker's own address differs from the page's, and only the browser can vouch for it.
  const vouchedFor = context.req.header("sec-fetch-site") === "same-origin";
  if (origin !== undefined && origin !== new URL(context.req.url).origin && !vouchedFor) throw foreignOrigin();
  await next();
  context.header("Cache-Control", "no-store");
}

async function withTables({ env }: Context<Api>, next: Next): Promise<void> {
  await ensureMigrated(env.DB);
  await next();
}

/** Everything under `/api/`. */
export const api: Hono<Api> = new Hono<Api>()
  .onError(answerProblem)
  .use(requireOwnOrigin, csrf())
  .route("/session", sessionRoutes)
  .route("/desk", deskRoutes)
  .route("/linked", publicRoutes)
  // Only the operator reaches what follows. A router for anyone else goes above this line, with a guard of its own.
  .use(requireOperator, withTables)
  .route("/setup", setupRoutes)
  .route("/decks", deckRoutes)
  .route("/groups", groupRoutes)
  .route("/usage", usageRoutes)
  .route("/backup", backupRoutes)
  .route("/move-in", moveInRoutes)
  .all("*", unknownRoute);
