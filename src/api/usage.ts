import { Hono } from "hono/tiny";
import * as v from "valibot";
import { phrase } from "../core/messages/voice.ts";
import type { Env } from "../env.ts";
import {
  capacityOf,
  DEFAULT_SHARES,
  fixedShares,
  LARGEST_SHARE,
  operatorText,
  RESOURCES,
  readShare,
  SHARE_SETTINGS,
  type Shares,
  type Usage,
} from "../features/usage/index.ts";
import { type LedgerObject, ledgerOf, meter } from "../metering.ts";
import { jsonBody, Problem } from "./problem.ts";
import type { Api } from "./sign-in.ts";

const Typed = v.optional(v.union([v.pipe(v.string(), v.maxLength(100)), v.number()]));

function requireLedger(env: Env): LedgerObject {
  const ledger = ledgerOf(env);
  if (ledger === undefined) throw new Problem(409, "noLedger", phrase(operatorText.noLedger));
  return ledger;
}

async function usageOf(env: Env): Promise<Usage> {
  const ledger = requireLedger(env);
  // Every answer of D1 carries its size, so this brings that up to date.
  await env.DB.prepare("select 1")
    .all()
    .catch(() => undefined);
  await meter.report();
  const overview = await ledger.usageOverview();
  const fixed = fixedShares(env);
  return {
    ...overview,
    shares: { ...DEFAULT_SHARES, ...overview.shares, ...fixed },
    fixed: RESOURCES.filter((resource) => resource in fixed),
    capacity: capacityOf(env.DATABASE_MB),
  };
}

function sharesFrom(typed: Partial<Record<keyof Shares, string | number>>, env: Env): Partial<Shares> {
  const given = RESOURCES.filter((resource) => typed[resource] !== undefined).map((resource) => {
    const share = readShare(typed[resource]);
    if (share === undefined)
      throw new Problem(400, "badShare", phrase(operatorText.badShare, { resource, largest: LARGEST_SHARE }));
    if (resource in fixedShares(env))
      throw new Problem(409, "fixed", phrase(operatorText.fixed, { name: SHARE_SETTINGS[resource] }));
    return [resource, share];
  });
  return Object.fromEntries(given);
}

export const usageRoutes: Hono<Api> = new Hono<Api>()
  .get("/", async (context) => context.json(await usageOf(context.env)))
  .put("/shares", jsonBody(v.object({ read: Typed, written: Typed, bytes: Typed })), async (context) => {
    await requireLedger(context.env).chooseShares(sharesFrom(context.req.valid("json"), context.env));
    return context.json(await usageOf(context.env));
  });
