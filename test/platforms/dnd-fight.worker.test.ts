import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { FORMS, pathOf } from "../../src/platforms/discord/forms.ts";
import { discordShown } from "../support/discord.ts";
import { startDiscordTable } from "../support/discord-table.ts";
import { eventually } from "../support/mock-server.ts";

const table = await startDiscordTable();
afterAll(() => table.stop());

const PAGE = new URL("../../docs/walkthrough-dnd.md", import.meta.url);
const PEOPLE = ["Kim", "Ada", "Bo", "Cy", "Di"];
const FACES = [
  // Initiative: the players, the goblins and the orcs.
  [9, 20, 17, 5, 4, 3, 2, 1, 12, 14],
  // The fireball, and five saves.
  [6, 5, 4, 3, 3, 2, 2, 1, 16, 4, 9, 11, 15],
  // The first orc's attack and damage, and Cy's save.
  [14, 9, 6],
  // A critical hit on Bo.
  [20, 12, 12],
  // Ada's attack, then Di's, and the damage that Kim adds.
  [11, 8, 13, 6, 6, 5, 4],
  // The death save, the heal, and two hit dice.
  [7, 3, 4, 2],
].flat();

/** `/ri name:orc count:2` as the form that it names and its options. */
function readSlash(line) {
  const [path, ...pairs] = line.slice(1).split(/ (\w+):/);
  const { options } = FORMS.find((form) => pathOf(form) === path);
  const values = {};
  for (let at = 0; at < pairs.length; at += 2) {
    const [name, text] = pairs.slice(at);
    values[name] = { integer: Number(text), flag: text === "True" }[options[name].type] ?? text;
  }
  return [path, values];
}

const labelsOf = ({ controls }) => controls.map(({ label, placeholder }) => label ?? placeholder);

test("the walkthrough's fight is played by slash commands and buttons, and reads as it is written", async () => {
  await table.setFaces(FACES);
  const messages = [];
  let tracker;

  async function act(name, line) {
    const from = { user: `20${PEOPLE.indexOf(name)}`, name, admin: name === "Kim" };
    if (line.startsWith("/")) return table.slash(...readSlash(line), from);
    const [, label, choice, answer] = /^\[(.+?)\](?: (.+?): (.+))?$/.exec(line);
    const holder = [...messages, tracker].findLast((each) => labelsOf(each).includes(label));
    return table.press(holder, label, { ...from, choice, answer });
  }

  const page = readFileSync(PAGE, "utf8");
  let played = page;
  for (const [, block] of page.matchAll(/^```text\n(.*?)\n```$/gms)) {
    const said = [];
    for (const [line, name, typed] of block.matchAll(/^(\w+)> (.*)$/gm)) {
      said.push(line);
      for (const message of await act(name, typed)) {
        if (labelsOf(message).includes("Back")) tracker = message;
        if (message.replaces) continue;
        messages.push(message);
        const text = message.text.replace(/<@20(\d)>/g, (_tag, place) => `@${PEOPLE[place]}`);
        const buttons = labelsOf(message).map((label) => `[${label}]`);
        said.push(
          `${message.ephemeral ? `(only ${name} sees) ` : ""}${text}`,
          ...(buttons.length ? [buttons.join(" ")] : []),
        );
      }
    }
    played = played.replace(block, () => said.join("\n"));
  }
  expect(played).toBe(page);
  expect(await table.setFaces([])).toEqual([]);
  const edited = () => table.api.sentWith(tracker.token).findLast(({ method }) => method === "PATCH")?.body;
  await eventually(() => discordShown(edited()).includes("empty"));
  expect(edited()).toMatchObject({ embeds: [], components: [] });
});
