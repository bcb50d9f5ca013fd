import { expect, test } from "vitest";
import { FEATURES } from "../../../src/catalogue.ts";
import { assembleCatalogue } from "../../../src/core/catalogue.ts";
import { message } from "../../../src/core/messages/message.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";

const story = {
  id: "story",
  title: message({ en: "Tall Tales", "zh-CN": "故事会" }),
  names: [],
  defaultDie: 6,
  seat: "story",
  card: { game: "story", glossary: { terms: [], groups: [] } },
  commands: [],
  messages: [],
};
const catalogue = assembleCatalogue([...FEATURES, story]);

/** A channel that plays `game`, where the caller's card has names that a percentile card could have. */
async function playing(game) {
  const bot = createMemoryBot({ catalogue, locale: "en", random: () => 4 });
  const say = async (text) => (await bot.say(text, { user: "ann", channel: "table", admin: true }))[0].text;
  await say(`.set ${game}`);
  await say(".st Listen 60 SAN 60");
  return say;
}

test.each([".sc 0/1", ".en Listen", ".rb Listen", ".rav Listen 50", ".cr 50", ".fi me"])(
  "%s reads no card of another game, and names that game",
  async (typed) => {
    expect(await (await playing("story"))(typed)).toContain("This channel plays Tall Tales,");
    expect(await (await playing("dnd"))(typed)).toContain("This channel plays D&D,");
  },
);

test.each([
  [".rb1 70", "44/70"],
  [".sc 0/1 70", "4/70"],
])("%s needs no card, so it is rolled in any game", async (typed, shown) => {
  expect(await (await playing("story"))(typed)).toContain(shown);
});
