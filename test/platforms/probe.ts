import { afterAll, afterEach, onTestFinished } from "vitest";
import { discordClient, startDiscordApi } from "../support/discord.ts";
import { connectOneBot, onebotClient, startOneBotApi } from "../support/onebot.ts";
import { qqClient, startQqApi } from "../support/qq.ts";
import { startWorker } from "../support/worker.ts";

/** The Worker of probe-worker.ts on all three platforms, for the length of a test file. */
export async function startProbes() {
  const apis = await Promise.all([startDiscordApi(), startQqApi(), startOneBotApi()]);
  const [discordApi, qqApi, onebotApi] = apis;
  const settings = Object.assign({}, ...apis.map((api) => api.settings));
  const worker = await startWorker({ settings, entry: "test/platforms/probe-worker.ts" });
  afterAll(() => Promise.all([worker, ...apis].map((each) => each.stop())));
  afterEach(() => {
    for (const api of apis) {
      api.recover();
      api.calls.length = api.accepted.length = 0;
    }
  });
  return {
    worker,
    discordApi,
    qqApi,
    onebotApi,
    discord: discordClient(worker),
    qq: qqClient(worker, qqApi),
    onebot: onebotClient(worker),
    async connect(options) {
      const client = await connectOneBot(worker, options);
      onTestFinished(() => client.close());
      return client;
    },
  };
}
