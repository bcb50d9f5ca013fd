import { createHmac } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { eventually, startMockServer } from "./mock-server.ts";

export const ONEBOT_TOKEN = "onebot-test-token";
export const ONEBOT_ACCOUNT = 100001;

/** For `startWorker({ settings })`. */
export const ONEBOT_SETTINGS = { ONEBOT_TOKEN };

let lastMessageId = 0;

/** A message event. `group: null` is a private chat. `@123` in the text mentions that user; an array is sent as it is. */
export function onebotEvent(text, options = {}) {
  const { user = 200001, name = `u${user}`, group = 700001, role = "member", account = ONEBOT_ACCOUNT } = options;
  const segment = (part, at) =>
    at % 2 === 1 ? { type: "at", data: { qq: part } } : { type: "text", data: { text: part } };
  return {
    post_type: "message",
    time: Math.floor(Date.now() / 1000),
    self_id: account,
    user_id: user,
    message_id: ++lastMessageId,
    message: Array.isArray(text) ? text : text.split(/@(\d+)/).map(segment),
    ...(group === null
      ? { message_type: "private", sub_type: "friend", sender: { nickname: name } }
      : { message_type: "group", sub_type: "normal", group_id: group, sender: { nickname: name, card: "", role } }),
  };
}

/** Segments as a reader sees them, with `@123` for a mention. */
export function onebotText(segments = []) {
  return segments.map(({ type, data }) => (type === "at" ? `@${data.qq}` : data.text)).join("");
}

/** A client that reports by HTTP: `await onebotClient(worker).say(".r 2d6", { user: 1, role: "admin" })`. */
export function onebotClient(worker, token = ONEBOT_TOKEN) {
  /** Signs and posts an event, or a body of text. */
  function post(event, headers = {}) {
    const body = typeof event === "string" ? event : JSON.stringify(event);
    const signature = `sha1=${createHmac("sha1", token).update(body).digest("hex")}`;
    return worker.fetch("/onebot", { method: "POST", body, headers: { "x-signature": signature, ...headers } });
  }
  /** The quick reply's text. Silence is "". */
  async function deliver(event) {
    const response = await post(event);
    if (response.status === 204) return "";
    if (response.status !== 200) throw new Error(`OneBot's event got ${response.status}: ${await response.text()}`);
    return onebotText((await response.json()).reply);
  }
  return { post, deliver, say: (text, options) => deliver(onebotEvent(text, options)) };
}

/** A client's HTTP API, for ONEBOT_API_BASE. See `startMockServer`. */
export async function startOneBotApi() {
  const server = await startMockServer(({ headers }) =>
    headers.authorization === `Bearer ${ONEBOT_TOKEN}` ? { body: { status: "ok", retcode: 0 } } : { status: 403 },
  );
  return { ...server, settings: { ONEBOT_TOKEN, ONEBOT_API_BASE: server.url } };
}

/**
 * A client on the reverse WebSocket. `actions` holds each `{ action, params, text }` that it was sent.
 * It answers each with `retcode`, which a test may set; `null` answers nothing.
 */
export async function connectOneBot(
  worker,
  { account = ONEBOT_ACCOUNT, token = ONEBOT_TOKEN, role = "Universal" } = {},
) {
  const socket = new WebSocket(`${worker.url.replace("http", "ws")}/onebot`, {
    headers: { authorization: `Bearer ${token}`, "x-self-id": String(account), "x-client-role": role },
  });
  const client = {
    socket,
    actions: [],
    retcode: 0,
    send: (event) => socket.send(typeof event === "string" ? event : JSON.stringify(event)),
    /** Waits for an action that `matches`, among those from position `from` on. */
    waitFor: (matches, from = 0) => eventually(() => client.actions.slice(from).find(matches)),
    /** Sends a message, and waits for the text of the next message in that chat. */
    async say(text, options) {
      const event = onebotEvent(text, { account, ...options });
      const from = client.actions.length;
      client.send(event);
      const isReply = ({ action, params }) =>
        action === `send_${event.message_type}_msg` &&
        (params.group_id ?? params.user_id) === (event.group_id ?? event.user_id);
      return (await client.waitFor(isReply, from)).text;
    },
    async close() {
      if (socket.readyState === WebSocket.CLOSED) return;
      socket.close();
      await once(socket, "close");
    },
  };
  socket.on("message", (frame) => {
    const { action, params, echo } = JSON.parse(frame.toString());
    client.actions.push({ action, params, text: onebotText(params.message) });
    const { retcode } = client;
    if (retcode !== null) client.send({ status: retcode === 0 ? "ok" : "failed", retcode, data: null, echo });
  });
  await once(socket, "open");
  socket.on("error", () => {});
  return client;
}
