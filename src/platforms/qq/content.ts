import { markMention, withoutMarks } from "../../core/mention.ts";
import type { Person } from "../../core/reply.ts";

/** Someone whom the event lists as mentioned. */
export interface Listed {
  readonly ids: readonly (string | undefined)[];
  readonly person: Person;
  readonly isThisBot: boolean;
}

const MENTION_TAG = /<@!?([\w-]{1,64})>|<qqbot-at-user id="([\w-]{1,64})" ?\/>/g;
const EMOJI_TAG = /<faceType=[^<>]*>|<emoji:\d+>/g;
const ENTITIES: Readonly<Record<string, string>> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/**
 * A message's text, with the bot's mention gone and the others as marks. `toBot` is true if the event's type
 * says that the bot was mentioned. `listed` is undefined if the event has no list.
 */
export function readContent(
  content: string,
  listed: readonly Listed[] | undefined,
  toBot: boolean,
): { text: string; mentions: Person[]; callsBot: boolean } {
  const mentions: Person[] = [];
  const tagged = new Set<Listed>();
  let bot: string | undefined;
  const plain = withoutMarks(content).replace(EMOJI_TAG, " ").trim();
  let text = plain
    .replace(MENTION_TAG, (_tag, short: string | undefined, long: string | undefined, at: number) => {
      const id = short ?? long ?? "";
      const entry = listed?.find(({ ids }) => ids.includes(id));
      if (entry !== undefined) tagged.add(entry);
      // The list may leave the bot out, and with no list only its place tells it from a player.
      else if (at === 0 || (toBot && listed !== undefined)) bot ??= id;
      const isThisBot = entry?.isThisBot ?? id === bot;
      return isThisBot ? " " : markMention(mentions, entry?.person ?? { id: `qq:${id}`, name: "" });
    })
    .replace(/&(?:lt|gt|amp);/g, (entity) => ENTITIES[entity] ?? entity);
  // A mention may be listed with no tag. Dropped, it would turn a roll for that player into one for the sender.
  for (const { person } of listed?.filter((entry) => !entry.isThisBot && !tagged.has(entry)) ?? []) {
    const mark = markMention(mentions, person);
    const spelled = `@${person.name}`;
    text = person.name !== "" && text.includes(spelled) ? text.replace(spelled, () => mark) : `${text} ${mark}`;
  }
  const callsBot = toBot || listed?.some(({ isThisBot }) => isThisBot) === true;
  return { text: text.trim(), mentions, callsBot };
}
