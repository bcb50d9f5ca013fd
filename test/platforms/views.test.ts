import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { spansOf, wholeView } from "../../src/core/view.ts";
import { createBot } from "../../src/memory-bot.ts";
import { FORMS } from "../../src/platforms/discord/forms.ts";
import { render } from "../../src/platforms/discord/render.ts";
import { textOf } from "../../src/text/spans.ts";
import { discordShown } from "../support/discord.ts";
import { openTable } from "../support/table.ts";
import { expectDiscordLimits, views } from "../support/views.ts";

const squeezed = (text) => text.replace(/[\s\u200b]/g, "");
const partsOf = ({ content, embeds = [] }) => [
  content,
  ...embeds.flatMap(({ title = "", description = "", fields = [] }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ]),
];

async function drawn(text, dice, table = openTable({ locale: "en" })) {
  return render((await table.replies(text, { dice }))[0], "en", { typed: text })[0].payload;
}

describe("on Discord", () => {
  test("every view fits, loses no word, and has no markup but its own marks", () => {
    let drawnAsViews = 0;
    const property = fc.property(views, (view) => {
      const reply = { text: view.source, view, verbatim: true };
      const posts = render(reply, "en");
      for (const { payload } of posts) expectDiscordLimits(payload);
      const parts = posts.flatMap(({ payload }) => partsOf(payload));
      for (const part of parts) {
        const bare = part.replace(/\\.|__\*\*|\*\*__|\*\*|~~/gs, "x");
        expect(bare).not.toMatch(/[*_`\\]|\|\||<[@#]|\]\(|^(# |>|- |\d+\. )/m);
      }
      const struck = parts.join("\n").replace(/\\./gs, "x").match(/~~/g)?.length ?? 0;
      const dropped = view.body.filter(({ mark }) => mark === "dropped").length;
      expect(struck).toBeOneOf([0, 2 * dropped]);
      if (posts[0].payload.embeds) drawnAsViews++;
      if (posts.at(-1).file === undefined)
        expect(squeezed(posts.map(({ payload }) => discordShown(payload)).join(""))).toBe(squeezed(view.source));
    });
    fc.assert(property, { seed: 14, numRuns: 300 });
    expect(drawnAsViews).toBeGreaterThan(50);
  });

  test("a roll has its total in bold, its dropped dice struck and its naturals marked", async () => {
    expect((await drawn(".r 4d6kh3", { d6: [2, 6, 1, 5] })).content).toContain("[2, 6, ~~(1)~~, 5] = **13**");
    expect((await drawn(".r d20+5", { d20: [20] })).content).toContain("__**20**__");
    const { embeds } = await drawn(".dnd", { d6: Array(6).fill([4, 1, 6, 3]).flat() });
    expect(embeds[0].description.split("[4, ~~(1)~~, 6, 3] = **13**")).toHaveLength(7);
  });

  test("a check's colour follows its outcome", async () => {
    const colours = [];
    for (const roll of [1, 40, 80, 100]) colours.push((await drawn(".ra 70", { d100: [roll] })).embeds[0].color);
    expect(colours).toEqual([0xe0a800, 0x2e9e5b, 0xd9534f, 0x7a1f2b]);
  });

  test("a reason that looks like a result is not marked", async () => {
    expect((await drawn(".r d6 for **x** = 4", { d6: [4] })).content).toMatch(/\\\*\\\*x\\\*\\\* = 4.*= \*\*4\*\*/);
  });
});

describe.each(["en", "zh-CN"])("in %s", (locale) => {
  const examples = CATALOGUE.commands.flatMap(({ help }) =>
    voiceOf(locale)
      .pick(help)
      .examples.map(([typed]) => typed),
  );
  const words = new Set(CATALOGUE.commands.flatMap(({ words }) => words));
  const paths = new Set(FORMS.map(({ name }) => name));

  test("the view of each help example says all that its text says", async () => {
    const bot = createBot({ locale, random: (sides) => Math.ceil(sides / 2) });
    let seen = 0;
    for (const typed of examples) {
      for (const reply of await bot.say(typed, { user: "ann", channel: "table" })) {
        const view = wholeView(reply);
        if (view === undefined) continue;
        seen++;
        expect(textOf(spansOf(view)).match(/\d+/g), typed).toEqual(reply.text.match(/\d+/g));
        for (const { payload } of render(reply, locale)) expectDiscordLimits(payload);
      }
    }
    expect(seen).toBeGreaterThan(40);
  });

  test("no help page on Discord advises a dot command, or a slash command that does not exist", async () => {
    const bot = createBot({ locale });
    for (const word of ["", ...CATALOGUE.commands.map(({ words }) => words[0])]) {
      const [reply] = await bot.say(`.help ${word}`, { user: "ann", channel: "table" });
      const shown = render(reply, locale)
        .map(({ payload }) => discordShown(payload))
        .join("\n");
      const dotted = [...shown.matchAll(/(?<![\w./])\.([a-z]+)/g)].filter(([, found]) => words.has(found));
      expect(
        dotted.map(([found]) => found),
        shown,
      ).toEqual([]);
      for (const [, name] of shown.matchAll(/^\/([a-z]+)/gm)) expect(paths, shown).toContain(name);
    }
  });
});

describe("a hint on Discord", () => {
  const hint = (text, surroundings) => discordShown(render({ text }, "en", surroundings)[0].payload);

  test.each([
    ["Try .r 2d6+3", "Try /r 2d6+3"],
    [".init next — pass the turn", "/init next — pass the turn"],
    ["Set it first: .st Luck 50", "Set it first: /st edit Luck 50"],
    ["Send .rd20", "Send /do rd20"],
    ["Roll with .vtm.", "Roll with /game vtm."],
    ["Saved as night.log, in 1.5 s... or .rtf", "Saved as night.log, in 1.5 s... or .rtf"],
  ])("%s", (text, shown) => expect(hint(text)).toBe(shown));

  test("names no command that the server does not list", () => {
    expect(hint("Use .push", { games: "dnd" })).toBe("Use /do push");
  });

  test("leaves a player's reason, name and sealed roll as they are", async () => {
    const table = openTable({ locale: "en" });
    expect((await drawn(".r d6 see .help now", { d6: [1] }, table)).content).toContain("see .help now");
    await table.say(".nn .kp");
    expect((await drawn(".ra 70", { d100: [5] }, table)).embeds[0].title).toMatch(/^\.kp /);
    await table.say(".rh d6 after .init", { dice: { d6: [3] } });
    expect(discordShown(await drawn(".reveal", undefined, table))).toContain("after .init");
  });
});
