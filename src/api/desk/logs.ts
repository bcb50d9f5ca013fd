import type { Context, Next } from "hono";
import { Hono } from "hono/tiny";
import * as v from "valibot";
import type { Context as Loaded } from "../../core/context.ts";
import { phrase } from "../../core/messages/voice.ts";
import type { Done } from "../../core/request/errand.ts";
import { placeName } from "../../features/desk/index.ts";
import {
  coverOf,
  LookSchema,
  type OpenedLog,
  openLog,
  openShared,
  publicLinks,
  readPart,
  setLook,
  setPublicLink,
  shelfOf,
} from "../../features/log/index.ts";
import { sha256Hex } from "../../text/hex.ts";
import { jsonBody, Problem, voiceFor } from "../problem.ts";
import { read } from "../records.ts";
import { act } from "./act.ts";
import { logApiText } from "./log-messages.ts";
import { listPlaces } from "./places.ts";
import type { Desk } from "./session.ts";

type Work = (opened: OpenedLog, loaded: Loaded) => Done<object>;
type Opener = (context: Context<Desk>, loaded: Loaded) => OpenedLog;

const PAST_ANY_LOG = 10_000;

const ChosenLook = v.object({ key: v.pipe(v.string(), v.hexadecimal(), v.length(8)), look: LookSchema });

function deadLink(): Problem {
  return new Problem(401, "deadLink", phrase(logApiText.deadLink));
}

/** Someone else's log gets the answer of one that does not exist. */
function ownLog({ req, var: { visitor } }: Context<Desk>, loaded: Loaded): OpenedLog {
  const opened = openLog(req.param("channel") ?? "", req.param("id") ?? "", visitor.identities, loaded);
  if (opened === undefined) throw new Problem(404, "noSuchLog", phrase(logApiText.noSuchLog));
  return opened;
}

function managedLog(context: Context<Desk>, loaded: Loaded): OpenedLog {
  const opened = ownLog(context, loaded);
  if (opened.reader !== "manager") throw new Problem(403, "notKeeper", phrase(logApiText.mayNotManage));
  return opened;
}

function linkedLog({ req }: Context<Desk>, loaded: Loaded): OpenedLog {
  const opened = openShared(req.param("token") ?? "", loaded);
  if (opened === undefined) throw deadLink();
  return opened;
}

async function answer(context: Context<Desk>, open: Opener, work: Work, vital = false): Promise<Response> {
  return context.json(await act(context, { vital, run: (loaded) => work(open(context, loaded), loaded) }));
}

function readingRoutes(open: Opener): Hono<Desk> {
  return new Hono<Desk>()
    .get("/cover", (context) => answer(context, open, (opened, loaded) => ({ value: coverOf(opened, loaded) })))
    .get("/parts/:part{[0-9]+}", (context) => {
      const part = Math.min(Number(context.req.param("part")), PAST_ANY_LOG);
      return answer(context, open, (opened, loaded) => ({ value: readPart(opened, part, loaded) }));
    });
}

function changeLink(context: Context<Desk>, wanted: boolean): Promise<Response> {
  const work: Work = (opened, loaded) => {
    const { token, changes } = setPublicLink(opened, wanted, loaded);
    return { value: { token }, changes };
  };
  return answer(context, managedLog, work, !wanted);
}

async function listLogs(context: Context<Desk>): Promise<Response> {
  const places = await listPlaces(context);
  const kept = places.filter(({ keeper }) => keeper).map(({ id }) => id);
  const { identities } = context.var.visitor;
  const shelf = await act(context, { run: (loaded) => ({ value: shelfOf(identities, kept, loaded) }) });
  const nameOf = (channel: string): string =>
    places.find(({ id }) => id === channel)?.name ?? placeName(channel, undefined, voiceFor(context));
  return context.json({ logs: shelf.map((log) => ({ ...log, place: nameOf(log.channel) })) });
}

export const logRoutes: Hono<Desk> = new Hono<Desk>()
  .get("/", listLogs)
  .route("/:channel/:id", readingRoutes(ownLog))
  .put("/:channel/:id/looks", jsonBody(ChosenLook), (context) => {
    const { key, look } = context.req.valid("json");
    return answer(context, managedLog, (opened, loaded) => ({
      value: {},
      changes: [setLook(opened, key, look, loaded)],
    }));
  })
  .post("/:channel/:id/link", (context) => changeLink(context, true))
  .delete("/:channel/:id/link", (context) => changeLink(context, false));

/** What the holder of a public link reaches. */
export const linkedRoutes: Hono<Desk> = new Hono<Desk>().route("/:token", readingRoutes(linkedLog));

/**
 * All who read one person's links share one allowance, which is not that person's own. So a link that goes round
 * can neither spend the day's plan nor stop its maker from playing.
 */
export async function requireLink(context: Context<Desk>, next: Next): Promise<void> {
  const slot = publicLinks.at(context.req.param("token") ?? "");
  const link = (await read(context.env, { keys: [slot.key] })).get(slot);
  if (link === undefined) throw deadLink();
  const id = `link:${(await sha256Hex(link.maker)).slice(0, 12)}`;
  context.set("visitor", { id, name: "", identities: [] });
  await next();
}
