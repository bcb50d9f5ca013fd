import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { bob, elsewhere, tableWith } from "./support.ts";

describe(".pc", () => {
  test("each channel keeps its card, and a new one starts with the last used", async () => {
    const table = await tableWith(".st Ada-hp10");
    expect(await table.say(".st hp", elsewhere)).toMatch(/^Ada: HP 10\nUsing your card Ada/);
    await table.say(".pc new Bea");
    await table.say(".st hp7");
    expect(await table.say(".st hp", elsewhere)).toBe("Ada: HP 10");
    expect(await table.say(".st hp", { channel: null })).toMatch(/^Bea: HP 7\nUsing your card Bea/);
    expect(await table.say(".pc")).toContain("\n1. Ada (CoC)\n2. Bea (CoC) ← in use here");
    await table.say(".pc tag １");
    expect(await table.say(".st hp")).toBe("Ada: HP 10");
    expect(await table.say(".pc show bea")).toBe("Bea (CoC)\nHP 7");
  });

  test.each([
    [".pc new ADA", "already have"],
    [".pc rename ada", "already have"],
    [".st Ada-hp1", "already have"],
    [".pc new 2", "taken for a number"],
    [`.pc new ${"x".repeat(33)}`, "at most 32"],
    [".pc tag Adb", "Did you mean Ada?"],
    [".pc del 3", "no card 3"],
    [".pc del", "name, or its number"],
    [".pc rule 9", "The house rules are"],
  ])("%s is refused", async (command, reason) => {
    const table = await tableWith(".st Ada-hp10", ".pc new Bea");
    const before = await table.say(".pc list");
    expect(await table.say(command)).toContain(reason);
    expect(await table.say(".pc list")).toBe(before);
    expect(await table.say(".pc show Ada")).toContain("HP 10");
  });

  test("fifty cards is the most, even for cards made at once", async () => {
    const table = await tableWith(...Array.from({ length: 49 }, (_, index) => `.pc new c${index}`));
    const replies = await Promise.all([table.say(".pc new x"), table.say(".pc new y", elsewhere)]);
    expect(replies.filter((reply) => reply.includes("already have 50"))).toHaveLength(1);
    await table.say(".pc del c0");
    expect(await table.say(".pc new z")).toContain("Made");
  });

  test("a channel that changes game changes card, and back", async () => {
    const table = await tableWith(".st STR 60", [".set dnd", { admin: true }], ".st STR 16");
    expect(await table.say(".pc list")).toContain("1. ann (CoC)\n2. ann (2) (D&D) ←");
    expect(await table.say(".pc tag 1")).toContain(".set coc");
    await table.say(".set coc", { admin: true });
    expect(await table.say(".st str")).toBe("ann: STR 60");
  });

  test("the Delta Green rule makes an empty card an agent's, and leaves a filled one's names alone", async () => {
    const table = await tableWith(".pc rule dg", ".st POW 12");
    expect(await table.say(".st show san dodge")).toBe("ann: SAN 60, Dodge 30 (base)");
    await table.say(".st POW 60", bob);
    expect(await table.say(".pc rule DG", bob)).toContain("still CoC's");
    expect(await table.say(".pc rule reset", bob)).toContain("no house rule");
  });
});

describe(".undo", () => {
  test.each([
    ".st hp-3",
    ".st clr",
    ".st del hp &axe",
    ".pc del Ada",
    ".pc rename Eve",
    ".pc rule C0",
    ".pc new Eve",
    ".st Eve-hp1",
  ])("takes back %s, and then what came before", async (command) => {
    const table = await tableWith(".st Ada-hp10 &axe=1d8");
    const state = async () => [await table.say(".st export"), await table.say(".pc list")];
    const before = await state();
    await table.say(command);
    expect(await state()).not.toEqual(before);
    await table.say(".undo");
    expect(await state()).toEqual(before);
    expect(await table.say(".undo")).toContain("Took back the new card Ada");
    expect(await table.say(".undo")).toContain("nothing to undo");
  });

  test("says what went back, and keeps the marks that rolls have earned since", async () => {
    const table = await tableWith(".st hp10 listen60", ".st hp-3");
    await table.say(".ra listen", { dice: { d100: [40] } });
    expect(await table.say(".undo")).toBe("Took back the last change to ann: HP 7 → 10");
    expect(await table.say(".st export")).toContain('#mark="聆听"');
  });

  test("a refused command, or a second clear, does not use it up", async () => {
    const table = await tableWith(".st hp10", ".st clr", ".st clr", ".st mp-1", ".undo");
    expect(await table.say(".st hp")).toBe("ann: HP 10");
  });
});

describe("another player's card", () => {
  test("a reply in Chinese names the character, who acted and for whom", async () => {
    const table = openTable();
    await table.say(".st 林雨-hp10", bob);
    expect(await table.say(".st hp-1 @bob", { admin: true })).toBe("林雨（ann 代 bob）：生命值 10 → 9（-1）");
  });

  test("anyone may look, and only the keeper or an admin may change it", async () => {
    const table = await tableWith([".st Bea-hp10", bob]);
    expect(await table.say(".st show hp @bob")).toBe("Bea (bob's card, by ann): HP 10");
    expect(await table.say(".st hp-1 @bob")).toContain("Only the keeper");
    expect(await table.say(".st hp-1 @bob", { admin: true })).toBe("Bea (bob's card, by ann): HP 10 → 9 (-1)");
    await table.say(".kp");
    expect(await table.say(".st @bob hp-1")).toContain("9 → 8");
    expect(await table.say(".st hp-1 @bob", { ...elsewhere, admin: true })).toContain("has not used a card");
  });

  test.each([".st clr @bob", ".st del hp @bob", ".st Eve-hp1 @bob"])("not even they may %s", async (command) => {
    const table = await tableWith([".st hp10", bob], ".kp");
    expect(await table.say(command, { admin: true })).toContain("Only bob can");
    expect(await table.say(".st export", bob)).toBe(".st HP:10");
  });

  test("the owner or the keeper can undo the keeper's change, and the keeper never the owner's", async () => {
    const table = await tableWith([".st hp10", bob], ".kp", ".st hp-1 @bob");
    expect(await table.say(".undo", bob)).toContain("9 → 10");
    await table.say(".st hp-2 @bob");
    expect(await table.say(".undo")).toContain("8 → 10");
    await table.say(".st hp-3 @bob");
    await table.say(".st hp-1", bob);
    expect(await table.say(".undo")).toContain("Someone else");
  });
});

test(".kp takes an empty seat, which then only the keeper or an admin passes on", async () => {
  const table = await tableWith();
  expect(await table.say(".kp @bob")).toContain("Only the keeper or an admin");
  expect(await table.say(".kp")).toContain("ann is now the keeper");
  expect(await table.say(".kp", bob)).toBe("The keeper is ann.");
  expect(await table.say(".kp clr", bob)).toContain("Only the keeper or an admin");
  expect(await table.say(".kp @bob")).toContain("bob is now the keeper");
  expect(await table.say(".kp clr", { admin: true })).toContain("empty again");
  expect(await table.say(".kp", { channel: null })).toContain("private chat has no keeper");
});

test(".nn names a player in one channel, ahead of their card", async () => {
  const table = await tableWith(".st Ada-hp10", ".nn Miss  Grey");
  expect(await table.say(".st hp")).toBe("Miss Grey: HP 10");
  expect(await table.say(".st hp", elsewhere)).toMatch(/^Ada: HP 10\nUsing your card Ada/);
  expect(await table.say(".nn clr")).toBe("ann is now Ada here.");
});
