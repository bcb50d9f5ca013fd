import { expect, test } from "vitest";
import { render } from "../../../src/platforms/onebot/segments.ts";
import { cutAtPings } from "../../../src/platforms/person.ts";

const CALL = {
  text: "@Al @Alma @Al\nkim: @Alma is late",
  pings: ["Al", "Alma", "Al"].map((name, index) => ({ id: `onebot:${index + 1}`, name })),
};

test("each member is mentioned once, though names repeat or start alike", () => {
  const [segments] = render([CALL], "en", true);
  expect(segments.map(({ data }) => data.qq ?? data.text)).toEqual(["1", " ", "2", " ", "3", "\nkim: @Alma is late"]);
});

test("members from another platform stay text", () => {
  expect(cutAtPings(CALL.text, CALL, "discord")).toEqual([CALL.text]);
});
