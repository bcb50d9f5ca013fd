import type { Reply } from "../core/reply.ts";
import { report } from "../core/request/report.ts";
import type { Env } from "../env.ts";
import type { Whisper } from "./audience.ts";
import { whisperOnDiscord } from "./discord/send.ts";
import { whisperOnOneBot } from "./onebot/actions.ts";
import { whisperOnQq } from "./qq/send.ts";

const WHISPERERS: ReadonlyMap<string, (env: Env, id: string, reply: Reply) => Promise<boolean>> = new Map([
  ["discord", whisperOnDiscord],
  ["qq", whisperOnQq],
  ["onebot", whisperOnOneBot],
]);

/** Reaches a private chat on any platform, since linked identities may be on different ones. It never throws. */
export function whisperFor(env: Env): Whisper {
  return async (person: string, reply: Reply): Promise<boolean> => {
    const [platform = "", id = ""] = person.split(":");
    try {
      return (await WHISPERERS.get(platform)?.(env, id, reply)) ?? false;
    } catch (error) {
      report("whisper_failed", error, { platform });
      return false;
    }
  };
}
