import { expect, onTestFinished, test, vi } from "vitest";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { Conversation } from "../../src/web/bot/conversation.ts";
import { atThisTable, exampleId, findExample } from "../../src/web/bot/example.ts";
import { ONLY_IN_PRIVATE } from "../../src/web/bot/example-table.ts";
import { botPageText } from "../../src/web/bot/messages.ts";
import { COMMANDS } from "../../src/web/commands/search.ts";
import { seededDice } from "../support/dice.ts";

test.each(["en", "zh-CN"])("every suggestion in %s is answered, and none refused", async (locale) => {
  const conversation = new Conversation(locale);
  const seat = { player: conversation.players[0], room: "group" };
  for (const text of voiceOf(locale)
    .pick(botPageText.suggestions)
    .flatMap(({ commands }) => commands)) {
    await conversation.say({ text }, seat);
    const last = conversation.seenFrom(seat).at(-1);
    expect([text, last.kind, last.reply?.refusal ?? false]).toEqual([text, "reply", false]);
  }
});

test("each player sees the group, their own whispers and their own private chat", async () => {
  const conversation = new Conversation("en");
  const kinds = (player, room) => conversation.seenFrom({ player, room }).map((line) => line.reply?.to ?? line.kind);
  await conversation.say({ text: ".rh" }, { player: "Ada", room: "group" });
  await conversation.say({ text: "hello" }, { player: "Ben", room: "private" });
  expect(kinds("Ada", "group")).toEqual(["typed", "Ada", "reply"]);
  expect(kinds("Ben", "group")).toEqual(["typed", "reply"]);
  expect(kinds("Ada", "private")).toEqual(["Ada"]);
  expect(kinds("Ben", "private")).toEqual(["typed", "silence"]);
});

const ADA = { player: "Ada", room: "group" };
const withControls = (conversation) => conversation.seenFrom(ADA).filter(({ reply }) => reply?.controls);

test("typed moves retire the game's earlier buttons, and a look at its rules does not", async () => {
  const conversation = new Conversation("en");
  for (const text of [".kcd new", ".kcd bot", ".kcd start", ".kcd roll", ".kcd help"]) {
    await conversation.say({ text }, ADA);
    expect(withControls(conversation), text).toHaveLength(1);
  }
  await conversation.say({ text: ".kcd end" }, ADA);
  expect(withControls(conversation).map(({ reply }) => reply.controls[0][0].label)).toEqual(["Play again"]);
});

test("a button that has done its work is spent", async () => {
  const conversation = new Conversation("en");
  await conversation.say({ text: ".rh" }, ADA);
  const [{ id, reply }] = withControls(conversation);
  const [[{ command, stamp }]] = reply.controls;
  await conversation.say({ text: command, stamp, pressed: id }, { player: "Ben", room: "group" });
  expect([conversation.isSpent(id, command, "Ada"), conversation.isSpent(id, command, "Ben")]).toEqual([false, false]);
  await conversation.say({ text: command, stamp, pressed: id }, ADA);
  expect(conversation.isSpent(id, command, "Ada")).toBe(true);
});

test("a turn waits for a learner for an hour", async () => {
  const conversation = new Conversation("en");
  for (const text of [".kcd new", ".kcd bot", ".kcd start"]) await conversation.say({ text }, ADA);
  const status = async () => {
    await conversation.say({ text: ".kcd status" }, ADA);
    return conversation.seenFrom(ADA).at(-1).reply.text;
  };
  const before = await status();
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  onTestFinished(() => clock.mockRestore());
  expect(await status()).toBe(before);
});

test.each(["en", "zh-CN"])(
  "every example in %s works by itself, at the table that is set up for it",
  async (locale) => {
    const voice = voiceOf(locale);
    const failures = [];
    // The examples of `.link` take a second identity and a fresh code.
    for (const command of COMMANDS.filter(({ words }) => !words.includes("link"))) {
      for (const [index, [typed]] of voice.pick(command.help).examples.entries()) {
        const example = findExample(exampleId(command, index), voice);
        const conversation = new Conversation(locale, example, seededDice(1));
        const seat = { player: conversation.players[0], room: example.name === ONLY_IN_PRIVATE ? "private" : "group" };
        await conversation.say({ text: atThisTable(typed, voice) }, seat);
        const { kind, reply } = conversation.seenFrom(seat).at(-1);
        if (kind !== "reply" || reply.refusal) failures.push([typed, kind, reply?.text]);
      }
    }
    expect(failures).toEqual([]);
  },
);

test("a link that names no example sets nothing up", () => {
  for (const id of ["", "coc.nothing.0", "coc.ra.x"]) expect(findExample(id, voiceOf("en"))).toBeUndefined();
});
