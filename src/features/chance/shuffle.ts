import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { replaceMarks } from "../../core/mention.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { DICE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { drawFrom } from "./draw.ts";
import { chanceHelp, chanceText, chanceLabels as labels } from "./messages.ts";

const MOST_ITEMS = 50;
const LONGEST_LIST = 1000;
const COMMAS = /[,，、;；|｜\n]/;

/** With commas in the list, a space is part of an item. A mention is always an item of its own. */
function itemsIn({ text, mentions }: Input, context: Context): string[] {
  const parts = text.split(COMMAS.test(text) ? COMMAS : /\s/).flatMap((part) => part.split(/([\ufdd0-\ufdef])/));
  const items = parts
    .map((part) => oneLine(replaceMarks(part, mentions, (person) => playerOf(context, person).name)))
    .filter((item) => item !== "");
  if (items.length < 2 || items.length > MOST_ITEMS || text.length > LONGEST_LIST)
    throw refusal(chanceText.shuffleUsage, { most: MOST_ITEMS, longest: LONGEST_LIST });
  return items;
}

export const shuffle = defineCommand({
  words: ["who", "shuffle", "随机排序"],
  minor: true,
  family: "who",
  section: DICE,
  help: chanceHelp.shuffle,
  takesMentions: true,
  slash: [
    slashForm({
      name: "random",
      label: labels.command,
      sub: { name: "order", label: labels.order },
      options: { items: { type: "text", label: labels.items, required: true } },
      toText: ({ items }): string => spaced(".who", items),
    }),
  ],
  parse: (input: Input): Input => input,
  worksOffline: (): boolean => true,
  run(input: Input, context: Context): Outcome {
    const items = itemsIn(input, context);
    const order = drawFrom(items, items.length, context.random);
    return { reply: context.voice.say(chanceText.order, { who: playerOf(context).name, order }), faces: [] };
  },
});
