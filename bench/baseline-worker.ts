// The least that a Discord bot with storage can do: verify the signature, and make one D1 read.
import { verifyKey } from "discord-interactions";

// The local server binds these classes.
export class GameRoom {}
export class Workshop {}
export class OneBotSocket {}

let key: CryptoKey | undefined;

export default {
  async fetch(request, env) {
    const body = await request.text();
    const bytes = () => Uint8Array.from(env.DISCORD_PUBLIC_KEY.match(/../g), (pair) => Number.parseInt(pair, 16));
    key ??= await crypto.subtle.importKey("raw", bytes(), "Ed25519", false, ["verify"]);
    const header = (name) => request.headers.get(`x-signature-${name}`);
    if (!(await verifyKey(body, header("ed25519"), header("timestamp"), key)))
      return new Response(null, { status: 401 });
    const row = await env.DB.prepare("select body from records where key = ?")
      .bind(JSON.parse(body).channel_id)
      .first();
    return Response.json({ type: 4, data: { content: row?.body ?? "7" } });
  },
};
