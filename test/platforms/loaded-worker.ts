import { secureDice } from "../../src/dice/random.ts";
import worker from "../../src/index.ts";

export { GameRoom, OneBotSocket, Workshop } from "../../src/index.ts";

let faces = [];

secureDice.one = (sides) => {
  const face = faces.shift();
  if (!(face <= sides)) throw new Error(`A d${sides} was rolled, and the script has ${face}`);
  return face;
};
secureDice.roll = (count, sides) => Array.from({ length: count }, () => secureDice.one(sides));

/** The real Worker, whose dice show the faces last posted to `/faces`. That answers with those left unrolled. */
export default {
  ...worker,
  async fetch(request, env, context) {
    if (new URL(request.url).pathname !== "/faces") return worker.fetch(request, env, context);
    const left = faces;
    faces = await request.json();
    return Response.json(left);
  },
};
