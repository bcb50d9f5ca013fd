import { Dice } from "../../../src/dice/dice.ts";
import worker, { GameRoom as RealGameRoom } from "../../../src/index.ts";
import { botFor } from "../../../src/wiring.ts";

export { OneBotSocket } from "../../../src/index.ts";

/** Outside the objects, which are dropped from memory when idle. */
const rigs = new Map();

/** The real object, with dice, a clock and a stand-in platform that a test may set, and a window on its storage. */
export { Workshop } from "../../../src/index.ts";

export class GameRoom extends RealGameRoom {
  get #rig() {
    const id = this.ctx.id.toString();
    if (!rigs.has(id)) rigs.set(id, { faces: [], platform: "delivers", announced: [], held: [] });
    return rigs.get(id);
  }

  now() {
    return this.#rig.now ?? super.now();
  }

  dice() {
    return new Dice(() => this.#rig.faces.shift());
  }

  async announce(route, reply, nth, scopes) {
    if (route.platform !== "rig") {
      const arrived = await super.announce(route, reply, nth, scopes);
      this.#rig.announced.push({ arrived });
      return arrived;
    }
    const { announced, platform, held } = this.#rig;
    announced.push({ route, reply, nth });
    return platform === "hangs" ? new Promise((resolve) => held.push(resolve)) : platform === "delivers";
  }

  set(changes) {
    Object.assign(this.#rig, changes);
  }

  release(arrived) {
    for (const resolve of this.#rig.held.splice(0)) resolve(arrived);
  }

  ring() {
    return this.alarm();
  }

  async plant(stored, alarm) {
    this.ctx.storage.kv.put("room", stored);
    if (alarm !== undefined) await this.ctx.storage.setAlarm(alarm);
  }

  async inspect() {
    const { storage } = this.ctx;
    const { announced, faces } = this.#rig;
    return { stored: Object.fromEntries(storage.kv.list()), alarm: await storage.getAlarm(), announced, faces };
  }
}

export default {
  ...worker,
  async fetch(request, env, context) {
    if (new URL(request.url).pathname !== "/rig") return worker.fetch(request, env, context);
    const { channel, method, args } = await request.json();
    const target = method === "handle" ? botFor(env) : env.GAMES.getByName(channel);
    return Response.json((await target[method](...args)) ?? null);
  },
};
