import fc from "fast-check";
import { expect, test } from "vitest";
import { markdownOf } from "../../src/platforms/qq/markdown.ts";
import { fold } from "../../src/text/fold.ts";
import { views } from "../support/views.ts";

const squeezed = (text) => fold(text).replace(/\s/g, "");
const rowsOf = (controls) =>
  markdownOf([{ text: "a", rich: true, controls }], "group").keyboard.content.rows.map(({ buttons }) => buttons);

test("every view is whole in Markdown that holds no markup but its marks, or else is left to text", () => {
  let drawn = 0;
  const property = fc.property(views, (view) => {
    const content = markdownOf([{ text: view.source, view, rich: true }], "group")?.markdown.content;
    if (content === undefined) return;
    drawn++;
    expect(Buffer.byteLength(content)).toBeLessThanOrEqual(2800);
    const bare = content.replace(/\*{2,3}|~~/g, "");
    expect(content.replace(/\*{2,3}|~~/g, "·")).not.toMatch(/[\\*_`~|$]|<[a-z@#]|&lt;|\]\(|:\/\/|^ *([#>-]|\d+\. )/m);
    expect(squeezed(bare)).toBe(squeezed(view.source));
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
  expect(drawn).toBeGreaterThan(100);
});

test.each([
  ["with the setting off", { rich: undefined }, "group"],
  ["in a guild", {}, "channel"],
  ["for text that is to be copied", { verbatim: true }, "group"],
  ["for a reply with nothing to draw", { view: undefined }, "group"],
])("there is none %s", (_name, change, scene) => {
  const reply = { text: "a", rich: true, view: { source: "a", body: [{ text: "a" }] } };
  expect(markdownOf([reply], "group")).toBeDefined();
  expect(markdownOf([{ ...reply, ...change }], scene)).toBeUndefined();
});

test("the fullest menu becomes five rows of five buttons, whose labels cut no number", () => {
  const choices = Array.from({ length: 25 }, (_, at) => ({ label: `Bank for 1${at}50`, command: `.kcd keep ${at}` }));
  const rows = rowsOf([{ kind: "menu", placeholder: "Keep", choices }]);
  expect(rows.map(({ length }) => length)).toEqual([5, 5, 5, 5, 5]);
  expect(rows.flat().map(({ action }) => action.data)).toEqual(choices.map(({ command }) => command));
  expect(rows[0][0].render_data.label).toBe("Bank for …");
});

test("a menu that asks is one button, which starts its command", () => {
  const choices = [{ label: "orc", command: ".hp orc -…" }];
  expect(rowsOf([{ kind: "menu", placeholder: "Damage", asks: "How much?", choices }])).toMatchObject([
    [{ render_data: { label: "Damage" }, action: { type: 2, data: ".hp " } }],
  ]);
});
