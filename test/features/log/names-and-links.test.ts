import { expect, test } from "vitest";
import { markMention, spellMentions } from "../../../src/core/mention.ts";
import { openTable } from "../../support/table.ts";

test("a mention is spelled without the figures of its nameplate", () => {
  const mentions = [];
  const text = `.st hp-1 ${markMention(mentions, { id: "onebot:7", name: "艾达 SAN30 HP13/13 DEX50" })}`;
  expect(spellMentions(text, mentions)).toBe(".st hp-1 @艾达");
});

test.each([
  ["http://127.0.0.1:8787", true],
  ["https://dice.example.com", false],
])("the end of a log says whether only the host can open %s", async (page, isLocal) => {
  const { say } = openTable({ locale: "en", can: { page } });
  for (const typed of [".log new night", ".log note fog"]) await say(typed);
  const text = await say(".log end");
  expect(text).toContain(`${page}/#logs`);
  expect(text.includes("PAGE_URL")).toBe(isLocal);
});
