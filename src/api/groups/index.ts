import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import * as v from "valibot";
import { phrase } from "../../core/messages/voice.ts";
import { STANDINGS, SUBJECT_KINDS, standings } from "../../core/records/standing.ts";
import { LONGEST_REASON, oneLine } from "../../core/unread/unread.ts";
import { superusersOf } from "../../env.ts";
import { changesFor } from "../../features/groups/index.ts";
import { perform } from "../../platforms/index.ts";
import { configured } from "../../setup/configured.ts";
import { jsonBody, Problem, voiceFor } from "../problem.ts";
import { revise } from "../records.ts";
import type { Api } from "../sign-in.ts";
import { directory } from "./directory.ts";
import { eraseGroup, erasePerson } from "./erase.ts";
import { inboxRoutes } from "./inbox.ts";
import { groupsApiText } from "./messages.ts";

const LARGEST_BODY = 8192;

const Id = v.pipe(v.string(), v.regex(/^(?:onebot|qq|discord|discord:server):[\w-]{1,128}$/));
const Line = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_REASON), v.transform(oneLine)), "");
const subject = { kind: v.picklist(SUBJECT_KINDS), id: Id };

const RulingSchema = v.object({ ...subject, name: Line, reason: Line, standing: v.nullable(v.picklist(STANDINGS)) });

/** `note` is what the operator should still know of something that was done. */
function done(context: Context, note?: (typeof groupsApiText)["stillThere"]): Response {
  return context.json({ note: note && voiceFor(context).say(note) });
}

export const groupRoutes: Hono<Api> = new Hono<Api>()
  .use(bodyLimit({ maxSize: LARGEST_BODY }))
  .route("/inbox", inboxRoutes)
  .get("/", async (context) => context.json(await directory(context.env)))
  .put("/standing", jsonBody(RulingSchema), async (context) => {
    const { standing, reason, ...who } = context.req.valid("json");
    const env = await configured(context.env, 0);
    const ruling = { subjects: [who], standing: standing ?? undefined, reason };
    await revise(env, { keys: [], prefixes: [standings.under().prefix] }, (records) =>
      changesFor(ruling, { records, superusers: superusersOf(env), now: Date.now() }),
    );
    const mustLeave = who.kind === "group" && standing === "banned";
    const stays = mustLeave && !(await perform(env, { type: "leave", channel: who.id }));
    return done(context, stays ? groupsApiText.stillThere : undefined);
  })
  .post("/leave", jsonBody(v.object({ id: Id })), async (context) => {
    if (await perform(context.env, { type: "leave", channel: context.req.valid("json").id })) return done(context);
    throw new Problem(502, "notDone", phrase(groupsApiText.notLeft));
  })
  .post("/erase", jsonBody(v.object({ ...subject, confirmed: v.literal(true) })), async (context) => {
    const { kind, id } = context.req.valid("json");
    if (kind === "person") await erasePerson(context.env, id);
    const isWhole = kind === "person" || (await eraseGroup(context.env, id));
    return done(context, isWhole ? undefined : groupsApiText.partlyErased);
  });
