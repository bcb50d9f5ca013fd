import * as v from "valibot";
import { type Locale, localeFor } from "../../core/messages/locale.ts";
import type { Person } from "../../core/reply.ts";
import type { Message } from "../../core/request/message.ts";
import { personOn, plainName } from "../person.ts";
import type { Webhook } from "./send.ts";

/** Ids go into paths and mentions, so they may hold nothing that means something there. */
const Id = v.custom<string>((id) => typeof id === "string" && /^[\w-]{1,64}$/.test(id));
const Text = v.nullish(v.string());

const UserSchema = v.object({ id: Id, username: Text, global_name: Text });

const OptionSchema = v.object({
  name: v.string(),
  value: v.optional(v.union([v.string(), v.number(), v.boolean()])),
  focused: v.optional(v.boolean()),
});

const BoxSchema = v.object({ value: v.optional(v.string()) });

const DataSchema = v.object({
  name: v.optional(v.string()),
  options: v.optional(v.array(v.object({ ...OptionSchema.entries, options: v.optional(v.array(OptionSchema)) }))),
  resolved: v.optional(
    v.object({
      users: v.optional(v.record(v.string(), v.object({ username: Text, global_name: Text }))),
      attachments: v.optional(
        v.record(v.string(), v.object({ filename: v.string(), size: v.number(), url: v.string() })),
      ),
      members: v.optional(v.record(v.string(), v.object({ nick: Text }))),
    }),
  ),
  custom_id: v.optional(v.string()),
  values: v.optional(v.array(v.string())),
  /** A modal's box is in a label, or from older clients in a row. */
  components: v.optional(
    v.array(v.object({ component: v.optional(BoxSchema), components: v.optional(v.array(BoxSchema)) })),
  ),
});

export const EnvelopeSchema = v.object({ type: v.number(), application_id: v.optional(Id) });

export const InteractionSchema = v.object({
  type: v.number(),
  id: Id,
  application_id: Id,
  token: v.string(),
  context: v.nullish(v.number()),
  guild_id: v.nullish(Id),
  channel_id: v.nullish(Id),
  channel: v.nullish(
    v.object({ id: Id, type: v.optional(v.number()), name: Text, owner_id: Text, parent_id: v.nullish(Id) }),
  ),
  member: v.nullish(v.object({ user: UserSchema, nick: Text, permissions: v.nullish(v.pipe(v.string(), v.digits())) })),
  user: v.nullish(UserSchema),
  locale: Text,
  guild_locale: Text,
  authorizing_integration_owners: v.nullish(v.custom<{ 0?: unknown }>((owners) => typeof owners === "object")),
  data: DataSchema,
});

export type Interaction = v.InferOutput<typeof InteractionSchema>;
export type Option = v.InferOutput<typeof OptionSchema>;

/** Administrator, Manage Channels and Manage Server. */
const MANAGES = (1n << 3n) | (1n << 4n) | (1n << 5n);
/** Leaving a server, and its default settings, are not for one who manages a single channel to decide. */
const MANAGES_SERVER = (1n << 3n) | (1n << 5n);
/** Any other channel's parent is a category, in which nobody can type. */
const THREAD_CHANNELS = [10, 11, 12];
const BOT_DM_CONTEXT = 1;
const GROUP_DM_CHANNEL = 3;

/** A server that is not a community always reports English, so Chinese on either side decides. */
function localeOf({ locale, guild_locale }: Interaction): Locale {
  const chinese = locale?.startsWith("zh") ? locale : guild_locale;
  return chinese?.startsWith("zh") ? localeFor(chinese) : "en";
}

/** A user's own install also works in chats with other people, which are no more private than a server. */
function isPrivate({ context, guild_id, member, channel }: Interaction): boolean {
  if (guild_id || member) return false;
  return typeof context === "number" ? context === BOT_DM_CONTEXT : channel?.type !== GROUP_DM_CHANNEL;
}

function isAdmin({ member, guild_id, channel }: Interaction, user: string): boolean | undefined {
  if (member?.permissions) return (BigInt(member.permissions) & MANAGES) !== 0n;
  if (member || guild_id) return undefined;
  return !channel?.owner_id || channel.owner_id === user;
}

/** A server's id may also be that of its first channel, so it has a prefix of its own. */
function surroundings({ guild_id, channel, member }: Interaction): Pick<Message, "server" | "parent" | "serverAdmin"> {
  if (!guild_id) return {};
  const parent = THREAD_CHANNELS.includes(channel?.type ?? 0) && channel?.parent_id;
  return {
    server: `discord:server:${guild_id}`,
    parent: parent ? `discord:${parent}` : undefined,
    serverAdmin: (BigInt(member?.permissions ?? 0) & MANAGES_SERVER) !== 0n,
  };
}

/** Who is speaking and where: a message that still lacks its text. */
export interface Sender extends Omit<Message, "text" | "mentions"> {
  readonly route: Webhook;
}

/** Undefined if the interaction names nobody, or no channel. */
export function senderOf(interaction: Interaction): Sender | undefined {
  const { member, authorizing_integration_owners: installs } = interaction;
  const user = member?.user ?? interaction.user;
  const channel = interaction.channel_id ?? interaction.channel?.id;
  if (!user || !channel) return undefined;
  const locale = localeOf(interaction);
  const alone = isPrivate(interaction);
  const { application_id: application, token } = interaction;
  const present = alone || !installs || installs[0] !== undefined;
  const guild = (present && interaction.guild_id) || "";
  const { server, parent, serverAdmin } = surroundings(interaction);
  const leave = guild !== "" && serverAdmin === true;
  return {
    from: personOn("discord", user.id, member?.nick, user.global_name, user.username),
    channel: alone ? undefined : `discord:${channel}`,
    server,
    parent,
    serverAdmin,
    channelName: alone || !interaction.channel?.name ? undefined : `#${plainName(interaction.channel.name, 100)}`,
    admin: isAdmin(interaction, user.id),
    locale,
    can: { files: true, ephemeral: true, nickname: guild !== "", leave, send: true },
    eventId: `discord:${interaction.id}`,
    addressed: true,
    route: { platform: "discord", application, token, at: Date.now(), channel, guild, present, locale },
  };
}

export function mentioned({ data: { resolved } }: Interaction, id: string): Person {
  const user = resolved?.users?.[id];
  return personOn("discord", id, resolved?.members?.[id]?.nick, user?.global_name, user?.username);
}
