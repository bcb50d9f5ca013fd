import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPress } from "../../src/platforms/discord/components.ts";
import { escapeMarkdown } from "../../src/platforms/discord/markdown.ts";
import { render as forDiscord } from "../../src/platforms/discord/render.ts";
import { split } from "../../src/platforms/fit.ts";
import { render as forOneBot } from "../../src/platforms/onebot/segments.ts";
import { personOn } from "../../src/platforms/person.ts";
import { render as forQq, withoutDottedWords } from "../../src/platforms/qq/render.ts";
import { discordControls, discordText } from "../support/discord.ts";
import { onebotText } from "../support/onebot.ts";

const PIECES = [
  ..."*_~|`\\<>&[]()#-@ \n",
  ...["```", "||", "~~", "\n# ", "\n1. ", "<@1>", "<@&2>", "<#3>", "[a](b)", "@everyone", "@ann", "https://a.cn/b"],
  ...["[CQ:at,qq=all]", '<qqbot-at-user id="A" />', "&lt;", "侦查", "🎲", "12345", "3.5", "word"],
];
const texts = fc
  .tuple(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 30 }), fc.constantFrom(1, 1, 20, 70, 400))
  .map(([pieces, times]) => `a${pieces.join("").repeat(times)}z`);
const short = fc.string({ minLength: 1, maxLength: 130, size: "max" });
const stamps = fc.option(fc.constantFrom("k1-a-2", "a|b", "%7C%"), { nil: undefined });
const buttons = fc.array(fc.record({ kind: fc.constant("button"), label: short, command: short, stamp: stamps }), {
  maxLength: 7,
});
const menus = fc.record({
  kind: fc.constant("menu"),
  placeholder: short,
  stamp: stamps,
  choices: fc.array(fc.record({ label: short, description: short, command: short }), { maxLength: 40, size: "max" }),
});
const replies = (platform) =>
  fc.record(
    {
      text: texts,
      briefer: fc.array(texts, { maxLength: 2 }),
      monospace: fc.boolean(),
      to: fc.constant(`${platform}:9`),
      ping: fc.constant({ id: `${platform}:9`, name: "ann" }),
    },
    { requiredKeys: ["text"] },
  );
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 11, numRuns: 200 });
const squeezed = (text) => text.replace(/\s/g, "");

describe("every reply fits and stays text", () => {
  test("on Discord", () => {
    check(replies("discord"), (reply) => {
      const posts = forDiscord(reply, "en");
      expect(posts.length).toBeOneOf([1, 2, 3]);
      for (const { payload } of posts) {
        const { content, allowed_mentions: allowed, flags = 0 } = payload;
        expect(content.length).toBeLessThanOrEqual(2000);
        expect(content.isWellFormed() && content.trim() !== "").toBe(true);
        expect(allowed).toEqual(content.includes("<@9>") ? { parse: [], users: ["9"] } : { parse: [] });
        expect((flags & 64) !== 0).toBe(reply.to !== undefined);
        if (reply.monospace) expect(content.match(/```/g)).toHaveLength(2);
        else
          expect(content.replace(/\\./gs, "x").replace("<@9>", "x")).not.toMatch(
            /[*_`\\]|~~|\|\||<[@#]|\]\(|^(# |>|- |\d+\. )/m,
          );
      }
    });
  });

  test("on Discord nothing is lost: it is all in the messages or all in the file", () => {
    check(texts, (text) => {
      const posts = forDiscord({ text }, "en");
      const whole = posts[0].file?.content ?? posts.map(({ payload }) => discordText(payload.content)).join("");
      expect(squeezed(whole)).toBe(squeezed(text));
    });
  });

  test("Discord's controls obey its limits, and each means just what it was given", () => {
    check(fc.array(fc.oneof(buttons, menus), { maxLength: 7 }), (controls) => {
      const [{ payload }] = forDiscord({ text: "a", controls }, "en");
      const given = controls.flatMap(
        (row) => row.choices?.map(({ command }) => ({ command, stamp: row.stamp })) ?? row,
      );
      const shown = discordControls(payload);
      expect(payload.components.length).toBeLessThanOrEqual(5);
      for (const { components } of payload.components) expect(components.length).toBeOneOf([1, 2, 3, 4, 5]);
      expect(new Set(shown.map(({ custom_id }) => custom_id)).size).toBe(shown.length);
      for (const { custom_id: id, label = "", options = [{ label: "" }] } of shown) {
        expect(id.length <= 100 && label.length <= 80 && options.length <= 25).toBe(true);
        expect(new Set(options.map(({ value }) => value)).size).toBe(options.length);
        for (const { label: name, value = "", description = "" } of options) {
          expect(Math.max(name.length, value.length, description.length)).toBeLessThanOrEqual(100);
          const press = readPress(id, value);
          expect(given.some(({ command, stamp }) => command === press.command && stamp === press.stamp)).toBe(true);
        }
      }
    });
  });

  test("on official QQ", () => {
    check(
      fc.array(replies("qq"), { minLength: 1, maxLength: 2 }),
      fc.constantFrom("group", "user", "channel", "dm"),
      (all, scene) => {
        const messages = forQq(all, scene);
        expect(messages.length).toBeOneOf([1, 2, 3, 4]);
        for (const content of messages) {
          expect(Buffer.byteLength(content)).toBeLessThanOrEqual(2800);
          expect(content.isWellFormed()).toBe(true);
          expect(scene === "channel" ? content.replace('<qqbot-at-user id="9" />', "") : content).not.toMatch(
            /<[@#]|<qqbot|@everyone|\bhttps:\/\/\w/,
          );
        }
      },
    );
  });

  test("on OneBot", () => {
    check(replies("onebot"), (reply) => {
      const messages = forOneBot([reply], "zh-CN", true);
      expect(messages.length).toBeGreaterThan(0);
      for (const segments of messages) {
        expect(Buffer.byteLength(onebotText(segments))).toBeLessThanOrEqual(2800);
        expect(onebotText(segments).isWellFormed()).toBe(true);
        for (const { type, data } of segments)
          if (type !== "text") expect([type, data.qq]).toEqual(["at", reply.ping.id.slice(7)]);
      }
    });
  });
});

test("a long text is never cut inside a number", () => {
  const numbers = fc.array(fc.constantFrom("7", "12345", "3.25", "1000000"), { minLength: 20, maxLength: 200 });
  check(
    numbers,
    fc.constantFrom("+", ", ", "侦查", "\n", "dex"),
    fc.integer({ min: 40, max: 90 }),
    (all, between, limit) => {
      const room = { limit, messages: 3, size: (text) => text.length, cut: "…" };
      const shown = split(all.join(between), room).flatMap((part) => part.match(/[\d.]+/g) ?? []);
      expect(shown).toEqual(all.slice(0, shown.length));
    },
  );
});

test("a briefer form is preferred to several messages, and the fullest that fits is chosen", () => {
  const reply = { text: "6, ".repeat(2000), briefer: ["5, ".repeat(1500), "groups = 60", "60"] };
  expect(forDiscord(reply, "en").map(({ payload }) => payload.content)).toEqual(["groups = 60"]);
  expect(forQq([reply], "group")).toEqual(["groups = 60"]);
  expect(forOneBot([reply], "zh-CN", true).map(onebotText)).toEqual(["groups = 60"]);
});

test("a text that cannot all be sent says so", () => {
  expect(forQq([{ text: "侦查70\n".repeat(3000) }], "group").at(-1)).toMatch(/侦查70\n…（太长，未能显示完）$/);
});

test.each([
  ["2*3*4", "2\\*3\\*4"],
  ["[4, 5] + 3 <= 10 | d6>3", "[4, 5] + 3 <= 10 | d6>3"],
  ["1. ann\n7. bob\n#3 -2", "1\\. ann\n7\\. bob\n#3 -2"],
  ["<t:1:R> </r:1> <:a:1>", "\\<t:1:R> \\</r:1> \\<:a:1>"],
])("Discord is sent %j as %j", (text, escaped) => {
  expect(escapeMarkdown(text)).toBe(escaped);
});

test("QQ is sent comparisons, decimals and commands as they are, and no link", () => {
  const plain = "10d6<3 & 5>=2, 3.5% .config kcd.target 500";
  expect(forQq([{ text: plain }], "group")).toEqual([plain]);
  expect(forQq([{ text: "d6<3 & 1" }], "channel")).toEqual(["d6&lt;3 &amp; 1"]);
  expect(forQq([{ text: "见 https://a.example/b 或 example.com" }], "group")).toEqual([
    "见 https：//a．example/b 或 example．com",
  ]);
  expect(withoutDottedWords("log.txt 3.5 .r")).toBe("log．txt 3.5 .r");
});

test("a name is one short line, with nothing that could reverse the digits after it", () => {
  expect(personOn("qq", "1", " ", undefined, "a\nD100=1\u202e\ufdd0")).toEqual({ id: "qq:1", name: "a D100=1" });
  expect(personOn("qq", "1", "名".repeat(500)).name).toHaveLength(64);
});
