import { expect, test } from "vitest";
import { readiness } from "../../src/platforms/readiness.ts";

test("with nothing set, each platform lists what it lacks", () => {
  expect(readiness({ ONEBOT_TOKEN: " " })).toEqual({
    discord: { ready: false, missing: ["DISCORD_PUBLIC_KEY", "DISCORD_APPLICATION_ID", "DISCORD_BOT_TOKEN"] },
    qq: { ready: false, missing: ["QQ_APP_ID", "QQ_APP_SECRET"] },
    onebot: { ready: false, missing: ["ONEBOT_TOKEN"] },
  });
});

test("with everything set, each is ready and no secret is shown", () => {
  const secrets = { DISCORD_BOT_TOKEN: "secret-1", QQ_APP_SECRET: "secret-2", ONEBOT_TOKEN: "secret-3" };
  const state = readiness({
    ...secrets,
    DISCORD_PUBLIC_KEY: `${"aB".repeat(32)}\n`,
    DISCORD_APPLICATION_ID: "123",
    QQ_APP_ID: "4",
  });
  expect(Object.values(state).map(({ ready }) => ready)).toEqual([true, true, true]);
  expect(JSON.stringify(state)).not.toContain("secret-");
  expect(state.discord).toMatchObject({
    invite:
      "https://discord.com/oauth2/authorize?client_id=123&integration_type=0&scope=bot+applications.commands&permissions=275012160512",
    install: "https://discord.com/oauth2/authorize?client_id=123&integration_type=1&scope=applications.commands",
  });
});

test("a token pasted in the wrong place is called malformed, and reaches no link", () => {
  const { discord } = readiness({
    DISCORD_PUBLIC_KEY: "a.token",
    DISCORD_APPLICATION_ID: "a.token",
    DISCORD_BOT_TOKEN: "1",
  });
  expect(discord).toEqual({ ready: false, missing: [], malformed: ["DISCORD_PUBLIC_KEY", "DISCORD_APPLICATION_ID"] });
});
