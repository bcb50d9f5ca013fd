import { Hono } from "hono/tiny";
import * as v from "valibot";
import { version } from "../../../package.json";
import { backupText } from "../../backup/messages.ts";
import {
  CursorSchema,
  type Manifest,
  ManifestSchema,
  type Overview,
  type Page,
  PageSchema,
  type Plan,
  type Restoring,
  rowsOf,
} from "../../backup/shapes.ts";
import { phrase } from "../../core/messages/voice.ts";
import { readPage, tallyTables } from "../../store/backup-reads.ts";
import { type HeldTable, heldTable, writesFor } from "../../store/backup-tables.ts";
import { advance, clearSome, endRestoring, insertsFor, readRestoring } from "../../store/backup-writes.ts";
import { answerProblem, jsonBody, Problem } from "../problem.ts";
import type { Api } from "../sign-in.ts";

const ReadSchema = v.object({
  next: v.optional(
    v.pipe(
      CursorSchema,
      v.check(({ table, after }) => heldTable(table)?.order.length === after.length),
    ),
  ),
});
const BeginSchema = v.object({ manifest: ManifestSchema, replace: v.boolean() });
const IdSchema = v.object({ id: v.string() });
const WriteSchema = v.object({ id: v.string(), number: v.number(), page: PageSchema });

function newer(): Problem {
  return new Problem(422, "newer", phrase(backupText.newer));
}

function superseded(): Problem {
  return new Problem(409, "superseded", phrase(backupText.superseded));
}

function requireKnown(name: string, columns: readonly string[]): HeldTable {
  const table = heldTable(name);
  if (table === undefined || columns.some((column) => !table.columns.includes(column))) throw newer();
  return table;
}

/** A newer version's records may have shapes that this one cannot read, even where its tables are the same. */
function requireRestorable(manifest: Manifest): void {
  if (manifest.version.localeCompare(version, "en", { numeric: true }) > 0) throw newer();
  for (const tally of manifest.tallies) {
    const filled = new Map(tally.filled);
    const { name, required } = requireKnown(tally.table, [...filled.keys()]);
    const lacking = required.find((column) => filled.get(column) !== tally.rows);
    if (lacking !== undefined)
      throw new Problem(422, "lacksColumn", phrase(backupText.lacksColumn, { column: `${name}.${lacking}` }));
  }
}

function requireOwn(id: string, restoring: Restoring | undefined): Restoring {
  if (restoring?.id !== id) throw superseded();
  return restoring;
}

async function plan(database: D1Database, manifest: Manifest): Promise<Plan> {
  requireRestorable(manifest);
  const restoring = await readRestoring(database);
  const resumes = restoring?.id === manifest.id ? restoring : undefined;
  const existing = resumes?.cleared ? [] : await tallyTables(database);
  const pagesLeft = manifest.pages - (resumes?.done ?? 0);
  // Each page also writes the mark of progress.
  const inserts = Math.ceil((writesFor(manifest.tallies) * pagesLeft) / Math.max(1, manifest.pages)) + pagesLeft;
  return { existing: resumes ? 0 : rowsOf(existing), writes: writesFor(existing) + inserts, resumes };
}

async function begin(
  database: D1Database,
  { manifest, replace }: v.InferOutput<typeof BeginSchema>,
): Promise<Restoring> {
  requireRestorable(manifest);
  const { id, at, pages } = manifest;
  const earlier = await readRestoring(database);
  if (earlier?.id === id) return earlier;
  if (!replace && rowsOf(await tallyTables(database)) > 0)
    throw new Problem(409, "hasData", phrase(backupText.hasData));
  return requireOwn(id, await advance(database, earlier, { id, at, pages, done: 0, cleared: !replace }));
}

async function clear(database: D1Database, id: string): Promise<Restoring> {
  const restoring = requireOwn(id, await readRestoring(database));
  return restoring.cleared ? restoring : requireOwn(id, await clearSome(database, restoring));
}

async function write(
  database: D1Database,
  { id, number, page }: v.InferOutput<typeof WriteSchema>,
): Promise<Restoring> {
  const restoring = requireOwn(id, await readRestoring(database));
  if (number <= restoring.done) return restoring;
  if (!restoring.cleared || number !== restoring.done + 1) throw superseded();
  const inserts = insertsFor(database, requireKnown(page.table, page.columns), page);
  return requireOwn(id, await advance(database, restoring, { ...restoring, done: number }, inserts));
}

async function read(database: D1Database, { next }: v.InferOutput<typeof ReadSchema>): Promise<{ page?: Page }> {
  const page = await readPage(database, next);
  // Asking afterwards also catches a restore that began while the page was read.
  if (await readRestoring(database)) throw new Problem(409, "stillRestoring", phrase(backupText.stillRestoring));
  return { page };
}

/** The work behind `/api/backup`. It checks no session, so only `./index.ts` may lead here. */
export const backupSteps: Hono<Api> = new Hono<Api>()
  .basePath("/api/backup")
  .onError(answerProblem)
  .get("/", async (c) => c.json({ version, restoring: await readRestoring(c.env.DB) } satisfies Overview))
  .post("/read", jsonBody(ReadSchema), async (c) => c.json(await read(c.env.DB, c.req.valid("json"))))
  .post("/plan", jsonBody(ManifestSchema), async (c) => c.json(await plan(c.env.DB, c.req.valid("json"))))
  .post("/begin", jsonBody(BeginSchema), async (c) => c.json(await begin(c.env.DB, c.req.valid("json"))))
  .post("/clear", jsonBody(IdSchema), async (c) => c.json(await clear(c.env.DB, c.req.valid("json").id)))
  .post("/write", jsonBody(WriteSchema), async (c) => c.json(await write(c.env.DB, c.req.valid("json"))))
  .post("/end", jsonBody(IdSchema), async (c) => {
    await endRestoring(c.env.DB, c.req.valid("json").id);
    return c.json({});
  });
