import { CATALOGUE } from "../../../src/catalogue.ts";
import { incomingFile } from "../../../src/core/files.ts";
import { assembleBot } from "../../../src/core/request/bot.ts";
import { MemoryStore } from "../../../src/core/store/memory-store.ts";

/** A bot whose store can be reached. The sender is ann, an admin of t:1, and t:root is the operator. */
export function open(random = () => 1) {
  const store = new MemoryStore();
  let clock = 0;
  let sent = 0;
  const bot = assembleBot({
    catalogue: CATALOGUE,
    store,
    random,
    now: () => ++clock,
    token: (bytes) => String(sent).padStart(2 * bytes, "0"),
    defaults: new Map(),
    superusers: new Set(["t:root"]),
    report(_event, error) {
      throw error;
    },
  });
  const replies = (text, { user = "ann", file, ...more } = {}) => {
    const content = typeof file === "string" ? new TextEncoder().encode(file) : file;
    const files = content && [incomingFile("texts", content.length, async () => content)];
    const from = { id: `t:${user}`, name: user };
    const usual = { channel: "t:1", mentions: [], admin: true, locale: "en", can: { files: true } };
    sent++;
    return bot.handle({ text, from, files, ...usual, ...more });
  };
  const say = async (text, options) => (await replies(text, options)).map((reply) => reply.text).join("\n");
  const put = (key, body) =>
    store.commit([
      { type: "put", key, expected: 0, version: 1, record: { format: 1, body: JSON.stringify(body), links: [] } },
    ]);
  return { store, replies, say, put };
}
