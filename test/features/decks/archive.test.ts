import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { decksInArchive } from "../../../src/features/decks/file/archive.ts";

const DECK = strToU8('{"a":["x"]}');

function opened(content) {
  try {
    return decksInArchive({ name: "fortunes.deck", content }).map(({ name }) => name);
  } catch (error) {
    return error.explain(voiceOf("en"));
  }
}

test("only the decks of an archive are taken, under its name", () => {
  const others = { "info.yaml": DECK, "assets/a.json": DECK, "x\\images\\b.json": DECK, "c.png": DECK };
  expect(opened(zipSync({ ...others, "x/deck.json": DECK }))).toEqual(["fortunes.json"]);
  expect(opened(zipSync({ "a.json": DECK, "b.toml": DECK }))).toEqual(["fortunes-1.json", "fortunes-2.toml"]);
  expect(opened(zipSync(others))).toContain("holds no");
});

test("an archive that is damaged, or unpacks to too much, is refused", () => {
  expect(opened(zipSync({ "a.json": DECK }).slice(0, 40))).toContain("damaged");
  expect(opened(zipSync({ "a.json": new Uint8Array(21 * 1024 * 1024) }, { level: 1 }))).toContain("20 MB");
});
