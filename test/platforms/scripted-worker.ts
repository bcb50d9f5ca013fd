import worker from "../../src/index.ts";
import { announce, platformRoutes } from "../../src/platforms/index.ts";
import { OneBotSocketObject } from "../../src/platforms/onebot/socket-object.ts";
import { WorkshopObject } from "../../src/platforms/workshop-object.ts";

export { GameRoom } from "../../src/index.ts";

const scripts = new Map();

/** Says what a test has scripted, for replies and delays that no command gives on demand. Otherwise it echoes the message. */
const bot = {
  async handle(message) {
    const script = scripts.get(message.text);
    if (script === undefined) return [{ text: JSON.stringify(message) }];
    await scheduler.wait(script.delay ?? 0);
    return script.replies;
  },
  weigh: ({ text }) => (text.startsWith(".") ? "light" : "chat"),
  isSecret: ({ text }) => scripts.get(text)?.secret ?? false,
};

export class OneBotSocket extends OneBotSocketObject {
  bot() {
    return bot;
  }
}

export class Workshop extends WorkshopObject {
  bot() {
    return bot;
  }
}

const app = platformRoutes(() => bot)
  .post("/script", async (context) => {
    const script = await context.req.json();
    const name = `script${scripts.size}`;
    scripts.set(name, script);
    return context.text(name);
  })
  .post("/announce", async (context) => {
    const { route, reply, nth } = await context.req.json();
    return context.json(await announce(context.env, route, reply, nth));
  });

export default { ...worker, fetch: app.fetch };
