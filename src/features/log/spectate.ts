import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { isKeeper, playerOf, runsTheGame } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { TABLE } from "../../core/section.ts";
import { slashForm } from "../../core/slash.ts";
import { sharings, spectators } from "./records.ts";
import { spectatorLabels, spectatorText } from "./spectator-messages.ts";

/** Each costs a private message for every shared roll, and a request on the free plan may make only 50 calls. */
const MOST_SPECTATORS = 12;

const WORDS = {
  join: /^(?:join|加入)?$/,
  exit: /^(?:exit|leave|quit|退出)$/,
  list: /^(?:list|列表|share|共享)$/,
  clear: /^(?:clr|clear|清空)$/,
  share: /^(?:share|共享)\s*(?:on|开启?)$/,
  unshare: /^(?:share|共享)\s*(?:off|关闭?)$/,
} as const;

type Action = keyof typeof WORDS;

function spectatorReads(channel: string): Reads {
  return { slots: [keepers.at(channel), sharings.at(channel)], ranges: [spectators.under(channel)] };
}

function watching({ records, channel }: Context): Person[] {
  return records.list(spectators.under(channel)).map(({ value }) => value);
}

/** Sharing ends when the keeper who allowed it leaves the seat. */
function isShared({ records, channel }: Context): boolean {
  const by = records.get(sharings.at(channel));
  return by !== undefined && by === records.get(keepers.at(channel))?.id;
}

/** The spectators who are sent the caller's hidden roll. */
export function sharedWith(context: Context): Person[] {
  if (context.records.get(sharings.at(context.channel)) === undefined) return [];
  context.records.need(spectatorReads(context.channel));
  return isShared(context) ? watching(context).filter(({ id }) => id !== context.from.id) : [];
}

function join(context: Context): Outcome {
  const { id, name } = playerOf(context);
  const others = watching(context).filter((person) => person.id !== id);
  if (others.length >= MOST_SPECTATORS) throw refusal(spectatorText.tooMany, { most: MOST_SPECTATORS });
  return {
    reply: context.voice.say(spectatorText.joined, { name, shared: isShared(context) }),
    changes: [spectators.at(context.channel, id).put({ id, name })],
  };
}

function exit(context: Context): Outcome {
  const { id, name } = playerOf(context);
  const slot = spectators.at(context.channel, id);
  if (context.records.get(slot) === undefined) throw refusal(spectatorText.notWatching);
  return { reply: context.voice.say(spectatorText.left, { name }), changes: [slot.remove()] };
}

function list(context: Context): Outcome {
  const { voice } = context;
  const names = watching(context).map(({ name }) => name);
  const who = names.length === 0 ? voice.say(spectatorText.nobody) : voice.say(spectatorText.listed, { names });
  return { reply: `${who}\n${voice.say(isShared(context) ? spectatorText.shared : spectatorText.unshared)}` };
}

function requireKeeperOrAdmin(context: Context): void {
  if (!runsTheGame(context)) throw refusal(spectatorText.keeperOrAdmin);
}

function clear(context: Context): Outcome {
  requireKeeperOrAdmin(context);
  const changes = context.records.list(spectators.under(context.channel)).map(({ slot }) => slot.remove());
  return { reply: context.voice.say(spectatorText.nobody), changes };
}

function share(context: Context): Outcome {
  if (!isKeeper(context)) throw refusal(spectatorText.keeperOnly);
  return {
    reply: context.voice.say(spectatorText.shared),
    changes: [sharings.at(context.channel).put(context.from.id)],
  };
}

function unshare(context: Context): Outcome {
  requireKeeperOrAdmin(context);
  return { reply: context.voice.say(spectatorText.unshared), changes: [sharings.at(context.channel).remove()] };
}

const ACTIONS: Readonly<Record<Action, (context: Context) => Outcome>> = { join, exit, list, clear, share, unshare };

const COMMAND = { name: "ob", label: spectatorLabels.command } as const;

export const spectate = defineCommand({
  words: ["ob", "旁观"],
  family: "ob",
  section: TABLE,
  help: spectatorText.help,
  joins: true,
  slash: [
    ...(["join", "exit", "list", "clear"] as const).map((name) =>
      slashForm({ ...COMMAND, sub: { name, label: spectatorLabels[name] }, toText: (): string => `.ob ${name}` }),
    ),
    slashForm({
      ...COMMAND,
      sub: { name: "share", label: spectatorLabels.share },
      options: { stop: { type: "flag", label: spectatorLabels.stop } },
      toText: ({ stop }): string => `.ob share ${stop ? "off" : "on"}`,
    }),
  ],
  parse({ folded }: Input): Action {
    const action = (Object.keys(WORDS) as Action[]).find((name) => WORDS[name].test(folded));
    if (action === undefined) throw refusal(spectatorText.usage);
    return action;
  },
  reads: (_action: Action, { channel }: Origin): Reads => spectatorReads(channel),
  run(action: Action, context: Context): Outcome {
    if (context.isPrivate) throw refusal(spectatorText.groupsOnly);
    return ACTIONS[action](context);
  },
});
