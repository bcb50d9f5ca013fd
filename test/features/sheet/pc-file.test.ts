import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { bob, tableWith } from "./support.ts";

const LONG = Array.from({ length: 400 }, (_, index) => `${String.fromCharCode(0x5100 + index)}人${index + 1}`).join("");

async function collection(options) {
  const table = openTable(options);
  const lines = [
    ".st hp9 &axe=1d8+db",
    `.pc new "Dr" 7-up #1`,
    `.st ${LONG}`,
    ".pc rule C0",
    ".set dg",
    ".st Reyes-STR 12 POW 11 CON 9",
  ];
  for (const line of [...lines, ".set dnd", ".st Vex-DEX*:17 Stealth*2 hp:30 hpmax:38"])
    await table.say(line, { admin: true });
  return table;
}

test.each(["en", "zh-CN"])("the export in %s imports again, as a file and as pasted text", async (locale) => {
  const table = await collection({ locale, files: true });
  const exported = async (from) => (await table.replies(".pc export", from))[0].file.content;
  const content = await exported();
  expect(content).toContain("\n+ ");
  const files = [{ name: "cards.txt", content: new TextEncoder().encode(`\ufeff${content.replaceAll("\n", "\r\n")}`) }];
  expect(await table.say(".pc import", { ...bob, files })).toContain("4");
  expect(await exported(bob)).toBe(content);
  await table.say(content, { user: "cy" });
  expect(await exported({ user: "cy" })).toBe(content);
});

test("an import never writes over a card", async () => {
  const table = await tableWith(".st Ada-hp10");
  const exported = await table.say(".pc export");
  await table.say(".st hp-4");
  expect(await table.say(exported)).toContain("Imported 1 card: Ada (2).");
  expect(await table.say(".st hp")).toBe("Ada: HP 6");
});

test.each([
  ["", "Attach the file"],
  ["Ada-#game=coc hp9\nhello", "not a card from .pc export"],
  ["+ hp9", "not a card from .pc export"],
  ["Ada-#game=chess hp9", "not a card from .pc export"],
  ["Ada-#game=coc hp9\nBea-#game=dnd STR:500", "Bea-#game=dnd"],
  ["#game=coc hp9\n".repeat(51), "room for 50"],
])("%j imports nothing, and says why", async (text, reason) => {
  const table = await tableWith();
  expect(await table.say(`.pc import\n${text}`)).toContain(reason);
  expect(await table.say(".pc list")).toContain("no cards yet");
});
