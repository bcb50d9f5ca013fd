import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { readDefaults } from "../../src/core/settings/defaults.ts";

test.each([
  [undefined, {}, []],
  [{ game: "DND", kcd: { target: 500 }, karmic: true }, { game: "dnd", "kcd.target": "500", karmic: "on" }, []],
  ['{"lang":"en","kcd":"off"}', { lang: "en", kcd: "off" }, []],
  [{ game: "chess", colour: "red", die: 6 }, { die: "6" }, ["game", "colour"]],
  ["{lang", {}, ["DEFAULTS"]],
  ["7", {}, ["DEFAULTS"]],
])("the defaults %j", (given, values, ignored) => {
  expect(readDefaults(given, CATALOGUE)).toEqual({ values: new Map(Object.entries(values)), ignored });
});
