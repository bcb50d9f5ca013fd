import { expect, test } from "vitest";
import { loadSetup } from "../../src/setup/stored.ts";
import rows from "../fixtures/setup-rows-1.json";

const store = { load: async () => ({ rows }) };

test("the frozen rows of a set-up open under their key, and under no other", async () => {
  expect(await loadSetup(store, "a-key-for-the-fixture")).toMatchObject({
    secrets: { qq: { QQ_APP_ID: "1", QQ_APP_SECRET: "made-up" } },
    choices: { games: ["dnd", "coc"], lang: "en" },
    superusers: [{ id: "onebot:1", name: "KP" }],
  });
  expect((await loadSetup(store, "some-other-operator-key")).secrets).toEqual({ qq: "locked" });
});
