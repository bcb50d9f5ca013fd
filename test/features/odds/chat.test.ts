import { expect, test } from "vitest";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { oddsJson, oddsText } from "../../../src/features/odds/terminal.ts";
import { createBot, DiceError } from "../../../src/library.ts";
import { seededDice } from "../../support/dice.ts";
import { openTable } from "../../support/table.ts";

const ask = (text) => openTable({ locale: "en" }).say(text);

async function askWithDice(text) {
  const [reply] = await createBot({ locale: "en", random: seededDice(1) }).say(text, { user: "ann" });
  return reply.text;
}

test("an expression gets its mean, deviation, range and a chart, and rolls nothing", async () => {
  const lines = (await ask(".odds 4d6kh3")).split("\n");
  expect(lines.slice(0, 3)).toEqual(["Odds of 4d6kh3", "Mean 12.24, standard deviation 2.85", "Range 3 to 18"]);
  expect(lines).toHaveLength(3 + 16);
  expect(lines).toContain("13  13.27% ██████████");
});

test.each([
  [".odds 1d20+5>=15", "Chance of 1d20+5>=15: 55%"],
  [".oddsd20>=11", "Chance of d20>=11: 50%"],
  [".odds d100^2+d100^2<=10000", ": 77.54%"],
  [".odds (100d6)>100", ": >99.99%"],
  [".odds (100d6)>=100", ": 100%"],
  [".odds (d6!)>500", ": <0.0001%"],
  [".odds d20>20", ": 0%"],
  [".odds 2d6 vs 1d12", "2d6 is higher: 50%\nEqual: 8.33%\n1d12 is higher: 41.67%"],
  [".odds d6vsd6", "d6 is higher: 41.67%\nEqual: 16.67%"],
  [".odds 2d6>=7", "Always 0\n"],
  [".odds 2d6>=7", "Chance of (2d6)>=7: 58.33%"],
  [".odds 3#d20>=11", "how many of the 3 rounds succeed.\nMean 1.5"],
  [".odds d20+5 with a bonus", "25  5% ██████████\n“with a bonus” is not dice notation, and was not counted."],
  [".odds 2d6 sword vs d12 axe", "41.67%\n“sword” is not dice notation, and was not counted.\n“axe” is not"],
  [".odds d100*d100", "Mean 2550.25,"],
  [".odds d6!", "Range 1 to ∞"],
  [".odds 200d100", "Mean 10100, standard deviation 408.23\nRange 200 to 20000"],
  [".odds if((100d6)=600,1,0)", "Mean ≈0, standard deviation ≈0"],
])("%s says %j", async (text, answer) => {
  expect(await ask(text)).toContain(answer);
});

test.each([".概率 1d20+5>=15", "。機率１Ｄ２０＋５＞＝１５"])("%s is answered in Chinese", async (text) => {
  expect(await openTable().say(text)).toMatch(/的概率：55%$/);
});

test("the card's values and the channel's die are used", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st 力量60");
  await table.say(".set 20", { admin: true });
  expect(await table.say(".odds (d+力量)>70")).toMatch(/: 50%$/);
});

test("a skill with a number added asks about its check, and a saved roll about its total", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st 侦查65 &剑=d8");
  expect(await table.say(".odds 侦查+10")).toContain("Chance to pass: 75%");
  expect(await table.say(".odds 侦查/2")).toContain("Chance to pass: 32%");
  expect(await table.say(".odds 侦查+1d4")).toContain("Mean 67.5");
  expect(await table.say(".odds 剑+1")).toContain("Mean 5.5");
});

test(".sim reads a count in thousands or ten thousands", async () => {
  expect(await askWithDice(".sim 1千次 d6")).toContain("Rolled d6 1000 times");
  expect(await askWithDice(".sim 100万 d6")).toContain("1000000 rolls do not fit");
});

test.each([
  [".odds", "Which odds?"],
  [".odds 2d6+", "2d6+👉"],
  [".odds d6/(d2-1)", "Some rolls of this would fail, so it has no odds.\nCannot divide by zero."],
  [".odds d10000^5", "too large"],
  [".odds 2d6 3d6", "put vs between them"],
  [".odds d20+5 dc15", "“dc15” is not part of the expression"],
  [".odds 2d6 vs", "vs compares two expressions"],
  [".odds d4 vs d6 vs d8", "vs compares two expressions"],
  [".odds 斗殴 vs 闪避", ".odds rav"],
  [".odds 60 vs 50", ".odds rav"],
  [".odds d6 @bob", "only with a check"],
  [".odds 200d100!>1kh5sa vs 200d100!>1kh5sa", "too much work for chat"],
  [".sim 1000", "Say how many times"],
  [".sim 0 d6", "at least once"],
  [".sim 100 ra 70", ".odds ra 70"],
  [".sim 5 d6/(d100-1)", "Cannot divide by zero."],
])("%s is refused with %j, and rolls nothing", async (text, reason) => {
  expect(await ask(text)).toContain(reason);
});

test("another bot's command gets silence", async () => {
  expect(await ask(".oddsmaker")).toBe("");
});

test("what is too large is simulated, and says so with its trials and interval", async () => {
  expect(await askWithDice(".odds 200d10000")).toMatch(
    /simulated with \d+ trials.*95% interval of the mean.*200 to 2000000/s,
  );
  expect(await askWithDice(".odds (200d10000)>1900000")).toMatch(/simulated with \d+ trials.*: <\d.*95% interval/s);
});

test(".sim really rolls, and sets the outcome beside the exact figures", async () => {
  const reply = await openTable({ locale: "en" }).say(".sim 4 d4", { dice: { d4: [1, 1, 2, 4] } });
  expect(reply.replaceAll("\u2007", "").split("\n")).toEqual([
    "Rolled d4 4 times",
    "Mean 2 (exact 2.5), standard deviation 1.22 (exact 1.12)",
    "Lowest 1, highest 4",
    "Result, rolled, exact:",
    "1  50%  25% ██████████",
    "2  25%  25% █████",
    "3  0%  25%",
    "4  25%  25% █████",
  ]);
});

test.each([
  [".sim 2 d20>=6", { d20: [5, 6] }, "Succeeded 1 time: 50% (exact 75%)"],
  [".模拟 1次 d4 vs d2", { d4: [1], d2: [1] }, "Equal: 100% (exact 25%)"],
])("%s counts its trials", async (text, dice, answer) => {
  expect(await openTable({ locale: "en" }).say(text, { dice })).toContain(answer);
});

test(".sim rolls as many times as it says, and owns up to fewer than were asked for", async () => {
  const fair = seededDice(1);
  let d20s = 0;
  const random = (sides) => {
    if (sides === 20) d20s++;
    return fair(sides);
  };
  const [{ text }] = await createBot({ locale: "en", random }).say(".sim 1000000 if(d20>=10,3d6,1d6)", { user: "ann" });
  expect(d20s).toBeGreaterThanOrEqual(500);
  expect(text).toContain(`Rolled if(d20>=10,3d6,1d6) ${d20s} times`);
  expect(text).toContain("(exact 7.35)");
  expect(text).toContain("1000000 rolls do not fit in one reply");
});

test("the terminal gets the same text, with a larger budget", async () => {
  expect(oddsText("4d6kh3", voiceOf("en"))).toBe(await ask(".odds 4d6kh3"));
  expect(oddsText("200d1000", voiceOf("zh-CN"))).toContain("平均值 100100，");
  for (const broken of ["", "2d6 vs", "d6/(d2-1)"]) expect(() => oddsText(broken, "en")).toThrow(DiceError);
});

test("the terminal's JSON survives being written", () => {
  const written = (text) => JSON.parse([...oddsJson(text)].join(""));
  expect(written("d2")).toEqual({
    expression: "d2",
    exact: true,
    mean: 1.5,
    variance: 0.25,
    standardDeviation: 0.5,
    min: 1,
    max: 2,
    outcomes: [
      { value: 1, chance: 0.5, atLeast: 1, atMost: 0.5 },
      { value: 2, chance: 0.5, atLeast: 0.5, atMost: 1 },
    ],
  });
  expect(written("d6!")).toMatchObject({ min: 1, max: null });
  expect(written("d4 vs 2")).toEqual({ expression: "d4 vs 2", exact: true, higher: 0.5, equal: 0.25, lower: 0.25 });
});
