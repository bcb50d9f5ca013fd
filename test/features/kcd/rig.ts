import { expect } from "vitest";

export const RIGGED = "test/features/kcd/rigged-worker.ts";
/** So far ahead that no real alarm rings while a test holds the clock. */
export const START = Date.UTC(2100, 0, 1);
export const ROLL = [1, 3, 5, 3, 3, 2];

/** `expect` for a value that may take a while to come true. */
export const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 25 });

/** A handle on one channel's object in the rigged Worker. */
export function rigOf(worker, channel) {
  async function call(method, ...args) {
    const response = await worker.fetch("/rig", { method: "POST", body: JSON.stringify({ channel, method, args }) });
    expect(response.status, worker.output).toBe(200);
    return response.json();
  }
  const inspect = () => call("inspect");
  return {
    call,
    inspect,
    set: (changes) => call("set", changes),
    room: async () => JSON.parse((await inspect()).stored.room ?? "null"),
    /** Moves the clock to the alarm, and rings it. */
    async ringOnTime() {
      await call("set", { now: (await inspect()).alarm });
      await call("ring");
    },
  };
}

/** A channel whose messages go straight to the Worker's bot, and whose notices go to the stand-in platform. */
export async function openChannel(worker) {
  const channel = `rig:${crypto.randomUUID()}`;
  const rig = rigOf(worker, channel);
  await rig.set({ now: START });

  function replies(text, { user = "ann", eventId = crypto.randomUUID(), ...rest } = {}) {
    const from = { id: `rig:${user}`, name: user };
    const route = { platform: "rig", answering: eventId };
    const can = { files: false, ephemeral: false };
    const message = { text, mentions: [], from, channel, admin: false, locale: "zh-CN", can, eventId, route };
    return rig.call("handle", { ...message, ...rest });
  }
  const say = async (text, from) => (await replies(text, from)).map((reply) => reply.text).join("\n");
  return { ...rig, channel, replies, say };
}

/** Ann has kept 450 points against bob, and may bank them. */
export async function openTurn(worker, settings = []) {
  const table = await openChannel(worker);
  for (const setting of settings) await table.say(`.config ${setting}`, { admin: true });
  await table.set({ faces: ROLL });
  await table.say("骰子开局");
  await table.say("骰子加入", { user: "bob" });
  await table.say("骰子开始");
  await table.say("骰子投掷");
  expect(await table.say("12345")).toContain("0 → 450");
  return table;
}
