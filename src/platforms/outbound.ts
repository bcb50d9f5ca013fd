import { parseJson } from "../core/shape.ts";

/** How long any call to a platform may take. */
const TIMEOUT_MS = 4000;

export interface Answer {
  /** 0 if there was no answer in time. */
  readonly status: number;
  /** Empty unless the answer was a JSON object. */
  readonly body: Readonly<Record<string, unknown>>;
  /** The `Retry-After` header, in seconds. */
  readonly retryAfter?: number;
}

export interface Call {
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Sent as JSON, unless it is a form. */
  readonly body?: unknown;
  readonly timeoutMs?: number;
}

function objectIn(text: string): Answer["body"] {
  const value = parseJson(text);
  return typeof value === "object" && value !== null ? (value as Answer["body"]) : {};
}

/** A pending timer keeps a Durable Object awake, so it is cleared, which `AbortSignal.timeout` cannot be. */
export async function withTimeout<Value>(
  milliseconds: number,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), milliseconds);
  try {
    return await work(abort.signal);
  } finally {
    clearTimeout(timer);
  }
}

/** Never throws and never hangs. */
export function call(base: string, path: string, { method, headers, body, timeoutMs }: Call): Promise<Answer> {
  const isJson = body !== undefined && !(body instanceof FormData);
  return withTimeout(timeoutMs ?? TIMEOUT_MS, async (signal): Promise<Answer> => {
    const response = await fetch(base.trim().replace(/(?<!\/)\/+$/, "") + path, {
      method: method ?? "POST",
      headers: isJson ? { ...headers, "content-type": "application/json" } : headers,
      body: isJson ? JSON.stringify(body) : body,
      // A redirect would carry the token to another host.
      redirect: "manual",
      signal,
    });
    const retryAfter = Number(response.headers.get("retry-after")) || undefined;
    return { status: response.status, body: objectIn(await response.text()), retryAfter };
  }).catch(() => ({ status: 0, body: {} }));
}

export function isOk({ status }: Answer): boolean {
  return status >= 200 && status < 300;
}

/** The work's result, or undefined if it takes longer. The work itself goes on. */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
