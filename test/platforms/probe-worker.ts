import { FEATURES } from "../../src/catalogue.ts";
import { assembleCatalogue } from "../../src/core/catalogue.ts";
import { defineCommand } from "../../src/core/command.ts";
import { seats } from "../../src/core/records/seat.ts";
import { assembleBot } from "../../src/core/request/bot.ts";
import { report } from "../../src/core/request/report.ts";
import { TABLE } from "../../src/core/section.ts";
import { secureRandom } from "../../src/dice/random.ts";
import { platformRoutes } from "../../src/platforms/index.ts";
import { OneBotSocketObject } from "../../src/platforms/onebot/socket-object.ts";
import { WorkshopObject } from "../../src/platforms/workshop-object.ts";
import { d1Store } from "../../src/store/d1-store.ts";

export { GameRoom } from "../../src/index.ts";

const command = (word, declaration) =>
  defineCommand({ words: [word], section: TABLE, slash: [], parse: ({ text }) => text, ...declaration });

/** Commands that use what the platforms offer, on demand. `place` is where the bot that has them runs. */
const probes = (place) => [
  command("where", { heavy: (text) => text === "heavy", run: () => ({ reply: place }) }),
  command("count", {
    heavy: () => true,
    run(_text, { channel, from, records }) {
      const slot = seats.at(channel, from.id);
      const nick = String(Number(records.get(slot)?.nick ?? 0) + 1);
      return { reply: `count ${nick}`, changes: [slot.put({ name: "", nick, cards: {} })] };
    },
  }),
  command("quote", {
    async run(text, { files: [file] }) {
      const read = async () => new TextDecoder().decode(await file.read(Number(text) || undefined));
      return { reply: text === "name" ? `${file.name} ${file.size}` : `${place} ${await read()} ${await read()}` };
    },
  }),
  command("give", {
    heavy: () => true,
    run: (text, { can }) => ({
      reply: can.files
        ? { text: "attached", file: { name: "a.txt", mediaType: "text/plain", content: "骰".repeat(Number(text)) } }
        : "page 1",
    }),
  }),
  command("perform", { run: (text) => ({ reply: "asked", actions: JSON.parse(text) }) }),
  command("abilities", { run: (_text, { can }) => ({ reply: JSON.stringify(can) }) }),
];

function botIn(place, env) {
  return assembleBot({
    catalogue: assembleCatalogue([...FEATURES, { id: "probes", commands: probes(place), messages: [] }]),
    store: d1Store(env.DB),
    random: secureRandom,
    now: Date.now,
    defaults: new Map(),
    superusers: new Set(),
    report,
  });
}

/** What goes wrong with the next request to a workshop. Locally, the objects share this module with the Worker. */
let fault;

export class Workshop extends WorkshopObject {
  bot() {
    return botIn("workshop", this.env);
  }

  async answer(...event) {
    const now = fault;
    fault = undefined;
    if (now === "before") throw new Error("unreachable");
    if (now === "slow") await scheduler.wait(2500);
    if (now === "late") {
      this.ctx.waitUntil(scheduler.wait(1000).then(() => super.answer(...event)));
      throw new Error("cut off");
    }
    const response = await super.answer(...event);
    if (now === "after") throw new Error("cut off");
    return response;
  }
}

export class OneBotSocket extends OneBotSocketObject {
  bot() {
    return botIn("socket", this.env);
  }
}

const app = platformRoutes((env) => botIn("worker", env)).post("/fault", async (context) => {
  fault = await context.req.text();
  return context.body(null);
});

export default { fetch: app.fetch };
