import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { openTable } from "../../support/table.ts";

async function playing(game, locale = "en") {
  const table = openTable({ locale });
  await table.say(`.set ${game}`, { admin: true });
  return table;
}

const wordsIn = (text) => text.match(/\.[a-z\d]+/g);

describe.each(["en", "zh-CN"])("the menu in %s", (locale) => {
  test.each(CATALOGUE.systems.map((system) => [system.id, system]))(
    "of %s is short and its own",
    async (id, system) => {
      const menu = await (await playing(id, locale)).say(".help");
      expect(menu.split("\n").length).toBeLessThanOrEqual(8);
      expect(menu.length).toBeLessThan(520);
      const firstWords = ({ commands }) => commands.filter(({ minor }) => !minor).map(({ words }) => `.${words[0]}`);
      const own = firstWords(system);
      const foreign = CATALOGUE.systems
        .flatMap(firstWords)
        .filter((word) => !own.includes(word) && !/check/.test(word));
      expect(wordsIn(menu)).toEqual(expect.arrayContaining(own));
      expect(wordsIn(menu).filter((word) => foreign.includes(word))).toEqual([]);
    },
  );
});

test.each([
  ["coc", ".ra .sc .push .fi .wp .dmg", ".wpdg .conc .check .ban"],
  ["dg", ".ra .sc .fi .wpdg", ".wp .push .luck .cr"],
  ["dnd", ".check .ri .conc", ".sc .rav .fi .wp .dmg"],
  ["fate", ".check .init", ".sc .fi .conc"],
])("%s is offered %s, and not %s", async (game, shown, left) => {
  const words = wordsIn(await (await playing(game)).say(".help"));
  expect(words).toEqual(expect.arrayContaining(shown.split(" ")));
  expect(words.filter((word) => left.split(" ").includes(word))).toEqual([]);
});

test("what the menu leaves out is on its section's page, and is explained", async () => {
  const { say } = await playing("coc");
  expect(await say(".help table")).toContain(".ban");
  expect(await say(".help games")).toContain(".vtm");
  expect(await say(".help combat")).not.toContain(".conc");
  expect(await say(".help save")).toContain(".save");
});

test("a word that is both a section and another game's command means what the table plays", async () => {
  expect(await (await playing("coc", "zh-CN")).say("。help检定")).toContain(".sc");
  expect(await (await playing("dnd", "zh-CN")).say("。help检定")).toContain("D&D");
});

test("a rule's name finds its commands", async () => {
  expect(await (await playing("coc", "zh-CN")).say("。help 理智")).toMatch(/^\.sc/);
  expect(await (await playing("coc")).say(".help sanity")).toMatch(/^\.sc/);
});
