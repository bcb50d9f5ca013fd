import { randomBytes } from "node:crypto";
import * as v from "valibot";
import { listIn, wrangler } from "./wrangler.ts";

const NAME = "OPERATOR_KEY";

const SecretsSchema = v.array(v.object({ name: v.string() }));

/** A build's log is kept, and may be public, so a key is never printed there. */
function isHostedBuild(): boolean {
  return ["WORKERS_CI", "GITHUB_ACTIONS", "GITLAB_CI"].some((name) => process.env[name]);
}

/**
 * Gives the deployed Worker a key if it surely has none. A new key would lock away the secrets stored under the old one,
 * so a list that cannot be read leaves everything as it is.
 */
export function ensureOperatorKey(workerArguments: readonly string[]): { made: string } | "kept" | "unknown" {
  const { stdout } = wrangler(["secret", "list", "--format", "json", ...workerArguments], "pipe");
  const secrets = listIn(stdout ?? "", SecretsSchema);
  if (secrets?.some(({ name }) => name === NAME)) return "kept";
  if (secrets === undefined || isHostedBuild()) return "unknown";
  const made = randomBytes(24).toString("hex");
  const { status } = wrangler(["secret", "put", NAME, ...workerArguments], ["pipe", "ignore", "inherit"], made);
  return status === 0 ? { made } : "unknown";
}
