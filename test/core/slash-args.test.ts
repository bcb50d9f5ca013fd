import { expect, test } from "vitest";
import { createMemoryBot } from "../../src/memory-bot.ts";
import { formAt } from "../../src/platforms/discord/forms.ts";
import { spell } from "../../src/platforms/discord/read.ts";

function openChannel(user = "ann") {
  let clock = 0;
  const bot = createMemoryBot({ locale: "en", files: true, random: () => 1, now: () => ++clock });
  const from = { user, channel: "table" };
  return {
    say: async (text) => (await bot.say(text, from))[0],
    slash: async (path, values = {}) => (await bot.invoke(formAt(path), values, from))[0],
  };
}

test.each(["clr", "Reset", "清除"])("/nn takes %s as a name, and clears only by its flag", async (name) => {
  const { say, slash } = openChannel();
  await slash("nn", { name: ` ${name} ` });
  expect((await say(".r d6")).text).toContain(name);
  expect((await slash("nn")).text).toContain(name);
  await slash("nn", { name, clear: true });
  expect((await say(".r d6")).text).not.toContain(name);
});

test.each(["x".repeat(200), "@bob"])("a form refuses the name %s as the typed command does", async (name) => {
  const { say, slash } = openChannel();
  expect(await slash("nn", { name })).toEqual({ text: (await say(`.nn ${name}`)).text, refusal: true });
});

test("/pc takes a card's name before a place in the list, and a place if no card has that name", async () => {
  const { say, slash } = openChannel("2");
  await say(".st hp9");
  await slash("pc new", { name: "Ada" });
  await slash("pc rename", { name: "Bea" });
  expect((await say(".pc show 2")).text).toContain("Bea");
  expect((await slash("pc show", { card: "2" })).text).not.toContain("Bea");
  await slash("pc del", { card: "2" });
  expect((await slash("pc tag", { card: "1" })).text).toContain("Bea");
});

test("/log takes a name that ends as a format or a page does", async () => {
  const { slash } = openChannel();
  await slash("log new", { name: "act p2" });
  await slash("log note", { text: "@bob opens the door" });
  const { file } = await slash("log get", { name: "act p2", format: "csv" });
  expect(file.name).toBe("act_p2.csv");
  expect(file.content).toContain("@bob opens the door");
});

test("a form that gives only text is parsed", async () => {
  expect((await openChannel().slash("r", { expr: "2d6+3" })).text).toMatch(/= 5$/);
});

test("Discord passes the form and its values on, beside the text", () => {
  const form = formAt("nn");
  expect(spell({ form, given: [{ name: "name", value: "clr" }] }, {})).toEqual({
    text: ".nn clr",
    files: [],
    mentions: [],
    slash: { form, values: { name: "clr" } },
  });
});
