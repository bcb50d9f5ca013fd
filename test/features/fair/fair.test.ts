import { createHash, createHmac } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { phraseLine, readLines } from "../../../src/features/fair/lines.ts";
import { commitmentOf, diceOfRoll } from "../../../src/features/fair/stream.ts";
import { verifyRound } from "../../../src/features/fair/verify.ts";
import { breakableBot } from "../../support/breakable.ts";
import { openTable } from "../../support/table.ts";

const ADMIN = { admin: true };
const hexIn = (text) => text.match(/[\da-f]{64}/g);

/** The published method, written again with Node's own hash. */
function facesByHand(secret, phrases, number, sides) {
  const words = Array.from({ length: 40 }, (_, index) =>
    createHmac("sha256", Buffer.from(secret, "hex"))
      .update(JSON.stringify(["fair-v1", phrases, number, index]))
      .digest(),
  ).flatMap((block) => Array.from({ length: 8 }, (_, at) => block.readUInt32BE(at * 4)));
  return sides.map((each) => {
    while (words[0] >= 2 ** 32 - (2 ** 32 % each)) words.shift();
    return (words.shift() % each) + 1;
  });
}

function findings(text) {
  const { holds, findings } = verifyRound(text);
  return `${holds}: ${findings.map((finding) => finding(voiceOf("en"))).join(" ")}`;
}

async function playRound(commands, phrases = ["blue teapot", "蓝色 example.com *"]) {
  const table = openTable({ locale: "en", files: true });
  const chat = [await table.say(".fair on", ADMIN)];
  for (const text of phrases) chat.push(await table.say(`.fair phrase ${text}`, { user: "bob" }));
  const replies = [];
  for (const text of commands) replies.push(...(await table.replies(text)));
  const [reveal] = await table.replies(".fair reveal", ADMIN);
  const copied = [...chat, ...replies.map(({ text }) => text), reveal.text].join("\n");
  return { table, phrases, replies, reveal, copied, hash: hexIn(chat[0])[0], secret: hexIn(reveal.text)[0] };
}

describe("the dice of a round", () => {
  test("follow the published test vectors", () => {
    const secret = Array.from({ length: 32 }, (_, byte) => byte.toString(16).padStart(2, "0")).join("");
    const roll = (phrases, number, sides) => sides.map(diceOfRoll(secret, phrases, number));
    expect(commitmentOf(secret)).toBe("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    expect(roll(["blue teapot"], 1, [20, 6, 6, 100])).toEqual([19, 3, 1, 99]);
    expect(roll(["blue teapot", "蓝色茶壶"], 2, Array(10).fill(6))).toEqual([6, 1, 5, 6, 1, 4, 4, 1, 3, 1]);
  });

  test("skip the words that would favour low faces", () => {
    const sides = Array(40).fill(3 * 2 ** 30);
    expect(sides.map(diceOfRoll("ab".repeat(32), ["x"], 1))).toEqual(facesByHand("ab".repeat(32), ["x"], 1, sides));
  });

  test("are what every open roll shows, numbered from 1", async () => {
    const { replies, secret, hash, phrases } = await playRound([".r 1d20+2d6", ".st san60", ".ra 50"]);
    expect(createHash("sha256").update(Buffer.from(secret, "hex")).digest("hex")).toBe(hash);
    const [a, b, c] = facesByHand(secret, phrases, 1, [20, 6, 6]);
    expect(replies[0].result.totals).toEqual([a + b + c]);
    expect(replies[0].text.split("\n").at(-1)).toBe(`⚖ #1 d20:${a} d6:${b},${c}`);
    expect(replies[1].text).not.toContain("⚖");
    const [percentile] = facesByHand(secret, phrases, 2, [100]);
    expect(replies[2].text).toMatch(new RegExp(`D100=${percentile}/50.*⚖ #2 d100:${percentile}$`, "s"));
  });

  test("a command that is refused after a die is drawn uses up its number", async () => {
    const { replies } = await playRound([".r d20/(d1-1)", ".r d20"]);
    expect(replies[0]).toMatchObject({ refusal: true, text: expect.stringContaining("⚖ #1 d20:") });
    expect(replies[1].text).toContain("⚖ #2 ");
  });

  test("hidden rolls, simulations and the dice game stay outside", async () => {
    const table = openTable({ random: () => 1 });
    for (const text of [".fair on", ".fair phrase x", "骰子人机", "骰子开始"]) await table.say(text, ADMIN);
    for (const text of [".rh d20", ".rah 50", ".sim 3 d20", ".odds 200d10000", "骰子投掷"])
      expect(JSON.stringify(await table.replies(text)), text).not.toContain("⚖");
    expect(await table.say(".r d20")).toContain("⚖ #1 ");
  });

  test("with no phrase yet, a roll is ordinary and says so", async () => {
    const table = openTable({ locale: "en" });
    await table.say(".fair on", ADMIN);
    expect(await table.say(".r d20", { dice: { d20: [7] } })).toMatch(/= 7\n.*no phrase yet/);
  });

  test("a roll that cannot be saved shows nothing of the next number's dice", async () => {
    const { say, state } = breakableBot("coc", 3);
    for (const text of [".kp", ".fair on", ".fair phrase x"]) await say(text);
    for (const broken of ["commit", "load"]) {
      state.broken = broken;
      expect(await say(".r d10000")).toMatch(/^ann rolls d10000 = 3\n.*outside any verifiable round/s);
    }
    state.broken = undefined;
    expect(await say(".r d10000")).toContain("⚖ #1 ");
  });
});

describe("a round", () => {
  test("is started and closed only by the keeper or an admin, and takes no phrase after a roll", async () => {
    const table = openTable({ locale: "en" });
    expect(await table.say(".fair on")).toContain("Only the keeper");
    await table.say(".kp");
    const [hash] = hexIn(await table.say(".fair on"));
    expect(await table.say(".fair on")).toContain("already open");
    await table.say(".fair phrase x");
    await table.say(".r d6");
    expect(await table.say(".fair phrase y")).toContain("no more phrases");
    expect(await table.say(".fair reveal", { user: "bob" })).toContain("Only the keeper");
    expect(hexIn(await table.say(".fair"))).toEqual([hash]);
  });

  test("can be revealed again, and its secret is not used again", async () => {
    const { table, reveal, hash } = await playRound([".r d20"]);
    expect(await table.say(".fair reveal", { user: "bob" })).toBe(reveal.text);
    expect(await table.say(".r d20", { dice: { d20: [4] } })).toBe("ann rolls d20 = 4");
    expect(await table.say(".fair on", ADMIN)).not.toContain(hash);
  });
});

describe("the checker", () => {
  const ROLLS = [".r 1d20+2d6", ".r 150d6", ".ra b2 50"];

  test("passes the chat, the file, and the two together", async () => {
    const { copied, reveal } = await playRound(ROLLS);
    for (const text of [copied, reveal.file.content, `${copied}\n${reveal.file.content}`.replaceAll("\n", " \r\n")])
      expect(findings(text)).toMatch(/^true: All 3 rolls/);
  });

  test.each([
    [
      "a changed face",
      (text) => text.replace(/(#1 d20:)(\d+)/, (_, head, face) => head + ((face % 20) + 1)),
      "Roll #1, die 1: the d20",
    ],
    ["a missing roll", (text) => text.replace(/⚖ #2 .*/, ""), "A roll is missing: 2"],
    ["a missing last roll", (text) => text.replace(/⚖ #3 .*/, ""), "A roll is missing: 3"],
    ["a count that hides a roll", (text) => text.replace("⚖ = 3", "⚖ = 2"), "Roll #3 is not among the 2"],
    ["a changed phrase", (text) => text.replace("blue teapot", "red teapot"), "Phrase 1 is given in two"],
    ["a lost phrase", (text) => text.replace(/⚖ 1: .*/g, ""), "Phrase 1 is missing"],
    ["a garbled roll", (text) => text.replace("#1 d20:", "#1 d20;"), "roll #1 cannot be read"],
    ["a number used twice", (text) => `${text}\n⚖ #1 d1:1`, "#1 was used for two"],
    ["another secret", (text) => text.replace(/Secret: \w+/, `Secret: ${"0".repeat(64)}`), "does not fit the hash"],
    ["another hash at the start", (text) => text.replace(/[\da-f]{64}/, "0".repeat(64)), "a second hash"],
    ["no reveal", (text) => text.slice(0, text.indexOf("The round is closed")), "lacks the hash or the secret"],
  ])("says where %s is", async (_what, tamper, told) => {
    const found = findings(tamper((await playRound(ROLLS)).copied));
    expect(found).toMatch(/^false: /);
    expect(found).toContain(told);
  });

  test("reads any phrase back as it was", () => {
    const phrases = fc.string({ unit: "grapheme-ascii", minLength: 1 }).map((text) => `x${text.replace(/\s+/g, " ")}x`);
    fc.assert(
      fc.property(phrases, (text) => readLines(phraseLine(1, text))[0].text === text),
      { seed: 1 },
    );
  });
});
