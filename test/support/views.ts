import fc from "fast-check";
import { expect } from "vitest";
import { spansOf } from "../../src/core/view.ts";
import { textOf } from "../../src/text/spans.ts";
import { discordControls } from "./discord.ts";

const PIECES = [
  ..."*_~|`\\<>&[]()#-@$! \n",
  ...["```", "||", "~~", "**", "\n# ", "\n1. ", "\n---\n", "<@1>", "<@&2>", "<#3>", "[a](b)", "@everyone"],
  ...["https://a.cn/b", '<qqbot-at-user id="A" />', "<b>", "&lt;", "侦查", "🎲", "12345", "3.5", "word"],
];

const texts = fc
  .tuple(
    fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }),
    fc.constantFrom(...Array(12).fill(1), 30, 150),
  )
  .map(([pieces, times]) => pieces.join("").repeat(times));
const filled = texts.map((text) => `a${text}`);
const marked = fc.record({
  text: fc.constantFrom("20", "-3", "(1)", "Hard success", "大成功"),
  mark: fc.constantFrom("strong", "dropped", "high", "low"),
});

/** Views of any size, with what would be markup on some platform in every part that a user can write. */
export const views = fc
  .record(
    {
      tone: fc.constantFrom("critical", "success", "mixed", "failure", "fumble", "neutral"),
      lead: filled,
      title: filled,
      body: fc
        .array(fc.tuple(texts, marked), { minLength: 1, maxLength: 4 })
        .map((pairs) => pairs.flatMap(([text, span]) => [{ text }, span])),
      fields: fc.array(fc.record({ name: texts, value: filled }), { maxLength: 30 }),
      notes: filled,
    },
    { requiredKeys: ["body"] },
  )
  .map((view) => ({ ...view, source: textOf(spansOf(view)) }));

/** Fails for a message that Discord would refuse for its size or shape. */
export function expectDiscordLimits({ content = "", embeds = [], components = [] }) {
  const within = (text, least, most) => {
    expect(text.trim().length, text).toBeGreaterThanOrEqual(least);
    expect(text.length, text).toBeLessThanOrEqual(most);
    expect(text.isWellFormed()).toBe(true);
  };
  within(content, embeds.length === 0 ? 1 : 0, 2000);
  for (const { title, description, fields = [] } of embeds) {
    if (title !== undefined) within(title, 1, 256);
    if (description !== undefined) within(description, 1, 4096);
    expect(fields.length).toBeLessThanOrEqual(25);
    for (const { name, value } of fields) {
      within(name, 1, 256);
      within(value, 1, 1024);
    }
    within([title, description, ...fields.flatMap(({ name, value }) => [name, value])].join(""), 1, 6000);
  }
  expect(components.length).toBeLessThanOrEqual(5);
  const controls = discordControls({ components });
  expect(new Set(controls.map(({ custom_id }) => custom_id)).size).toBe(controls.length);
  for (const { custom_id, label, options } of controls) {
    within(custom_id, 1, 100);
    if (options === undefined) within(label, 1, 80);
    else expect(options.length >= 1 && options.length <= 25).toBe(true);
    for (const { label, value } of options ?? []) for (const text of [label, value]) within(text, 1, 100);
  }
}
