import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cliText } from "../../src/i18n/cli.ts";
import { createBot } from "../../src/library.ts";

/** The evening's dice, in the order that they fall. */
const FACES = [28, 7, 3, 4, 71, 88, 5, 3, 6, 9, 7, 4, 82, 6, 12];

const withoutSeals = (text) => text.replace(/[\da-f]{32}/g, "<hex>");

test.each([
  ["en", "walkthrough.md"],
  ["zh-CN", "walkthrough.zh-CN.md"],
])("the walkthrough shows what the bot says (%s)", async (locale, name) => {
  const faces = [...FACES];
  const bot = createBot({ locale, files: true, random: () => faces.shift() });
  const page = readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
  const shown = [...page.matchAll(/^```text\n(.*?)\n```$/gms)].flatMap(([, block]) => block.split("\n"));
  const said = [];
  for (const [line, user, typed] of shown.map((each) => /^(\S+)> (.*)$/.exec(each)).filter(Boolean)) {
    said.push(line);
    for (const { text, to } of await bot.say(typed, { user, channel: "table", admin: user === "KP" })) {
      said.push(to === undefined ? text : cliText[locale].privately(to, text));
    }
  }
  expect(withoutSeals(said.join("\n"))).toBe(withoutSeals(shown.join("\n")));
  expect(faces).toEqual([]);
});
