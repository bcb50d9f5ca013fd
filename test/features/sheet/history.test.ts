import { describe, expect, test } from "vitest";
import { cardBefore, stepsOf } from "../../../src/core/card-history.ts";
import { cards } from "../../../src/core/records/card.ts";
import frozen from "../../fixtures/card-history-1.json";
import { bob, elsewhere, tableWith } from "./support.ts";

const times = (count, line) => Array.from({ length: count }, () => line);

describe(".undo", () => {
  test("steps back through twenty changes and no more", async () => {
    const table = await tableWith(".st ammo100", ...times(25, ".st ammo-1"), ...times(20, ".undo"));
    expect(await table.say(".undo")).toContain("nothing to undo");
    expect(await table.say(".st ammo")).toBe("ann: ammo 95");
  });

  test("looks at the card in use when the last change was made elsewhere", async () => {
    const table = await tableWith(".st Ada-hp10", ".st hp-1", [".st Bea-hp5", elsewhere]);
    expect(await table.say(".undo")).toContain("Ada: HP 9 → 10");
  });

  test("numbers a name that another card has taken meanwhile", async () => {
    const table = await tableWith(".st Ada-hp10", ".pc rename Eve", [".pc new Ada", elsewhere]);
    expect(await table.say(".undo")).toContain("Eve → Ada (2)");
  });

  test("others takes back any number of changes, even from under the owner's own", async () => {
    const table = await tableWith(".st ammo100", [".kp", bob], ...times(45, [".st ammo-1 @ann", bob]), ".st ammo-5");
    expect(await table.say(".undo others")).toContain("Nobody else");
    expect(await table.say(".pc history")).toMatch(/\n21\. Others, 26 times: ammo 100 → 74$/);
    await table.say(".undo");
    expect(await table.say(".撤销 別人")).toBe("Took back 45 changes by others to ann: ammo 55 → 100");
  });

  test("is not for a replaced keeper, here or where they have rights", async () => {
    const table = await tableWith(".st hp10", [".kp", bob], [".st hp-1 @ann", bob], [".kp @cy", { admin: true }]);
    for (const where of [{}, { channel: null }, { ...elsewhere, admin: true }])
      expect(await table.say(".undo", { ...bob, ...where })).toContain("Only the keeper or an admin");
    expect(await table.say(".undo @ann", { user: "cy" })).toContain("Someone else");
    expect(await table.say(".st hp")).toBe("ann: HP 9");
  });

  test("with a mention is for the keeper's change to that player", async () => {
    const table = await tableWith(
      [".st hp10", bob],
      [".st hp8", { user: "cy" }],
      ".kp",
      ".st hp-1 @bob",
      ".st hp-1 @cy",
    );
    expect(await table.say(".undo @bob")).toContain("9 → 10");
  });
});

test(".pc history names who made each change, until they are forgotten", async () => {
  const table = await tableWith(".st Ada-hp10", [".kp", bob], [".st hp-3 @ann", bob], ".st hp+1");
  expect(await table.say(".pc history")).toContain("\n1. ann: HP 7 → 8\n2. bob: HP 10 → 7\n3. ann: made the card");
  for (const line of [".forget me", ".forget me confirm"]) await table.say(line, bob);
  expect(await table.say(".pc history")).toContain("\n2. Someone else: HP 10 → 7\n");
  await table.say(".undo");
  expect(await table.say(".undo others")).toContain("7 → 10");
});

test("cards that were deleted or taken back are restored with their history", async () => {
  const table = await tableWith(".st Ada-hp10", ".st hp-1", ".st Bea-hp5", ".undo", ".pc del Ada", ".pc new Ada");
  expect(await table.say(".pc restore")).toContain("\n1. Ada (CoC)\n2. Bea (CoC)");
  expect(await table.say(".pc restore Cy")).toContain("No deleted card is called Cy");
  await table.say(".pc restore ２");
  expect(await table.say(".pc show Bea")).toContain("HP 5");
  expect(await table.say(".pc restore ada")).toBe("The card Ada (2) is back.");
  expect(await table.say(".undo")).toContain("9 → 10");
});

test(".pc save copies the card and never writes over one", async () => {
  const table = await tableWith(".st Ada-hp10", ".pc save", ".pc save Spare", ".st hp-4");
  expect(await table.say(".pc save spare")).toContain("already have");
  expect(await table.say(".pc list")).toContain("1. Ada (CoC) ← in use here\n2. Ada (2) (CoC)\n3. Spare");
  await table.say(".pc load Spare");
  expect(await table.say(".st hp")).toBe("Spare: HP 10");
});

test("a stored history opens and leads back to the card as it was made", () => {
  const record = cards.at("frozen").decode({ format: frozen.format, body: JSON.stringify(frozen.body) });
  const { name, values, rolls, marks } = cardBefore(record.card, stepsOf(record));
  expect([name, [...values], [...rolls], marks]).toEqual([
    "Ada",
    [
      ["生命值", 10],
      ["聆听", 60],
    ],
    [["axe", "1d8"]],
    ["聆听"],
  ]);
});
