import type { Voice } from "../../core/messages/voice.ts";
import type { StoryEntry } from "./story.ts";
import { storyText } from "./story-messages.ts";

const PLATFORMS: Readonly<Record<string, string>> = { onebot: "QQ", qq: "OpenQQ", discord: "DISCORD" };

// These are story-painter's own words for its roles, whatever the log's language.
const KEEPER = "主持人";
const SPECTATOR = "隐藏";

interface Speaker {
  readonly nickname: string;
  readonly IMUserId: string;
  readonly uniformId?: string;
  readonly role?: string;
}

function speakerOf({ owner, name, spectator }: StoryEntry, keeper: string | undefined): Speaker {
  const colon = owner.indexOf(":");
  const platform = PLATFORMS[owner.slice(0, colon + 1).slice(0, -1)];
  const id = platform === undefined ? owner : owner.slice(colon + 1);
  const role = spectator ? SPECTATOR : owner === keeper ? KEEPER : undefined;
  return { nickname: name, IMUserId: id, uniformId: platform === undefined ? id : `${platform}:${id}`, role };
}

/** The JSON that story-painter reads, in which a command and its reply share a `commandId`. */
export function* painterForm(story: Iterable<StoryEntry>, keeper: string | undefined, voice: Voice): Generator<string> {
  const bot: Speaker = { nickname: voice.say(storyText.bot), IMUserId: "0" };
  let id = 0;
  const item = (speaker: Speaker, at: number, message: string, commandId: number): string => {
    const fields = { id: ++id, ...speaker, time: Math.floor(at / 1000), message, isDice: speaker === bot, commandId };
    return (id === 1 ? "" : ",") + JSON.stringify(fields);
  };
  yield '{"version":101,"items":[';
  for (const entry of story) {
    const commandId = entry.kind === "command" ? id + 1 : 0;
    const speaker = entry.kind === "notice" ? bot : speakerOf(entry, keeper);
    if (entry.text !== "") yield item(speaker, entry.at, entry.text, commandId);
    if (entry.reply !== "") yield item(bot, entry.at, entry.reply, commandId);
  }
  yield "]}\n";
}
