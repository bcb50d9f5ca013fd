import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import { type Context, type Origin, privateChannel, type Reads } from "../../core/context.ts";
import { MINUTE_MS } from "../../core/durations.ts";
import { cards } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { secrets } from "../hidden/index.ts";
import { journal } from "../log/index.ts";
import { accountOf, type Holder, LEAVING_READS, leave } from "./linked-accounts.ts";
import { forgetLabels, forgetText } from "./messages.ts";
import { forgettings, linkings } from "./records.ts";

const CONFIRM_MINUTES = 5;

interface Args {
  readonly confirmed: boolean;
}

/** The other side of a link keeps naming the caller after it is called off, so all are searched. They last about an hour. */
function dropPendingLinks({ records, from }: Holder): Change[] {
  return records
    .list(linkings.under())
    .filter(({ value }) => value.pending?.identities.includes(from.id))
    .map(({ slot, value }) => slot.put({ ...value, pending: undefined }));
}

export const ERASURE_READS: Reads = { ...LEAVING_READS, ranges: [linkings.under()] };

/** The changes that delete all that is stored about a person. */
export function erasure(holder: Holder): Change[] {
  const { id } = holder.from;
  const channel = privateChannel(id);
  return [
    ...leave(holder),
    ...dropPendingLinks(holder),
    { type: "forget", owner: id },
    { type: "anonymise", prefix: cards.under().prefix, person: id },
    { type: "anonymise", prefix: secrets.under().prefix, person: id },
    { type: "abandon", channel, logs: journal.logPrefix(channel) },
  ];
}

export const forget = defineCommand({
  words: ["forget"],
  minor: true,
  section: TABLE,
  help: forgetText.help,
  unlogged: true,
  slash: [
    slashForm({
      name: "forget",
      label: forgetLabels.command,
      sub: { name: "me", label: forgetLabels.me },
      options: { confirm: { type: "flag", label: forgetLabels.confirm } },
      toText: ({ confirm }): string => spaced(".forget me", confirm && "confirm"),
    }),
  ],
  parse({ folded }: Input): Args {
    const found = /^(?:me|我)?\s*(confirm|yes|确认)?$/.exec(folded);
    if (found === null) throw refusal(forgetText.usage);
    return { confirmed: found[1] !== undefined };
  },
  vital: (): boolean => true,
  reads: ({ confirmed }: Args, { from }: Origin): Reads => ({
    ...(confirmed ? ERASURE_READS : {}),
    slots: [forgettings.at(from.id)],
  }),
  run({ confirmed }: Args, context: Context): Outcome {
    const { id } = context.from;
    if (!confirmed || (context.records.get(forgettings.at(id)) ?? 0) <= context.now) {
      const reply = context.voice.say(forgetText.warning, {
        minutes: CONFIRM_MINUTES,
        linked: accountOf(context, id).linked.length > 0,
      });
      return { reply, changes: [forgettings.at(id).put(context.now + CONFIRM_MINUTES * MINUTE_MS)] };
    }
    return { reply: context.voice.say(forgetText.done), changes: erasure(context) };
  },
});
