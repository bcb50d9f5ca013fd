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

/** Copies the latest event until its log has `entries` of them, as that many messages would leave it. */
export async function lengthenLog(database, entries) {
  const last = await database.prepare("select log, page, number from log_events order by at desc").first();
  await database
    .prepare(
      `with recursive counter(n) as (select 1 union all select n + 1 from counter where n < ?4 - ?3)
       insert into log_events select log, page + n / 15, number + n, entries + n, bytes + n * size, page_bytes, size, null,
         at, owner, kind, name, text, reply, data
       from counter cross join log_events where log = ?1 and page = ?2 and number = ?3`,
    )
    .bind(last.log, last.page, last.number, entries)
    .run();
}
