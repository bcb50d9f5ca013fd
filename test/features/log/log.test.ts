import { describe, expect, test } from "vitest";
import { createBot } from "../../../src/library.ts";
import { seededDice } from "../../support/dice.ts";
import { openTable } from "../../support/table.ts";

const d6 = (face, more = {}) => ({ dice: { d6: [face] }, ...more });

async function exported(table, typed) {
  return (await table.replies(typed))[0].file;
}

test("a log holds chat, commands, replies and notes in order, and nothing said while it is paused", async () => {
  const table = openTable({ locale: "en", files: true });
  await table.say(".log new Night One");
  await table.say(".r d6 first", d6(1));
  await table.say("just chatting");
  await table.say(".log note The door opens.");
  await table.say(".log off");
  await table.say(".r d6 unheard", d6(2));
  await table.say(".log on");
  await table.say(".r d6 elsewhere", d6(3, { channel: "other" }));
  table.wait(61);
  const last = await table.say(".r d6 last", d6(4, { user: "bob" }));
  expect(await table.say(".log end")).toMatch(/ended with 6 entries/);
  const file = await exported(table, ".log get nightone");
  expect(file.name).toBe("Night_One.txt");
  expect(file.content.split("\n").slice(2)).toEqual([
    "[2026-01-01 00:00:00] ann: .r d6 first",
    expect.stringMatching(/^ {4}ann rolls \(first\) .*1$/),
    "[2026-01-01 00:00:00] ann: just chatting",
    "[2026-01-01 00:00:00] ann:",
    "    * The door opens.",
    "[2026-01-01 00:00:00] — ann paused the log",
    "[2026-01-01 00:00:00] — ann resumed the log",
    "[2026-01-01 00:01:01] bob: .r d6 last",
    `    ${last}`,
    "",
  ]);
});

test("a typed line break cannot pass for another's roll", async () => {
  const table = openTable({ files: true });
  await table.say(".log new a");
  await table.say(".log note x\n[2026-01-01 08:00:00] bob: .r d20");
  const { content } = await exported(table, ".log get");
  expect(content.match(/^\[/gm)).toHaveLength(1);
});

test.each(["=1+1", "+1", "-1", "@A1", "＝1"])("in a CSV, %s stays text as a name and as a note", async (cell) => {
  const table = openTable({ files: true });
  await table.say(".log new 第一夜");
  await table.say(`.log note ${cell}, "引"`, { user: cell });
  const { name, content } = await exported(table, ".log get 第一夜 CSV");
  expect(name).toBe("第一夜.csv");
  expect(content.startsWith("\ufeff")).toBe(true);
  expect(content.split("\r\n")[1]).toBe(`"1","2026-01-01 08:00:00","'${cell}","","'${cell}, ""引"""`);
});

test("with no files, the pages together are the whole log", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".log new Session 2");
  for (let line = 0; line < 100; line++) await table.say(`.log note line ${line} ${"字".repeat(line)}`);
  const seen = [];
  for (let typed = ".log get Session 2"; typed !== undefined; ) {
    const page = await table.say(typed);
    expect(Buffer.byteLength(page)).toBeLessThan(1700);
    seen.push(...[...page.matchAll(/line (\d+)/g)].map(([, line]) => Number(line)));
    typed = /Next: (.*)$/.exec(page)?.[1];
  }
  expect(seen).toEqual([...Array(100).keys()]);
  expect(await table.say(".log get Session 2 p99")).toMatch(/has pages 1 to/);
});

test("nothing is overwritten, and only its starter, the keeper or an admin deletes a log", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".log new One");
  await table.say(".r d6", d6(1));
  expect(await table.say(".log new Two")).toMatch(/still recording/);
  await table.say(".log end");
  expect(await table.say(".log new ＯＮＥ")).toMatch(/already a log/);
  expect(await table.say(".log del One", { user: "bob" })).toMatch(/^Only/);
  expect(await table.say(".log list")).toBe("One: 1 entry, ended");
  expect(await table.say(".log del One")).toMatch(/1 entry deleted/);
  await table.say(".log new One");
  expect(await table.say(".log get One")).toMatch(/no entries/);
  expect(await table.say(".log stat")).toMatch(/No dice/);
});

test("a log warns before it is full, and rolls go on after", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".log new Long");
  const warnings = [];
  while (!warnings.at(-1)?.includes("no more")) {
    warnings.push(...(await table.say(`.log note ${"字".repeat(4000)}`)).split("\n").slice(1));
  }
  expect(warnings.map((warning) => /is (\S+)/.exec(warning)[1])).toEqual(["80%", "95%", "full"]);
  const full = await table.say(".log list");
  expect(await table.say(".r d6", d6(4))).toMatch(/4$/);
  expect(await table.say(".log list")).toBe(full);
  expect(await table.say(".log new Next")).toMatch(/started/);
});

describe(".log stat", () => {
  async function statisticsOf(random, rolls) {
    const bot = createBot({ random, locale: "en" });
    const say = async (text) => (await bot.say(text, { user: "ann", channel: "table" }))[0].text;
    for (const text of [".log new dice", ...rolls]) await say(text);
    return say(".log stat dice");
  }

  test("passes a fair die and flags a loaded one", async () => {
    const fair = seededDice(1);
    const loaded = (sides) => (fair(10) === 1 ? sides : fair(sides));
    const rolls = Array(6).fill(".r 100d20");
    expect(await statisticsOf(fair, rolls)).toMatch(/D20 ×600, .*looks fair/);
    expect(await statisticsOf(loaded, rolls)).toMatch(/D20 ×600, .*p<0\.001 ⚠ suspicious/);
  });

  test("gives the statistic that hand working gives", async () => {
    // 15, 5, 10, 10, 10, 10 against ten each: 2.5 + 2.5 on five degrees of freedom.
    const faces = [15, 5, 10, 10, 10, 10].flatMap((count, face) => Array(count).fill(face + 1));
    expect(await statisticsOf(() => faces.pop(), [".r 60d6kh1"])).toContain(
      "D6 ×60, mean 3.42 (expected 3.5), χ²=5.0 p=0.416 looks fair",
    );
  });

  test("counts each player's checks by level, and says when there are too few dice", async () => {
    const table = openTable({ locale: "en" });
    await table.say(".log new night");
    for (const face of [50, 55, 90]) await table.say(".ra60", { dice: { d100: [face] } });
    await table.say(".ra60", { user: "bob", dice: { d100: [100] } });
    const recap = await table.say(".log stat");
    expect(recap).toMatch(/ann: [^,]*success 2, failure 1\n/i);
    expect(recap).toMatch(/bob: fumble 1/i);
    const text = await table.say(".log stat night dice");
    expect(text).toMatch(/ann\n {2}D100 ×3, mean 65\.00 \(expected 50\.5\), too few/i);
    expect(text).toMatch(/Whole table\n {2}D100 ×4, mean 73\.75/);
  });
});
