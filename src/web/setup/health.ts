import * as v from "valibot";

const LinkSchema = v.optional(v.pipe(v.string(), v.startsWith("https://")));

const PlatformSchema = v.object({
  ready: v.boolean(),
  missing: v.array(v.string()),
  malformed: v.optional(v.array(v.string())),
  invite: LinkSchema,
  install: LinkSchema,
});

const HealthSchema = v.object({
  version: v.string(),
  migrated: v.boolean(),
  platforms: v.object({ discord: PlatformSchema, qq: PlatformSchema, onebot: PlatformSchema }),
  ignoredDefaults: v.array(v.string()),
  discordCommands: v.optional(v.object({ registered: v.boolean() })),
});

export type Health = v.InferOutput<typeof HealthSchema>;

const TIMEOUT_MS = 10_000;

/** Undefined if no report came. The status does not matter: a 503 carries the same report. */
export async function fetchHealth(): Promise<Health | undefined> {
  try {
    const response = await fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return v.parse(HealthSchema, await response.json());
  } catch {
    return undefined;
  }
}
