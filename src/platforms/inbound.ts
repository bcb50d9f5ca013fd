export const LARGEST_BODY = 256 * 1024;

/** A sender that is refused in mid-upload may see only a broken connection, so up to this much is read and dropped. */
const MOST_DRAINED = 8 * 1024 * 1024;

/** What a message stands for if it only mentions the bot. */
export const MENU_COMMAND = ".help";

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

/** An event as it arrived. It is read once, since a refused one may be handled again under newer secrets. */
export interface Posted<Body = Uint8Array> {
  readonly headers: Headers;
  readonly body: Body;
}

export function refuse(status: keyof typeof PROBLEMS, error: string = PROBLEMS[status]): Response {
  return Response.json({ error }, { status });
}

/** Undefined if there are over `most` bytes. Reading stops after `drained`. */
export async function readUpTo(
  stream: ReadableStream<Uint8Array>,
  most: number,
  drained: number = most,
): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > drained) break;
    if (size <= most) chunks.push(chunk);
  }
  return size > most ? undefined : new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The body's stream, unless the runtime can be left to read it whole, which is faster. */
function uncheckedStream(request: Request): ReadableStream<Uint8Array> | null {
  const declared = request.headers.get("content-length");
  return declared !== null && Number(declared) <= LARGEST_BODY ? null : request.body;
}

/** The raw bytes, which are what is signed. Undefined if there are too many. */
export async function readBody(request: Request): Promise<Uint8Array | undefined> {
  const stream = uncheckedStream(request);
  return stream === null ? new Uint8Array(await request.arrayBuffer()) : readUpTo(stream, LARGEST_BODY, MOST_DRAINED);
}

/** As `readBody`, but as text. */
export function readText(request: Request): Promise<string | undefined> {
  if (uncheckedStream(request) === null) return request.text();
  return readBody(request).then((bytes) => bytes && new TextDecoder().decode(bytes));
}
