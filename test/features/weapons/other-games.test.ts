import * as v from "valibot";
import { expect, test } from "vitest";
import { FEATURES } from "../../../src/catalogue.ts";
import { assembleCatalogue } from "../../../src/core/catalogue.ts";
import { message } from "../../../src/core/messages/message.ts";
import { weapons } from "../../../src/features/weapons/index.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";
import { cthulhuWeapons } from "../../../src/systems/coc/index.ts";

const named = (text) => message({ en: text, "zh-CN": text });

const duel = {
  id: "duel",
  title: named("Duel"),
  names: [],
  defaultDie: 6,
  seat: "duel",
  card: { game: "duel", glossary: { terms: [], groups: [] } },
  commands: [],
  messages: [],
};

const duelWeapons = {
  ...cthulhuWeapons,
  id: "duel",
  title: duel.title,
  word: "arms",
  table: [{ name: named("blades"), weapons: [{ name: "Foil", damage: "2", reach: 1 }] }],
  schema: v.object({ name: v.string(), damage: v.string(), reach: v.number() }),
  newWeapon: { ...cthulhuWeapons.newWeapon, read: ([name, damage, reach]) => ({ name, damage, reach: Number(reach) }) },
  messages: [],
  settings: [],
  appliesTo: ({ settings }) => settings.system === duel,
  traitsOf: ({ reach }) => [`reach ${reach}`],
  rollDamage: (_context, { weapon }) => ({
    facts: [`reach ${weapon.reach}`],
    uses: [],
    total: "",
    blows: [],
    notes: [],
  }),
};

async function playing(list) {
  const features = FEATURES.map((feature) => (feature.id === "weapons" ? weapons(list) : feature));
  const bot = createMemoryBot({ catalogue: assembleCatalogue([...features, duel]), locale: "en", random: () => 3 });
  const say = async (text) =>
    (await bot.say(text, { user: "ann", channel: "table", admin: true })).map((reply) => reply.text).join("\n");
  await say(".set duel");
  return say;
}

test("a game with no weapon table does not borrow Cthulhu's", async () => {
  const say = await playing([cthulhuWeapons]);
  expect(await say(".dmg Uzi")).toBe("The game played here has no weapon table. Roll damage with .r");
  expect(await say("#Uzi")).toBe("");
});

test("a game's own weapons keep their traits, apart from another game's", async () => {
  const say = await playing([cthulhuWeapons, duelWeapons]);
  expect(await say(".arms list blades")).toBe("Duel weapons, blades:\nFoil: 2, reach 1");
  await say(".armsnew Pike, 3, 4");
  expect(await say(".dmg Pike")).toBe("ann: Pike (reach 4)");
  expect(await say(".wp show Pike")).toContain('There is no CoC weapon "Pike"');
});

test("a game with no rule for initiative adds nothing to the die", async () => {
  const say = await playing([]);
  await say(".st 敏捷18");
  expect(await say(".ri")).toBe("Initiative\nann: D20 = 3");
});
