import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Feature } from "../../core/feature.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { sha256Hex } from "../../text/hex.ts";
import { superuserText } from "./messages.ts";
import { CODE_MINUTES, superuserCode, superusers } from "./records.ts";

export { CODE_MINUTES, superuserCode, superusers };

const claim = defineCommand({
  words: ["superuser"],
  minor: true,
  section: TABLE,
  help: superuserText.help,
  secret: true,
  unlogged: true,
  // It is sent once in a deployment's life, so on Discord it goes through `/do` and takes no place in the list.
  slash: [],
  parse: ({ folded }: Input): string => folded.replace(/[\s-]/g, ""),
  wakes: (): boolean => true,
  reads: (_code: string, { from }: Origin): Reads => ({ slots: [superuserCode, superusers.at(from.id)] }),
  async run(code: string, { records, from, now, voice }: Context): Promise<Outcome> {
    if (code === "") return { reply: voice.say(superuserText.usage) };
    const given = records.get(superuserCode);
    if (given === undefined || given.expiresAt <= now || given.hash !== (await sha256Hex(code)))
      throw refusal(superuserText.wrongCode, { minutes: CODE_MINUTES });
    return {
      reply: voice.say(superuserText.done),
      changes: [superuserCode.remove(), superusers.at(from.id).put({ id: from.id, name: from.name })],
    };
  },
});

export const superuserCodes: Feature = { id: "superuser", commands: [claim], messages: [superuserText] };
