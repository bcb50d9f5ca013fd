import { describe, expect, test } from "vitest";
import { bob, elsewhere, tableWith } from "./support.ts";

const SHEET = "STR 80 DEX 40 CON 70 POW 45 Listen 30";
const admin = { admin: true };

describe("a card on loan", () => {
  test("is read and changed, and only the first reply says where it is from", async () => {
    const table = await tableWith(".st Ada-hp10 listen60");
    const check = () => table.say(".ra listen", { ...elsewhere, dice: { d100: [90] } });
    expect(await check()).toMatch(/90\/60[\s\S]*Ada, which is also in use elsewhere/);
    expect(await check()).not.toContain("elsewhere");
    expect(await table.say(".st hp-1", elsewhere)).toBe("Ada: HP 10 → 9 (-1)");
    expect(await table.say(".st hp")).toBe("Ada: HP 9");
    expect(await table.say(".pc list", elsewhere)).toContain("on loan here");
  });

  test.each([".st clr", `.st ${SHEET}`, `.st Ada-${SHEET}`, `.st Bea-${SHEET}`, `.st clr\n.st ${SHEET}\n.nn Bea`])(
    "is left alone by %j, which starts a card",
    async (command) => {
      const table = await tableWith(".st Ada-STR 50 hp10");
      const before = await table.say(".st export");
      expect(await table.say(command, elsewhere)).not.toContain("Using your card");
      expect(await table.say(".st export")).toBe(before);
      expect(await table.say(".pc list", elsewhere)).toMatch(/\n2\. .* ← in use here$/);
      expect(await table.say(".st export", elsewhere)).not.toContain("HP:10");
    },
  );

  test("takes four values, however many aliases they come under, and no name", async () => {
    const table = await tableWith(".st hp10", [".st 力量5 str5 敏捷6 dex6 体质7 意志8", elsewhere]);
    expect(await table.say(".st str")).toBe("ann: STR 5");
    await table.say(".nn Cy", elsewhere);
    await table.say(".st Bea-hp3", elsewhere);
    expect(await table.say(".st hp")).toBe("ann: HP 10");
  });

  test("is on loan again when the card that displaced it is taken back", async () => {
    const table = await tableWith(".st Ada-hp10", [".st clr", elsewhere], [".undo", elsewhere]);
    expect(await table.say(".undo", elsewhere)).toContain("nothing to undo");
    expect(await table.say(".pc list", elsewhere)).toMatch(/1\. Ada \(CoC\) ← on loan here$/);
  });

  test.each([".st hp-1 @bob", ".st export @bob", ".sc 1/1 @bob", ".en listen @bob", ".undo @bob"])(
    "refuses %s until its owner chooses it",
    async (command) => {
      const table = await tableWith([".st hp10 san50 listen60", { ...bob, ...elsewhere }], [".st hp", bob], ".kp");
      expect(await table.say(command, admin)).toMatch(/on loan.*bob can choose it here with \.pc tag/);
      await table.say(".pc tag", bob);
      expect(await table.say(".st hp-1 @bob")).toContain("10 → 9");
    },
  );

  test("is not marked by another's roll", async () => {
    const table = await tableWith([".st listen60", { ...bob, ...elsewhere }], [".st listen", bob], ".kp");
    const reply = await table.say(".ra listen @bob", { dice: { d100: [40] } });
    expect(reply).toContain("40/60");
    expect(reply).not.toMatch(/mark/i);
    expect(await table.say(".st export", bob)).toBe(".st Listen:60");
  });
});

test("a whole character pasted after the game has changed is a new card", async () => {
  const table = await tableWith(".st Ada-STR 50 DEX 60 CON 70", [".set dg", admin], ".st STR 10 DEX 12 CON 14");
  expect(await table.say(".pc list")).toContain("1. Ada (CoC)\n2. ann (Delta Green) ←");
  expect(await table.say(".pc show Ada")).toContain("STR 50");
});

describe("a server", () => {
  const [one, two, three] = ["one", "two", "three"].map((channel) => ({ channel, server: "s" }));

  test("is one place, in which the keeper of any channel reaches the card", async () => {
    const table = await tableWith([".st Ada-hp10", one]);
    expect(await table.say(".st hp-1 @ann", { ...two, ...bob, ...admin })).toContain("10 → 9");
    expect(await table.say(".st hp", two)).toBe("Ada: HP 9");
    expect(await table.say(".st hp", { channel: "far", server: "t" })).toContain("elsewhere");
  });

  test("keeps a card for each channel that chose one, which its threads follow", async () => {
    const table = await tableWith([".st Ada-hp10", one], [".st Bea-hp7", two]);
    expect(await table.say(".st hp", one)).toBe("Ada: HP 10");
    expect(await table.say(".st hp", { channel: "thread", parent: "one", server: "s" })).toBe("Ada: HP 10");
    expect(await table.say(".st hp", three)).toBe("Bea: HP 7");
  });

  test("counts a seat that was stored for a channel alone as chosen", async () => {
    const table = await tableWith([".st Ada-hp10", { channel: "one" }]);
    expect(await table.say(".st hp", one)).toBe("Ada: HP 10");
    expect(await table.say(".st hp", two)).toBe("Ada: HP 10");
  });
});

test(".pc untag leaves the place with no card, and none comes by default", async () => {
  const table = await tableWith(".st Ada-hp10", ".pc untag");
  expect(await table.say(".st show")).toContain("no card here");
  await table.say(".st hp3");
  expect(await table.say(".pc show Ada")).toContain("HP 10");
});

test(".nn names a card that has no name, unless another card has that name", async () => {
  const table = await tableWith(".st hp10", ".nn Ada", ".nn Grey", ".pc untag", ".st hp3", ".nn ada");
  expect(await table.say(".pc list")).toContain("1. Ada (CoC)\n2. ann (CoC)");
});
