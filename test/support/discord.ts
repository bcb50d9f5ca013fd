import { generateKeyPairSync, sign } from "node:crypto";
import { startMockServer } from "./mock-server.ts";

const keys = generateKeyPairSync("ed25519");

export const DISCORD_APPLICATION_ID = "900000000000000002";
export const DISCORD_BOT_TOKEN = "discord-test-bot-token";
export const DISCORD_PUBLIC_KEY = Buffer.from(keys.publicKey.export({ format: "jwk" }).x, "base64url").toString("hex");

export const EPHEMERAL = 64;
const MANAGE_SERVER = "32";

let lastId = 0;

/** An interaction of any type. `channel: null` is the bot's private chat; `more` is laid over the result. */
export function discordInteraction(type, data, options = {}) {
  const { user = "201", name = `u${user}`, channel = "701", admin = false, locale = "en-US", more } = options;
  const id = `${Date.now()}${String(++lastId).padStart(6, "0")}`;
  const who = { id: String(user), username: name };
  const where =
    channel === null
      ? { context: 1, channel_id: `5${user}`, user: who }
      : {
          context: 0,
          guild_id: "601",
          channel_id: String(channel),
          member: { user: who, permissions: admin ? MANAGE_SERVER : "0" },
        };
  return {
    type,
    id,
    application_id: DISCORD_APPLICATION_ID,
    token: `interaction-token-${id}`,
    locale,
    authorizing_integration_owners: { 0: "601" },
    ...where,
    data,
    ...more,
  };
}

/** A slash command's `data`: `slashData("log get", { name: "one" })`. A value `{ user: "202" }` is a user option. */
export function slashData(path, values = {}, focused = undefined) {
  const [name, sub] = path.split(" ");
  const users = {};
  const options = Object.entries(values).map(([option, value]) => {
    if (typeof value === "object") users[value.user] = { id: value.user, username: value.name ?? `u${value.user}` };
    const type = { string: 3, number: 4, boolean: 5, object: 6 }[typeof value];
    return { type, name: option, value: value.user ?? value, ...(option === focused ? { focused: true } : {}) };
  });
  return { type: 1, name, options: sub ? [{ type: 1, name: sub, options }] : options, resolved: { users } };
}

/** The headers that Discord would send with this body. */
export function discordHeaders(body, timestamp = Math.floor(Date.now() / 1000)) {
  const signature = sign(null, Buffer.from(`${timestamp}${body}`), keys.privateKey).toString("hex");
  return { "x-signature-ed25519": signature, "x-signature-timestamp": String(timestamp) };
}

/** A message's content as a reader sees it, without Discord's escapes and marks. */
export function discordText(content = "") {
  return content.replace(/\\([^\w\s]|_)|\*\*|__|~~/g, "$1");
}

/** All that a message shows, in its content and its embeds, a line for each part. */
export function discordShown({ content, embeds = [] } = {}) {
  const parts = embeds.flatMap(({ title, description, fields = [] }) => [
    title,
    description,
    ...fields.map(({ value }) => value),
  ]);
  return [content, ...parts].filter(Boolean).map(discordText).join("\n");
}

/** A message's buttons and menus, in order. */
export function discordControls(data) {
  return (data?.components ?? []).flatMap(({ components }) => components ?? []);
}

/**
 * Discord's side of an interaction. Each method gives the first response as `{ type, data, text, ephemeral, controls, token }`;
 * what follows it arrives at `startDiscordApi`, under that `token`.
 */
export function discordClient(worker) {
  /** Signs and posts an interaction, or a body of text. */
  function post(interaction, headers = {}) {
    const body = typeof interaction === "string" ? interaction : JSON.stringify(interaction);
    return worker.fetch("/discord", { method: "POST", body, headers: { ...discordHeaders(body), ...headers } });
  }
  async function deliver(interaction) {
    const response = await post(interaction);
    if (response.status !== 200) throw new Error(`The interaction got ${response.status}: ${await response.text()}`);
    const { type, data } = await response.json();
    const ephemeral = ((data?.flags ?? 0) & EPHEMERAL) !== 0;
    return {
      type,
      data,
      text: discordShown(data),
      ephemeral,
      controls: discordControls(data),
      token: interaction.token,
    };
  }
  const slash = (path, values, from) => deliver(discordInteraction(2, slashData(path, values), from));
  return {
    post,
    deliver,
    slash,
    /** Any typed command, through `/do`. */
    say: (command, from) => slash("do", { command }, from),
    /** Presses a button, or picks `value` from a menu. */
    press: ({ custom_id, type }, { value, ...from } = {}) =>
      deliver(discordInteraction(3, { custom_id, component_type: type, values: value && [value] }, from)),
    /** The values offered for the `focused` option. */
    async suggest(path, values, focused, from) {
      const { data } = await deliver(discordInteraction(4, slashData(path, values, focused), from));
      return data.choices.map(({ value }) => value);
    },
    /** Fills in the modal that a response opened. */
    submit({ data: { custom_id, components } }, value, from) {
      const component = { type: 4, custom_id: components[0].component.custom_id, value };
      return deliver(discordInteraction(5, { custom_id, components: [{ type: 18, component }] }, from));
    },
  };
}

/** Discord's API, and the `settings` that point a Worker at it. See `startMockServer`. */
export async function startDiscordApi() {
  const server = await startMockServer(({ path, headers, body }) => {
    if (!headers["user-agent"]?.startsWith("DiscordBot (")) return { status: 403, body: { code: 40333 } };
    if (!path.startsWith("/webhooks/") && headers.authorization !== `Bot ${DISCORD_BOT_TOKEN}`) return { status: 401 };
    if (path === "/users/@me/channels") return { body: { id: `5${body.recipient_id}` } };
    return { body: path.endsWith("/commands") ? body : { id: "1" } };
  });
  return {
    ...server,
    settings: { DISCORD_PUBLIC_KEY, DISCORD_APPLICATION_ID, DISCORD_BOT_TOKEN, DISCORD_API_BASE: server.url },
    /** The accepted follow-ups and edits of one interaction. */
    sentWith: (token) => server.accepted.filter(({ path }) => path.split("/")[3] === token),
  };
}
