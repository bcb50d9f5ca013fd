import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { definitions } from "../../src/platforms/discord/definitions.ts";

const listed = (games) => definitions(games).map(({ name }) => name);

test.each(CATALOGUE.systems.map((system) => [system.id, system]))(
  "%s lists its own commands, within 25",
  (id, system) => {
    const own = system.commands.flatMap(({ slash }) => slash.map(({ name }) => name));
    expect(listed(id)).toEqual(expect.arrayContaining(["do", "help", "r", "st", ...own]));
    expect(listed(id).length).toBeLessThanOrEqual(25);
  },
);

test("a game lists what it shares with its kin, and nothing of another's", () => {
  expect(listed("coc")).toEqual(expect.arrayContaining(["ra", "sc", "en"]));
  expect(listed("coc")).not.toContain("save");
  expect(listed("dnd")).not.toContain("ra");
  expect(listed("coc,dnd")).toEqual(expect.arrayContaining([...listed("coc"), ...listed("dnd")]));
});
