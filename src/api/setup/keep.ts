import { phrase } from "../../core/messages/voice.ts";
import type { Change } from "../../core/records/record.ts";
import type { Env } from "../../env.ts";
import { configured, environmentOf, isGiven } from "../../setup/configured.ts";
import type { Platform, Secrets } from "../../setup/shapes.ts";
import { putSecrets, save } from "../../setup/stored.ts";
import { d1Store } from "../../store/d1-store.ts";
import { Problem } from "../problem.ts";
import { requireKey } from "../sign-in.ts";
import { setupText } from "./messages.ts";

/** A value as it was meant, without the quotes, full-width forms and invisible characters that copying brings along. */
export function pasted(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/["'“”‘’`\p{Cf}]/gu, "")
    .trim();
}

/** Saves the change, and gives the settings with it in force. */
export async function apply(env: Env, change: Change): Promise<Env> {
  await save(d1Store(env.DB), change);
  return configured(env, 0);
}

/** A value that the environment would override is refused, since the page would otherwise report a change that is none. */
export async function keepSecrets(env: Env, platform: Platform, secrets: Secrets): Promise<Env> {
  const environment = environmentOf(env);
  for (const [name, value] of Object.entries(secrets)) {
    const given = environment[name as keyof Secrets];
    if (isGiven(given) && String(given).trim() !== value)
      throw new Problem(409, "inEnvironment", phrase(setupText.inEnvironment, { name }));
  }
  const own = Object.entries(secrets).filter(([name]) => !isGiven(environment[name as keyof Secrets]));
  return own.length === 0 ? env : apply(env, await putSecrets(platform, Object.fromEntries(own), requireKey(env)));
}
