import { CATALOGUE } from "../catalogue.ts";
import { report } from "../core/request/report.ts";
import { readDefaults } from "../core/settings/defaults.ts";
import type { Loaded, Query, Store } from "../core/store/store.ts";
import type { Env } from "../env.ts";
import { superusers } from "../features/superuser/index.ts";
import { operatorKeyOf } from "../operator-key.ts";
import { d1Store } from "../store/d1-store.ts";
import type { Secrets } from "./shapes.ts";
import { loadSetup, type Setup } from "./stored.ts";

/** How long a running copy of the Worker trusts what it has read. */
const USUAL_AGE_MS = 30_000;
/** The same, where being out of date would turn a platform away. Set-up waits this long before it lets one call. */
export const RECENT_MS = 1000;

const NOTHING: Setup = { revision: "", secrets: {}, superusers: [] };

/** The clock stands at 0 during start-up. */
const NEVER = Number.NEGATIVE_INFINITY;

let known = { setup: NOTHING, readAt: NEVER };

const environments = new WeakMap<Env, Env>();
/** Each result is kept while it holds, since the bot and its flood counts are cached by it. */
const results = new WeakMap<Env, { readonly setup: Setup; readonly env: Env }>();

/** The settings as the environment gives them, without what the page adds. */
export function environmentOf(env: Env): Env {
  return environments.get(env) ?? env;
}

export function isGiven(value: unknown): boolean {
  return String(value ?? "").trim() !== "";
}

function layUnder(env: Env, { secrets, choices, superusers: people }: Setup): Env {
  const stored = Object.values(secrets).filter((each) => each !== "locked");
  const fallbacks: Secrets = Object.assign({ ONEBOT_TOKEN: env.TERMINAL_TOKEN }, ...stored);
  const unset = Object.entries(fallbacks).filter(([name]) => !isGiven(env[name as keyof Secrets]));
  const defaults = Object.entries({ game: choices?.games[0], lang: choices?.lang }).filter(([, value]) => value);
  return {
    ...env,
    ...Object.fromEntries(unset),
    DEFAULTS: Object.fromEntries([...defaults, ...readDefaults(env.DEFAULTS, CATALOGUE).values]),
    SUPERUSERS: [env.SUPERUSERS ?? [], people.map(({ id }) => id)].flat().join(),
    LISTED_GAMES: choices?.games.join(),
  };
}

function isFresh(oldestMs: number): boolean {
  return Date.now() - known.readAt < oldestMs;
}

/** While the database is down, what was last read stays in force. */
export async function currentSetup(env: Env, oldestMs: number): Promise<Setup> {
  const key = operatorKeyOf(env);
  if (key === undefined) return NOTHING;
  if (isFresh(oldestMs)) return known.setup;
  const startedAt = Date.now();
  try {
    const setup = await loadSetup(d1Store(env.DB), key, known.setup);
    if (startedAt >= known.readAt) known = { setup, readAt: startedAt };
  } catch (error) {
    report("setup_unreadable", error);
    known = { ...known, readAt: startedAt - USUAL_AGE_MS + RECENT_MS };
  }
  return known.setup;
}

function under(environment: Env, setup: Setup): Env {
  if (setup === NOTHING && environment.TERMINAL_TOKEN === undefined) return environment;
  const last = results.get(environment);
  if (last?.setup === setup) return last.env;
  const env = layUnder(environment, setup);
  results.set(environment, { setup, env });
  environments.set(env, environment);
  return env;
}

/** The environment, with what the operator set in the page laid under it. With no OPERATOR_KEY it reads nothing. */
export async function configured(given: Env, oldestMs: number = USUAL_AGE_MS): Promise<Env> {
  const environment = environmentOf(given);
  return under(environment, await currentSetup(environment, oldestMs));
}

/** Does the work in the `configured` environment, and at once if nothing needs reading, as for nearly every request. */
export function whenConfigured<Value>(
  environment: Env,
  work: (env: Env) => Value | Promise<Value>,
): Value | Promise<Value> {
  if (operatorKeyOf(environment) === undefined) return work(under(environment, NOTHING));
  return isFresh(USUAL_AGE_MS) ? work(under(environment, known.setup)) : configured(environment).then(work);
}

/** The warm-up reads a made-up set-up, which must not stand in for the real one even while the database is down. */
export function forgetSetup(): void {
  known = { setup: NOTHING, readAt: NEVER };
}

const SUPERUSER_KEYS = superusers.under().prefix;

/** A store that has the set-up read again once a command has made someone a superuser, or has forgotten someone. */
export function noticingSuperusers(store: Store): Store {
  return {
    load: (query: Query): Promise<Loaded> => store.load(query),
    async commit(writes: Parameters<Store["commit"]>[0]): ReturnType<Store["commit"]> {
      const result = await store.commit(writes);
      if (writes.some((write) => write.type === "forget" || ("key" in write && write.key.startsWith(SUPERUSER_KEYS))))
        known = { ...known, readAt: NEVER };
      return result;
    },
  };
}
