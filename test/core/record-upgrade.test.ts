import * as v from "valibot";
import { expect, test } from "vitest";
import { defineRecord } from "../../src/core/records/record.ts";

const purse = defineRecord({
  kind: "purse",
  format: 4,
  upgrade: { 2: (pounds) => ({ pounds }), 3: ({ pounds }) => ({ pence: pounds * 100 }) },
  schema: v.object({ pence: v.number() }),
  place: () => ({}),
}).at("ann");

test.each([
  [2, "3"],
  [3, '{"pounds":3}'],
  [4, '{"pence":300}'],
])("format %i is read through every upgrade after it", (format, body) => {
  expect(purse.decode({ format, body })).toEqual({ pence: 300 });
});

test.each([1, 5])("format %i, from which no upgrade leads, is refused even if it would fit", (format) => {
  expect(() => purse.decode({ format, body: '{"pence":300}' })).toThrow(`purse record of format ${format}`);
});

test("the schema checks what an upgrade gives", () => {
  expect(() => purse.decode({ format: 3, body: "{}" })).toThrow("purse record of format 3");
});

test("a changed record is written in the current format", () => {
  const change = purse.update(({ pence }) => ({ pence: pence + 1 }));
  expect(change.apply({ format: 2, body: "3" })).toMatchObject({ format: 4, body: '{"pence":301}' });
});
