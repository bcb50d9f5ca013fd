import { expect, test } from "vitest";
import { assembleBot } from "../../src/bot/bot.ts";
import { MemoryStore } from "../../src/bot/memory-store.ts";
import { checkForm } from "../../src/commands/coc/check-slash.ts";

/** A bot whose dice all show `face`, or their highest, on a store that refuses writes once `state.full` is set. */
function openBot(face, game = "coc") {
  const memory = new MemoryStore();
  const state = { full: false, now: 0 };
  const bot = assembleBot({
    store: {
      load: (query) => memory.load(query),
      commit: (writes) => (state.full ? Promise.reject(new Error("over quota")) : memory.commit(writes)),
    },
    defaults: new Map([["game", game]]),
    superusers: new Set(),
    random: (sides) => Math.min(sides, face),
    now: () => ++state.now,
    report: () => "",
  });
  const message = (text) => ({
    text,
    mentions: [],
    from: { id: "ann", name: "ann" },
    channel: "table",
    locale: "en",
    can: {},
  });
  return {
    state,
    say: async (text) => (await bot.handle(message(text)))[0].text,
    suggest: (option, typed) => bot.suggest(option.suggest, message(typed)),
  };
}

async function sayWhenFull(face, typed) {
  const { state, say } = openBot(face);
  await say(".st listen 60 san 60 mov 8");
  state.full = true;
  return say(typed);
}

test.each([".ra listen", ".rav listen 10", ".mov listen"])(
  "%s is shown whether or not it earns a mark",
  async (typed) => {
    expect(await sayWhenFull(40, typed)).toMatch(/40\/60 Success.*nothing could be saved/s);
    expect(await sayWhenFull(80, typed)).toContain("80/60 Failure");
  },
);

test.each([".sc 0/1d6", ".en listen"])("%s is withheld whether or not it changes the card", async (typed) => {
  for (const face of [40, 80]) expect(await sayWhenFull(face, typed)).toMatch(/^Storage is not answering/);
});

test.each([".sc", ".sc 0/1 60", ".en listen 60"])("%s never writes, so it is shown", async (typed) => {
  expect(await sayWhenFull(40, typed)).toContain("40/60");
});

test.each([
  ["coc", "Persuade"],
  ["dnd", "Persuasion"],
])("a hidden check in a %s channel suggests %s", async (game, skill) => {
  const { suggest } = openBot(1, game);
  expect(await suggest(checkForm("rah").options.skill, "persua")).toEqual([skill]);
});
