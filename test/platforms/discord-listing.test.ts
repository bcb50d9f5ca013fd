import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { definitions } from "../../src/platforms/discord/definitions.ts";

const listed = (games) => definitions(games).map(({ name }) => name);

test.each(CATALOGUE.systems.map((system) => [system.id, system]))(
  "%s lists its own commands, within 25",
  (id, system) => {
    const own = system.mostUsed ?? system.commands.flatMap(({ slash }) => slash.map(({ name }) => name));
    expect(listed(id)).toEqual(expect.arrayContaining(["do", "help", "r", "st", ...own]));
    expect(listed(id).length).toBeLessThanOrEqual(25);
  },
);

test("a D&D server lists every command of the walkthrough's fight", () => {
  const page = readFileSync(new URL("../../docs/walkthrough-dnd.md", import.meta.url), "utf8");
  const used = [...page.matchAll(/^\w+> \/(\w+)/gm)].map(([, name]) => name);
  expect(used).toContain("aoe");
  expect(listed("dnd")).toEqual(expect.arrayContaining(used));
});

test("a game lists what it shares with its kin, and nothing of another's", () => {
  expect(listed("coc")).toEqual(expect.arrayContaining(["ra", "sc", "en"]));
  expect(listed("coc")).not.toContain("save");
  expect(listed("dnd")).not.toContain("ra");
  expect(listed("coc,dnd")).toEqual(expect.arrayContaining([...listed("coc"), ...listed("dnd")]));
});

test.each([
  ["coc", ["web", "ra", "sc", "dmg", "fi", "npc"]],
  ["dg", ["web", "ra", "sc", "dmg", "fi", "npc"]],
  ["dnd", ["web", "check", "atk", "ri", "npc", "aoe"]],
])("%s lists the way to the desk, and what a fight needs", (id, names) => {
  expect(listed(id)).toEqual(expect.arrayContaining(names));
});
