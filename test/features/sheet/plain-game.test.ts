import { expect, test } from "vitest";
import { terms } from "../../../src/cards/term.ts";
import { FEATURES } from "../../../src/catalogue.ts";
import { assembleCatalogue } from "../../../src/core/catalogue.ts";
import { message } from "../../../src/core/messages/message.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";

const glossary = {
  terms: [...terms("characteristic", undefined, ["胆识", "Nerve"]), ...terms("skill", undefined, ["航海", "Sailing"])],
  groups: [],
};
const voyage = {
  id: "voyage",
  title: message({ en: "Voyage", "zh-CN": "远航" }),
  names: [],
  defaultDie: 6,
  seat: "voyage",
  card: { game: "voyage", glossary },
  commands: [],
  messages: [],
};
const catalogue = assembleCatalogue([...FEATURES, voyage]);

async function channelPlaying(game) {
  const bot = createMemoryBot({ catalogue, locale: "en", random: () => 1 });
  const say = async (text) => {
    const replies = await bot.say(text, { user: "ann", channel: "table", admin: true });
    return replies.map((reply) => reply.text).join("\n");
  };
  await say(`.set ${game}`);
  return say;
}

test("a game with no hooks keeps plain numbers, and derives none", async () => {
  const say = await channelPlaying("voyage");
  await say(".st Ada-Nerve:-1 Sailing 2 意志60 力量90 体型90");
  expect(await say(".st show")).toBe("Ada (Voyage)\nNerve -1\nSailing 2\n意志 60, 力量 90, 体型 90");
  for (const name of ["san", "db", "侦查"]) expect(await say(`.st show ${name}`)).toContain("has no value");
});

test("its values cause no wound and no madness", async () => {
  const say = await channelPlaying("voyage");
  await say(".st 生命值10 理智50");
  expect(await say(".st 生命值-10 理智-20")).toBe("ann:\n生命值 10 → 0 (-10)\n理智 50 → 30 (-20)");
});

test("it takes neither the words nor the house rules of other games", async () => {
  const say = await channelPlaying("voyage");
  expect(await say(".st Nerve 1 #wound Stealth*")).toContain("Could not read: #wound Stealth*");
  expect(await say(".pc rule DG")).toBe("House rules judge d100 checks, and this channel plays Voyage.");
});

test("its export opens where it is played, and nowhere else", async () => {
  const [say, twin, other] = await Promise.all(["voyage", "voyage", "coc"].map(channelPlaying));
  await say(".st Ada-Nerve 3 &oar=d6+nerve");
  const exported = await say(".st export");
  expect(exported).toBe(".st Ada-#game=voyage Nerve:3 &oar=d6+nerve");
  await twin(exported);
  expect(await twin(".st show")).toBe(await say(".st show"));
  expect(await other(exported)).toContain(".set voyage");
});

test("its terms do not change how another game's strings are read", async () => {
  const say = await channelPlaying("coc");
  await say(".st Nerve-STR 50");
  expect(await say(".st show")).toBe("Nerve (CoC)\nSTR 50");
});
