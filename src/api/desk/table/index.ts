import { Hono } from "hono/tiny";
import * as v from "valibot";
import { CATALOGUE } from "../../../catalogue.ts";
import { type Outcome, repliesOf } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { incomingFile } from "../../../core/files.ts";
import { phrase } from "../../../core/messages/voice.ts";
import type { Done } from "../../../core/request/errand.ts";
import { draw, filesIn, listedIn, manage } from "../../../features/decks/index.ts";
import { importFile, personaView, putName, putVariants, resetPersona } from "../../../features/persona/index.ts";
import { jsonBody, Problem } from "../../problem.ts";
import { actTyped } from "../act.ts";
import { requireKeeper } from "../places.ts";
import type { Desk } from "../session.ts";
import { asKeeper } from "./keep.ts";
import { tableApiText } from "./messages.ts";
import { deleteNonPlayer, nonPlayerNames, openNonPlayer, saveNonPlayer } from "./non-players.ts";
import { partyOf } from "./party.ts";
import { settingsOf } from "./settings.ts";
import type { Report, TableDeck } from "./shapes.ts";

const DELETES = { vital: true };

const Name = v.pipe(v.string(), v.maxLength(300));
const Named = v.object({ name: Name });
const Values = v.object({ name: Name, values: v.string() });
const Variants = v.pipe(
  v.array(v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000))])),
  v.maxLength(100),
);

function reportOf(outcome: Outcome): Done<Report> {
  const [{ text, warnings = [] } = { text: "" }] = repliesOf(outcome);
  const lines = text.split("\n").filter((line) => !warnings.includes(line));
  return { value: { text: lines.join("\n"), warnings }, changes: outcome.changes };
}

function decksOf(context: Context): TableDeck[] {
  return filesIn(context).map((file) => ({
    name: file.name,
    source: file.source,
    entries: file.entries,
    names: listedIn(file),
  }));
}

function withFile(context: Context, name: string, text: string): Context {
  const content = new TextEncoder().encode(text);
  return { ...context, files: [incomingFile(name, content.length, async () => content)] };
}

const nonPlayerRoutes = new Hono<Desk>()
  .get("/", (context) => asKeeper(context, (loaded) => ({ value: { names: nonPlayerNames(loaded) } })))
  .get("/one", (context) =>
    asKeeper(context, (loaded) => ({ value: openNonPlayer(loaded, context.req.query("name")?.slice(0, 300) ?? "") })),
  )
  .put("/", jsonBody(v.object({ ...Values.entries, was: v.optional(Values) })), (context) =>
    asKeeper(context, (loaded) => saveNonPlayer(loaded, context.req.valid("json"))),
  )
  .delete("/", jsonBody(Named), (context) =>
    asKeeper(context, (loaded) => deleteNonPlayer(loaded, context.req.valid("json").name), DELETES),
  );

const deckRoutes = new Hono<Desk>()
  .get("/", (context) => asKeeper(context, (loaded) => ({ value: { decks: decksOf(loaded) } })))
  .post("/", jsonBody(v.object({ fileName: Name, text: v.string() })), (context) => {
    const { fileName, text } = context.req.valid("json");
    const request = { action: "add", text: "", everywhere: false } as const;
    return asKeeper(context, async (loaded) => reportOf(await manage(withFile(loaded, fileName, text), request)));
  })
  .post("/new", jsonBody(v.object({ name: Name, text: v.pipe(v.string(), v.maxLength(100_000)) })), (context) => {
    const request = { ...context.req.valid("json"), action: "new", everywhere: false } as const;
    return asKeeper(context, async (loaded) => reportOf(await manage(loaded, request)));
  })
  .post("/draw", jsonBody(Named), (context) => {
    const request = { text: context.req.valid("json").name, count: 1 };
    return asKeeper(context, (loaded) => reportOf({ reply: draw(loaded, request) }));
  })
  .delete("/", jsonBody(Named), (context) => {
    const request = { action: "del", text: context.req.valid("json").name, everywhere: false } as const;
    return asKeeper(context, async (loaded) => reportOf(await manage(loaded, request)), DELETES);
  });

const personaRoutes = new Hono<Desk>()
  .get("/", (context) => asKeeper(context, (loaded) => ({ value: personaView(loaded) })))
  .put("/name", jsonBody(Named), (context) =>
    asKeeper(context, (loaded) => ({ value: {}, changes: [putName(loaded, context.req.valid("json").name)] })),
  )
  .put("/texts", jsonBody(v.object({ id: Name, variants: Variants })), (context) => {
    const { id, variants } = context.req.valid("json");
    return asKeeper(context, (loaded) => ({ value: {}, changes: [putVariants(loaded, id, variants)] }));
  })
  .post("/import", jsonBody(v.object({ text: v.string() })), (context) =>
    asKeeper(context, async (loaded) => {
      const { change, ...report } = await importFile(loaded, context.req.valid("json").text);
      return { value: report satisfies Report, changes: [change] };
    }),
  )
  .delete("/", (context) => asKeeper(context, (loaded) => ({ value: {}, changes: [resetPersona(loaded)] }), DELETES));

/** Everything under `/api/desk/table/PLACE/`, which is for that place's keeper alone. */
export const tableRoutes: Hono<Desk> = new Hono<Desk>()
  .get("/:place/party", (context) =>
    asKeeper(context, (loaded) => ({ value: partyOf(loaded, Number(context.req.query("team") ?? 0)) })),
  )
  .route("/:place/npcs", nonPlayerRoutes)
  .route("/:place/decks", deckRoutes)
  .route("/:place/persona", personaRoutes)
  .get("/:place/settings", (context) => asKeeper(context, (loaded) => ({ value: { settings: settingsOf(loaded) } })))
  .put("/:place/settings", jsonBody(v.object({ key: Name, value: Name })), async (context) => {
    const place = await requireKeeper(context, context.req.param("place"));
    const { key, value } = context.req.valid("json");
    const checked = value === "reset" ? value : CATALOGUE.settings.get(key)?.read(value);
    if (checked === undefined || !CATALOGUE.settings.has(key))
      throw new Problem(400, "badSetting", phrase(tableApiText.badSetting));
    // The command decides who may, as it does in chat.
    const replies = await actTyped(context, `.config ${key} ${checked}`, { place });
    return context.json(reportOf({ reply: replies }).value);
  });
