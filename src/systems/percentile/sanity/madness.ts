import { briefReason } from "../../../core/brief.ts";
import { defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import { byline, playerOf, takeMention } from "../../../core/player.ts";
import type { Person } from "../../../core/reply.ts";
import { type SlashForm, slashForm, spaced } from "../../../core/slash.ts";
import { CTHULHU } from "../messages.ts";
import { rollBout } from "../rules/madness.ts";
import { fixationText } from "./fixations.ts";
import { madnessHelp, madnessLabels, madnessText } from "./madness-messages.ts";

interface BoutArgs {
  readonly pace: "realTime" | "summary";
  readonly text: string;
  readonly person: Person | undefined;
}

function boutForm(word: "ti" | "li"): SlashForm {
  return slashForm({
    name: word,
    label: madnessLabels[word],
    options: { player: { type: "player", label: madnessLabels.player } },
    toText: ({ player }): string => spaced(`.${word}`, player),
  });
}

export const madness = defineCommand({
  words: ["ti", "li"],
  family: "ti",
  section: CTHULHU,
  help: madnessHelp.ti,
  takesMentions: true,
  slash: [boutForm("ti"), boutForm("li")],
  parse: (input: Input): BoutArgs => ({ pace: input.word === "ti" ? "realTime" : "summary", ...takeMention(input) }),
  worksOffline: (): boolean => true,
  run({ pace, text, person }: BoutArgs, context: Context): Outcome {
    const { entry, duration, fixation } = rollBout(context.dice);
    const { voice } = context;
    const bout = madnessText[pace];
    const heading = voice.say(bout.heading, { who: byline(context, playerOf(context, person)) });
    const lines = [
      labelled(voice, heading, briefReason(context.unread.reason(text))),
      `1D10=${entry} ${voice.pick(bout.entries)[entry - 1]}`,
    ];
    if (fixation !== undefined) {
      const { line, entries } = fixationText[fixation.table];
      const roll = fixation.entry;
      lines.push(voice.say(line, { roll, entry: voice.pick(entries).split("|")[roll - 1]?.trim() ?? "" }));
    }
    return { reply: [...lines, voice.say(bout.duration, { duration })].join("\n") };
  },
});
