import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { paramsUsed, sourceMessages } from "../../scripts/templates.ts";
import { CATALOGUE } from "../../src/catalogue.ts";
import { message, messages, wordingsOf } from "../../src/core/messages/message.ts";
import { parseTemplate } from "../../src/core/messages/parse-template.ts";
import { fill } from "../../src/core/messages/template.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";

const listed = [...new Set(CATALOGUE.messages.flatMap(wordingsOf))];
const ids = listed.map(({ id }) => id);

test("every template can be read, and uses only the parameters that its type declares", () => {
  const all = sourceMessages();
  const undeclared = all.flatMap(({ file, params, templates }) =>
    templates.flatMap((template) =>
      paramsUsed(parseTemplate(template)).flatMap((name) => (params.includes(name) ? [] : `${file}: {${name}}`)),
    ),
  );
  expect(all.length).toBeGreaterThan(500);
  expect(undeclared).toEqual([]);
});

test("no template names a number's style, which would be passed over", () => {
  const templates = sourceMessages().flatMap((found) => found.templates);
  expect(templates.filter((template) => /\{\w+, *(?:number|date|time), *[^ :]/.test(template))).toEqual([]);
});

test("one template serves both languages, each with its own plurals and numbers", () => {
  const template = "{n, plural, one {# die} other {# dice}} <{n, number, ::compact-short}> {n}";
  const filled = [1, 25_000].flatMap((n) => [fill(template, "en", { n }), fill(template, "zh-CN", { n })]);
  expect(filled).toEqual(["1 die <1> 1", "1 dice <1> 1", "25,000 dice <25K> 25000", "25,000 dice <2.5万> 25000"]);
});

test("no two texts share an id", () => {
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test("every catalogue of the core, the features and the games is listed", () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) =>
    /^(?:core|cards|features|systems)\b.*\.ts$/.test(name),
  );
  const prefixes = files.flatMap((name) =>
    [...readFileSync(`src/${name}`, "utf8").matchAll(/\bmessages\(\s*"([^"]+)"/g)].map(([, prefix]) => prefix),
  );
  expect(prefixes.filter((prefix) => !ids.some((id) => id.startsWith(`${prefix}.`)))).toEqual([]);
});

test("every command's help and slash labels have ids", () => {
  const texts = CATALOGUE.commands.flatMap(({ help, slash }) => [
    help,
    ...slash.flatMap(({ label, sub, options = {} }) => [
      label,
      ...(sub ? [sub.label] : []),
      ...Object.values(options).map((option) => option.label),
    ]),
  ]);
  expect(texts.filter(({ id }) => !ids.includes(id)).map(({ texts }) => texts.en)).toEqual([]);
});

describe("a voice", () => {
  const text = messages("test", {
    found: message({ en: "{who} finds {things}", "zh-CN": "{who} 找到了{things}" }),
    left: message({ en: "{count, plural, one {1 die} other {{count} dice}} left", "zh-CN": "还剩 {count} 个" }),
  });

  test("joins a list as its language does, and leaves a user's braces alone", () => {
    const params = { who: "{things}'", things: ["a", "b"] };
    expect(voiceOf("en").say(text.found, params)).toBe("{things}' finds a, b");
    expect(voiceOf("zh-CN").say(text.found, params)).toBe("{things}' 找到了a、b");
  });

  test("writes a number with no separators, so that it can be typed back", () => {
    expect([1, 10000].map((count) => voiceOf("en").say(text.left, { count }))).toEqual([
      "1 die left",
      "10000 dice left",
    ]);
  });
});
