import { expect, test } from "vitest";
import { checkForm } from "../../../src/systems/percentile/check/slash.ts";
import { breakableBot } from "../../support/breakable.ts";

async function sayWhenFull(face, typed) {
  const { state, say } = breakableBot("coc", face);
  await say(".st listen 60 san 60 mov 8");
  state.broken = "commit";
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
  const { suggest } = breakableBot(game, 1);
  expect(await suggest(checkForm("rah").options.skill, "persua")).toEqual([skill]);
});
