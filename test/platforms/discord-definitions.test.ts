import { afterAll, afterEach, describe, expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { match } from "../../src/core/request/match.ts";
import { definitions } from "../../src/platforms/discord/definitions.ts";
import { FORMS, pathOf } from "../../src/platforms/discord/forms.ts";
import { modalFor } from "../../src/platforms/discord/modal.ts";
import { registerCommands } from "../../src/platforms/discord/register.ts";
import { DISCORD_APPLICATION_ID, DISCORD_BOT_TOKEN, startDiscordApi } from "../support/discord.ts";

const NAME = /^[-_'\p{L}\p{N}]{1,32}$/u;

const spellings = (node, field) => [node[field], ...Object.values(node[`${field}_localizations`] ?? {})];
const longest = (texts) => Math.max(...texts.map((text) => String(text ?? "").length));

/** Each way in which a list of commands, subcommands or options breaks Discord's rules. */
function faultsOf(nodes, path, most) {
  const faults = [];
  const demand = (holds, rule) => holds || faults.push(`/${path}: ${rule}`);
  demand(nodes.length <= most, `over ${most} entries`);
  for (const node of nodes) {
    const others = nodes.filter((other) => other !== node).flatMap((other) => spellings(other, "name"));
    for (const name of new Set(spellings(node, "name"))) {
      demand(NAME.test(name) && name === name.toLowerCase(), `the name "${name}"`);
      demand(!others.includes(name), `"${name}" is used twice`);
    }
    for (const text of spellings(node, "description")) demand(text.length >= 1 && text.length <= 100, `"${text}"`);
    demand((node.choices ?? []).length <= 25, `${node.name} has over 25 choices`);
    for (const choice of node.choices ?? [])
      demand(
        [choice.value, ...spellings(choice, "name")].every(({ length }) => length >= 1 && length <= 100),
        choice.name,
      );
    faults.push(...faultsOf(node.options ?? [], `${path} ${node.name}`.trim(), 25));
  }
  const required = nodes.map((node) => node.required === true);
  demand(required.lastIndexOf(true) < required.filter(Boolean).length, "a required option follows an optional one");
  return faults;
}

function sizeOf(node) {
  const own = longest(spellings(node, "name")) + longest(spellings(node, "description")) + longest([node.value]);
  return [...(node.options ?? []), ...(node.choices ?? [])].reduce((sum, part) => sum + sizeOf(part), own);
}

describe("the slash commands", () => {
  test("obey Discord's limits in every language, since one fault refuses them all", () => {
    expect(faultsOf(definitions(), "", 100)).toEqual([]);
    for (const command of definitions()) expect(sizeOf(command), command.name).toBeLessThanOrEqual(8000);
  });

  test("serve user installs as well as servers", () => {
    expect(definitions().find(({ name }) => name === "r")).toMatchObject({
      integration_types: [0, 1],
      contexts: [0, 1, 2],
      options: [{ type: 3, name: "expr", required: false, autocomplete: true }],
    });
  });

  test("each have one path, and a name has subcommands in all its forms or in none", () => {
    const paths = FORMS.map(pathOf);
    expect(paths.filter((path, at) => paths.indexOf(path) !== at)).toEqual([]);
    expect(FORMS.filter(({ name, sub }) => sub !== undefined && paths.includes(name)).map(pathOf)).toEqual([]);
  });

  test("each spell the command that declares them", () => {
    const sample = ({ type, min, choices }) =>
      ({ text: "1", integer: min ?? 1, flag: true, player: "", choice: Object.keys(choices ?? {})[0] })[type];
    const strays = CATALOGUE.commands.flatMap((command) =>
      command.slash.flatMap((form) => {
        const required = Object.entries(form.options ?? {}).filter(([, option]) => option.required);
        const text = form.toText(Object.fromEntries(required.map(([name, option]) => [name, sample(option)])));
        const isOwn = match({ text, mentions: [], addressed: true }, CATALOGUE).some(
          (found) => found.command === command,
        );
        return isOwn && !text.includes("undefined") ? [] : [`/${pathOf(form)} gave ${text}`];
      }),
    );
    expect(strays).toEqual([]);
  });

  test("ask in a modal for one text, under labels that fit", () => {
    for (const form of FORMS.filter(({ modal }) => modal)) {
      expect(
        Object.values(form.options)
          .map(({ type }) => type)
          .join(),
      ).toMatch(/^text(?:,file)?$/);
      for (const { title, components } of [modalFor(form, voiceOf("en")), modalFor(form, voiceOf("zh-CN"))])
        expect(longest([title, components[0].label])).toBeLessThanOrEqual(45);
    }
  });
});

const api = await startDiscordApi();
afterAll(() => api.stop());
afterEach(() => {
  api.recover();
  api.calls.length = 0;
});

describe("registerCommands", () => {
  const given = { applicationId: DISCORD_APPLICATION_ID, botToken: DISCORD_BOT_TOKEN, apiBase: `${api.url}/` };

  test("replaces the application's commands", async () => {
    expect(await registerCommands(given)).toBe(definitions().length);
    expect(api.calls).toMatchObject([{ method: "PUT", path: `/applications/${DISCORD_APPLICATION_ID}/commands` }]);
    expect(api.calls[0].body).toEqual(definitions());
  });

  test.each([
    [{ applicationId: undefined }, undefined, "Set DISCORD_APPLICATION_ID"],
    [{ botToken: " " }, undefined, "Set DISCORD_BOT_TOKEN"],
    [{ botToken: "wrong" }, undefined, "refused DISCORD_BOT_TOKEN"],
    [{}, 403, "belong to one application"],
    [{}, { status: 429, body: { retry_after: 2.5 } }, "in 3 s"],
    [{}, { status: 429, body: "error code: 1015" }, "in 60 s"],
    [{}, { status: 400, body: { code: 50035, errors: { 3: "name" } } }, '400 (code 50035). {"3":"name"}'],
  ])("with %j and the answer %j, names the cause", async (change, fault, cause) => {
    if (fault !== undefined) api.fail(fault);
    await expect(registerCommands({ ...given, ...change })).rejects.toThrow(cause);
  });
});
