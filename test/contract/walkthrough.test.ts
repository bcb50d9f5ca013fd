import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cliText } from "../../src/cli/messages.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { createBot } from "../../src/library.ts";

/** Each page's dice, in the order that they fall. */
const EVENING = [28, 7, 3, 4, 5, 1, 2, 71, 88, 5, 3, 6, 9, 7, 30, 64, 4, 82, 6, 12];
const FIRST_TRY = [6, 2, 5, 3, 28];

const withoutSeals = (text) => text.replace(/[\da-f]{32}/g, "<hex>");

test.each([
  ["docs/walkthrough.md", "en", EVENING],
  ["docs/walkthrough.zh-CN.md", "zh-CN", EVENING],
  ["README.md", "en", FIRST_TRY],
  ["README.zh-CN.md", "zh-CN", FIRST_TRY],
])("%s shows what the bot says", async (path, locale, dice) => {
  const faces = [...dice];
  const bot = createBot({ locale, files: true, random: () => faces.shift() });
  const page = readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const shown = [...page.matchAll(/^```text\n(.*?)\n```$/gms)].flatMap(([, block]) => block.split("\n"));
  const said = [];
  for (const [line, user, typed] of shown.map((each) => /^(\S+)> (.*)$/.exec(each)).filter(Boolean)) {
    said.push(line);
    for (const { text, to } of await bot.say(typed, { user, channel: "table", admin: user === "KP" })) {
      said.push(to === undefined ? text : voiceOf(locale).say(cliText.privately, { name: to, text }));
    }
  }
  expect(withoutSeals(said.join("\n"))).toBe(withoutSeals(shown.join("\n")));
  expect(faces).toEqual([]);
});
