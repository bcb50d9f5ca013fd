// The real Worker, which also says in a header how long it worked: its time, less its waits for D1, Durable Objects and other servers.
// The local clock moves in whole milliseconds, so only a mean of many readings is finer than that.
import { Tab } from "../src/features/usage/index.ts";
import worker from "../src/index.ts";

export { GameRoom, OneBotSocket, Workshop } from "../src/index.ts";

let waited = 0;
let handedOver = false;
let timedEnv = null;

/** The answer is read whole within the wait, so that decoding it still counts as work. */
function timed(send) {
  return async function (...args) {
    const pending = send.apply(this, args);
    const start = performance.now();
    const response = await pending;
    const body = await response.arrayBuffer();
    waited += performance.now() - start;
    return new Response(body, response);
  };
}

/** Locally a Durable Object shares this module, so its own waits are left out of the count. */
async function whileAnObjectWorks(pending) {
  const [before, start] = [waited, performance.now()];
  const answer = await pending;
  waited = before + performance.now() - start;
  return answer;
}

// Before an isolate's first write, it asks the ledger's object what the sender has spent.
const { refresh } = Tab.prototype;
Tab.prototype.refresh = function () {
  return whileAnObjectWorks(refresh.call(this));
};

async function answerIn(workshop, ...args) {
  const response = await whileAnObjectWorks(workshop.answer(...args));
  handedOver = true;
  return response;
}

function timedWorkshops(workshops) {
  const get = (workshop, method) => (method === "answer" ? (...args) => answerIn(workshop, ...args) : workshop[method]);
  return { getByName: (name) => new Proxy(workshops.getByName(name), { get }) };
}

export default {
  async fetch(request, env, context) {
    if (timedEnv === null) {
      const fetcher = Object.getPrototypeOf(env.DB.fetcher);
      fetcher.fetch = timed(fetcher.fetch);
      globalThis.fetch = timed(globalThis.fetch.bind(globalThis));
      timedEnv = { ...env, WORKSHOPS: timedWorkshops(env.WORKSHOPS) };
    }
    const whole = new Request(request, { body: request.body && (await request.arrayBuffer()) });
    waited = 0;
    handedOver = false;
    const start = performance.now();
    const response = await worker.fetch(whole, timedEnv, context);
    const worked = String(performance.now() - start - waited);
    return new Response(response.body, {
      status: response.status,
      headers: {
        ...Object.fromEntries(response.headers),
        "x-worked-ms": worked,
        "x-place": handedOver ? "workshop" : "Worker",
      },
    });
  },
};
