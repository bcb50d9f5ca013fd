import { DISCORD_APPLICATION_ID, DISCORD_BOT_TOKEN, DISCORD_PUBLIC_KEY } from "../support/discord.ts";
import { startMockServer } from "../support/mock-server.ts";

const APPLICATION = { id: DISCORD_APPLICATION_ID, verify_key: DISCORD_PUBLIC_KEY, name: "Test <b>dice</b>" };

/** The part of Discord's API that set-up calls. `listed()` gives the names of the commands that it last accepted. */
export async function startDiscordPortal() {
  const server = await startMockServer(({ path, headers, body }) => {
    if (headers.authorization !== `Bot ${DISCORD_BOT_TOKEN}`)
      return { status: 401, body: { message: "401: Unauthorized" } };
    return { body: path === "/applications/@me" ? APPLICATION : body };
  });
  const listed = () => server.accepted.findLast(({ method }) => method === "PUT").body.map(({ name }) => name);
  return { ...server, listed };
}
