import * as v from "valibot";

export const LARGEST_BODY = 256 * 1024;

/** A sender that is refused in mid-upload may see only a broken connection, so up to this much is read and dropped. */
const MOST_DRAINED = 8 * 1024 * 1024;

const FRESH_SECONDS = 600;

const PROBLEMS = {
  400: "The body is not a valid event",
  401: "The signature or token is missing, wrong or stale, or this platform is not set up",
  413: "The body is over 256 KB",
  426: "This address takes a WebSocket, or an event by POST",
} as const;

/** What a handler needs of the request's `ExecutionContext`. */
export interface Background {
  waitUntil(work: Promise<unknown>): void;
}

export function refuse(status: keyof typeof PROBLEMS, error: string = PROBLEMS[status]): Response {
  return Response.json({ error }, { status });
}

async function readStream(stream: ReadableStream<Uint8Array>): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MOST_DRAINED) break;
    if (size <= LARGEST_BODY) chunks.push(chunk);
  }
  return size > LARGEST_BODY ? undefined : new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The raw bytes, which are what is signed. Undefined if there are too many. */
export async function readBody(request: Request): Promise<Uint8Array | undefined> {
  const declared = request.headers.get("content-length");
  const isSmall = declared !== null && Number(declared) <= LARGEST_BODY;
  return isSmall || request.body === null ? new Uint8Array(await request.arrayBuffer()) : readStream(request.body);
}

const decoder = new TextDecoder();

/** Undefined if it is not JSON. */
export function parseJson(source: Uint8Array | string): unknown {
  try {
    return JSON.parse(typeof source === "string" ? source : decoder.decode(source));
  } catch {
    return undefined;
  }
}

/** Undefined if the value has another shape. A schema's own message is never wanted: it quotes the value. */
export function shaped<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value | undefined {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}

/** A field that the event can do without: a value of another shape counts as absent. */
export function lenient<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

export interface Signed {
  readonly signature: string;
  readonly timestamp: string;
}

/** The Ed25519 headers of Discord and QQ, if they are well formed and recent. Web Crypto throws on a short signature. */
export function signatureOf({ headers }: Request): Signed | undefined {
  const signature = headers.get("x-signature-ed25519") ?? "";
  const timestamp = headers.get("x-signature-timestamp") ?? "";
  if (!/^[\da-f]{128}$/i.test(signature) || !/^\d{1,12}$/.test(timestamp)) return undefined;
  return Math.abs(Date.now() / 1000 - Number(timestamp)) <= FRESH_SECONDS ? { signature, timestamp } : undefined;
}

/** The digits must have been checked. */
export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from({ length: hex.length / 2 }, (_, at) => Number.parseInt(hex.slice(at * 2, at * 2 + 2), 16));
}

/** Remembers the key made from the latest secret, since importing one costs more than using it. */
export function keyCache<Key>(make: (secret: string) => Promise<Key>): (secret: string) => Key | Promise<Key> {
  // A finished key is kept, never a promise: one request must not wait on another's work.
  let latest: { readonly secret: string; readonly key: Key } | undefined;
  return (secret: string): Key | Promise<Key> =>
    latest?.secret === secret
      ? latest.key
      : make(secret).then((key) => {
          latest = { secret, key };
          return key;
        });
}
