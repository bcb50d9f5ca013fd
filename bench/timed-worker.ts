// The real Worker, which also says in a header how long it worked: its time, less its waits for D1 and for other servers.
// The local clock moves in whole milliseconds, so only a mean of many readings is finer than that.
import worker from "../src/index.ts";

export { GameRoom, OneBotSocket, Workshop } from "../src/index.ts";

let waited = 0;
let isWrapped = false;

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

export default {
  async fetch(request, env, context) {
    if (!isWrapped) {
      const fetcher = Object.getPrototypeOf(env.DB.fetcher);
      fetcher.fetch = timed(fetcher.fetch);
      globalThis.fetch = timed(globalThis.fetch.bind(globalThis));
      isWrapped = true;
    }
    const whole = new Request(request, { body: await request.arrayBuffer() });
    waited = 0;
    const start = performance.now();
    const response = await worker.fetch(whole, env, context);
    const worked = String(performance.now() - start - waited);
    return new Response(response.body, { status: response.status, headers: { "x-worked-ms": worked } });
  },
};
