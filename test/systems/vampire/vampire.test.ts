import { describe, expect, test } from "vitest";
import { LastRolls } from "../../../src/systems/outcomes/last-roll.ts";
import { willpowerReroll } from "../../../src/systems/vampire/willpower.ts";
import { openTable } from "../../support/table.ts";

const d10 = (...faces) => ({ dice: { d10: faces } });

async function playing(card, locale = "en") {
  const table = openTable({ locale });
  await table.say(".set vtm", { admin: true });
  if (card) await table.say(`.st ${card}`);
  return table;
}

test.each([
  ["5 h2 dc3", [10, 8, 6, 1, 10], 6, "messy-critical"],
  ["3 h1 dc4", [10, 10, 1], 4, "critical"],
  ["4 dc8", [10, 10, 10, 10], 8, "critical"],
  ["3 h1 dc2", [6, 5, 10], 2, "success"],
  ["2 h1 dc1", [6, 1], 1, "success"],
  ["2 h1 dc5", [10, 10], 4, "failure"],
  ["3 h1 dc2", [1, 9, 2], 1, "failure"],
  ["3 h1 dc2", [5, 9, 1], 1, "bestial-failure"],
  ["2 h1 dc1", [1, 5], 0, "total-failure"],
  ["2 h1 dc1", [5, 1], 0, "bestial-failure"],
  ["2 h4 dc1", [1, 2], 0, "bestial-failure"],
  ["2", [2, 3], 0, "total-failure"],
  ["5 h2", [3, 10, 10, 10, 1], 5, undefined],
  ["３饑渴１難度２", [6, 7, 1], 2, "success"],
])(".vtm %s with %j", async (typed, faces, total, outcome) => {
  const [reply] = await openTable().replies(`.vtm ${typed}`, d10(...faces));
  expect(reply.result).toEqual({ totals: [total], outcome });
});

test("a reply shows the hunger dice apart, and the chance that the roll had", async () => {
  expect(await openTable({ locale: "en" }).say(".vtm 2 h1 dc1 feed", d10(7, 3))).toBe(
    "ann · Vampire: feed\n2 dice, Hunger 1, difficulty 1 (75% to succeed)\n[7] Hunger [3] → 1 success · Success",
  );
});

test("with no difficulty, a roll says what winning and losing would be, and the odds go by difficulty", async () => {
  const table = await playing();
  expect(await table.say(".vtm 3 h2", d10(10, 10, 1))).toContain(
    "4 successes (if it wins: Messy critical; if it loses: Bestial failure)",
  );
  expect(await table.say(".odds vtm 2")).toMatch(/1: 75%\nDifficulty 2: 25%\nDifficulty 3: 1%\nDifficulty 4: 1%$/);
});

test.each(["", "0", "201", "h2 dc3", "7 2", "7 h6", "7 h", "7 dc0", "7 dc51", "7d6", "7 bite dc3", "strength"])(
  ".vtm %s rolls nothing, and gets the usage line",
  async (typed) => {
    expect(await openTable({ locale: "en" }).say(`.vtm ${typed}`)).toContain("Usage: .vtm 7 h2 dc3");
  },
);

describe("a card", () => {
  test.each([".vtm", ".check", ".ra"])("gives %s its pool and its Hunger", async (word) => {
    const table = await playing("strength 2 animal ken 1 hunger 1");
    const reply = await table.say(`${word} Strength + Animal Ken dc2`, d10(6, 2, 1));
    expect(reply).toContain("Strength 2 + Animal Ken 1\n3 dice, Hunger 1, difficulty 2");
    expect(reply).toContain("Bestial failure");
    expect(await table.say(`${word} str+brawl h0`, d10(6, 1))).toContain("Brawl 0\n2 dice, Hunger 0");
  });

  test("is read in Chinese, and for a hidden roll", async () => {
    const table = await playing("力量1 格斗1 饥渴2", "zh-CN");
    const [whisper, sealed] = await table.replies(".rah 力量＋格鬥難度1 咬人", d10(10, 10));
    expect(whisper.text).toContain("饥渴骰 [10, 10] → 4 个成功 · 血腥大成功");
    expect(sealed.text).not.toContain("成功");
  });

  test("is never guessed at", async () => {
    const table = await playing("strength 2 brawl 1");
    expect(await table.say(".vtm wits+brawl")).toContain('no "Wits"');
    expect(await table.say(".vtm strenght+brawl")).toContain("Did you mean Strength?");
    expect(await table.say(".vtm strength brawl")).toContain("Usage");
    expect(await table.say(".st hunger 6")).toContain("from 0 to 5");
  });
});

describe("a Willpower reroll", () => {
  test("takes three failed ordinary dice, once", async () => {
    const table = await playing();
    await table.say(".vtm 6 h1 dc3 chase", d10(2, 7, 1, 5, 4, 1));
    const [reply] = await table.replies(".vtm reroll", d10(10, 3, 10));
    expect(reply.text).toContain("[2→10, 7, 1→3, 5→10, 4] Hunger [1]");
    expect(reply.result).toEqual({ totals: [5], outcome: "critical" });
    expect(await table.say(".vtm reroll")).toContain("You have no roll here");
  });

  test("takes the faces named, and is not spent by a refusal", async () => {
    const table = await playing();
    await table.say(".vtm 5 h1 dc2", d10(10, 6, 6, 7, 10));
    expect(await table.say(".vtm reroll")).toContain("No ordinary die failed");
    for (const faces of ["10 10", "3", "10 6 6 7"]) {
      expect(await table.say(`.vtm reroll ${faces}`)).toContain("by their faces: [10, 6, 6, 7]");
    }
    const [reply] = await table.replies(".vtm 重掷 6，10", d10(2, 9));
    expect(reply.text).toContain("[10→2, 6→9, 6, 7]");
    expect(reply.result).toEqual({ totals: [4], outcome: "success" });
  });

  test("never takes a hunger die", async () => {
    const table = await playing();
    const [{ controls }] = await table.replies(".vtm 2 h3", d10(1, 2));
    expect(controls.flat().map(({ label }) => label)).toEqual(["Roll again"]);
    expect(await table.say(".vtm reroll")).toContain("only hunger dice");
  });

  test("opens a stored roll of format 1", () => {
    const [slot] = new LastRolls("vtm", willpowerReroll).reads({ channel: "table", from: { id: "ann" } }).slots;
    const body =
      '{"played":{"plan":{"size":2,"hunger":1,"difficulty":2},"roll":{"ordinary":[4],"hunger":[8],"total":1}},"reason":"feed","stamp":"0a1b2c3d","at":1767225600000}';
    expect(slot.key).toBe("vtm-last-roll/table/ann");
    expect(slot.decode({ format: 1, body })).toEqual(JSON.parse(body));
  });
});

describe("a channel that plays it has nothing of Cthulhu's", () => {
  test("no sanity, damage bonus or base values", async () => {
    const table = await playing("strength 3 siz 60 pow 50");
    for (const typed of [
      ".st show san",
      ".sc 1/1d6",
      ".r d6+db",
      ".r d6+聆听",
      ".ra spot hidden",
      ".ra dodge",
      ".en",
    ]) {
      const [reply] = await table.replies(typed);
      expect(reply.refusal, `${typed}: ${reply.text}`).toBe(true);
    }
    expect(await table.say(".st show")).not.toMatch(/SAN|DB|HP|MP|Build/);
  });

  test("no wounds", async () => {
    const table = await playing("hp:10");
    expect(await table.say(".st hp-10")).toBe("ann: hp 10 → 0 (-10)");
  });

  test("no d100", async () => {
    const table = await playing();
    for (const typed of [".ra 2", ".rc 2", ".check 2"])
      expect(await table.say(typed, d10(6, 7))).toContain("2 successes");
    expect(await table.say(".r", d10(4))).toContain("D10");
  });
});
