// The real Worker, with a wait before each D1 call, as when the database is on another continent.
import type { Env } from "../src/env.ts";
import worker from "../src/index.ts";

export * from "../src/index.ts";

const WAIT_MS = 150;

type Statement = D1PreparedStatement & { readonly real?: D1PreparedStatement };

async function late<Value>(call: () => Promise<Value>): Promise<Value> {
  await scheduler.wait(WAIT_MS);
  return call();
}

function slowStatement(real: D1PreparedStatement): unknown {
  return {
    real,
    bind: (...values: unknown[]): unknown => slowStatement(real.bind(...values)),
    all: (): Promise<unknown> => late(() => real.all()),
    run: (): Promise<unknown> => late(() => real.run()),
    raw: (): Promise<unknown> => late(() => real.raw()),
  };
}

function slow(database: D1Database): D1Database {
  return {
    prepare: (sql: string): unknown => slowStatement(database.prepare(sql)),
    batch: (statements: Statement[]): Promise<unknown> =>
      late(() => database.batch(statements.map((each) => each.real ?? each))),
  } as D1Database;
}

let slowEnv: Env | undefined;

export default {
  fetch(request: Request, env: Env, context: ExecutionContext): Response | Promise<Response> {
    slowEnv ??= { ...env, DB: slow(env.DB) };
    return worker.fetch(request, slowEnv, context);
  },
};
