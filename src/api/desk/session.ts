import type { Context, Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { Hono } from "hono/tiny";
import * as v from "valibot";
import { phrase } from "../../core/messages/voice.ts";
import { accounts } from "../../core/records/account.ts";
import { standings } from "../../core/records/standing.ts";
import type { Env } from "../../env.ts";
import { superusersOf } from "../../env.ts";
import {
  accesses,
  codeOf,
  dropSession,
  livePass,
  liveSessions,
  PASS_MINUTES,
  type PassState,
  passes,
  redeemPass,
  SECRET_BYTES,
  SESSION_LIFE_MS,
  type Visitor,
} from "../../features/desk/index.ts";
import { operatorKeyOf } from "../../operator-key.ts";
import { ensureMigrated } from "../../store/migrate.ts";
import { randomHex, sha256Hex } from "../../text/hex.ts";
import { apiText } from "../messages.ts";
import { Problem } from "../problem.ts";
import { read, revise } from "../records.ts";
import { cookieOptions } from "../session.ts";
import { deskApiText } from "./messages.ts";

/** What every router under `/api/desk/` is made with: `new Hono<Desk>()`. */
export interface Desk {
  Bindings: Env;
  Variables: { visitor: Visitor };
}

const COOKIE = "edgedice-player";
const LARGEST_SIGN_IN = 1024;
const SECRET_DIGITS = 2 * SECRET_BYTES;

const SecretSchema = v.object({ secret: v.pipe(v.string(), v.length(SECRET_DIGITS)) });

/** The operator's key is part of it if there is one, so that a new key ends these sessions too. */
function hashOf(token: string, env: Env): Promise<string> {
  return sha256Hex(`${token}\n${operatorKeyOf(env) ?? ""}`);
}

function signedOut(): Problem {
  return new Problem(401, "playerSignedOut", phrase(apiText.signedOut));
}

function spentPass(): Problem {
  return new Problem(401, "spentPass", phrase(deskApiText.spentPass, { minutes: PASS_MINUTES }));
}

async function claimOf(context: Context<Desk>): Promise<{ readonly id: string; readonly hash: string }> {
  const cookie = getCookie(context, COOKIE) ?? "";
  if (cookie.length <= SECRET_DIGITS) throw signedOut();
  return { id: cookie.slice(SECRET_DIGITS), hash: await hashOf(cookie.slice(0, SECRET_DIGITS), context.env) };
}

/** A session is looked up at every request, since `.web off` and `.forget me` end it from chat. */
export async function requirePlayer(context: Context<Desk>, next: Next): Promise<void> {
  const { id, hash } = await claimOf(context);
  await ensureMigrated(context.env.DB);
  const standing = standings.at("person", id);
  const records = await read(context.env, { keys: [accesses.at(id).key, standing.key] });
  if (!liveSessions({ records, now: Date.now() }, id).some((session) => session.hash === hash)) throw signedOut();
  if (records.get(standing)?.standing === "banned" && !superusersOf(context.env).has(id))
    throw new Problem(403, "banned", phrase(deskApiText.banned));
  const name = records.get(accesses.at(id))?.name ?? "";
  context.set("visitor", { id, name, identities: [id, ...(records.get(accounts.at(id))?.linked ?? [])] });
  await next();
}

async function codeIn({ req, env }: Context<Desk>): Promise<string> {
  const body = v.safeParse(SecretSchema, await req.json().catch(() => undefined));
  if (!body.success) throw spentPass();
  await ensureMigrated(env.DB);
  return codeOf(body.output.secret);
}

async function passState(context: Context<Desk>): Promise<PassState> {
  const code = await codeIn(context);
  const pass = livePass({ records: await read(context.env, { keys: [passes.at(code).key] }), now: Date.now() }, code);
  return pass ? { step: pass.confirmed ? "confirmed" : "entered", person: pass.person } : { step: "waiting" };
}

async function signIn(context: Context<Desk>): Promise<Response> {
  const code = await codeIn(context);
  const token = randomHex(SECRET_BYTES);
  const hash = await hashOf(token, context.env);
  let id = "";
  await revise(context.env, { keys: [passes.at(code).key] }, (records) => {
    const moment = { records, now: Date.now() };
    const pass = livePass(moment, code);
    if (!pass?.confirmed) throw spentPass();
    id = pass.person.id;
    return redeemPass(moment, pass.person, code, hash);
  });
  setCookie(context, COOKIE, token + id, cookieOptions(context, SESSION_LIFE_MS / 1000));
  return context.json({});
}

async function signOut(context: Context<Desk>): Promise<Response> {
  const { id, hash } = await claimOf(context);
  await revise(context.env, { keys: [accesses.at(id).key] }, () => [dropSession(id, hash)]);
  deleteCookie(context, COOKIE, cookieOptions(context, 0));
  return context.json({});
}

export const playerSessionRoutes: Hono<Desk> = new Hono<Desk>()
  .post("/", bodyLimit({ maxSize: LARGEST_SIGN_IN }), signIn)
  .post("/code", bodyLimit({ maxSize: LARGEST_SIGN_IN }), async (context) => context.json(await passState(context)))
  .get("/", requirePlayer, (context) => context.json(context.var.visitor))
  .delete("/", requirePlayer, signOut);
