import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { vi } from "vitest";

/** Waits for `find` to give something truthy, and returns it. */
export function eventually(find) {
  return vi.waitUntil(find, { timeout: 45_000, interval: 10 });
}

async function readCall(request) {
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  const raw = Buffer.concat(chunks);
  const call = { method: request.method, path: request.url, headers: request.headers };
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) return { ...call, body: raw.length > 0 ? JSON.parse(raw.toString()) : undefined };
  const form = await new Response(raw, { headers: { "content-type": type } }).formData();
  const file = form.get("files[0]");
  const content = Buffer.from(await file.arrayBuffer()).toString();
  return { ...call, body: JSON.parse(form.get("payload_json")), file: { name: file.name, type: file.type, content } };
}

/**
 * A platform's API on a free loopback port. `answer(call)` gives its usual `{ status, body }`.
 * `calls` holds every `{ method, path, headers, body, file, status }`; `accepted` those that it answered as usual with a 2xx.
 */
export async function startMockServer(answer) {
  const calls = [];
  const accepted = [];
  let faults = [];
  let slowness;
  const server = createServer(async (request, response) => {
    const call = await readCall(request).catch((error) => {
      // A Worker that is stopped cuts off what it was sending.
      if (error.code !== "ECONNRESET") throw error;
    });
    if (call === undefined) return;
    calls.push(call);
    const fault = faults.find(({ times, path }) => times > 0 && path.test(call.path));
    if (fault !== undefined) fault.times -= 1;
    if (fault?.how === "never") return;
    if (slowness?.path.test(call.path)) await setTimeout(slowness.milliseconds);
    const { status = 200, body = {}, headers } = fault?.how ?? answer(call);
    call.status = status;
    if (fault === undefined && status < 300) accepted.push(call);
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    calls,
    accepted,
    /** Answers 429, 500, "never" or `{ status, body }` from now on: `times` times, on paths that match `path`. */
    fail(how, { times = Number.POSITIVE_INFINITY, path = /./ } = {}) {
      faults.push({ how: typeof how === "number" ? { status: how } : how, times, path });
    },
    delay(milliseconds, path = /./) {
      slowness = { milliseconds, path };
    },
    recover() {
      faults = [];
      slowness = undefined;
    },
    /** Waits for an accepted call that `matches`. */
    waitFor: (matches) => eventually(() => accepted.find(matches)),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
