import { report } from "../../core/request/report.ts";
import { sha256Hex } from "../../text/hex.ts";
import { type Answer, call } from "../outbound.ts";

export const QQ_TIMEOUT_MS = 10_000;

/** QQ issues a new token only in the last minute of the old one's life. */
const RENEW_BEFORE_MS = 50_000;

export interface Credentials {
  readonly base: string;
  readonly appId: string;
  readonly clientSecret: string;
}

export interface Token {
  readonly value: string;
  readonly renewAt: number;
}

/** QQ's own numbers for an error. */
export function codesOf({ body }: Answer): number[] {
  return [body.err_code, body.code].map(Number).filter((code) => code > 0 || code < 0);
}

export function isUsable(token: Token | undefined, refused: string | undefined): token is Token {
  return token !== undefined && token.value !== refused && Date.now() < token.renewAt;
}

export function requestToken({ base, ...body }: Credentials): Promise<Answer> {
  return call(base, "/app/getAppAccessToken", { body, timeoutMs: QQ_TIMEOUT_MS });
}

export async function askForToken(credentials: Credentials): Promise<Token | undefined> {
  const answer = await requestToken(credentials);
  const { access_token: value, expires_in: seconds } = answer.body;
  // A refusal is a 200 with a code.
  if (typeof value === "string" && value !== "")
    return { value, renewAt: Date.now() + (Number(seconds) || 0) * 1000 - RENEW_BEFORE_MS };
  report("qq_token_failed", undefined, { status: answer.status, code: codesOf(answer).join() });
  return undefined;
}

/**
 * One token for every isolate, since QQ limits how often it may be asked. It lies in a Durable Object's own
 * storage, where no backup reaches it.
 */
export class TokenKeeper {
  readonly #storage: DurableObjectStorage;
  readonly #asking = new Map<string, Promise<Token | undefined>>();

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  async get(credentials: Credentials, refused: string | undefined): Promise<Token | undefined> {
    const issuedTo = await sha256Hex(JSON.stringify(credentials));
    const kept = await this.#storage.get<{ issuedTo: string; token: Token }>("qq token");
    if (kept?.issuedTo === issuedTo && isUsable(kept.token, refused)) return kept.token;
    const asking = this.#asking.get(issuedTo) ?? this.#renew(credentials, issuedTo);
    this.#asking.set(issuedTo, asking);
    return asking.finally(() => this.#asking.delete(issuedTo));
  }

  async #renew(credentials: Credentials, issuedTo: string): Promise<Token | undefined> {
    const token = await askForToken(credentials);
    await this.#storage.put("qq token", { issuedTo, token });
    return token;
  }
}
