import { CATALOGUE } from "../../src/catalogue.ts";
import { assembleBot } from "../../src/core/request/bot.ts";
import { MemoryStore } from "../../src/core/store/memory-store.ts";

/**
 * A bot whose dice all show `state.face`, or their highest, on a store that counts its commits
 * and fails at whichever of "load" and "commit" `state.broken` names.
 */
export function breakableBot(game, face) {
  const memory = new MemoryStore();
  const state = { face, commits: 0, broken: undefined };
  let clock = 0;
  const bot = assembleBot({
    store: {
      load: async (query) => (state.broken === "load" ? Promise.reject(new Error("down")) : memory.load(query)),
      async commit(writes) {
        state.commits++;
        return state.broken === "commit" ? Promise.reject(new Error("over quota")) : memory.commit(writes);
      },
    },
    defaults: new Map([["game", game]]),
    superusers: new Set(),
    catalogue: CATALOGUE,
    random: (sides) => Math.min(sides, state.face),
    now: () => ++clock,
    report: () => "",
  });
  const origin = { mentions: [], from: { id: "ann", name: "ann" }, channel: "table", locale: "en", can: {} };
  return {
    state,
    say: async (text) => (await bot.handle({ ...origin, text }))[0].text,
    suggest: (option, text) => bot.suggest(option.suggest, { ...origin, text }),
  };
}
