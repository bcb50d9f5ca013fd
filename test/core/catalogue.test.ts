import { expect, test } from "vitest";
import { CATALOGUE, FEATURES } from "../../src/catalogue.ts";
import { assembleCatalogue } from "../../src/core/catalogue.ts";
import { defineCommand } from "../../src/core/command.ts";
import { help } from "../../src/core/messages/label.ts";
import { message, messages } from "../../src/core/messages/message.ts";
import { assembleBot } from "../../src/core/request/bot.ts";
import { readDefaults } from "../../src/core/settings/defaults.ts";
import { numberSetting } from "../../src/core/settings/setting.ts";
import { MemoryStore } from "../../src/core/store/memory-store.ts";
import { createMemoryBot } from "../../src/memory-bot.ts";

const page = { summary: "Show the tide", examples: [[".tide", "the tide"]] };

const text = messages("tides", {
  title: message({ en: "Tides", "zh-CN": "潮汐" }),
  depth: message({ en: "how deep the water is", "zh-CN": "水深" }),
  help: help({ en: page, "zh-CN": page }),
});

const depth = numberSetting({ key: "tides.depth", meaning: text.depth, min: 1, max: 9, initial: 3 });

const tides = {
  id: "tides",
  title: text.title,
  names: ["潮汐"],
  defaultDie: 8,
  seat: "tides",
  card: { game: "tides", glossary: { terms: [], groups: [] } },
  messages: [text],
  settings: [depth],
  commands: [
    defineCommand({
      words: ["tide"],
      family: "tide2",
      section: { id: "tides", name: text.title },
      help: text.help,
      slash: [],
      parse: () => ({}),
      run: (_args, { settings }) => ({ reply: `depth ${settings.get(depth)}` }),
    }),
  ],
};

const WITH_TIDES = assembleCatalogue([...FEATURES, tides]);

function openTable() {
  const bot = createMemoryBot({ catalogue: WITH_TIDES, locale: "en", random: (sides) => sides });
  return async (typed) => (await bot.say(typed, { user: "ann", channel: "table", admin: true }))[0].text;
}

test("a game in the catalogue can be chosen, and brings its die", async () => {
  const say = openTable();
  expect(await say(".set chess")).toMatch(/\(coc, .*, tides\)/);
  expect(await say(".set 潮汐")).toBe("game: coc → tides\nThe default die is D8.");
  expect(await say(".r")).toMatch(/= 8$/);
  const forms = WITH_TIDES.commands.flatMap(({ slash }) => slash);
  expect(forms.find(({ name }) => name === "set").options.game.choices.tides).toBe(text.title);
});

test("its settings, families and section need no other declaration", async () => {
  const say = openTable();
  expect(await say(".help tides")).toContain(".tide");
  expect(await say(".config")).toContain("tides.depth = 3 (how deep the water is)");
  await say(".config tides.depth7");
  expect(await say(".tide")).toBe("depth 7");
  await say(".config tide2 off");
  expect(await say(".tide")).toContain(".config tide2 on");
  expect(readDefaults({ game: "tides", tides: { depth: 5 } }, WITH_TIDES).ignored).toEqual([]);
});

test("a change of game drops the house rule that another game brought, and keeps the group's own", async () => {
  const say = openTable();
  for (const typed of [".config rule DG", ".set tides"]) await say(typed);
  expect(await say(".config rule")).toContain("rule = not set");
  for (const typed of [".config rule C2", ".set coc"]) await say(typed);
  expect(await say(".config rule")).toContain("rule = C2");
  await say(".set dg");
  expect(await say(".config rule")).toContain("rule = DG");
});

test("a card outlasts the removal of its game from the catalogue", async () => {
  const store = new MemoryStore();
  const origin = {
    mentions: [],
    from: { id: "ann", name: "ann" },
    channel: "table",
    admin: true,
    locale: "en",
    can: {},
  };
  const report = (_event, error) => {
    throw error;
  };
  const services = { store, report, defaults: new Map(), superusers: new Set(), random: () => 1, now: () => 1 };
  const say = async (catalogue, typed) =>
    (await assembleBot({ ...services, catalogue }).handle({ ...origin, text: typed }))[0].text;
  for (const typed of [".set tides", ".pc new Mara", ".st salt 4"]) await say(WITH_TIDES, typed);
  const sheet = await say(WITH_TIDES, ".st show");
  expect(sheet).toMatch(/Mara.*salt\W*4/s);

  expect(await say(CATALOGUE, ".set")).toContain("is coc");
  for (const typed of [".pc new Ada", ".st san60"]) await say(CATALOGUE, typed);
  expect(await say(CATALOGUE, ".pc list")).toContain("Mara");
  expect(await say(CATALOGUE, ".pc show Mara")).toMatch(/salt\W*4/);
  expect(await say(WITH_TIDES, ".st show")).toBe(sheet);
});

test("two games or two settings cannot share a stored name", () => {
  expect(() => assembleCatalogue([...FEATURES, { ...tides, id: "coc" }])).toThrow("Two games are called coc");
  const clash = { ...tides, settings: [{ ...depth, key: "die" }] };
  expect(() => assembleCatalogue([...FEATURES, clash])).toThrow("Two settings are called die");
});
