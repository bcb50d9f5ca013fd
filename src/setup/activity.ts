import { env as bindings, waitUntil } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { operatorKeyOf } from "../operator-key.ts";
import { workshopNamed } from "../workshops.ts";
import { PLATFORMS, type Platform } from "./shapes.ts";

export interface Failure {
  readonly at: number;
  /** The event's name in the log. */
  readonly event: string;
  readonly status?: number;
  readonly code?: string;
  readonly verdict?: string;
}

export interface Activity {
  readonly lastEvent?: number;
  readonly lastFailure?: Failure;
}

/** What the Durable Object that keeps the activity offers. It costs D1 no row, and stays out of backups. */
interface ActivityBook {
  noteActivity(platform: Platform, activity: Activity): Promise<void>;
  activityOf(platform: Platform): Promise<Activity>;
}

const NOTE_EVERY_MS = 60_000;

const notedAt = new Map<string, number>();

export function activityBook(env: Env): ActivityBook | undefined {
  return workshopNamed<ActivityBook>(env, "activity");
}

/** Each copy of the Worker notes each kind of thing once a minute at most, and nothing if nobody could sign in to see it. */
function note(platform: Platform, kind: string, activity: Activity): void {
  const env = bindings as Env;
  const key = `${platform} ${kind}`;
  if (Date.now() - (notedAt.get(key) ?? 0) < NOTE_EVERY_MS || operatorKeyOf(env) === undefined) return;
  notedAt.set(key, Date.now());
  const noted = activityBook(env)?.noteActivity(platform, activity);
  waitUntil(Promise.resolve(noted).catch(() => notedAt.delete(key)));
}

export function noteEvent(platform: Platform): void {
  note(platform, "event", { lastEvent: Date.now() });
}

/** Takes every fault that is logged, and keeps those that are a platform's. */
export function noteFault(event: string, details: Readonly<Record<string, unknown>>): void {
  const platform = PLATFORMS.find((each) => event.startsWith(`${each}_`) || details.platform === each);
  if (platform === undefined) return;
  const { status, code = details.retcode ?? "", verdict = "" } = details;
  const failure = { event, status: Number(status) || 0, code: String(code), verdict: String(verdict) };
  note(platform, `${event} ${failure.verdict}`, { lastFailure: { ...failure, at: Date.now() } });
}
