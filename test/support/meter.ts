import { startWorker } from "./worker.ts";

/** `startWorker`, with a meter on its D1 calls. */
export async function startMeteredWorker(settings) {
  const worker = await startWorker({ settings, entry: "test/support/metered-worker.ts" });
  const read = async (query = "") => (await worker.fetch(`/meter${query}`)).json();
  return Object.assign(worker, {
    /** The `{ trips, rowsRead, rowsWritten }` that the work took. */
    async cost(work) {
      await read();
      await work();
      return read();
    },
    /** Does the work while "all" calls to D1 fail, or only its "writes". */
    async whileFailing(calls, work) {
      await read(`?fail=${calls}`);
      return work().finally(read);
    },
  });
}

/** Copies a log's last entry until the log has `entries` of them, as that many commands would leave it. */
export async function lengthenLog(database, entries) {
  const last = await database.prepare("select log, page, number from log_entries order by number desc").first();
  await database.batch([
    database
      .prepare(
        `with recursive counter(n) as (select cast(?3 as int) + 1 union all select n + 1 from counter where n < ?4)
         insert into log_entries select log, ?2 + n / 15, n, owner, line, '"' || n || substr(csv, instr(csv, '",'))
         from counter cross join log_entries where log = ?1 and page = ?2 and number = ?3`,
      )
      .bind(last.log, last.page, last.number, entries),
    database
      .prepare(
        `update records set body = json_set(body, '$.entries', cast(?2 as int), '$.page', (select max(page) from log_entries where log = ?1),
         '$.bytes', (select sum(length(cast(line as blob))) from log_entries where log = ?1)) where key = ?1`,
      )
      .bind(last.log, entries),
  ]);
}
