import fc from "fast-check";
import { expect, test } from "vitest";
import { createBot } from "../../../src/memory-bot.ts";

const PLACES = [
  { channel: "a" },
  { channel: "b" },
  { channel: "one", server: "s" },
  { channel: "thread", parent: "one", server: "s" },
  {},
];
const SHEET = "STR 80 DEX 40 CON 70 POW 45 Listen 30";
const BY_OTHERS = [
  ...[
    ".st hp-2",
    `.st ${SHEET}`,
    ".st &axe=1",
    ".st clr",
    ".st del hp",
    ".st Eve-hp1",
    ".sc 1/3",
    ".en listen",
    ".undo",
  ].map((text) => `${text} @ann`),
  ...[
    ".kp",
    ".kp clr",
    ".kp @cy",
    ".undo",
    ".undo others",
    ".st hp5",
    ".pc del Ada",
    ".pc tag Ada",
    ".set dg",
    ".set coc",
  ],
  ".forget me\n.forget me confirm",
];
const BY_OWNER = [
  ...[
    ".st hp-1",
    ".st clr",
    `.st ${SHEET}`,
    `.st Bea-${SHEET}`,
    `.st Ada-${SHEET}`,
    ".st del listen",
    ".sc 1/3",
    ".st show",
  ],
  ...[
    ".pc tag",
    ".pc tag 1",
    ".pc untag",
    ".pc del 1",
    ".pc del 2",
    ".pc rename Eve",
    ".pc new Ada",
    ".pc save",
    ".pc restore 1",
    ".nn Cy",
  ],
];

const place = fc.constantFrom(...PLACES);
const byOthers = fc.record({
  text: fc.constantFrom(...BY_OTHERS),
  user: fc.constantFrom("bob", "cy"),
  admin: fc.boolean(),
  place,
  times: fc.constantFrom(1, 1, 1, 2, 23),
});
const byOwner = (texts) => fc.record({ text: fc.constantFrom(...texts), user: fc.constant("ann"), place });

/** Ann makes a card in the first place, and then the moves are played. */
async function play(moves) {
  let clock = 0;
  const bot = createBot({ locale: "en", now: () => ++clock, random: (sides) => sides });
  const say = async (text, from = {}) =>
    (await bot.say(text, { user: "ann", ...from })).map((reply) => reply.text).join("\n");
  await say(".st Ada-STR 51 hp90 san90 listen61 &axe=1d8", PLACES[0]);
  const made = await valuesOf(say, 1);
  for (const { text, place, times = 1, ...sender } of moves)
    for (let time = 0; time < times; time++) await say(text, { ...sender, ...place });
  return { say, made };
}

/** A card's export, without the name, which may have been numbered. */
async function valuesOf(say, number) {
  return /#game.*/.exec(await say(`.pc export ${number}`))?.[0];
}

test("whatever others do, one .undo others gives the owner's card back", async () => {
  const moves = fc.array(fc.oneof({ arbitrary: byOthers, weight: 4 }, byOwner([".st show", ".pc tag", ".pc list"])), {
    minLength: 8,
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(moves, async (played) => {
      const { say, made } = await play(played);
      await say(".undo others", PLACES[0]);
      expect(await valuesOf(say, 1)).toBe(made);
    }),
    { seed: 11, numRuns: 30 },
  );
}, 60_000);

test("whatever the owner does too, restoring and undoing lead back to the card as it was made", async () => {
  // One run of others' changes may be of any length, but the owner's own must be among the last twenty.
  const few = byOthers.map((move) => ({ ...move, times: 1 }));
  const moves = fc.tuple(
    byOthers,
    fc.array(fc.oneof(few, { arbitrary: byOwner([...BY_OWNER, ".undo"]), weight: 2 }), { minLength: 8, maxLength: 19 }),
  );
  await fc.assert(
    fc.asyncProperty(moves, async ([first, rest]) => {
      const { say, made } = await play([first, ...rest]);
      while ((await say(".pc restore 1")).includes("is back"));
      // The list is in the order of making, so the first card is the first again.
      await say(".pc tag 1");
      while (/\n2\. /.test(await say(".pc history")) && (await say(".undo")).startsWith("Took back"));
      if (!(await say(".pc history")).includes("made the card")) await say(".undo");
      expect(await valuesOf(say, 1)).toBe(made);
    }),
    { seed: 11, numRuns: 60 },
  );
}, 60_000);
