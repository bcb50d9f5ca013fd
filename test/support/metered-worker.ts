// The real Worker behind a meter on its D1 binding. `GET /meter` gives what was used since it was last read.
// `GET /meter?fail=all` or `writes` then makes those calls fail as D1 does when it is down or over quota.
import worker, { Workshop as RealWorkshop } from "../../src/index.ts";

export { GameRoom, OneBotSocket } from "../../src/index.ts";

let used = { trips: 0, rowsRead: 0, rowsWritten: 0 };
let failing = null;
let meteredEnv;

function meter(database) {
  async function batch(statements) {
    used.trips += 1;
    const writes = statements.some(({ sql }) => !/^\s*select/i.test(sql));
    if (failing === "all" || (failing === "writes" && writes)) throw new Error("D1_ERROR: Network connection lost.");
    const results = await database.batch(statements.map(({ sql, values }) => database.prepare(sql).bind(...values)));
    for (const { meta } of results) {
      used.rowsRead += meta.rows_read;
      used.rowsWritten += meta.rows_written;
    }
    return results;
  }
  function statement(sql, values) {
    const all = async () => (await batch([{ sql, values }]))[0];
    const raw = async () => (await all()).results.map(Object.values);
    return { sql, values, all, run: all, raw, bind: (...bound) => statement(sql, bound) };
  }
  return { batch, prepare: (sql) => statement(sql, []) };
}

/** Locally the object shares this module, and so the meter. */
export class Workshop extends RealWorkshop {
  constructor(state, env) {
    meteredEnv ??= { ...env, DB: meter(env.DB) };
    super(state, meteredEnv);
  }
}

export default {
  scheduled: worker.scheduled,
  fetch(request, env, context) {
    const url = new URL(request.url);
    meteredEnv ??= { ...env, DB: meter(env.DB) };
    if (url.pathname !== "/meter") return worker.fetch(request, meteredEnv, context);
    const reading = used;
    used = { trips: 0, rowsRead: 0, rowsWritten: 0 };
    failing = url.searchParams.get("fail");
    return Response.json(reading);
  },
};
