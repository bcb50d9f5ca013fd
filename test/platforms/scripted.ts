import { startWorker } from "../support/worker.ts";

/** The real platforms in workerd, in front of the bot of scripted-worker.ts. */
export async function startScriptedWorker(settings) {
  const worker = await startWorker({ settings, entry: "test/platforms/scripted-worker.ts" });
  const post = (path, body) => worker.fetch(path, { method: "POST", body: JSON.stringify(body) });
  return Object.assign(worker, {
    /** The text of a message that will get these replies. */
    script: async (replies, options) => (await post("/script", { replies, ...options })).text(),
    announce: async (route, reply, nth = 1) => (await post("/announce", { route, reply, nth })).json(),
  });
}
