import { createHmac, randomInt } from "node:crypto";
import { once } from "node:events";
import type { WebSocket } from "ws";
import { TERMINAL_ACCOUNT } from "../platforms/onebot/terminal-account.ts";
import { Failure, failure } from "./failure.ts";
import { cliText } from "./messages.ts";

export interface Segment {
  readonly type: string;
  readonly data: Readonly<Record<string, string | undefined>>;
}

/** What the bot asks of a OneBot client: to send a message or a file. */
export interface Action {
  readonly message?: readonly Segment[];
  readonly group_id?: number | string;
  readonly user_id?: number | string;
  readonly file?: string;
  readonly name?: string;
}

export interface Said {
  readonly user: number;
  readonly name: string;
  readonly admin: boolean;
  /** Undefined in a private chat. */
  readonly group: number | undefined;
  readonly message: readonly Segment[];
}

export interface Client {
  /** Gives the bot's reply, which is empty for silence. */
  report(said: Said): Promise<readonly Segment[]>;
  close(): void;
}

function eventFor({ user, name, admin, group, message }: Said): string {
  return JSON.stringify({
    post_type: "message",
    message_type: group === undefined ? "private" : "group",
    time: Math.floor(Date.now() / 1000),
    self_id: TERMINAL_ACCOUNT,
    group_id: group,
    user_id: user,
    message_id: randomInt(2 ** 31),
    sender: { nickname: name, role: admin ? "owner" : "member" },
    message,
  });
}

async function openSocket(url: URL, token: string, onAction: (action: Action) => void): Promise<WebSocket> {
  const { WebSocket } = await import("ws");
  const headers = {
    Authorization: `Bearer ${token}`,
    "X-Self-ID": String(TERMINAL_ACCOUNT),
    "X-Client-Role": "Universal",
  };
  const socket = new WebSocket(url.href.replace(/^http/, "ws"), { headers, handshakeTimeout: 10_000 });
  socket.on("message", (frame) => {
    const { params, echo } = JSON.parse(String(frame));
    onAction(params);
    socket.send(JSON.stringify({ status: "ok", retcode: 0, data: {}, echo }));
  });
  try {
    await once(socket, "open");
  } catch (error) {
    const refused = /\b40[13]\b/.test(String(error));
    throw new Failure((voice) =>
      refused ? voice.say(cliText.tokenRefused) : voice.say(cliText.noServer, { url: url.origin }),
    );
  }
  // A broken connection also closes the socket, which the next report notices.
  return socket.on("error", () => {});
}

/**
 * Messages go by HTTP reporting, whose answer marks the end of a reply even when it is silence.
 * The WebSocket brings what has no other way back: private messages, files and the dice game's timeouts.
 */
export async function connect(server: URL, token: string, onAction: (action: Action) => void): Promise<Client> {
  const url = new URL("/onebot", server);
  let socket = await openSocket(url, token, onAction);
  return {
    async report(said: Said): Promise<readonly Segment[]> {
      if (socket.readyState !== socket.OPEN) socket = await openSocket(url, token, onAction);
      const body = eventFor(said);
      const signature = `sha1=${createHmac("sha1", token).update(body).digest("hex")}`;
      const headers = {
        "Content-Type": "application/json",
        "X-Self-ID": String(TERMINAL_ACCOUNT),
        "X-Signature": signature,
      };
      const response = await fetch(url, { method: "POST", headers, body }).catch(() => {
        throw failure(cliText.noServer, { url: url.origin });
      });
      if (!response.ok) throw failure(cliText.serverAnswered, { status: response.status });
      return response.status === 204 ? [] : ((await response.json()).reply ?? []);
    },
    close: (): void => socket.terminate(),
  };
}
