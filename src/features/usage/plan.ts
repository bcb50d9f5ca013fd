import { DAY_MS } from "../../core/durations.ts";

/** What Cloudflare's free plan gives a day, and holds in one database. */
export const FREE_PLAN = { requests: 100_000, read: 5_000_000, written: 100_000, bytes: 500_000_000 } as const;

/** Logs stop at this share of the database, so that cards still save. */
export const LOGS_STOP_AT = 0.9;

export const RESOURCES = ["read", "written", "bytes"] as const;

export type Resource = (typeof RESOURCES)[number];

/** One person's daily allowance, in percent of the free plan. 0 lifts a limit. */
export type Shares = Readonly<Record<Resource, number>>;

export const DEFAULT_SHARES: Shares = { read: 5, written: 5, bytes: 1 };

/** A paid plan has room for more than the whole of a free one. */
export const LARGEST_SHARE = 10_000;

/** The settings that fix a share, whatever the page says. */
export const SHARE_SETTINGS = {
  read: "ALLOWANCE_READS",
  written: "ALLOWANCE_WRITES",
  bytes: "ALLOWANCE_STORAGE",
} as const;

/** Days since 1970. Cloudflare's quotas renew at midnight UTC too. */
export function dayOf(now: number): number {
  return Math.floor(now / DAY_MS);
}

export function allowanceOf(share: number, resource: Resource): number {
  return share === 0 ? Number.POSITIVE_INFINITY : Math.ceil((FREE_PLAN[resource] * share) / 100);
}

/** `5`, `2.5` or `５％`. Undefined for anything else, and for a share past the largest. */
export function readShare(given: unknown): number | undefined {
  const digits = /^(\d+(?:\.\d+)?) ?%?$/.exec(String(given).normalize("NFKC").trim())?.[1];
  return Number(digits) <= LARGEST_SHARE ? Number(digits) : undefined;
}

export function fixedShares(
  settings: { readonly [Name in (typeof SHARE_SETTINGS)[Resource]]?: unknown },
): Partial<Shares> {
  const given = RESOURCES.map((resource) => [resource, readShare(settings[SHARE_SETTINGS[resource]])]);
  return Object.fromEntries(given.filter(([, share]) => share !== undefined));
}

/** The bytes that the database holds, from the setting DATABASE_MB. */
export function capacityOf(megabytes: unknown): number {
  return Number(megabytes) > 0 ? Number(megabytes) * 1_000_000 : FREE_PLAN.bytes;
}
