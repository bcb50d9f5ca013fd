import { type Call, retrying } from "../backup/call.ts";
import { phrase } from "../core/messages/voice.ts";
import type { Arguments } from "./arguments.ts";
import { backupCliText } from "./backup-messages.ts";
import { runningServer, storedKey } from "./data-folder.ts";
import { Failure, failure } from "./failure.ts";
import { readSettings } from "./settings.ts";

const TIMEOUT_MS = 60_000;

class Refused extends Failure {
  code = "unanswered";
}

/** The data folder's key goes only to the server that is using that folder. */
async function findBot({ url, data }: Arguments): Promise<{ origin: string; key: string }> {
  const local = await runningServer(data);
  const origin = (url ?? local)?.origin;
  if (origin === undefined) throw failure(backupCliText.notRunning, { path: data });
  const linked = new URLSearchParams(url?.hash.split("?")[1]).get("key");
  const key = linked ?? readSettings().OPERATOR_KEY ?? (origin === local?.origin ? storedKey(data) : undefined);
  if (key === undefined) throw failure(backupCliText.noKey, { url: origin });
  return { origin, key };
}

/** Signs in to the bot at `--url`, or else to the one that is using the data folder. */
export async function signIn(args: Arguments): Promise<{ origin: string; call: Call }> {
  const { origin, key } = await findBot(args);
  let cookie = "";
  const call: Call = async <Answer>(method: string, path: string, body?: unknown): Promise<Answer> => {
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers: { cookie, "accept-language": args.locale, "content-type": "application/json" },
      body: JSON.stringify(body),
      // A redirect would carry the key to an address that the operator did not name.
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    cookie = response?.headers.get("set-cookie")?.match(/edgedice-operator=[^;]*/)?.[0] ?? cookie;
    if (response?.ok && answer !== undefined) return answer;
    if (typeof answer?.message !== "string" || answer.error === "unknownRoute")
      throw new Refused(phrase(backupCliText.unanswered, { url: origin }));
    throw Object.assign(new Refused(() => answer.message), { code: answer.error });
  };
  await call("POST", "/session", { key });
  return { origin, call: retrying(call) };
}
