// The real Worker, as it runs under a wrangler.toml that has no WORKSHOPS binding.
import worker from "../../src/index.ts";

export { GameRoom, OneBotSocket, Workshop } from "../../src/index.ts";

let without;

export default {
  fetch(request, env, context) {
    without ??= { ...env, WORKSHOPS: undefined };
    return worker.fetch(request, without, context);
  },
};
