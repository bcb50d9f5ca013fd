import { expect, test } from "vitest";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { Conversation } from "../../src/web/bot/conversation.ts";
import { botPageText } from "../../src/web/bot/messages.ts";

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
