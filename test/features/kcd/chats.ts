import { discordClient, discordControls, discordText, startDiscordApi } from "../../support/discord.ts";
import { eventually } from "../../support/mock-server.ts";
import { onebotClient, onebotText, startOneBotApi } from "../../support/onebot.ts";
import { qqClient, startQqApi } from "../../support/qq.ts";
import { startWorker } from "../../support/worker.ts";

export const ANN = { user: "201", name: "ann" };
export const BOB = { user: "202", name: "bob" };
export const ADMIN = { ...ANN, admin: true, role: "admin" };

const DEFERRED = [5, 6];

let lastChat = 700_000;

function discordChat(worker, api, id) {
  const client = discordClient(worker);
  const from = (who) => ({ locale: "zh-CN", channel: id, ...who });
  const tokens = [];

  /** A busy machine may pass the time for an inline answer, which then comes through the API. */
  async function answer(asked) {
    const first = await asked;
    tokens.push(first.token);
    if (!DEFERRED.includes(first.type)) return first;
    const { body } = await eventually(() => api.sentWith(first.token)[0]);
    return { ...first, data: body, text: discordText(body.content), controls: discordControls(body) };
  }
  const slash = (path, values, who) => answer(client.slash(path, values, from(who)));
  const isHere = (path) => path === `/channels/${id}/messages` || tokens.includes(path.split("/")[3]);
  return {
    tokens,
    slash,
    press: (control, who) => answer(client.press(control, from(who))),
    say: async (command, who = ANN) => (await slash("do", { command }, who)).text,
    textOf: ({ path, body }) => (isHere(path) ? discordText(body.content) : ""),
    failNotice: (how) => api.fail(how, { times: 2, path: new RegExp(`/${tokens.at(-1)}$|^/channels/${id}/`) }),
  };
}

function qqChat(worker, api, id) {
  const path = `/v2/groups/${id}/messages`;
  return {
    say: (text, who = ANN) => qqClient(worker, api).say(text, { group: id, ...who }),
    textOf: (call) => (call.path === path ? call.body.content : ""),
    failNotice: (how) => api.fail(how, { times: 1, path: new RegExp(path) }),
  };
}

function onebotChat(worker, api, id) {
  return {
    say: (text, who = ANN) => onebotClient(worker).say(text, { group: Number(id), ...who }),
    textOf: ({ body }) => (String(body.group_id) === id ? onebotText(body.message) : ""),
    failNotice: (how) => api.fail(how, { times: 1 }),
  };
}

const CHATS = { discord: discordChat, qq: qqChat, onebot: onebotChat };

export const PLATFORMS = Object.keys(CHATS);

/** A Worker with all three platforms on mock servers. Its chats speak in signed requests. */
export async function startPlatforms(entry) {
  const apis = { discord: await startDiscordApi(), qq: await startQqApi(), onebot: await startOneBotApi() };
  const settings = Object.assign({ COMMANDS_PER_MINUTE: 0 }, ...Object.values(apis).map((api) => api.settings));
  const worker = await startWorker({ entry, settings });
  return {
    worker,
    apis,
    openChat(platform, id = String(++lastChat)) {
      const api = apis[platform];
      const chat = CHATS[platform](worker, api, id);
      const noticesIn = (calls) =>
        calls.map((call) => ({ ...call, text: chat.textOf(call) })).filter(({ text }) => text.startsWith("选择超时"));
      return {
        ...chat,
        id,
        channel: `${platform}:${id}`,
        /** The calls that told this chat of a timeout, and those that tried to. */
        notices: () => noticesIn(api.accepted),
        attempts: () => noticesIn(api.calls),
      };
    },
    async stop() {
      await worker.stop();
      await Promise.all(Object.values(apis).map((api) => api.stop()));
    },
  };
}

/** Starts a game of ann against the others, and gives the reply. */
export async function startGame({ say }, settings = [], others = [BOB]) {
  for (const setting of settings) await say(`.config ${setting}`, ADMIN);
  await say("骰子开局", ANN);
  for (const other of others) await say("骰子加入", other);
  return say("骰子开始", ANN);
}
