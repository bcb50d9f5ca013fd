import { expect } from "vitest";
import { discordClient, discordControls, discordShown, startDiscordApi } from "./discord.ts";
import { eventually } from "./mock-server.ts";
import { expectDiscordLimits } from "./views.ts";
import { startWorker } from "./worker.ts";

const UPDATE = 7;
const MODAL = 9;

/** The real Worker behind Discord, with scripted dice. Each act gives the messages that it made or replaced, in order. */
export async function startDiscordTable() {
  const api = await startDiscordApi();
  const worker = await startWorker({ settings: api.settings, entry: "test/platforms/loaded-worker.ts" });
  const discord = discordClient(worker);

  const setFaces = async (faces) =>
    (await worker.fetch("/faces", { method: "POST", body: JSON.stringify(faces) })).json();

  function shown(data, token, replaces = false) {
    expectDiscordLimits(data);
    const ephemeral = ((data.flags ?? 0) & 64) !== 0;
    return { text: discordShown(data), controls: discordControls(data), data, token, replaces, ephemeral };
  }

  async function messagesOf(response) {
    const { type, data, token } = await response;
    if (type === UPDATE) {
      const { body } = await eventually(() => api.sentWith(token).find(({ method }) => method === "POST"));
      return [shown(data, token, true), shown(body, token)];
    }
    expect(type, "the answer was deferred").toBe(4);
    return [shown(data, token)];
  }

  return {
    api,
    worker,
    /** Gives the faces that were scripted before and not rolled. */
    setFaces,
    slash: (path, values, from) => messagesOf(discord.slash(path, values, from)),
    /** Presses a button; or picks `choice` from a menu, and gives `answer` to its question. */
    async press({ controls }, label, { choice, answer, ...from } = {}) {
      const control = controls.find((each) => (each.label ?? each.placeholder) === label);
      const value = choice && control.options.find((option) => option.label === choice).value;
      const first = await discord.press(control, { ...from, value });
      return messagesOf(first.type === MODAL ? discord.submit(first, answer, from) : first);
    },
    stop: () => Promise.all([worker.stop(), api.stop()]),
  };
}
