import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import type { Reply } from "../../core/reply.ts";
import { TABLE } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { FAMILY, requireGroup } from "./access.ts";
import { welcomeText } from "./messages/group.ts";
import { welcomes } from "./records.ts";
import { welcomeForm } from "./slash.ts";

export const LONGEST_WELCOME = 500;

/** Where the new member is mentioned. The last two are how SealDice's texts say it. */
const NEWCOMER = /[{｛](?:@|＠|name|新人|\$t玩家|\$t玩家_RAW)[}｝]/gi;

const WORDS = {
  on: ["on", "开", "开启", "打开"],
  off: ["off", "关", "关闭"],
  show: ["show", "查看"],
  set: ["set", "设置"],
  reset: ["reset", "clr", "重置"],
};

interface Args {
  readonly name: keyof typeof WORDS;
  readonly rest: string;
}

/** The greeting for the sender, who has just joined. Undefined unless the group asked for one. */
export function welcomeFor({ records, channel, from, voice }: Context): Reply | undefined {
  const held = records.get(welcomes.at(channel));
  if (!held?.on) return undefined;
  const text = held.text ?? voice.say(welcomeText.usual);
  const mention = `@${from.name}`;
  const filled = text.replace(NEWCOMER, () => mention);
  return { text: filled === text ? `${mention} ${text}` : filled, ping: from };
}

export const welcome = defineCommand({
  words: ["welcome", "迎新"],
  minor: true,
  section: TABLE,
  family: FAMILY,
  help: welcomeText.help,
  unlogged: true,
  slash: [welcomeForm],
  parse({ text }: Input): Args {
    const found = findSubcommand(text || "show", WORDS);
    if (found === undefined || (found.name === "set") !== (found.rest !== "")) throw refusal(welcomeText.usage);
    if (found.rest.length > LONGEST_WELCOME) throw refusal(welcomeText.tooLong, { most: LONGEST_WELCOME });
    return found;
  },
  adminOnly: ({ name }: Args): boolean => name !== "show",
  reads: (_args: Args, { channel }: Origin): Reads => ({ slots: [welcomes.at(channel)] }),
  run({ name, rest }: Args, context: Context): Outcome {
    requireGroup(context);
    const { records, voice, channel, can } = context;
    const slot = welcomes.at(channel);
    const held = records.get(slot) ?? { on: false };
    const next = {
      show: held,
      on: { ...held, on: true },
      off: { ...held, on: false },
      set: { on: true, text: rest },
      reset: { on: held.on },
    }[name] as typeof held;
    const lines = [voice.say(welcomeText.state, { on: next.on, text: next.text ?? voice.say(welcomeText.usual) })];
    if (next.on && !can.newcomers) lines.push(voice.say(welcomeText.notHere));
    return { reply: lines.join("\n"), changes: name === "show" ? [] : [slot.put(next)] };
  },
});
