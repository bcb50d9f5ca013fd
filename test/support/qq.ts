import { createPrivateKey, randomUUID, sign } from "node:crypto";
import { eventually, startMockServer } from "./mock-server.ts";

export const QQ_APP_ID = "102000001";
export const QQ_APP_SECRET = "qqTestAppSecret0123456789";
export const QQ_ACCESS_TOKEN = "qq-test-access-token";

/** The headers that QQ would send with this body. */
export function qqHeaders(body, timestamp = Math.floor(Date.now() / 1000), secret = QQ_APP_SECRET) {
  const der = Buffer.concat([Buffer.from("302e020100300506032b657004220420", "hex"), Buffer.alloc(32, secret)]);
  const key = createPrivateKey({ key: der, format: "der", type: "pkcs8" });
  const signature = sign(null, Buffer.from(`${timestamp}${body}`), key).toString("hex");
  return { "x-signature-ed25519": signature, "x-signature-timestamp": String(timestamp) };
}

/**
 * A message event. `group: null` is a private chat. `name` and `role` are absent unless given, as they may be on QQ.
 * `t` names another type of event, and `more` is laid over its `d`.
 */
export function qqEvent(content, { user = "USER1", name, role, group = "GROUP1", t, more } = {}) {
  const type = t ?? (group === null ? "C2C_MESSAGE_CREATE" : "GROUP_AT_MESSAGE_CREATE");
  const where =
    group === null
      ? { content, author: { id: user, user_openid: user, username: name } }
      : {
          content: ` ${content}`,
          group_openid: group,
          author: { id: user, member_openid: user, username: name, member_role: role },
        };
  return { op: 0, id: `${type}:${randomUUID()}`, t: type, d: { id: `ROBOT1.0_${randomUUID()}`, ...where, ...more } };
}

/**
 * QQ's API, and the `settings` that point a Worker at it. See `startMockServer`.
 * As QQ does, it refuses a repeated `msg_seq` and a sixth reply to one message.
 */
export async function startQqApi() {
  const used = new Map();
  const server = await startMockServer(({ path, headers, body }) => {
    if (path === "/app/getAppAccessToken") {
      const isKnown = body.appId === QQ_APP_ID && body.clientSecret === QQ_APP_SECRET;
      return { body: isKnown ? { access_token: QQ_ACCESS_TOKEN, expires_in: "7200" } : { code: 100016 } };
    }
    if (headers.authorization !== `QQBot ${QQ_ACCESS_TOKEN}`) return { status: 401, body: { code: 11244 } };
    if (path === "/users/@me/dms") return { body: { guild_id: `DM${body.recipient_id}` } };
    if (path.endsWith("/files")) return { body: { file_info: `info:${body.file_name}`, ttl: 300 } };
    if (body.msg_id !== undefined && path.startsWith("/v2/")) {
      const numbers = used.get(body.msg_id) ?? new Set();
      if (numbers.has(body.msg_seq ?? 1)) return { status: 400, body: { err_code: 40054005 } };
      if (numbers.size >= 5) return { status: 400, body: { err_code: 40034128 } };
      used.set(body.msg_id, numbers.add(body.msg_seq ?? 1));
    }
    return { body: { id: randomUUID() } };
  });
  return {
    ...server,
    settings: { QQ_APP_ID, QQ_APP_SECRET, QQ_API_BASE: server.url },
    /** The accepted replies to one event. */
    repliesTo: (event) => server.accepted.filter(({ body }) => body.msg_id === event.d.id),
  };
}

/** QQ's side of the webhook: `await qqClient(worker, api).say(".ra70", { role: "admin" })`. */
export function qqClient(worker, api) {
  /** Signs and posts an event, or a body of text. */
  function post(event, headers = {}) {
    const body = typeof event === "string" ? event : JSON.stringify(event);
    return worker.fetch("/qq", { method: "POST", body, headers: { ...qqHeaders(body), ...headers } });
  }
  /** Posts an event and checks that it was acknowledged. The command has been applied by then. */
  async function deliver(event) {
    const response = await post(event);
    const answer = await response.text();
    if (answer !== '{"op":12,"d":0}') throw new Error(`QQ's event got ${response.status}: ${answer}`);
    return event;
  }
  /** Waits for the text of the first reply, so it is not for a message that gets silence. */
  async function say(content, options) {
    const event = await deliver(qqEvent(content, options));
    return (await eventually(() => api.repliesTo(event)[0])).body.content;
  }
  return { post, deliver, say };
}
