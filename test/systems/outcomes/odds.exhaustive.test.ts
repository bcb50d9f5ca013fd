import { expect, test } from "vitest";
import { createBot } from "../../../src/library.ts";
import { percent } from "../../../src/odds/figures.ts";

/** Open-ended dice are followed until a sequence is this rare, which is far below what a reply shows. */
const RAREST = 1e-7;
const FROM = { user: "ann", channel: "table" };

/** Types the check once for every sequence of faces, and adds up the chance of each verdict that the replies give. */
async function enumerate(typed) {
  const wheels = [];
  let drawn;
  let chance;
  const random = (sides) => {
    if (chance < RAREST) return 1;
    chance /= sides;
    wheels[drawn] ??= { face: 1, sides };
    return wheels[drawn++].face;
  };
  const bot = createBot({ locale: "en", random });
  const chances = new Map();
  do {
    [drawn, chance] = [0, 1];
    const [{ text }] = await bot.say(typed, FROM);
    const [, verdict] = / → .* · ([^(\n]+)/.exec(text);
    chances.set(verdict.trim(), (chances.get(verdict.trim()) ?? 0) + chance);
    while (wheels.length > 0 && wheels.at(-1).face++ === wheels.at(-1).sides) wheels.pop();
  } while (wheels.length > 0);
  return chances;
}

// biome-ignore format: a list reads best in rows
test.each([
  "pf2 +7 dc22", "pf2 -1 dc30", "sw d4", "sw d8+3", "sw d6-2 tn5", "sw d10+3 extra", "sw d12 tn13 extra", "wfrp 45", "wfrp 2", "wfrp 110",
  "ffg 1p 1c 1b", "ffg 2a 1d", "ffg 1p 1s 1f", "pbta +1", "pbta adv", "pbta -1 dis", "blades 0", "blades 1", "blades 4", "cpr +8 dv15",
  "dh +2 dc15", "dh dc12 dis", "yz 2 1 1", "yz 2 -2", "yz 2 stress2 dc2", "sr 4 dc2", "sr 3 limit1 dc2", "sr 2 edge dc3", "fate +2 dc3",
])("the odds of %s are those of every roll that it can make", async (typed) => {
  const [{ text }] = await createBot({ locale: "en" }).say(`.odds ${typed}`, FROM);
  const lines = text.split("\n").slice(2);
  const told = lines.slice(0, lines.findIndex((line) => line.startsWith("Chance to succeed")));
  const counted = [...(await enumerate(`.${typed}`))].map(([name, chance]) => `${name}: ${percent(chance)}`);
  expect(told.filter((line) => !line.endsWith(" 0%")).sort()).toEqual(counted.sort());
});
