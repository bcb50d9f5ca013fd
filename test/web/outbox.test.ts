import { expect, test } from "vitest";
import { answered, dispatched, NOTHING_HELD, unsavedIn, withEdit } from "../../src/web/cards/outbox.ts";

const set = (name, was, to) => ({ kind: "value", name, was, to });
const by = (amount) => ({ kind: "value", name: "hp", by: amount });
const adding = (held, ...edits) => edits.reduce((sum, edit) => withEdit(sum, { edit, label: edit.name }), held);
const editsIn = (held) => unsavedIn(held).map(({ edit }) => edit);

test.each([
  [[set("hp", "9", "8"), set("hp", "8", "5")], [set("hp", "9", "5")]],
  [[set("hp", "9", "8"), set("hp", "8", "9")], []],
  [[by(-1), by(-1), by(-1)], [by(-3)]],
  [[by(-1), by(1)], []],
  [[set("hp", "9", "６"), by(-1)], [set("hp", "9", "5")]],
  [[by(-1), set("hp", "9", "4")], [set("hp", "9", "4")]],
])("edits to one cell that wait together become one: %j", (edits, wanted) => {
  expect(editsIn(adding(NOTHING_HELD, ...edits))).toEqual(wanted);
});

test("what may have arrived goes again as it was, and what is typed meanwhile waits", () => {
  const sent = dispatched(adding(NOTHING_HELD, by(-2)));
  const later = dispatched(adding(sent, by(-1)));
  expect(later.sent).toBe(sent.sent);
  const next = dispatched(answered(later, { hitches: [] }));
  expect(editsIn(next)).toEqual([by(-1)]);
  expect(next.sent.once).not.toBe(sent.sent.once);
});

test("a hitch holds back its own edit alone, until its author answers it", () => {
  const sent = dispatched(adding(NOTHING_HELD, set("str", "50", "60"), set("dex", "40", "45")));
  const next = dispatched(answered(sent, { hitches: [{ index: 0, found: "55" }] }));
  expect(next.sent.entries.map(({ edit }) => edit.name)).toEqual(["dex"]);
  const insisted = adding(answered(next, { hitches: [] }), set("str", "50", "60"));
  expect(insisted.waiting).toEqual([{ edit: set("str", "55", "60"), label: "str" }]);
});

test("an edit typed before a conflict was known does not settle it", () => {
  const sent = adding(dispatched(adding(NOTHING_HELD, set("str", "50", "60"))), set("str", "60", "65"));
  expect(editsIn(answered(sent, { hitches: [{ index: 0, found: "55" }] }))).toEqual([set("str", "50", "65")]);
});
